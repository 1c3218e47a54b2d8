import type { Placement } from "../../lib/job/application.ts";
import type { PodSet } from "../../lib/job/pod-set.ts";
import { QUEUE_LABEL } from "../../lib/kueue/names.ts";
import { flavorNames, placementOf } from "../../lib/kueue/placement.ts";
import { type Blocker, type Plan, take } from "../loop/plan.ts";
import { returnQuota } from "./conditions.ts";
import { type Demand, demandOf, type QueueLabels } from "./demand.ts";
import type { InQueue, QueueStep } from "./plan.ts";
import { holds, obstacleOf, summarizeWorkload, type WorkloadSummary } from "./summary.ts";

/** A Workload that the relay does not show us causes no event. */
const UNWATCHED_RECHECK_MS = 5000;

type QueuePlan = Plan<QueueStep>;
export type Admitted = { workload: string; placement: Record<string, Placement> };
export type Waiting = { waiting: string; since?: string };

/** Whichever Workload has the name, ours or not. */
function namedWorkload({ application, queue }: InQueue, kindLabels: QueueLabels): WorkloadSummary | undefined {
  if (queue?.read) return queue.read.workload && summarizeWorkload(queue.read.workload);
  return queue?.workloads?.find(({ name }) => name === kindLabels.workloadName(application.metadata.name));
}

export function ownWorkload(observed: InQueue, kindLabels: QueueLabels): WorkloadSummary | undefined {
  const workload = namedWorkload(observed, kindLabels);
  return workload?.application === observed.application.metadata.uid ? workload : undefined;
}

/** Undefined once this reconcile has read it. */
export function readWorkload({ application, queue }: InQueue, kindLabels: QueueLabels): QueuePlan | undefined {
  const name = kindLabels.workloadName(application.metadata.name);
  return queue?.read ? undefined : take({ do: "readWorkload", name });
}

export function workloadRecheckAt({ queue }: InQueue, now: number): number {
  const live = queue?.read?.workload?.metadata.uid;
  return live && !queue?.workloads?.some(({ uid }) => uid === live) ? now + UNWATCHED_RECHECK_MS : Infinity;
}

/**
 * Keeps a Workload in the queue for the coming start. Call it only once earlier pods are gone. `first` is what must be
 * done before a Workload is replaced or its quota returned.
 */
export function awaitAdmission<Step = QueueStep>(
  observed: InQueue,
  kindLabels: QueueLabels,
  podSets: PodSet[],
  now: number,
  first?: Plan<Step>,
): Plan<Step | QueueStep> | Waiting | Admitted | { refusal: string } {
  const demand = demandOf(observed.application, kindLabels, podSets);
  const confirm = readWorkload(observed, kindLabels);
  const workload = namedWorkload(observed, kindLabels);
  if (!workload) return confirm ?? first ?? enqueue(observed, demand);
  if (!ownWorkload(observed, kindLabels))
    return { waiting: `Workload ${workload.name} belongs to something else`, since: workload.createdAt };
  const matches =
    workload.demand === demand.hash && workload.pods === podSets.reduce((sum, { count }) => sum + count, 0);
  if (!workload.deleting && (!matches || holds(workload, "Finished"))) {
    const move = !matches && mayMove(observed, kindLabels, podSets, workload);
    const renewal = move
      ? take<QueueStep>({ do: "moveWorkload", workload, to: demand.workload({ priority: 0 }) })
      : undefined;
    return confirm ?? first ?? renewal ?? enqueue(observed, demand, workload);
  }

  const obstacle = obstacleOf(workload);
  if (!obstacle) return admissionOf(observed, workload, podSets);
  const mustReturn = holds(workload, "Evicted") && holds(workload, "QuotaReserved") && !workload.deleting;
  if (mustReturn) return confirm ?? first ?? returnQuota(workload, now);
  return { waiting: `Workload ${workload.name} waits: ${obstacle}`, since: workload.createdAt };
}

/** Where the pods of an admitted Workload go. */
export function admissionOf(
  { queue }: InQueue,
  workload: WorkloadSummary,
  podSets: PodSet[],
): QueuePlan | Admitted | { refusal: string } {
  const { read, flavors } = queue ?? {};
  if (!read?.workload) return take({ do: "readWorkload", name: workload.name });
  if (!flavors) return take({ do: "readFlavors", names: flavorNames(read.workload) });
  const result = placementOf(read.workload, flavors, podSets);
  return "refusal" in result ? result : { workload: workload.uid, ...result };
}

/** Whether its queue is all that has changed. Kueue lets that change until it has reserved quota. */
function mayMove({ application }: InQueue, kindLabels: QueueLabels, podSets: PodSet[], workload: WorkloadSummary) {
  if (!kindLabels.isLongLived || holds(workload, "QuotaReserved") || holds(workload, "Finished")) return false;
  const labels = { ...application.metadata.labels, [QUEUE_LABEL]: workload.queueName ?? "" };
  const before = { ...application, metadata: { ...application.metadata, labels } };
  const { hash } = demandOf(before, kindLabels, podSets);
  return hash === workload.demand && application.metadata.labels?.[QUEUE_LABEL] !== workload.queueName;
}

function enqueue(observed: InQueue, demand: Demand, outdated?: WorkloadSummary): QueuePlan {
  const removal: QueueStep[] = outdated ? [{ do: "deleteWorkload", workload: outdated }] : [];
  // It may hold quota, which must not wait for a priority class that does not exist. A deactivated one holds none.
  if (outdated && !outdated.deactivated) return take(...removal);
  const priority = observed.queue?.priority;
  if (!priority) return take({ do: "readPriority", from: demand.priorityFrom });
  // An edit must not undo a deactivation.
  const workload = demand.workload({ ...priority, ...(outdated?.deactivated && { active: false }) });
  return take(...removal, { do: "createWorkload", workload });
}

/** Why what was admitted with the Workload of this uid may no longer run. It reads the Workload to be sure. */
export function lostAdmission(observed: InQueue, kindLabels: QueueLabels, uid: string): QueuePlan | { lost?: string } {
  const workload = namedWorkload(observed, kindLabels);
  const obstacle = workload?.uid === uid ? obstacleOf(workload) : "it was deleted";
  if (!obstacle) return {};
  const name = kindLabels.workloadName(observed.application.metadata.name);
  return readWorkload(observed, kindLabels) ?? { lost: `Workload ${name} has lost its admission: ${obstacle}` };
}

export function queuedBlocker({ waiting, since = "" }: Waiting, now: number): Blocker {
  return {
    cause: "Queued",
    blame: "Infrastructure",
    summary: waiting,
    remedy: "Wait for Kueue to admit it, or ask for less.",
    since: Date.parse(since) || now,
    hasOwnEvent: true,
  };
}
