import { isDeepStrictEqual } from "node:util";
import type { Finding } from "../../lib/diagnosis/finding.ts";
import { DRIVER_CONTAINER } from "../../lib/kinds/kubeflow-application/names.ts";
import { normal, progress, warning } from "../../lib/kube/events.ts";
import { timestamp } from "../../lib/kube/time.ts";
import { explanationOf } from "../engine/decide/account.ts";
import { followDriver, TENANT_MOVED } from "../engine/decide/driver.ts";
import { diagnoseDriver, diagnoseLateStart, freeRetryFor } from "../engine/decide/failure.ts";
import { currentExecutors, recordedDriver } from "../engine/decide/ownership.ts";
import { pendingBlocker, pendingReasonOf } from "../engine/decide/pending-reason.ts";
import { engineStatusOf, type Plan } from "../engine/decide/plan.ts";
import type { PodSummary } from "../engine/decide/pod-summary.ts";
import { explainStarvation } from "../engine/decide/starvation.ts";
import { enforceTimeLimits } from "../engine/decide/time-limits.ts";
import { blockedCondition } from "../loop/blocked.ts";
import { IDLE, isPlan, together, waitUntil } from "../loop/plan.ts";
import { bounded } from "../loop/status.ts";
import { currentExplanation, type Explanation } from "./conditions.ts";
import type { KubeflowContext, KubeflowObserved } from "./context.ts";
import { driverVerdict } from "./driver-state.ts";
import { executorEvents, trackExecutors } from "./executors.ts";
import { recordSuccess } from "./finish.ts";
import { startLimitMs } from "./start.ts";
import { RUN_CLEARED, stateOf, type Update, writeStatus } from "./status.ts";
import { beginSuspension } from "./suspend.ts";
import { exposeWebUi } from "./web-ui.ts";

/** Keeps status in step with a submitted driver and its executors. `isEdited`: the spec no longer describes them. */
export function follow(observed: KubeflowObserved, context: KubeflowContext, { isEdited = false } = {}): Plan {
  const { application } = observed;
  if (recordedDriver(observed)?.isLeftBehind) return followTenant(observed, context);
  const { dueAt, since = "" } = engineStatusOf(application);
  const deadline = Date.parse(dueAt ?? since) + startLimitMs(observed, context) || Infinity;
  const isOverdue = stateOf(application) === "SUBMITTED" && context.now >= deadline;
  // Suspending or giving up must not discard a run that has ended, or started, since the snapshot.
  const found = followDriver(observed, context, { live: application.spec.suspend === true || isOverdue });
  if (isPlan(found)) return found;
  if ("lost" in found) {
    return failDiagnosed(observed, context, { reason: "DriverNotFound", message: found.lost }, "SparkDriverNotFound");
  }

  const { driver, recheckAt = Infinity } = found;
  const verdict = driverVerdict(driver);
  if (verdict.state === "SUCCEEDING") return succeed(observed, context, driver);
  if (verdict.state === "FAILING") return failDiagnosed(observed, context, verdict);
  if (application.spec.suspend) return beginSuspension(observed, context, { outcome: "Suspended" });
  const exposure = isEdited ? undefined : exposeWebUi(observed, context, driver);
  // The write that reports the start also reports the UI. No later one waits for it.
  const isStarting = verdict.state === "RUNNING" && stateOf(application) === "SUBMITTED";
  if (isStarting && exposure && isPlan(exposure)) return exposure;
  const exposed = exposure && !isPlan(exposure) ? exposure : undefined;
  const reporting =
    verdict.state === "SUBMITTED"
      ? awaitStart(observed, context, driver, deadline)
      : report(observed, context, verdict.state, null, exposed);
  if (reporting?.steps.length) return reporting;

  const starvation =
    verdict.state === "RUNNING" ? explainStarvation(observed, context, driver, DRIVER_CONTAINER) : IDLE;
  if (starvation.steps.length > 0) return starvation;
  const limits = enforceTimeLimits(observed, context, driver, starvation.blocker);
  if (!isPlan(limits)) {
    const why = { reason: limits.cause, message: "the attempt was stopped" };
    return fail(observed, context, why, limits, "SparkDriverFailed");
  }
  const webUi = exposure && (isPlan(exposure) ? exposure : writeStatus(application, context.now, exposure));
  return together(limits, webUi, reporting, starvation, waitUntil(recheckAt));
}

/** The driver never ran, so the restart policy is not asked. */
function followTenant({ application }: KubeflowObserved, { now }: KubeflowContext): Plan {
  return writeStatus(application, now, {
    ...RUN_CLEARED,
    state: "PENDING_RERUN",
    ending: { outcome: "Moved" },
    events: [normal("SparkApplicationPendingRerun", TENANT_MOVED)],
  });
}

