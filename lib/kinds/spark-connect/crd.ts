import { AGE_COLUMN, type Crd, crdOf, REASON_COLUMN } from "../../schema/crd.ts";
import { API_APPROVAL } from "../kubeflow-application/crd.ts";
import { DESCRIPTIONS } from "./descriptions.ts";
import { ASLEEP, SPARK_CONNECTS } from "./names.ts";
import { SparkConnectSpec, SparkConnectStatus } from "./schema.ts";

export function connectCrd(): Crd {
  return crdOf({
    resource: SPARK_CONNECTS,
    description: "A Spark Connect server and its executors.",
    shortNames: ["sparkconn"],
    annotations: API_APPROVAL,
    columns: [
      AGE_COLUMN,
      { name: "Status", type: "string", jsonPath: ".status.state" },
      { name: "PodName", type: "string", jsonPath: ".status.server.podName" },
      { name: ASLEEP, type: "string", jsonPath: `.status.conditions[?(@.type=="${ASLEEP}")].status` },
      REASON_COLUMN,
    ],
    spec: SparkConnectSpec,
    status: SparkConnectStatus,
    descriptions: DESCRIPTIONS,
  });
}
