import { awaitsRerun, rerunRecord } from "../../lib/job/requests.ts";
import type { ApplicationState, SparkApplication } from "../../lib/kinds/kubeflow-application/schema.ts";
import { kubeflowView } from "../../lib/kinds/kubeflow-application/view.ts";
import { scheduleGateOf } from "../../lib/kinds/schedule/gate.ts";
import { warning } from "../../lib/kube/events.ts";
import { queueOf } from "../../lib/kueue/labels.ts";
import { applyStep } from "../engine/apply/step.ts";
import { ENGINE_STEPS } from "../engine/decide/describe.ts";
import { vetEdit } from "../engine/decide/edit.ts";
import type { Ending } from "../engine/decide/plan.ts";
import { engineStatusOf, type Plan } from "../engine/decide/plan.ts";
import { release, releaseDeleted } from "../engine/decide/release.ts";
import { sweep } from "../engine/decide/sweep.ts";
import type { Lifecycle } from "../engine/function.ts";
import { IDLE, together } from "../loop/plan.ts";
import { adopt } from "./adopt.ts";
import type { KubeflowContext, KubeflowLifecycleSettings, KubeflowObserved } from "./context.ts";
import { isEdited, specRecord } from "./fingerprint.ts";
import { conclude, rest } from "./finish.ts";
import { follow } from "./follow.ts";
import { KUBEFLOW_LABELS } from "./labels.ts";
import { start } from "./start.ts";
import { RUN_CLEARED, stateOf, writeStatus } from "./status.ts";
import { awaitResume, beginSuspension, finishSuspension, reportSuspended } from "./suspend.ts";

type Handler = (observed: KubeflowObserved, context: KubeflowContext) => Plan;

const unlessSuspended =
  (handler: Handler, suspended: Handler = beginSuspension): Handler =>
  (observed, context) =>
    (observed.application.spec.suspend ? suspended : handler)(observed, context);

const HANDLERS: Record<ApplicationState, Handler> = {
  "": unlessSuspended(start, reportSuspended),
  SUBMITTED: follow,
  RUNNING: follow,
  UNKNOWN: follow,
  SUCCEEDING: conclude,
  FAILING: conclude,
  SUBMISSION_FAILED: conclude,
  COMPLETED: rest,
  FAILED: rest,
  INVALIDATING: unlessSuspended(finishInvalidation),
  PENDING_RERUN: unlessSuspended(rerun),
  SUSPENDING: finishSuspension,
  SUSPENDED: awaitResume,
  RESUMING: unlessSuspended(rerun),
};

/** A state that only another operator knows is worked out again from the driver. */
const handlerOf = (state: ApplicationState) => (Object.hasOwn(HANDLERS, state) ? HANDLERS[state] : follow);

/** With no run to invalidate, an edit simply applies to the next one. Kueue's admission patch depends on that. */
const BETWEEN_RUNS: ApplicationState[] = ["", "INVALIDATING", "SUSPENDING", "SUSPENDED", "RESUMING"];
const SUCCEEDED: ApplicationState[] = ["SUCCEEDING", "COMPLETED"];

export const kubeflowLifecycle: Lifecycle<SparkApplication, KubeflowLifecycleSettings> = {
  kindLabels: KUBEFLOW_LABELS,
  view: kubeflowView,
  emptyStatus: { driverInfo: {} },
  steps: ENGINE_STEPS,
  observe: (observed) => observed,
  apply: applyStep,
  isLive: (application) => handlerOf(stateOf(application)) === follow,
  hasOtherQueue: ({ metadata }) => queueOf(metadata) !== undefined,
  decide(observed, context) {
    const { application } = observed;
    if (application.metadata.deletionTimestamp) return releaseDeleted(observed, context) ?? IDLE;

    const state = stateOf(application);
    if (state === "" && scheduleGateOf(application)) return IDLE;
    const handler = handlerOf(state);
    const plan =
      adopt(observed, context) ??
      sweep(observed) ??
      handleEdit(observed, context) ??
      handleRerun(observed, context) ??
      handler(observed, context);
    const isUnacknowledged = state !== "" && application.status?.observedGeneration !== application.metadata.generation;
    return plan.steps.length === 0 && isUnacknowledged ? writeStatus(application, context.now, {}) : plan;
  },
};

function handleEdit(observed: KubeflowObserved, context: KubeflowContext): Plan | undefined {
  const { application } = observed;
  const state = stateOf(application);
  // An edit that comes with a suspension, as in Kueue's eviction patch, is a suspension.
  if (application.spec.suspend || BETWEEN_RUNS.includes(state)) return undefined;
  const record = engineStatusOf(application);
  if (!isEdited(application.spec, record, context.settings.defaultSparkConf)) {
    // What was no edit under today's defaults must not become one when they change.
    const engine = record.statedDefaults === undefined ? record : specRecord(application.spec);
    return engine.statedDefaults === record.statedDefaults
      ? undefined
      : writeStatus(application, context.now, { engine });
  }
  if (HANDLERS[state] !== follow) {
    // An edit that was refused while the job ran must not replace its success with a failed submission.
    const wasPostponed = application.status?.observedGeneration === application.metadata.generation;
    const refused = wasPostponed && SUCCEEDED.includes(state) ? vetEdit(observed, context) : undefined;
    return refused ? together(refused, HANDLERS[state](observed, context)) : invalidate(observed, context);
  }
  const postponed = vetEdit(observed, context);
  return postponed
    ? together(postponed, follow(observed, context, { isEdited: true }))
    : invalidate(observed, context, { outcome: "Edited" });
}

/** Between runs there is nothing to stop, and the coming attempt is the rerun. */
function handleRerun(observed: KubeflowObserved, context: KubeflowContext): Plan | undefined {
  const state = stateOf(observed.application);
  if (BETWEEN_RUNS.includes(state) || !awaitsRerun(observed.application)) return undefined;
  const ending: Ending | undefined = HANDLERS[state] === follow ? { outcome: "Rerun" } : undefined;
  return invalidate(observed, context, ending, "A rerun was asked for");
}

function invalidate(
  { application }: KubeflowObserved,
  { now }: KubeflowContext,
  ending?: Ending,
  why = "The spec changed",
): Plan {
  return writeStatus(application, now, {
    state: "INVALIDATING",
    ending,
    fields: { submissionAttempts: undefined, executionAttempts: undefined, lastSubmissionAttemptTime: undefined },
    engine: {
      ...rerunRecord(application),
      failedRuns: undefined,
      failedSubmissions: undefined,
      disruptions: undefined,
    },
    errorMessage: null,
    why: null,
    events: [warning("SparkApplicationInvalidating", `${why}: releasing the pods to start again`)],
  });
}

function finishInvalidation(observed: KubeflowObserved, context: KubeflowContext): Plan {
  return (
    release(observed, context, { confirm: true }) ??
    writeStatus(observed.application, context.now, {
      ...RUN_CLEARED,
      state: "PENDING_RERUN",
      engine: { objects: [], ...specRecord(observed.application.spec) },
      events: [warning("SparkApplicationPendingRerun", "Starting again with the present spec")],
    })
  );
}

function rerun(observed: KubeflowObserved, context: KubeflowContext): Plan {
  const { application } = observed;
  // SUSPENDED was confirmed before it was written, and a refused submission ran nothing.
  const { driver, failedSubmissions } = engineStatusOf(application);
  const confirm = stateOf(application) === "PENDING_RERUN" && (driver !== undefined || !failedSubmissions);
  return release(observed, context, { confirm }) ?? start(observed, context);
}
