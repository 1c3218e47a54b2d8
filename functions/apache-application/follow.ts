import { type Finding, findingOf } from "../../lib/diagnosis/finding.ts";
import { awaitsRerun } from "../../lib/job/requests.ts";
import { enteredAt } from "../../lib/kinds/apache-application/history.ts";
import { type StateName, stateOf } from "../../lib/kinds/apache-application/states.ts";
import { warning } from "../../lib/kube/events.ts";
import { followDriver, TENANT_MOVED } from "../engine/decide/driver.ts";
import { recordOnce } from "../engine/decide/events.ts";
import { diagnoseDriver, diagnoseLateStart, freeRetryFor } from "../engine/decide/failure.ts";
import { currentExecutors, recordedDriver } from "../engine/decide/ownership.ts";
import { pendingBlocker, pendingReasonOf } from "../engine/decide/pending-reason.ts";
import type { PodSummary } from "../engine/decide/pod-summary.ts";
import { explainStarvation } from "../engine/decide/starvation.ts";
import { enforceTimeLimits } from "../engine/decide/time-limits.ts";
import { lostAdmission } from "../kueue/admission.ts";
import { type QueuedPlan, take } from "../kueue/plan.ts";
import { keepWorkloadCurrent } from "../kueue/queue.ts";
import { blockedCondition } from "../loop/blocked.ts";
import { IDLE, isPlan, together, unlessFailed, waitUntil } from "../loop/plan.ts";
import type { ApacheContext, ApacheObserved } from "./context.ts";
import { driverEnd } from "./driver-state.ts";
import { APACHE_LABELS } from "./labels.ts";
import { progressFrom } from "./progress.ts";
import { STOPPED_FOR_RERUN } from "./rerun.ts";
import { type Entry, enter } from "./status.ts";
import { SUSPENDED_BY_USER } from "./suspend.ts";
import { tolerationsOf } from "./tolerations.ts";

const EXECUTOR_TIMEOUT = [
  "executorStartTimeoutMillis",
  "ExecutorsStartTimedOut",
  "Too few executors became ready",
] as const;
const TIMEOUTS = {
  DriverRequested: ["driverStartTimeoutMillis", "DriverStartTimedOut", "The driver did not start"],
  DriverStarted: ["driverReadyTimeoutMillis", "DriverReadyTimedOut", "The driver did not become ready"],
  DriverReady: EXECUTOR_TIMEOUT,
  InitializedBelowThresholdExecutors: EXECUTOR_TIMEOUT,
} as const;

const IGNORED_EVICTION_QUIET_MS = 120_000;

/** An attempt that has a driver. Its end and its timeouts come before a suspension, and that before an eviction. */
export function follow(observed: ApacheObserved, context: ApacheContext): QueuedPlan {
  const { application } = observed;
  const { suspend } = application.spec;
  // The driver never ran. A suspension that nobody asked for ends at once, and does not use the restart policy.
  if (recordedDriver(observed)?.isLeftBehind) {
    return enter(observed, context, [{ state: "Suspended", message: TENANT_MOVED, outcome: "Moved" }]);
  }
  const found = followDriver(observed, context, { live: suspend });
  if (isPlan(found)) return found;
  if ("lost" in found) return fail(observed, context, { state: "Failed", message: `The ${found.lost}.` });

  const { driver, recheckAt = Infinity } = found;
  const facts = application.status?.sparkshard;
  const end = driverEnd(driver, facts?.mainContainer);
  if (end) return end.state === "Succeeded" ? enter(observed, context, [end]) : fail(observed, context, end);

  const state = stateOf(application) as StateName;
  const readyExecutors = currentExecutors(observed).filter(({ ready, deletedAt }) => ready && !deletedAt).length;
  const progress = progressFrom(state, { ...tolerationsOf(application), ...facts, driver, readyExecutors });
  if (progress.length > 0) return enter(observed, context, progress);

  const starvation =
    driver.phase === "Running" ? explainStarvation(observed, context, driver, facts?.mainContainer) : IDLE;
  if (starvation.steps.length > 0) return starvation;
  const timeout = together(
    timeOut(observed, context, driver, starvation.blocker),
    limit(observed, context, driver, starvation.blocker),
  );
  if (timeout.steps.length > 0) return timeout;
  if (suspend) return enter(observed, context, [SUSPENDED_BY_USER]);
  if (awaitsRerun(application)) return enter(observed, context, [STOPPED_FOR_RERUN]);
  return together(
    unlessFailed(observed, followQueue(observed, context, driver)),
    state === "DriverRequested" ? explainPending(observed, context, driver) : undefined,
    starvation,
    timeout,
    waitUntil(recheckAt),
  );
}

