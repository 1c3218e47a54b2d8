import { isDeepStrictEqual } from "node:util";
import type { ScheduledSparkApplication } from "../../lib/kinds/schedule/schema.ts";
import { IDLE, unlessFailed } from "../loop/plan.ts";
import { type ObservedSchedule, type SchedulePlan, type ScheduleStep, take } from "./plan.ts";
import type { RunSummary } from "./run-summary.ts";
import { withoutEmpty } from "./status.ts";

const MAX_DELETIONS = 50;

/** A suspended schedule still gets runs by trigger. */
export function keepHistory(observed: ObservedSchedule, now: number): SchedulePlan {
  const { schedule, runs } = observed;
  const { surplus, names } = historyOf(schedule, runs);
  const pruning = unlessFailed(observed, prune(surplus, now));
  if (pruning?.steps.length) return pruning;
  const status = withoutEmpty({ ...schedule.status, ...names });
  return isDeepStrictEqual(status, schedule.status) ? IDLE : take({ do: "setStatus", status });
}

/** Keeps the memory with which the newest successful run completed, as that run may be pruned before the next starts. */
export function rememberMemory(schedule: ScheduledSparkApplication, runs: RunSummary[]): SchedulePlan | undefined {
  const [newest] = runs.filter(({ outcome }) => outcome === "COMPLETED").sort(newestFirst);
  const { raisedMemory: remembered, ...others } = schedule.status?.sparkshard ?? {};
  if (!newest || isDeepStrictEqual(newest.raisedMemory, remembered)) return undefined;
  const sparkshard = { ...others, ...(newest.raisedMemory && { raisedMemory: newest.raisedMemory }) };
  return take({ do: "setStatus", status: { ...schedule.status, sparkshard } });
}

const newestFirst = (a: RunSummary, b: RunSummary) =>
  b.createdAt.localeCompare(a.createdAt) || b.name.localeCompare(a.name);

/** A long history is pruned over several reconciles. */
export function prune(surplus: RunSummary[], now: number): SchedulePlan {
  const plan = take(...surplus.slice(0, MAX_DELETIONS).map((run): ScheduleStep => ({ do: "deleteRun", run })));
  return surplus.length > MAX_DELETIONS ? { ...plan, final: true, wakeAt: now } : plan;
}

/** The latest run is kept beside the limits until the next one starts. */
export function historyOf({ spec, status }: ScheduledSparkApplication, runs: RunSummary[]) {
  const past = runs.filter(({ name }) => name !== status?.lastRunName).sort(newestFirst);
  const split = (outcome: RunSummary["outcome"], limit = 1) => {
    const ended = past.filter((run) => run.outcome === outcome);
    const kept = ended.slice(0, limit).map(({ name }) => name);
    return { kept: kept.length > 0 ? kept : undefined, surplus: ended.slice(limit) };
  };
  const successful = split("COMPLETED", spec.successfulRunHistoryLimit);
  const failed = split("FAILED", spec.failedRunHistoryLimit);
  return {
    names: { pastSuccessfulRunNames: successful.kept, pastFailedRunNames: failed.kept },
    surplus: [...successful.surplus, ...failed.surplus],
  };
}
