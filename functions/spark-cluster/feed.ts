import {
  AUTOSCALERS,
  CLUSTER_NAME_LABEL,
  DISRUPTION_BUDGETS,
  NETWORK_POLICIES,
  SPARK_CLUSTERS,
  STATEFUL_SETS,
} from "../../lib/kinds/spark-cluster/names.ts";
import type { SparkCluster } from "../../lib/kinds/spark-cluster/schema.ts";
import { clusterView, stateOf } from "../../lib/kinds/spark-cluster/view.ts";
import { PODS, SERVICES } from "../../lib/kube/resources.ts";
import type { Pod } from "../../lib/kube/types.ts";
import type { DependentFeed, Feed } from "../../lib/protocol/feed.ts";
import { workloadFeed } from "../kueue/feed.ts";
import { ownedFeed } from "../owned/feed.ts";
import { type DaemonPod, daemonSelector, summarizeDaemonPod } from "./pods.ts";

/** Their template gives them the shard label. Those of another operator have none, so every relay sees them. */
const pods: DependentFeed<Pod, DaemonPod> = {
  resource: PODS,
  labelSelector: daemonSelector(),
  ownerName: ({ metadata }) => metadata.labels?.[CLUSTER_NAME_LABEL],
  summarize: summarizeDaemonPod,
  isBatched: ({ daemon }) => daemon === "worker",
};

export function clusterFeed({ kueue }: { kueue: boolean }): Feed<SparkCluster> {
  return {
    functionName: "spark-cluster",
    resource: SPARK_CLUSTERS,
    scope: "namespaced",
    dependents: {
      pods,
      services: ownedFeed(SERVICES, CLUSTER_NAME_LABEL),
      networkPolicies: ownedFeed(NETWORK_POLICIES, CLUSTER_NAME_LABEL),
      statefulSets: ownedFeed(STATEFUL_SETS, CLUSTER_NAME_LABEL),
      autoscalers: ownedFeed(AUTOSCALERS, CLUSTER_NAME_LABEL),
      budgets: ownedFeed(DISRUPTION_BUDGETS, CLUSTER_NAME_LABEL),
      ...(kueue && { workloads: workloadFeed({ applicationNameLabel: CLUSTER_NAME_LABEL }) }),
    },
    isNew: (cluster) => stateOf(cluster) === "",
    view: clusterView,
    ownMetrics: true,
    initialState: "Submitted",
  };
}
