import type { PodSet } from "../../lib/job/pod-set.ts";
import { currentExecutors, ownPods, recordedDriver } from "../engine/decide/ownership.ts";
import { engineStatusOf } from "../engine/decide/plan.ts";
import { deletePods } from "../engine/decide/release.ts";
import { type Admitted, awaitAdmission, ownWorkload, readWorkload, type Waiting } from "./admission.ts";
import { reportReadiness } from "./conditions.ts";
import type { QueueLabels } from "./demand.ts";
import { type QueuedObserved, type QueuedPlan, take } from "./plan.ts";

/** Keeps a Workload in the queue for the coming attempt. Call it only once the pods of earlier attempts are gone. */
export function requestAdmission(
  observed: QueuedObserved,
  kindLabels: QueueLabels,
  podSets: PodSet[],
  now: number,
): QueuedPlan | Waiting | Admitted | { refusal: string } {
  return awaitAdmission(observed, kindLabels, podSets, now, dropUnstarted(observed));
}

/** A driver that a crashed reconcile left gated was placed for an admission that no longer holds. */
function dropUnstarted(observed: QueuedObserved): QueuedPlan | undefined {
  const deletion = deletePods(ownPods(observed).filter(({ gated }) => gated));
  // An old snapshot also shows as gated a driver that has been recorded and started since.
  return deletion && take({ do: "confirmUnchanged" }, ...deletion.steps);
}

/** Keeps `PodsReady` current on the Workload of a running attempt. */
export function keepWorkloadCurrent(
  observed: QueuedObserved,
  kindLabels: QueueLabels,
  now: number,
): QueuedPlan | undefined {
  const workload = ownWorkload(observed, kindLabels);
  if (!workload || workload.deleting) return undefined;
  const pods = [recordedDriver(observed), ...currentExecutors(observed)];
  const ready = pods.filter((pod) => pod?.phase === "Succeeded" || (pod?.ready && !pod.deletedAt)).length;
  // Dynamic allocation reserves its maximum, and is ready with its minimum.
  const { minExecutors = Infinity } = engineStatusOf(observed.application).current?.sizes ?? {};
  return reportReadiness(workload, ready > minExecutors ? workload.pods : ready, now);
}

/**
 * Deletes the Workload, which frees its quota; undefined means that it is gone. Call it once the pods are seen to be
 * gone: it has that confirmed first. `confirm` also asks the API server before believing that there is no Workload.
 */
export function leaveQueue(
  observed: QueuedObserved,
  kindLabels: QueueLabels,
  { confirm }: { confirm: boolean },
): QueuedPlan | undefined {
  const workload = ownWorkload(observed, kindLabels);
  if (!workload || workload.deleting) return confirm ? readWorkload(observed, kindLabels) : undefined;
  return take(observed.read.pods ? { do: "deleteWorkload", workload } : { do: "readPods" });
}
