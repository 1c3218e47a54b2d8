import { AGE_COLUMN, type Crd, crdOf, REASON_COLUMN } from "../../schema/crd.ts";
import { withOlderVersion } from "../apache-application/versions.ts";
import { DESCRIPTIONS } from "./descriptions.ts";
import { READY, SPARK_CLUSTERS } from "./names.ts";
import { ClusterSpec, ClusterStatus } from "./schema.ts";

export function clusterCrd(): Crd {
  return withOlderVersion(
    crdOf({
      resource: SPARK_CLUSTERS,
      description: "A standalone Spark master and its workers.",
      shortNames: ["sparkcluster"],
      columns: [
        { name: "Current State", type: "string", jsonPath: ".status.currentState.currentStateSummary" },
        AGE_COLUMN,
        { name: "Ready", type: "string", jsonPath: `.status.conditions[?(@.type=="${READY}")].status` },
        { name: "Workers", type: "integer", jsonPath: ".status.sparkshard.workers.ready" },
        REASON_COLUMN,
      ],
      spec: ClusterSpec,
      status: ClusterStatus,
      descriptions: DESCRIPTIONS,
    }),
  );
}
