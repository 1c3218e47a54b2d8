import { isDeepStrictEqual } from "node:util";
import { TRIGGER_ANNOTATION } from "../../lib/job/names.ts";
import { requestOf } from "../../lib/job/requests.ts";
import { parseTrigger } from "../../lib/job/scheduled-time.ts";
import { readSchedule } from "../../lib/kinds/schedule/rules.ts";
import type { ScheduledSparkApplication, ScheduledSparkApplicationStatus } from "../../lib/kinds/schedule/schema.ts";
import type { Timetable } from "../../lib/kinds/schedule/timetable.ts";
import { pendingTrigger, type Trigger, triggersSoFar } from "../../lib/kinds/schedule/trigger.ts";
import { timestamp } from "../../lib/kube/time.ts";
import type { Stored } from "../../lib/kube/types.ts";
import { describeProblems } from "../../lib/schema/problem.ts";
import { isSameRefusal } from "../loop/blocked.ts";
import {
  type Attempted,
  IDLE,
  type Plan,
  take as takeSteps,
  together,
  unlessFailed,
  waitFor,
  waitUntil,
} from "../loop/plan.ts";
import { behindRun, runRefused } from "./blockers.ts";
import type { RunSummary } from "./run-summary.ts";

/** For a run that was refused, and for one that holds a tick back while the relay does not watch it. */
const RECHECK_MS = 30_000;
const MAX_DELETIONS = 50;

export interface ObservedSchedule extends Attempted {
  schedule: Stored<ScheduledSparkApplication>;
  runs: RunSummary[];
  /** Set once this reconcile has asked the API server for the latest run. */
  readLatest?: true;
  /** Set once `runs` is the API server's list. */
  listed?: true;
  /** Why this reconcile could not create a run. */
  refusal?: string;
  triggerRefusal?: string;
}

export type ScheduleStep =
  | { do: "readRun"; name: string }
  | { do: "listRuns" }
  | { do: "createRun"; tick: number; trigger?: Trigger }
  | { do: "setStatus"; status: ScheduledSparkApplicationStatus }
  | { do: "liftGate" | "deleteRun"; run: RunSummary };

type SchedulePlan = Plan<ScheduleStep>;
const take = takeSteps<ScheduleStep>;

/**
 * A tick commits as a driver does: its run is created gated, then recorded in status, and only then is the gate
 * lifted. So no crash or race starts it twice, even if the first run is long deleted.
 */
export function decideSchedule(observed: ObservedSchedule, now: number): SchedulePlan {
  const { schedule } = observed;
  const { spec, status, metadata } = schedule;
  if (metadata.deletionTimestamp) return IDLE;
  const runs = observed.runs.filter((run) => run.schedule === metadata.uid && !run.deleting);
  const gates = settleGates({ ...observed, runs }, now);
  if (gates) return gates;
  // A trigger that the schedule was created or restored with is not a new one.
  if (status?.sparkshard?.trigger === undefined) {
    const sparkshard = { ...status?.sparkshard, trigger: requestOf(schedule, TRIGGER_ANNOTATION) };
    return take({ do: "setStatus", status: { ...status, sparkshard } });
  }
  const read = readSchedule(spec);
  const triggering = "problems" in read ? undefined : fireTrigger({ ...observed, runs }, now);
  if (triggering?.steps.length) return triggering;
  return together(triggering, keepTimetable({ ...observed, runs }, read, now));
}

function keepTimetable(observed: ObservedSchedule, read: ReturnType<typeof readSchedule>, now: number): SchedulePlan {
  const { schedule, runs } = observed;
  const { spec, status } = schedule;
  if (spec.suspend) return triggersSoFar(schedule) > 0 && !("problems" in read) ? keepHistory(observed, now) : IDLE;

  if ("problems" in read) {
    const invalid = { scheduleState: "FailedValidation", reason: describeProblems(read.problems), nextRun: undefined };
    return updateStatus(schedule, invalid) ?? IDLE;
  }
  const tick = nextTick(schedule, read.timetable, now);
  // The relay may show a schedule that is being taken over before it shows its runs.
  if (now >= tick && !status?.sparkshard?.timetable) {
    if (!observed.listed) return take({ do: "listRuns" });
    if (runs.some((run) => isUnrecorded(run, schedule, tick))) return fire(observed, read.timetable, tick, now);
  }
  const remembering = rememberMemory(schedule, runs);
  if (remembering) return remembering;
  const history = historyOf(schedule, runs);
  const pruning = unlessFailed(observed, prune(history.surplus, now));
  if (pruning?.steps.length) return pruning;

  const isDue = now >= tick;
  const scheduled = { scheduleState: "Scheduled", nextRun: timeOrNever(tick), ...history.names };
  const { refusal } = observed;
  const keepsReason =
    isDue && status?.scheduleState === "Scheduled" && (!refusal || isSameRefusal(refusal, status.reason));
  const update = updateStatus(schedule, {
    ...scheduled,
    reason: keepsReason ? status.reason : refusal,
  });
  if (update) return update;
  if (!isDue) return waitUntil(tick);
  return observed.refusal
    ? waitFor(runRefused(observed.refusal, tick), now + RECHECK_MS)
    : fire(observed, read.timetable, tick, now);
}

