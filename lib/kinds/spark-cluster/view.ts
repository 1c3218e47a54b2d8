import { commonView, type JobView, type Phase } from "../../job/view.ts";
import type { Stored } from "../../kube/types.ts";
import { MASTER_READY, READY, SPARK_CLUSTERS, statefulSetName } from "./names.ts";
import type { ClusterState, SparkCluster } from "./schema.ts";

/** Empty while the first start is held or queued. */
export function stateOf({ status }: Pick<SparkCluster, "status">): ClusterState | "" {
  return status?.currentState?.currentStateSummary ?? "";
}

function isTrue({ status }: SparkCluster, type: string): boolean {
  return status?.conditions?.some((condition) => condition.type === type && condition.status === "True") === true;
}

export function clusterView(cluster: Stored<SparkCluster>): JobView {
  const { currentState, stateTransitionHistory = {}, conditions, sparkshard } = cluster.status ?? {};
  const state = stateOf(cluster);
  const phase = phaseOf(cluster);
  const running = state === "RunningHealthy";
  const starts = Object.values(stateTransitionHistory).filter((past) => past.currentStateSummary === "RunningHealthy");
  const { wanted = 0, ready = 0 } = sparkshard?.workers ?? {};
  return {
    ...commonView(SPARK_CLUSTERS, cluster),
    phase,
    state,
    running,
    message: (running && conditions?.find(({ type }) => type === READY)?.message) || currentState?.message,
    startedAt: running ? currentState?.lastTransitionTime : undefined,
    finishedAt: phase === "Failed" ? currentState?.lastTransitionTime : undefined,
    attemptCount: starts.length,
    driverPod: running ? `${statefulSetName(cluster.metadata.name, "master")}-0` : undefined,
    executors: running ? { running: ready, pending: Math.max(0, wanted - ready), failed: 0 } : undefined,
  };
}

/** The API calls a cluster healthy before any pod runs. The phase waits until it can run an application. */
function phaseOf(cluster: SparkCluster): Phase {
  const { spec, status } = cluster;
  const state = stateOf(cluster);
  if (state === "SchedulingFailure" || state === "Failed") return "Failed";
  if (state === "RunningHealthy") {
    const { wanted = 0, ready = 0 } = status?.sparkshard?.workers ?? {};
    return isTrue(cluster, MASTER_READY) && (ready > 0 || wanted === 0) ? "Running" : "Pending";
  }
  if (spec?.suspend) return "Suspended";
  return status?.sparkshard?.evicted || status?.sparkshard?.diagnosis?.cause === "Queued" ? "Queued" : "Pending";
}
