import type { CurrentAttempt, EndedAttempt } from "../../../lib/job/attempts.ts";
import type { EngineStatus } from "../../../lib/job/engine-status.ts";
import { linksOf } from "../../../lib/job/links.ts";
import { ATTEMPT_FAILED, BLOCKED } from "../../../lib/job/names.ts";
import { rerunRecord } from "../../../lib/job/requests.ts";
import { warning } from "../../../lib/kube/events.ts";
import { timestamp } from "../../../lib/kube/time.ts";
import { diagnosisOf, withCondition } from "../../loop/blocked.ts";
import { specHashOf } from "./memory.ts";
import { currentExecutors, deletedExecutors, recordedDriver } from "./ownership.ts";
import { type Context, type Ending, engineStatusOf, type Observed, type Step } from "./plan.ts";
import { addUsage, uncountedUsage } from "./usage.ts";

const MAX_ATTEMPTS = 10;

type StatusWrite = Extract<Step, { do: "setStatus" }>;
type Clock = Pick<Context, "now" | "settings">;

/** Adds to a state table's write what both APIs keep alike: usage, the attempts that ended, and their diagnosis. */
export function account(observed: Observed, context: Clock, write: StatusWrite): StatusWrite {
  const before = engineStatusOf(observed.application);
  const after = engineStatusOf({ status: write.status });
  const isNewAttempt = after.serial !== before.serial;
  const counted = isNewAttempt ? startAttempt(observed, write) : countUsage(observed, context.now, write);
  return write.ending ? endAttempt(observed, context, counted, write.ending) : counted;
}

export function hasHadExecutors(observed: Observed): boolean {
  if (engineStatusOf(observed.application).current?.hadExecutors) return true;
  return [...currentExecutors(observed), ...deletedExecutors(observed)].some(
    ({ phase, end }) => phase === "Running" || (phase === "Succeeded" && !end),
  );
}

function withEngine(
  write: StatusWrite,
  fields: Partial<EngineStatus>,
  conditions = write.status.conditions,
): StatusWrite {
  const sparkshard = { ...engineStatusOf({ status: write.status }), ...fields };
  return { ...write, status: { ...write.status, conditions, sparkshard } };
}

function startAttempt({ application }: Observed, write: StatusWrite): StatusWrite {
  const conditions = withCondition(withCondition(write.status.conditions, BLOCKED), ATTEMPT_FAILED);
  return withEngine(
    { ...write, status: { ...write.status, conditions } },
    { ...rerunRecord(application), diagnosis: undefined, freeRetry: undefined, queue: undefined },
  );
}

function countUsage(observed: Observed, now: number, write: StatusWrite): StatusWrite {
  const { current, usage } = engineStatusOf(observed.application);
  // An attempt that an earlier release or another operator submitted has no record, and is counted when it ends.
  if (!current && !write.ending) return write;
  const added = uncountedUsage(observed, now);
  const driver = recordedDriver(observed);
  const counted: CurrentAttempt = {
    applicationId: driver?.sparkApplicationId,
    startedAt: driver?.startedAt ? timestamp(driver.startedAt) : undefined,
    ...current,
    usage: addUsage(current?.usage, added),
    usageAt: new Date(now).toISOString(),
    hadExecutors: hasHadExecutors(observed) || undefined,
  };
  const measures = {
    ...write.change.measures,
    sparkshard_cpu_core_seconds_total: added.cpuCoreSeconds,
    sparkshard_memory_gib_seconds_total: added.memoryGibSeconds,
  };
  return withEngine(
    { ...write, change: { ...write.change, measures } },
    { current: counted, usage: addUsage(usage, added) },
  );
}

function endAttempt(observed: Observed, { now, settings }: Clock, write: StatusWrite, ending: Ending): StatusWrite {
  const { outcome, finding } = ending;
  const { name: appName, namespace: appNamespace } = observed.application.metadata;
  const { serial, driver, current = {}, attempts = [], disruptions } = engineStatusOf({ status: write.status });
  const { applicationId, startedAt, sizes, usage } = current;
  const diagnosis = finding && diagnosisOf(finding, now);
  const times = { startMs: Date.parse(startedAt ?? "") || now, endMs: now };
  const links =
    driver && linksOf(settings, { appName, appNamespace, appId: applicationId, driverPod: driver.name, ...times });
  const ended: EndedAttempt = {
    serial,
    applicationId,
    startedAt,
    finishedAt: timestamp(now),
    outcome,
    diagnosis,
    sizes,
    usage,
    ...links,
  };

  const conditions = withCondition(withCondition(write.status.conditions, BLOCKED), ATTEMPT_FAILED, diagnosis);
  const failed = diagnosis && { ...warning("AttemptFailed", explanationOf(diagnosis)), variant: diagnosis.cause };
  const events = failed ? [...write.events, failed] : write.events;
  return withEngine(
    {
      ...write,
      status: { ...write.status, conditions },
      events,
      change: { ...write.change, failedBy: finding?.cause },
    },
    {
      current: undefined,
      attempts: [...attempts, ended].slice(-MAX_ATTEMPTS),
      diagnosis,
      disruptions: outcome === "Succeeded" ? undefined : disruptions,
      ...(finding?.exhausted && { exhausted: { ...finding.exhausted, spec: specHashOf(observed.application) } }),
    },
  );
}

/** A diagnosis as one line, for Events and for clients that show only a message. */
export function explanationOf({ cause, summary, remedy }: { cause: string; summary: string; remedy: string }): string {
  return `${cause}: ${summary.replace(/\.$/, "")}. ${remedy}`;
}