function fail(observed: ApacheObserved, context: ApacheContext, entry: Entry): QueuedPlan {
  const finding = diagnoseDriver(observed, context, observed.application.status?.sparkshard?.mainContainer);
  if (isPlan(finding)) return finding;
  return enter(observed, context, [{ ...entry, finding }], { engine: freeRetryFor(observed, context, finding) });
}

function limit(observed: ApacheObserved, context: ApacheContext, driver: PodSummary, starvation?: Finding): QueuedPlan {
  const finding = enforceTimeLimits(observed, context, driver, starvation);
  if (isPlan(finding)) return finding;
  const state = finding.cause === "RunTimeExceeded" ? "Failed" : "ExecutorsStartTimedOut";
  return enter(observed, context, [{ state, message: "The attempt was stopped.", finding }], {
    engine: { abandoned: true },
  });
}

function explainPending(observed: ApacheObserved, context: ApacheContext, driver: PodSummary): QueuedPlan {
  const pending = pendingReasonOf(observed, driver, context.now);
  if (isPlan(pending)) return pending;
  return { ...waitUntil(pending.recheckAt ?? Infinity), blocker: pendingBlocker(observed, context, pending) };
}

function timeOut(
  observed: ApacheObserved,
  context: ApacheContext,
  driver: PodSummary,
  starvation?: Finding,
): QueuedPlan {
  const { application } = observed;
  const state = stateOf(application);
  if (!Object.hasOwn(TIMEOUTS, state)) return IDLE;
  const [setting, outcome, what] = TIMEOUTS[state as keyof typeof TIMEOUTS];
  const limitMs = tolerationsOf(application)[setting];
  if (limitMs <= 0) return IDLE;
  const wasDueAt = state === "DriverRequested" && Date.parse(application.status?.sparkshard?.dueAt ?? "");
  const dueAt = (wasDueAt || enteredAt(application)) + limitMs;
  if (context.now < dueAt) return waitUntil(dueAt);

  // The relay's view may be old, and a timeout cannot be taken back.
  if (outcome === "ExecutorsStartTimedOut" && !observed.read.pods) return take({ do: "readPods" });
  if (!observed.read.pods && !observed.read.driver) return take({ do: "readDriver", name: driver.name });
  const pending = state === "DriverRequested" ? pendingReasonOf(observed, driver, context.now) : {};
  if (isPlan(pending)) return pending;
  const why = pending.reason ? `${pending.reason}: ${pending.message ?? ""}` : blockedCondition(application)?.message;
  const message = `${what} within ${setting} (${limitMs}).${why ? ` ${why}` : ""}`;
  const finding =
    outcome === "ExecutorsStartTimedOut"
      ? (starvation ?? findingOf("ExecutorsNotStarting", message, context.api.fieldNames))
      : diagnoseLateStart(observed, context, `${what} in time`, pendingBlocker(observed, context, pending));
  return enter(observed, context, [{ state: outcome, message, driverStatus: driver.status, finding }]);
}

function followQueue(observed: ApacheObserved, context: ApacheContext, driver: PodSummary): QueuedPlan | undefined {
  const { now, settings } = context;
  const workload = observed.application.status?.sparkshard?.workload;
  if (!settings.kueue || !workload) return undefined;
  const admission = lostAdmission(observed, APACHE_LABELS, workload);
  if (isPlan(admission)) return admission;
  if (!admission.lost) return keepWorkloadCurrent(observed, APACHE_LABELS, now);

  if (settings.kueueEvictions === "ignore") {
    const message = `${admission.lost}. The pods keep running; suspend the application to free its quota.`;
    return recordOnce(observed, warning("KueueEvictionIgnored", message), IGNORED_EVICTION_QUIET_MS);
  }
  // A driver that has just ended keeps its outcome.
  if (!observed.read.driver) return take({ do: "readDriver", name: driver.name });
  const message = `${admission.lost}. The application will queue again.`;
  return enter(observed, context, [{ state: "Suspended", message }], { engine: { evicted: true } });
}
