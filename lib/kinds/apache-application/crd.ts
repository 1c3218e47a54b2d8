import { AGE_COLUMN, type Crd, crdOf, REASON_COLUMN } from "../../schema/crd.ts";
import { DESCRIPTIONS } from "./descriptions.ts";
import { APACHE_APPLICATIONS } from "./names.ts";
import { ApacheSpec, ApacheStatus } from "./schema.ts";
import { withOlderVersion } from "./versions.ts";

export function apacheCrd(): Crd {
  const crd = crdOf({
    resource: APACHE_APPLICATIONS,
    description: "A Spark job, run in cluster mode.",
    shortNames: ["sparkapp"],
    columns: [
      { name: "Current State", type: "string", jsonPath: ".status.currentState.currentStateSummary" },
      AGE_COLUMN,
      REASON_COLUMN,
    ],
    spec: ApacheSpec,
    status: ApacheStatus,
    descriptions: DESCRIPTIONS,
  });
  return withOlderVersion(crd);
}