/** A suspended schedule still gets runs by trigger. */
function keepHistory(observed: ObservedSchedule, now: number): SchedulePlan {
  const { schedule, runs } = observed;
  const { surplus, names } = historyOf(schedule, runs);
  const pruning = unlessFailed(observed, prune(surplus, now));
  if (pruning?.steps.length) return pruning;
  const status = withoutEmpty({ ...schedule.status, ...names });
  return isDeepStrictEqual(status, schedule.status) ? IDLE : take({ do: "setStatus", status });
}

/** Commits as a tick does, and leaves the timetable alone. */
function fireTrigger(observed: ObservedSchedule, now: number): SchedulePlan | undefined {
  const { schedule, runs, triggerRefusal } = observed;
  // A run that was created for a value is recorded for it, even if another value has come since.
  const run = runs.find(
    ({ gate }) =>
      gate?.trigger?.serial === triggersSoFar(schedule) + 1 && gate.generation === schedule.metadata.generation,
  );
  const trigger = run?.gate?.trigger ?? pendingTrigger(schedule);
  if (!trigger) return undefined;
  if (triggerRefusal) return waitFor(runRefused(triggerRefusal, now), now + RECHECK_MS);
  const waiting = readLatestRun(observed) ?? awaitTurn(observed, now, now, trigger);
  if (waiting) return waiting;
  if (!run) return take({ do: "createRun", tick: parseTrigger(trigger.value)?.time ?? now, trigger });
  const triggered = { trigger: trigger.value, triggerCount: trigger.serial };
  const sparkshard = { ...schedule.status?.sparkshard, ...triggered, run: run.uid };
  const status = { ...schedule.status, lastRun: timestamp(now), lastRunName: run.name, sparkshard };
  return take({ do: "setStatus", status });
}

/** A latest run that the relay does not show may be unfinished, or even still gated. */
function readLatestRun({ schedule, runs, readLatest }: ObservedSchedule): SchedulePlan | undefined {
  const name = schedule.status?.lastRunName;
  return name && !readLatest && !runs.some((run) => run.name === name) ? take({ do: "readRun", name }) : undefined;
}

function awaitTurn(
  { schedule, runs }: ObservedSchedule,
  tick: number,
  now: number,
  trigger?: Trigger,
): SchedulePlan | undefined {
  const earlier = schedule.spec.concurrencyPolicy === "Forbid" ? runs.find(isUnfinished) : undefined;
  return earlier && waitFor(behindRun(earlier, tick, trigger), now + RECHECK_MS);
}

/** Keeps the memory with which the newest successful run completed, as that run may be pruned before the next starts. */
function rememberMemory(schedule: ScheduledSparkApplication, runs: RunSummary[]): SchedulePlan | undefined {
  const [newest] = runs.filter(({ outcome }) => outcome === "COMPLETED").sort(newestFirst);
  const { raisedMemory: remembered, ...others } = schedule.status?.sparkshard ?? {};
  if (!newest || isDeepStrictEqual(newest.raisedMemory, remembered)) return undefined;
  const sparkshard = { ...others, ...(newest.raisedMemory && { raisedMemory: newest.raisedMemory }) };
  return take({ do: "setStatus", status: { ...schedule.status, sparkshard } });
}

const newestFirst = (a: RunSummary, b: RunSummary) =>
  b.createdAt.localeCompare(a.createdAt) || b.name.localeCompare(a.name);

/** A long history is pruned over several reconciles. */
function prune(surplus: RunSummary[], now: number): SchedulePlan {
  const plan = take(...surplus.slice(0, MAX_DELETIONS).map((run): ScheduleStep => ({ do: "deleteRun", run })));
  return surplus.length > MAX_DELETIONS ? { ...plan, final: true, wakeAt: now } : plan;
}

