import { timestamp } from "../../lib/kube/time.ts";
import type { Condition } from "../../lib/kube/types.ts";
import { type Plan, take } from "../loop/plan.ts";
import type { QueueStep } from "./plan.ts";
import { conditionOf, holds, type WorkloadSummary } from "./summary.ts";

type Change = Omit<Condition, "lastTransitionTime">;

/** After any other eviction, Kueue itself says when the Workload may be scheduled again. */
const REQUEUED_AT_ONCE = ["Preempted", "NodeFailures"];

const NOT_STARTED: Change = {
  type: "PodsReady",
  status: "False",
  reason: "WaitForStart",
  message: "Not all pods are ready",
};

/** An evicted Workload keeps its quota until its owner says, with this write, that the pods are gone. */
export function returnQuota(workload: WorkloadSummary, now: number): Plan<QueueStep> {
  const { reason = "", message = "" } = conditionOf(workload, "Evicted") ?? {};
  const conditions = changed(workload, now, [
    { type: "QuotaReserved", status: "False", reason: "PendingEvaluation", message },
    { type: "Admitted", status: "False", reason: "NoReservation", message: "The workload has no reservation" },
    { type: "Requeued", status: REQUEUED_AT_ONCE.includes(reason) ? "True" : "False", reason, message },
    NOT_STARTED,
  ]);
  const admittedAt =
    holds(workload, "Admitted") && Date.parse(conditionOf(workload, "Admitted")?.lastTransitionTime ?? "");
  const admittedSeconds = admittedAt ? Math.max(0, Math.floor((now - admittedAt) / 1000)) : 0;
  const accumulatedPastExecutionTimeSeconds = (workload.pastExecutionSeconds ?? 0) + admittedSeconds;
  return take({
    do: "returnQuota",
    workload,
    status: { admission: null, conditions, accumulatedPastExecutionTimeSeconds },
  });
}

/** Kueue evicts a Workload unless its owner reports that the pods are ready. */
export function reportReadiness(
  workload: WorkloadSummary,
  readyPods: number,
  now: number,
): Plan<QueueStep> | undefined {
  const before = conditionOf(workload, "PodsReady");
  const ready = readyPods >= workload.pods;
  if (before?.status === (ready ? "True" : "False")) return undefined;

  let change = NOT_STARTED;
  if (ready) {
    const reason = before?.reason === "WaitForRecovery" ? "Recovered" : "Started";
    change = { type: "PodsReady", status: "True", reason, message: "All pods are ready" };
  } else if (before) change = { ...NOT_STARTED, reason: "WaitForRecovery", message: "A pod is no longer ready" };
  return take({ do: "setPodsReady", workload, status: { conditions: changed(workload, now, [change]) } });
}

function changed({ conditions }: WorkloadSummary, now: number, changes: Change[]): Condition[] {
  const byType = new Map(conditions.map((condition) => [condition.type, condition]));
  const time = timestamp(now);
  for (const change of changes) {
    const before = byType.get(change.type);
    const lastTransitionTime = before?.status === change.status ? before.lastTransitionTime : time;
    byType.set(change.type, { ...change, lastTransitionTime });
  }
  return [...byType.values()];
}
