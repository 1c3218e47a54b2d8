import { CLUSTER_FINALIZER } from "../../lib/kinds/spark-cluster/names.ts";
import { stateOf } from "../../lib/kinds/spark-cluster/view.ts";
import { workloadRecheckAt } from "../kueue/admission.ts";
import { IDLE, together, waitUntil } from "../loop/plan.ts";
import { awaitCorrection } from "./failed.ts";
import { type ClusterPlan, type Context, type Observed, take } from "./plan.ts";
import { inQueue } from "./queue.ts";
import { run } from "./running.ts";
import { start } from "./start.ts";
import { awaitResume } from "./suspended.ts";

/** The state table. A state that only another operator knows is worked out again, as `Submitted` is. */
export function decideCluster(observed: Observed, context: Context): ClusterPlan {
  const { deletionTimestamp, finalizers } = observed.owner.metadata;
  // The garbage collector deletes what the cluster owns.
  if (deletionTimestamp) {
    return { ...(finalizers?.includes(CLUSTER_FINALIZER) ? take({ do: "dropFinalizer" }) : IDLE), final: true };
  }
  return together(decideByState(observed, context), waitUntil(workloadRecheckAt(inQueue(observed), context.now)));
}

function decideByState(observed: Observed, context: Context): ClusterPlan {
  switch (stateOf(observed.owner)) {
    case "RunningHealthy":
      return run(observed, context);
    case "Suspended":
      return awaitResume(observed, context);
    case "SchedulingFailure":
    case "Failed":
      return awaitCorrection(observed, context);
    default:
      return start(observed, context);
  }
}
