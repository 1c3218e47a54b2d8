import { CLUSTER_FINALIZER } from "../../lib/kinds/spark-cluster/names.ts";
import type { SparkCluster } from "../../lib/kinds/spark-cluster/schema.ts";
import { hasCode } from "../../lib/kube/errors.ts";
import { PODS } from "../../lib/kube/resources.ts";
import type { Pod } from "../../lib/kube/types.ts";
import type { Interruption } from "../../lib/protocol/event.ts";
import { readOwnWarning } from "../engine/apply/pod-warnings.ts";
import { applyQueueStep } from "../kueue/apply.ts";
import { isQueueStep } from "../kueue/plan.ts";
import { isInterruption } from "../loop/outcome.ts";
import type { ReconcileScope } from "../loop/scope.ts";
import { replaceStatus } from "../loop/status.ts";
import { applyOwnedStep } from "../owned/apply.ts";
import { isOwnedStep } from "../owned/plan.ts";
import type { Observed, OwnStep, Step } from "./plan.ts";
import { daemonSelector, summarizeDaemonPod } from "./pods.ts";
import { inQueue } from "./queue.ts";

export async function applyStep(
  scope: ReconcileScope,
  observed: Observed,
  step: Step,
): Promise<Observed | Interruption> {
  if (isOwnedStep(step)) return applyOwnedStep(scope, observed, step);
  if (!isQueueStep(step)) return applyOwnStep(scope, observed, step);
  const outcome = await applyQueueStep(scope, inQueue(observed), step);
  return isInterruption(outcome) ? outcome : { ...observed, queue: outcome.queue };
}

async function applyOwnStep(scope: ReconcileScope, observed: Observed, step: OwnStep): Promise<Observed> {
  const { kube, namespace, name, events, reply, log } = scope;
  const { owner } = observed;
  switch (step.do) {
    case "setStatus": {
      const written = await replaceStatus<SparkCluster>(scope, owner, step.status);
      for (const event of step.events ?? []) void events.recordRecurring(owner, event);
      if (!step.change) return { ...observed, owner: written };
      reply.changes.push(step.change);
      log.info(step.change, "state changed");
      // What was read or refused in one state says nothing of the next.
      const forgotten = { readObjects: undefined, readPods: undefined, refusals: undefined, invalid: undefined };
      return { ...observed, ...forgotten, owner: written };
    }
    case "recordEvent": {
      const recordedAt = await events.recordRecurring(owner, step.event, step.intervalMs);
      return { ...observed, recorded: { ...observed.recorded, [step.event.reason]: recordedAt } };
    }
    case "readPods": {
      const pods = await kube.list<Pod>(PODS, { namespace, labelSelector: daemonSelector(name) });
      return { ...observed, pods: pods.map(summarizeDaemonPod), readPods: true };
    }
    case "readWarning":
      return { ...observed, warnings: { ...observed.warnings, [step.uid]: await readOwnWarning(scope, step) } };
    case "dropFinalizer": {
      const { resourceVersion, finalizers = [] } = owner.metadata;
      const metadata = { resourceVersion, finalizers: finalizers.filter((one) => one !== CLUSTER_FINALIZER) };
      await kube.patch(scope.resource, owner.metadata, { metadata }, { metadataOnly: true }).catch((error) => {
        if (!hasCode(error, 404)) throw error;
      });
      return observed;
    }
  }
}
