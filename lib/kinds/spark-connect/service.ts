import { CONNECT_SERVER_ROLE, ROLE_LABEL } from "../../job/names.ts";
import { compact } from "../../kube/json.ts";
import type { Manifest, Service, StringMap } from "../../kube/types.ts";
import { SparkConf } from "../../spark/conf.ts";
import { CREATED_BY_LABEL, LAUNCHED_BY_LABEL } from "../kubeflow-application/names.ts";
import type { NamedServer } from "./conf.ts";
import { CONNECT_NAME_LABEL, serverPodName } from "./names.ts";
import { readPorts } from "./ports.ts";

export const objectLabels = (name: string) => ({ [CREATED_BY_LABEL]: "true", [CONNECT_NAME_LABEL]: name });

function serviceName({ name, spec }: NamedServer): string {
  return spec.server?.service?.metadata?.name || serverPodName(name);
}

/** It outlives the server's pods, so that its address does. It selects by nothing that an edit can change. */
export function serverService(server: NamedServer, conf: StringMap): Manifest<Service> {
  const { name, namespace } = server;
  const { metadata, spec } = (server.spec.server.service ?? {}) as Service;
  const further = new Set(spec?.ports);
  const ports = readPorts(new SparkConf({ conf })).map(({ name, port, appProtocol }) => {
    const own = [...further].find((one) => one.name === name) ?? [...further].find((one) => one.port === port);
    if (own) further.delete(own);
    return { name, port, targetPort: port, protocol: "TCP", appProtocol, ...own };
  });
  const selector = { [LAUNCHED_BY_LABEL]: "true", [CONNECT_NAME_LABEL]: name, [ROLE_LABEL]: CONNECT_SERVER_ROLE };
  return compact({
    apiVersion: "v1",
    kind: "Service",
    metadata: {
      name: serviceName(server),
      namespace,
      labels: { ...metadata?.labels, ...objectLabels(name) },
      annotations: metadata?.annotations,
    },
    spec: { ...spec, selector: { ...spec?.selector, ...selector }, ports: [...ports, ...further] },
  });
}
