import type { StringMap } from "../../kube/types.ts";
import type { Report } from "../../schema/report.ts";
import { ANNOTATION_KEY, DNS_LABEL, LABEL_KEY, LABEL_VALUE, SERVICE_NAME } from "../../spark/kube-syntax.ts";
import type { NamedServer } from "./conf.ts";
import { serverService } from "./service.ts";

const FIELD = "spec.server.service";

export function checkService(report: Report, server: NamedServer, conf: StringMap): void {
  const { metadata, spec } = server.spec.server.service ?? {};
  report.expect(`${FIELD}.metadata.name`, metadata?.name, SERVICE_NAME);
  report.expectEntries(`${FIELD}.metadata.labels`, metadata?.labels, LABEL_KEY, LABEL_VALUE);
  report.expectEntries(`${FIELD}.metadata.annotations`, metadata?.annotations, ANNOTATION_KEY);
  report.expectEntries(`${FIELD}.spec.selector`, spec?.selector, LABEL_KEY, LABEL_VALUE);
  for (const [index, { name, port }] of (spec?.ports ?? []).entries()) {
    report.expect(`${FIELD}.spec.ports[${index}].name`, name, DNS_LABEL);
    report.expectPort(`${FIELD}.spec.ports[${index}].port`, port);
  }
  if (!spec?.ports) return;
  const ports = serverService(server, conf).spec?.ports ?? [];
  if (ports.some(({ name, port }) => !name || !port)) {
    report.refuse(`${FIELD}.spec.ports`, "needs a name and a port in each entry that is not one of Spark's");
  }
}
