import { queuedBlocker } from "../kueue/admission.ts";
import { returnQuota } from "../kueue/conditions.ts";
import { holds, obstacleOf } from "../kueue/summary.ts";
import { IDLE, waitFor } from "../loop/plan.ts";
import type { ClusterPlan, Context, Observed } from "./plan.ts";
import { confirmWorkload, deleteWorkload, isQueued, workloadOf } from "./queue.ts";
import { awaitOverdue, namesOf, release } from "./release.ts";
import { type Entry, enter, record } from "./status.ts";

export const SUSPENDED_BY_USER: Entry = ["Suspended", "The cluster is suspended by spec.suspend."];

export function evicted(observed: Observed, context: Context, why: string): ClusterPlan {
  return enter(observed, context, [["Suspended", `${why}.`]], { evicted: true });
}

/** The release runs to its end even if `suspend` is cleared meanwhile: some pods may already be gone. */
export function awaitResume(observed: Observed, context: Context): ClusterPlan {
  const { spec, status } = observed.owner;
  const { evicted: isEvicted, admission } = status?.sparkshard ?? {};
  if (spec.suspend && isEvicted) return enter(observed, context, [SUSPENDED_BY_USER], { evicted: undefined });
  // Another operator's status does not say who suspended the cluster. If the user did not, Kueue did.
  if (!spec.suspend && !isEvicted && !status?.sparkshard?.workers && isQueued(observed, context)) {
    return record(observed, { evicted: true });
  }

  // Neither a resume nor the return of quota can be undone. A cluster that merely stays suspended costs no call.
  const confirm = !spec.suspend || admission !== undefined || workloadOf(observed) !== undefined;
  const releasing =
    release(observed, context, { confirm }) ?? (confirm ? confirmWorkload(observed, context) : undefined);
  if (releasing) return releasing;
  const queueing = isEvicted && isQueued(observed, context) ? stayInQueue(observed, context) : deleteWorkload(observed);
  if (queueing?.steps.length) return queueing;
  if (admission) return record(observed, { admission: undefined });

  const waiting = nameStuckPods(observed, context) ?? awaitOverdue(observed, context) ?? queueing;
  if (waiting || spec.suspend) return waiting ?? IDLE;
  const message = isEvicted ? "The cluster is queued again." : "The cluster is resumed.";
  return enter(observed, context, [["Submitted", message]], { evicted: undefined });
}

/** An evicted Workload is kept, as a new one would lose its backoff, and a cluster that never gets ready its limit. */
function stayInQueue(observed: Observed, { now }: Context): ClusterPlan | undefined {
  const workload = workloadOf(observed);
  if (!workload || workload.deleting) return undefined;
  if (holds(workload, "Evicted") && holds(workload, "QuotaReserved")) return returnQuota(workload, now);
  const requeueAt = Date.parse(workload.requeueAt ?? "");
  if (!workload.deactivated && !(now < requeueAt)) return undefined;
  const why = workload.deactivated ? "it is deactivated (spec.active is false)" : obstacleOf(workload);
  const since = observed.owner.status?.currentState?.lastTransitionTime;
  const blocker = queuedBlocker({ waiting: `Workload ${workload.name} waits: ${why}`, since }, now);
  return waitFor(blocker, workload.deactivated ? undefined : requeueAt);
}

function nameStuckPods(observed: Observed, context: Context): ClusterPlan | undefined {
  const message = `The cluster cannot start again until these overdue pods are gone: ${namesOf(observed.pods)}.`;
  const isNews = observed.pods.length > 0 && observed.owner.status?.currentState?.message !== message;
  return isNews ? enter(observed, context, [["Suspended", message]]) : undefined;
}
