import { SPARK_CLUSTERS } from "../../lib/kinds/spark-cluster/names.ts";
import type { SparkCluster } from "../../lib/kinds/spark-cluster/schema.ts";
import { stateOf } from "../../lib/kinds/spark-cluster/view.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { ApiError } from "../../lib/kube/errors.ts";
import { warning } from "../../lib/kube/events.ts";
import { compact } from "../../lib/kube/json.ts";
import type { ReconcileFunction } from "../../lib/protocol/event.ts";
import { isQueueStep, QUEUE_STEPS } from "../kueue/plan.ts";
import type { WorkloadSummary } from "../kueue/summary.ts";
import type { StepDescription } from "../loop/blocked.ts";
import { reconcile } from "../loop/loop.ts";
import { createScope } from "../loop/scope.ts";
import { describeOwnedStep, isOwnedStep } from "../owned/plan.ts";
import type { OwnedSummary } from "../owned/summary.ts";
import { applyStep } from "./apply.ts";
import { decideCluster } from "./decide.ts";
import type { LifecycleSettings, Observed, OwnStep, Step } from "./plan.ts";
import type { DaemonPod } from "./pods.ts";
import { RELEASE_FAILED } from "./release.ts";

type Dependents = { pods: DaemonPod[]; workloads: WorkloadSummary[] } & Record<
  "services" | "networkPolicies" | "statefulSets" | "autoscalers" | "budgets",
  OwnedSummary[]
>;

const ACTIONS: Record<OwnStep["do"], string> = {
  setStatus: "write the cluster's status",
  recordEvent: "record an Event",
  readPods: "list the cluster's pods",
  readWarning: "read Events",
  dropFinalizer: "remove the cluster's finalizer",
};

export function clusterFunction(kube: Kube, settings: LifecycleSettings): ReconcileFunction<SparkCluster, Dependents> {
  return async (snapshot, context) => {
    const { object: owner } = snapshot;
    if (!owner || snapshot.deselected) return undefined;
    const { pods = [], workloads, ...owned } = snapshot.dependents;
    const scope = createScope(kube, SPARK_CLUSTERS, snapshot, context);
    const observed: Observed = { owner, pods, objects: Object.values(owned).flat(), queue: { workloads } };
    return reconcile<SparkCluster, Observed, Step>(scope, observed, {
      decide: (known, now) => decideCluster(known, { now, settings }),
      apply: (known, step) => applyStep(scope, known, step),
      async onFailure(known, step, { interrupted, message, error }) {
        // A conflict is no fault, and a call that got no answer is named by the loop if it lasts.
        if (interrupted === "stale" || (error !== undefined && !(error instanceof ApiError))) return;
        const event = warning(failureReason(known, step), `Cannot ${describe(step).action}: ${message}`);
        void scope.events.recordRecurring(known.owner, event, 5000);
      },
      describe: (_, step) => describe(step),
      objectOf: (known) => known.owner,
      withObject: (known, written) => ({ ...known, owner: written }),
      diagnosed({ status }, blockedBy) {
        const diagnosis = status?.sparkshard?.failure?.diagnosis ?? blockedBy;
        return compact({ ...status, sparkshard: { ...status?.sparkshard, diagnosis } });
      },
    });
  };
}

function describe(step: Step): StepDescription {
  if (isOwnedStep(step)) return describeOwnedStep(step);
  return isQueueStep(step) ? QUEUE_STEPS[step.do] : { action: ACTIONS[step.do] };
}

/** As Apache's operator names them. */
function failureReason({ owner }: Observed, step: Step): string {
  if (step.do === "setStatus") return "StatusUpdateFailed";
  if (stateOf(owner) === "Suspended") return RELEASE_FAILED;
  if (step.do === "readFlavors") return "KueueResourceFlavorReadFailed";
  if (step.do === "setPodsReady") return "KueuePodsReadyUpdateFailed";
  return isQueueStep(step) ? "KueueAdmissionRequestFailed" : "ClusterRequestFailed";
}
