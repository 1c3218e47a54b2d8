import { TRIGGER_ANNOTATION } from "../../lib/job/names.ts";
import { requestOf } from "../../lib/job/requests.ts";
import { parseTrigger } from "../../lib/job/scheduled-time.ts";
import { readSchedule } from "../../lib/kinds/schedule/rules.ts";
import type { ScheduledSparkApplication } from "../../lib/kinds/schedule/schema.ts";
import type { Timetable } from "../../lib/kinds/schedule/timetable.ts";
import { pendingTrigger, type Trigger, triggersSoFar } from "../../lib/kinds/schedule/trigger.ts";
import { timestamp } from "../../lib/kube/time.ts";
import { describeProblems } from "../../lib/schema/problem.ts";
import { isSameRefusal } from "../loop/blocked.ts";
import { IDLE, together, unlessFailed, waitFor, waitUntil } from "../loop/plan.ts";
import { behindRun, runRefused } from "./blockers.ts";
import { historyOf, keepHistory, prune, rememberMemory } from "./history.ts";
import { type ObservedSchedule, type SchedulePlan, take } from "./plan.ts";
import type { RunSummary } from "./run-summary.ts";
import { statusWith, timetableKey, updateStatus } from "./status.ts";

/** For a run that was refused, and for one that holds a tick back while the relay does not watch it. */
const RECHECK_MS = 30_000;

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

const isUnfinished = ({ gate, outcome }: RunSummary) => !gate && !outcome;
const timeOrNever = (time: number) => (time === Infinity ? undefined : timestamp(time));
