import { podRequests } from "../../lib/job/pod-resources.ts";
import type { PodSet } from "../../lib/job/pod-set.ts";
import { isAutoscaled } from "../../lib/kinds/spark-cluster/build.ts";
import { namedCluster } from "../../lib/kinds/spark-cluster/named.ts";
import { CLUSTER_NAME_LABEL, DAEMONS, SPARK_CLUSTERS, workloadName } from "../../lib/kinds/spark-cluster/names.ts";
import { workloadPodSets } from "../../lib/kinds/spark-cluster/pod-sets.ts";
import type { Admission } from "../../lib/kinds/spark-cluster/schema.ts";
import { queueOf } from "../../lib/kueue/labels.ts";
import { evenHash } from "../engine/decide/spec-hash.ts";
import {
  admissionOf,
  awaitAdmission,
  lostAdmission,
  ownWorkload,
  readWorkload,
  type Waiting,
} from "../kueue/admission.ts";
import { reportReadiness } from "../kueue/conditions.ts";
import type { QueueLabels } from "../kueue/demand.ts";
import type { InQueue } from "../kueue/plan.ts";
import { holds, obstacleOf } from "../kueue/summary.ts";
import { isPlan } from "../loop/plan.ts";
import { type ClusterPlan, type Context, type Observed, take } from "./plan.ts";
import { roleOf } from "./readiness.ts";
import { record } from "./status.ts";

const CLUSTER_LABELS: QueueLabels = {
  resource: SPARK_CLUSTERS,
  applicationNameLabel: CLUSTER_NAME_LABEL,
  workloadName,
  isLongLived: true,
};

export const inQueue = ({ owner, queue }: Observed): InQueue => ({ application: owner, queue });
export const workloadOf = (observed: Observed) => ownWorkload(inQueue(observed), CLUSTER_LABELS);
export const isQueued = ({ owner }: Observed, { settings }: Context) => settings.kueue && !!queueOf(owner.metadata);

/** Asks the API server for the Workload, unless this reconcile has. */
export function confirmWorkload(observed: Observed, { settings }: Context): ClusterPlan | undefined {
  return settings.kueue ? readWorkload(inQueue(observed), CLUSTER_LABELS) : undefined;
}

/** Frees the quota; undefined if there is no Workload. Call it only once no pod holds that. */
export function deleteWorkload(observed: Observed): ClusterPlan | undefined {
  const workload = workloadOf(observed);
  return workload && !workload.deleting ? take({ do: "deleteWorkload", workload }) : undefined;
}

/** Keeps a Workload in the queue for a valid cluster that has no pods. */
export function requestAdmission(
  observed: Observed,
  now: number,
): ClusterPlan | Waiting | Admission | { refusal: string } {
  const podSets = workloadPodSets(namedCluster(observed.owner));
  const result = awaitAdmission(inQueue(observed), CLUSTER_LABELS, podSets, now);
  return "placement" in result ? { ...result, size: sizeOf(podSets) } : result;
}

/** What quota and flavors were chosen for. Any other edit is applied under the same admission. */
function sizeOf(podSets: PodSet[]): string {
  return evenHash(
    podSets.map(({ count, template: { spec } }) => {
      const { nodeSelector, affinity, tolerations, runtimeClassName, resourceClaims } = spec;
      const requests = Object.fromEntries(podRequests(spec));
      return { count, requests, nodeSelector, affinity, tolerations, runtimeClassName, resourceClaims };
    }),
  );
}

/** Why a cluster that has started may no longer run, if it may not. `isValid` says whether its spec can be sized. */
export function checkAdmission(
  observed: Observed,
  context: Context,
  isValid: boolean,
): ClusterPlan | { lost?: string } {
  const { owner } = observed;
  const { admission } = owner.status?.sparkshard ?? {};
  if (!context.settings.kueue) return {};
  if (!admission) return inheritAdmission(observed, context, isValid);
  const result = lostAdmission(inQueue(observed), CLUSTER_LABELS, admission.workload);
  if (isPlan(result) || result.lost || !isValid) return result;
  const fits = sizeOf(workloadPodSets(namedCluster(owner))) === admission.size && !isAutoscaled(owner.spec);
  return fits ? {} : { lost: "An edit has changed what the cluster asks of its queue" };
}

/** Another operator may have had the cluster admitted. Without a Workload it runs unqueued until its next start. */
function inheritAdmission(observed: Observed, context: Context, isValid: boolean): ClusterPlan | { lost?: string } {
  const workload = workloadOf(observed);
  const isNewToUs = observed.owner.status?.sparkshard?.workers === undefined;
  if (!workload) return (isNewToUs && isQueued(observed, context) && confirmWorkload(observed, context)) || {};
  const obstacle = obstacleOf(workload);
  if (obstacle)
    return confirmWorkload(observed, context) ?? { lost: `Workload ${workload.name} does not admit it: ${obstacle}` };
  if (!isValid) return {};
  const podSets = workloadPodSets(namedCluster(observed.owner));
  const result = admissionOf(inQueue(observed), workload, podSets);
  if (isPlan(result)) return result;
  // Its pods are placed already, so a clash that an edit has brought since is no reason to stop them.
  const placement = "refusal" in result ? {} : result.placement;
  return record(observed, { admission: { workload: workload.uid, size: sizeOf(podSets), placement } });
}

/** Once true, `PodsReady` stays so: a worker that restarts is no reason to evict the whole cluster. */
export function reportPodsReady(observed: Observed, now: number): ClusterPlan | undefined {
  const workload = workloadOf(observed);
  if (!workload || workload.deleting || holds(workload, "PodsReady")) return undefined;
  const ready = DAEMONS.reduce((sum, daemon) => sum + roleOf(observed, daemon).ready, 0);
  return reportReadiness(workload, ready, now);
}
