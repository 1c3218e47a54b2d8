import { resourceOf } from "../../kube/resources.ts";
import { APACHE_GROUP } from "../apache-application/names.ts";

export const SPARK_CLUSTERS = resourceOf({ apiVersion: `${APACHE_GROUP}/v1`, kind: "SparkCluster" });
export const STATEFUL_SETS = resourceOf({ apiVersion: "apps/v1", kind: "StatefulSet" });
export const NETWORK_POLICIES = resourceOf({ apiVersion: "networking.k8s.io/v1", kind: "NetworkPolicy" });
export const AUTOSCALERS = resourceOf({ apiVersion: "autoscaling/v2", kind: "HorizontalPodAutoscaler" });
export const DISRUPTION_BUDGETS = resourceOf({ apiVersion: "policy/v1", kind: "PodDisruptionBudget" });

export const CLUSTER_NAME_LABEL = "spark.operator/spark-cluster-name";
export const VERSION_LABEL = "spark-version";

/** Apache's operator leaves this on its clusters. We add none, and remove this one when the cluster is deleted. */
export const CLUSTER_FINALIZER = "sparkclusters.spark.apache.org/finalizer";

export const DAEMONS = ["master", "worker"] as const;
/** Also its pods' `spark-role`, and the name of its container. */
export type Daemon = (typeof DAEMONS)[number];

export const MASTER_PORT = 7077;
export const PORTS = {
  master: { web: 8080, spark: MASTER_PORT, rest: 6066 },
  worker: { web: 8081 },
} satisfies Record<Daemon, object>;

export const statefulSetName = (cluster: string, daemon: Daemon) => `${cluster}-${daemon}`;
export const serviceName = (cluster: string, daemon: Daemon) => `${cluster}-${daemon}-svc`;
export const autoscalerName = (cluster: string) => `${cluster}-worker-hpa`;
export const budgetName = (cluster: string) => `${cluster}-worker-pdb`;
export const workloadName = (cluster: string) => `sparkcluster-${cluster}`;

/** As seen from the cluster's namespace. */
export const masterUrl = (cluster: string) => `spark://${serviceName(cluster, "master")}:${MASTER_PORT}`;

export const MASTER_READY = "MasterReady";
export const WORKERS_READY = "WorkersReady";
export const READY = "Ready";