/** The stored time stands, even in the past, until the timetable is edited. That covers one from another operator. */
function nextTick({ spec, status }: ScheduledSparkApplication, timetable: Timetable, now: number): number {
  const isEdited = (status?.sparkshard?.timetable ?? timetableKey(spec)) !== timetableKey(spec);
  return status?.nextRun && !isEdited ? Date.parse(status.nextRun) : timetable.next(now);
}

function fire(observed: ObservedSchedule, timetable: Timetable, tick: number, now: number): SchedulePlan {
  const { schedule, runs } = observed;
  const reading = readLatestRun(observed);
  if (reading) return reading;

  const isForTick = ({ gate }: RunSummary) =>
    gate && !gate.trigger && gate.tick === tick && gate.generation === schedule.metadata.generation;
  const run = runs.find((run) => isForTick(run) || isUnrecorded(run, schedule, tick));
  // A triggered run may have started since this one was created.
  const waiting = !run || run.gate ? awaitTurn(observed, tick, now) : undefined;
  if (waiting || !run) return waiting ?? take({ do: "createRun", tick });
  const fired = { lastRun: timestamp(now), lastRunName: run.name, nextRun: timeOrNever(timetable.next(now, tick)) };
  const recorded = statusWith(schedule, { ...fired, reason: undefined }, run.uid);
  return take({
    do: "setStatus",
    status: { ...recorded, ...historyOf({ ...schedule, status: recorded }, runs).names },
  });
}

/** Kubeflow's operator creates a run first, and may have been stopped before it wrote status. */
function isUnrecorded({ gate, name, createdAt }: RunSummary, { status }: ScheduledSparkApplication, tick: number) {
  return !gate && !status?.sparkshard?.run && name !== status?.lastRunName && Date.parse(createdAt) >= tick;
}

/** Lifts the recorded run's gate, and deletes any gated one that can never be recorded. */
function settleGates({ schedule, runs, readLatest }: ObservedSchedule, now: number): SchedulePlan | undefined {
  const { spec, status, metadata } = schedule;
  const generation = metadata.generation ?? 0;
  for (const run of runs) {
    if (!run.gate) continue;
    if (run.uid === status?.sparkshard?.run) {
      // A relay that has not seen this run may not have seen the one that it replaces either.
      if (readLatest && spec.concurrencyPolicy === "Replace") return waitUntil(now + RECHECK_MS);
      const isEarlier = (other: RunSummary) => isUnfinished(other) && other.createdAt <= run.createdAt;
      const replaced = spec.concurrencyPolicy === "Replace" ? runs.find(isEarlier) : undefined;
      return take(replaced ? { do: "deleteRun", run: replaced } : { do: "liftGate", run });
    }
    const isPast = run.gate.trigger
      ? run.gate.trigger.serial <= triggersSoFar(schedule)
      : status?.observedGeneration === run.gate.generation && run.gate.tick < Date.parse(status.nextRun ?? "");
    if (isPast || run.gate.generation < generation) return take({ do: "deleteRun", run });
  }
  return undefined;
}

/** The latest run is kept beside the limits until the next one starts. */
function historyOf({ spec, status }: ScheduledSparkApplication, runs: RunSummary[]) {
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

/** Undefined when status already says this. */
function updateStatus(
  schedule: ScheduledSparkApplication,
  fields: ScheduledSparkApplicationStatus,
): SchedulePlan | undefined {
  const status = statusWith(schedule, fields);
  return isDeepStrictEqual(status, schedule.status) ? undefined : take({ do: "setStatus", status });
}

function statusWith(
  { spec, status, metadata }: ScheduledSparkApplication,
  fields: ScheduledSparkApplicationStatus,
  run = status?.sparkshard?.run,
): ScheduledSparkApplicationStatus {
  const sparkshard = { ...status?.sparkshard, timetable: timetableKey(spec), ...(run && { run }) };
  return withoutEmpty({ ...status, ...fields, observedGeneration: metadata?.generation, sparkshard });
}

function withoutEmpty(status: ScheduledSparkApplicationStatus): ScheduledSparkApplicationStatus {
  return Object.fromEntries(Object.entries(status).filter(([, value]) => value !== undefined && value !== null));
}

const isUnfinished = ({ gate, outcome }: RunSummary) => !gate && !outcome;
const timeOrNever = (time: number) => (time === Infinity ? undefined : timestamp(time));

function timetableKey({ schedule, timeZone }: ScheduledSparkApplication["spec"]): string {
  return `${timeZone || "Local"} ${schedule}`;
}
