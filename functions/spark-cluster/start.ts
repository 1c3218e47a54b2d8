import { isDeepStrictEqual } from "node:util";
import { isAutoscaled } from "../../lib/kinds/spark-cluster/build.ts";
import { DAEMONS } from "../../lib/kinds/spark-cluster/names.ts";
import { NOT_QUEUEABLE, validateCluster } from "../../lib/kinds/spark-cluster/validate.ts";
import { stateOf } from "../../lib/kinds/spark-cluster/view.ts";
import { normal, warning } from "../../lib/kube/events.ts";
import { queueOf } from "../../lib/kueue/labels.ts";
import { describeProblem, describeProblems } from "../../lib/schema/problem.ts";
import { queuedBlocker } from "../kueue/admission.ts";
import { isPlan, together, waitFor } from "../loop/plan.ts";
import { keepObjects, ownObject, readObjects } from "../owned/decide.ts";
import { fail, INHERITED_FAILURE } from "./failed.ts";
import { statefulSetOf, wantedObjects } from "./objects.ts";
import { type ClusterPlan, type Context, type Observed, repeatEvent } from "./plan.ts";
import { checkAdmission, confirmWorkload, deleteWorkload, isQueued, requestAdmission } from "./queue.ts";
import { refuseEdit } from "./running.ts";
import { enter, record } from "./status.ts";
import { evicted, SUSPENDED_BY_USER } from "./suspended.ts";

/** A cluster that is `Submitted`, or has no state yet. It waits for `suspend`, then for its queue. */
export function start(observed: Observed, context: Context): ClusterPlan {
  const { owner } = observed;
  const statefulSets = DAEMONS.map((daemon) => statefulSetOf(observed, daemon));
  // The relay may not show them yet, or may still show those of the last run.
  const confirm = readObjects(observed, statefulSets);
  if (confirm) return confirm;
  const hasBegun = statefulSets.some((name) => ownObject(observed, name));
  if (owner.spec.suspend && !hasBegun) return hold(observed, context);

  const { problems } = validateCluster(owner, context.settings);
  if (problems.length > 0) return refuse(observed, context, describeProblems(problems));
  if (!hasBegun) return awaitQueue(observed, context) ?? create(observed, context);

  // Pods may be running, so this goes on to a state from which they are released in the usual way.
  const admission = checkAdmission(observed, context, true);
  if (isPlan(admission)) return admission;
  if (admission.lost) return evicted(observed, context, admission.lost);
  const plan = create(observed, context);
  return plan.blocker && owner.spec.suspend ? enter(observed, context, [SUSPENDED_BY_USER]) : plan;
}

/** A failure would delete the pods, and those that another operator started may have work. */
function refuse(observed: Observed, context: Context, problems: string): ClusterPlan {
  const { spec, status } = observed.owner;
  const isInherited = DAEMONS.some((daemon) => {
    const statefulSet = ownObject(observed, statefulSetOf(observed, daemon));
    return statefulSet && (!statefulSet.madeFrom || status?.currentState?.message === INHERITED_FAILURE);
  });
  if (!isInherited) return fail(observed, context, problems);
  return spec.suspend ? enter(observed, context, [SUSPENDED_BY_USER]) : refuseEdit(problems, context.now);
}

function hold(observed: Observed, context: Context): ClusterPlan {
  if (stateOf(observed.owner) !== "") return enter(observed, context, [SUSPENDED_BY_USER]);
  const event = normal("SuspendHeld", "The cluster does not start while spec.suspend is true.");
  return deleteWorkload(observed) ?? repeatEvent(observed, event, context.settings.suspendHoldIntervalMs);
}

/** Undefined once the cluster may start, and status says under which admission. */
function awaitQueue(observed: Observed, context: Context): ClusterPlan | undefined {
  const { owner } = observed;
  const { admission } = owner.status?.sparkshard ?? {};
  if (!isQueued(observed, context)) {
    const ignored = warning(
      "KueueDisabled",
      "The cluster names a queue, but runs unqueued: the operator lacks --kueue.",
    );
    const telling = queueOf(owner.metadata) ? repeatEvent(observed, ignored) : undefined;
    if (telling?.steps.length) return telling;
    if (!admission) return deleteWorkload(observed);
    return confirmWorkload(observed, context) ?? deleteWorkload(observed) ?? record(observed, { admission: undefined });
  }
  if (isAutoscaled(owner.spec)) return fail(observed, context, describeProblem(NOT_QUEUEABLE));

  const result = requestAdmission(observed, context.now);
  if (isPlan(result)) return result;
  if ("refusal" in result) return fail(observed, context, result.refusal);
  if ("waiting" in result) {
    const event = normal("KueueAdmissionPending", result.waiting);
    return together(repeatEvent(observed, event), waitFor(queuedBlocker(result, context.now)));
  }
  if (isDeepStrictEqual(result, admission)) return undefined;
  return record(observed, { admission: result }, normal("KueueAdmitted", "Kueue has admitted the cluster."));
}

function create(observed: Observed, context: Context): ClusterPlan {
  // Only an edit can mend what the API server finds invalid. A quota or a missing right may pass, and is waited out.
  if (observed.invalid) return refuse(observed, context, observed.invalid);
  return (
    keepObjects(observed, wantedObjects(observed, context), context.now) ??
    enter(observed, context, [["RunningHealthy", "The cluster's objects exist. Its conditions say what is ready."]])
  );
}
