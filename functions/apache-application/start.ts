import { attemptInfoOf } from "../../lib/kinds/apache-application/history.ts";
import { stateOf } from "../../lib/kinds/apache-application/states.ts";
import { type KubeEvent, normal, warning } from "../../lib/kube/events.ts";
import { queueOf } from "../../lib/kueue/labels.ts";
import { recordOnce } from "../engine/decide/events.ts";
import { diagnoseRefusal } from "../engine/decide/failure.ts";
import { sized } from "../engine/decide/memory.ts";
import { release } from "../engine/decide/release.ts";
import type { StartLimit } from "../engine/decide/submit.ts";
import { type Refused, refuse, refuseIfLate, submit } from "../engine/decide/submit.ts";
import { type Admitted, queuedBlocker } from "../kueue/admission.ts";
import type { QueuedPlan } from "../kueue/plan.ts";
import { requestAdmission } from "../kueue/queue.ts";
import { blockedSince } from "../loop/blocked.ts";
import { isPlan, together, waitFor, waitUntil } from "../loop/plan.ts";
import type { ApacheContext, ApacheObserved } from "./context.ts";
import { APACHE_LABELS } from "./labels.ts";
import { releaseQuota } from "./release.ts";
import { restartDueAt } from "./restart.ts";
import { enter } from "./status.ts";
import { tolerationsOf } from "./tolerations.ts";

/** Apache's operator checks these itself and reports `Failed`; all else fails when it builds the driver. */
const CHECKED_FIRST = /^spec\.(deploymentMode|driver(Http|Grpc)RouteList)/;

/** An attempt that has no driver yet. It waits for `suspend`, then for its backoff, then for its queue. */
export function start(observed: ApacheObserved, context: ApacheContext): QueuedPlan {
  const { application } = observed;
  const stragglers = release(observed, context, { confirm: false });
  if (stragglers) return stragglers;
  if (application.spec?.suspend) return releaseQuota(observed, context, { confirm: false }) ?? hold(observed, context);
  const dueAt = stateOf(application) === "ScheduledToRestart" ? restartDueAt(application) : 0;
  if (context.now < dueAt) return together(releaseQuota(observed, context, { confirm: false }), waitUntil(dueAt));

  const admission = awaitAdmission(observed, context);
  if (admission && isPlan(admission)) return admission;
  const result = submit(observed, { ...context, placement: admission?.placement }, startLimit(observed, context));
  if (isPlan(result)) return result;
  if ("refusal" in result) return fail(observed, context, result);

  const message = `The driver pod ${result.submission.driver.metadata.name} was requested.`;
  return enter(observed, context, [{ state: "DriverRequested", message }], {
    engine: { ...result.record, ...context.api.runFacts(application), workload: admission?.workload },
    events: [...queueEvents(observed, admission), ...result.events],
  });
}

/** For an attempt that is blocked before `start` can be tried. */
export function failIfLate(observed: ApacheObserved, context: ApacheContext): QueuedPlan | undefined {
  const { dueAt, limitMs } = startLimit(observed, context);
  const late = observed.application.spec?.suspend ? undefined : refuseIfLate(observed, dueAt + limitMs, context.now);
  return late && fail(observed, context, late);
}

/** Time spent suspended or queued does not count and leaves no trace in status, so the first try stands for its end. */
function startLimit({ application }: ApacheObserved, { now }: ApacheContext): StartLimit {
  const { driverStartTimeoutMillis } = tolerationsOf(application);
  const { generation, creationTimestamp } = application.metadata;
  const hasNeverWaited = generation === 1 && stateOf(application) === "" && !queueOf(application.metadata);
  return {
    dueAt: hasNeverWaited ? Date.parse(creationTimestamp) : (blockedSince(application, "SubmissionBlocked") ?? now),
    limitMs: driverStartTimeoutMillis > 0 ? driverStartTimeoutMillis : Infinity,
  };
}

function hold(observed: ApacheObserved, { settings }: ApacheContext): QueuedPlan {
  const event = normal("SuspendHeld", "The application is held: set spec.suspend to false to start it.");
  const lastAt = observed.recordedAt?.[event.reason] ?? 0;
  const intervalMs = settings.suspendHoldIntervalMs;
  return recordOnce(observed, event, intervalMs) ?? waitUntil(lastAt + intervalMs);
}

/** Undefined for an application that runs outside any queue. */
function awaitAdmission(observed: ApacheObserved, context: ApacheContext): QueuedPlan | Admitted | undefined {
  const { application } = observed;
  if (!context.settings.kueue || !queueOf(application.metadata))
    return releaseQuota(observed, context, { confirm: false });
  const podSets = context.api.workloadPodSets(sized(observed, context).application);
  const result = "refusal" in podSets ? podSets : requestAdmission(observed, APACHE_LABELS, podSets, context.now);
  if ("refusal" in result) return fail(observed, context, refuse(observed, result.refusal));
  if (!("waiting" in result)) return result;
  const event = normal("KueueAdmissionPending", `Attempt ${attemptInfoOf(application).id}: ${result.waiting}`);
  return recordOnce(observed, event, Infinity) ?? waitFor(queuedBlocker(result, context.now));
}

function fail(observed: ApacheObserved, context: ApacheContext, refused: Refused): QueuedPlan {
  const { refusal, record, timedOut } = refused;
  const { problems } = context.api.validate(observed.application);
  const state = problems.some(({ field }) => CHECKED_FIRST.test(field)) ? "Failed" : "SchedulingFailure";
  const entry = {
    state: timedOut ? "DriverStartTimedOut" : state,
    message: refusal,
    finding: diagnoseRefusal(observed, context, refused),
  } as const;
  return enter(observed, context, [entry], { engine: { ...record, workload: undefined } });
}

function queueEvents({ application }: ApacheObserved, admission: Admitted | undefined): KubeEvent[] {
  const queue = queueOf(application.metadata);
  if (!queue) return [];
  return admission
    ? [normal("KueueAdmitted", `Admitted through queue ${queue}.`)]
    : [warning("KueueDisabled", `Running outside queue ${queue}, as the operator was started without --kueue.`)];
}
