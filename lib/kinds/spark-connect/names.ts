import { resourceOf } from "../../kube/resources.ts";

export const SPARK_CONNECTS = resourceOf({ apiVersion: "sparkoperator.k8s.io/v1alpha1", kind: "SparkConnect" });

/** Spark's default. `spark.connect.grpc.binding.port` moves it. */
export const CONNECT_PORT = 15002;

/** The condition of a server that was stopped for being idle. It is present only while it is true. */
export const ASLEEP = "Asleep";
