import { resourceOf } from "../../kube/resources.ts";

export const SPARK_CONNECTS = resourceOf({ apiVersion: "sparkoperator.k8s.io/v1alpha1", kind: "SparkConnect" });

/** Spark's default. `spark.connect.grpc.binding.port` moves it. */
export const CONNECT_PORT = 15002;

/** The condition of a server that was stopped for being idle. It is present only while it is true. */
export const ASLEEP = "Asleep";

/** The API's one condition of its own. */
export const SERVER_POD_READY = "ServerPodReady";

export const CONNECT_NAME_LABEL = "sparkoperator.k8s.io/connect-name";

/** A new value wakes a sleeping server, for those who do not come through a gateway. */
export const WAKE_ANNOTATION = "sparkshard.io/wake";

export const SERVER_CLASS = "org.apache.spark.sql.connect.service.SparkConnectServer";

export const serverPodName = (name: string) => `${name}-server`;
export const confMapName = (name: string) => `${name}-conf`;

/** The metrics that the function moves. */
export const CONNECT_MEASURES = {
  sleep: "sparkshard_connect_sleeps_total",
  wake: "sparkshard_connect_wakes_total",
  start: "sparkshard_connect_start_seconds",
};
