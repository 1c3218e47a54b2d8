import { OPERATOR_LABEL } from "../../lib/job/names.ts";
import type { ApacheApi } from "../../lib/kinds/apache-application/api.ts";
import { APPLICATION_FINALIZER } from "../../lib/kinds/apache-application/names.ts";
import type { ApacheApplication } from "../../lib/kinds/apache-application/schema.ts";
import { effectiveStateOf, groupOf, type StateGroup, stateOf } from "../../lib/kinds/apache-application/states.ts";
import { apacheView } from "../../lib/kinds/apache-application/view.ts";
import { hasCode, isRefusal } from "../../lib/kube/errors.ts";
import { type KubeEvent, warning } from "../../lib/kube/events.ts";
import { queueOf } from "../../lib/kueue/labels.ts";
import { ownPods, recordedDriver } from "../engine/decide/ownership.ts";
import { engineStatusOf } from "../engine/decide/plan.ts";
import { releaseDeleted, removeFinalizers } from "../engine/decide/release.ts";
import { sweep } from "../engine/decide/sweep.ts";
import type { Lifecycle } from "../engine/function.ts";
import { workloadRecheckAt } from "../kueue/admission.ts";
import { applyQueuedStep } from "../kueue/apply.ts";
import { QUEUED_STEPS, type QueuedPlan, type QueuedStep, take } from "../kueue/plan.ts";
import type { WorkloadSummary } from "../kueue/summary.ts";
import type { Failure } from "../loop/outcome.ts";
import { IDLE, unlessFailed } from "../loop/plan.ts";
import { adopt } from "./adopt.ts";
import type { ApacheContext, ApacheLifecycleSettings, ApacheObserved } from "./context.ts";
import { conclude, rest } from "./finish.ts";
import { follow } from "./follow.ts";
import { APACHE_LABELS } from "./labels.ts";
import { releaseQuota } from "./release.ts";
import { rerun } from "./rerun.ts";
import { failIfLate, start } from "./start.ts";
import { enter } from "./status.ts";
import { awaitResume, suspendUnrecorded } from "./suspend.ts";
import { tolerationsOf } from "./tolerations.ts";

const HANDLERS: Record<StateGroup, (observed: ApacheObserved, context: ApacheContext) => QueuedPlan> = {
  initializing: start,
  starting: follow,
  running: follow,
  suspended: awaitResume,
  stopping: conclude,
  terminated: rest,
};

/** A reconcile that has just deleted a pod does not know its grace period yet, and must not take it for overdue. */
const MIN_GRACE_MS = 1000;

export function apacheLifecycle(
  api: ApacheApi,
): Lifecycle<ApacheApplication, ApacheLifecycleSettings, ApacheObserved, QueuedStep> {
  return {
    kindLabels: APACHE_LABELS,
    observe: (observed, { workloads }) => ({ ...observed, queue: { workloads: workloads as WorkloadSummary[] } }),
    view: apacheView,
    emptyStatus: {},
    steps: QUEUED_STEPS,
    apply: applyQueuedStep,
    recheckAt: workloadRecheckAt,
    isLive: (application) => HANDLERS[groupOf(effectiveStateOf(application))] === follow,
    hasOtherQueue: ({ metadata }) => queueOf(metadata) !== undefined,
    decide(observed, { now, settings }) {
      const { application } = observed;
      const graceMs = Math.max(MIN_GRACE_MS, tolerationsOf(application).forceTerminationGracePeriodMillis);
      const context = { now, api, settings: { ...settings, podReleaseDeadlineMs: graceMs } };
      if (application.metadata.deletionTimestamp) return finalize(observed, context);
      return (
        keepFinalizer(observed, context) ??
        adopt(observed, context) ??
        suspendUnrecorded(observed, context) ??
        sweep(observed) ??
        rerun(observed, context) ??
        HANDLERS[groupOf(effectiveStateOf(application))](observed, context)
      );
    },
    explainFailure,
  };
}

const hasOwnFinalizer = ({ application }: ApacheObserved) =>
  application.metadata.finalizers?.includes(APPLICATION_FINALIZER);

/** Once everything is released, deleting the application no longer needs an operator. */
function keepFinalizer(observed: ApacheObserved, context: ApacheContext): QueuedPlan | undefined {
  const { application } = observed;
  if (stateOf(application) === "ResourceReleased") {
    return hasOwnFinalizer(observed) ? unlessFailed(observed, take({ do: "removeApplicationFinalizer" })) : undefined;
  }
  const isSet =
    hasOwnFinalizer(observed) && application.metadata.labels?.[OPERATOR_LABEL] === context.settings.operatorNamespace;
  if (isSet) return undefined;
  const adding = take({ do: "addApplicationFinalizer" });
  // No pod is created without it, but an attempt that has pods is followed to its end.
  const isInitializing = groupOf(effectiveStateOf(application)) === "initializing";
  return unlessFailed(observed, adding) ?? (isInitializing ? (failIfLate(observed, context) ?? adding) : undefined);
}

function finalize(observed: ApacheObserved, context: ApacheContext): QueuedPlan {
  const { application } = observed;
  const { driver } = engineStatusOf(application);
  // The garbage collector may have cut the driver loose, and dropped its own finalizer, since the relay looked.
  if (driver && !observed.read.driver) return take({ do: "readDriver", name: driver.name });
  const recorded = recordedDriver(observed);
  const isOrphaning = application.metadata.finalizers?.includes("orphan") || (recorded && !recorded.application);
  const releasing = isOrphaning
    ? removeFinalizers(ownPods(observed))
    : (releaseDeleted(observed, context) ?? releaseQuota(observed, context, { confirm: false }));
  if (releasing || !hasOwnFinalizer(observed)) return releasing ?? IDLE;
  if (stateOf(application) === "ResourceReleased") return take({ do: "removeApplicationFinalizer" });
  return enter(observed, context, [{ state: "ResourceReleased", message: "The application is being deleted." }]);
}

const QUEUE_FAILURES: Partial<Record<QueuedStep["do"], string>> = {
  readWorkload: "KueueAdmissionRequestFailed",
  readPriority: "KueueAdmissionRequestFailed",
  createWorkload: "KueueAdmissionRequestFailed",
  deleteWorkload: "KueueAdmissionRequestFailed",
  returnQuota: "KueueAdmissionRequestFailed",
  readFlavors: "KueueResourceFlavorReadFailed",
  setPodsReady: "KueuePodsReadyUpdateFailed",
};

/** Conflicts, timeouts and an unavailable server pass by themselves, and are not worth an Event. */
function explainFailure({ application }: ApacheObserved, step: QueuedStep, failure: Failure): KubeEvent | undefined {
  const { error, interrupted, message } = failure;
  const isWorthAnEvent = error === undefined ? interrupted === "blocked" : isRefusal(error) || hasCode(error, 429, 500);
  if (!isWorthAnEvent) return undefined;
  if (step.do === "setStatus" && hasCode(error, 404)) return undefined;
  const whileSuspended = stateOf(application) === "Suspended" ? "SuspendReleaseFailed" : undefined;
  const reason = step.do === "setStatus" ? "StatusUpdateFailed" : (whileSuspended ?? QUEUE_FAILURES[step.do]);
  return reason ? warning(reason, `${message}. This will be tried again.`) : undefined;
}