function awaitStart(observed: KubeflowObserved, context: KubeflowContext, driver: PodSummary, deadline: number): Plan {
  const { application } = observed;
  // Pods do not go back to Pending, so this snapshot is older than the status.
  if (stateOf(application) !== "SUBMITTED") return IDLE;
  const pending = pendingReasonOf(observed, driver, context.now);
  if (isPlan(pending)) return pending;
  const why = pending.reason ? { reason: pending.reason, message: bounded(pending.message || pending.reason) } : null;
  const blocker = pendingBlocker(observed, context, pending, { hasOwnEvent: true });
  if (context.now >= deadline) {
    const detail = why ? `${why.reason}: ${why.message}` : blockedCondition(application)?.message;
    const message = `driver did not start within the start deadline${detail ? `; ${detail}` : ""}`;
    const finding = diagnoseLateStart(observed, context, "The driver did not start in time", blocker);
    return fail(observed, context, { reason: "StartDeadlineExceeded", message }, finding, "SparkDriverStartTimedOut");
  }
  const wakeAt = Math.min(deadline, pending.recheckAt ?? Infinity);
  return report(observed, context, "SUBMITTED", why, { blocker }) ?? { ...waitUntil(wakeAt), blocker };
}

function executorStates(observed: KubeflowObserved, { settings }: KubeflowContext, outcome?: "COMPLETED" | "FAILED") {
  const limit = settings.maxTrackedExecutors;
  return trackExecutors(observed.application.status?.executorState, currentExecutors(observed), { limit, outcome });
}

/** Undefined when status already says all of this. */
function report(
  observed: KubeflowObserved,
  context: KubeflowContext,
  state: "SUBMITTED" | "RUNNING" | "UNKNOWN",
  why: Explanation | null,
  also: Update = {},
): Plan | undefined {
  const { application } = observed;
  const { executorState: before, conditions, driverInfo } = application.status ?? {};
  const executorState = executorStates(observed, context);
  const explained = currentExplanation(conditions) ?? null;
  const isNewState = state !== stateOf(application);
  if (!isNewState && isDeepStrictEqual(why, explained) && isDeepStrictEqual(executorState ?? {}, before ?? {})) {
    return undefined;
  }

  const driver = `Driver ${driverInfo?.podName}`;
  const events = executorEvents(before, executorState);
  if (isNewState && state === "RUNNING") events.unshift(progress("SparkDriverRunning", `${driver} is running`));
  if (isNewState && state === "UNKNOWN") events.unshift(warning("SparkDriverUnknown", `${driver} cannot be reached`));
  if (why && why.reason !== explained?.reason) {
    events.push(warning("SparkDriverPending", `${driver} is not starting: ${why.reason}: ${why.message}`));
  }
  return writeStatus(application, context.now, {
    state,
    fields: { ...also.fields, executorState },
    engine: also.engine,
    blocker: also.blocker,
    why,
    events: [...events, ...(also.events ?? [])],
  });
}

function succeed(observed: KubeflowObserved, context: KubeflowContext, driver: PodSummary): Plan {
  return recordSuccess(observed, context, {
    ending: { outcome: "Succeeded" },
    fields: { executorState: executorStates(observed, context, "COMPLETED"), terminationTime: timestamp(context.now) },
    engine: { failedRuns: undefined },
    why: null,
    events: [progress("SparkDriverCompleted", `Driver ${driver.name} completed`)],
  });
}

function failDiagnosed(
  observed: KubeflowObserved,
  context: KubeflowContext,
  why: Explanation,
  abandonedAs?: string,
): Plan {
  const finding = diagnoseDriver(observed, context, DRIVER_CONTAINER);
  return isPlan(finding) ? finding : fail(observed, context, why, finding, abandonedAs);
}

/** `abandonedAs` is the Event's reason when the attempt is given up without the driver having ended. */
function fail(
  observed: KubeflowObserved,
  context: KubeflowContext,
  why: Explanation,
  finding: Finding,
  abandonedAs?: string,
): Plan {
  const { application } = observed;
  const counts = freeRetryFor(observed, context, finding) ?? {
    failedRuns: (engineStatusOf(application).failedRuns ?? 0) + 1,
  };
  return writeStatus(application, context.now, {
    state: "FAILING",
    ending: { outcome: "Failed", finding },
    fields: { executorState: executorStates(observed, context, "FAILED"), terminationTime: timestamp(context.now) },
    engine: { ...counts, abandoned: abandonedAs ? true : undefined },
    errorMessage: `${why.message}. ${explanationOf(finding)}`,
    why,
    events: [warning(abandonedAs ?? "SparkDriverFailed", why.message)],
  });
}
