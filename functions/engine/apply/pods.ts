import pLimit from "p-limit";
import { DRIVER_FINALIZER, OPERATOR_LABEL, RECORDED_AS_ANNOTATION, SUBMISSION_GATE } from "../../../lib/job/names.ts";
import { wasReplaced } from "../../../lib/kube/conflict.ts";
import { hasCode, isRefusal } from "../../../lib/kube/errors.ts";
import { PODS } from "../../../lib/kube/resources.ts";
import type { Pod } from "../../../lib/kube/types.ts";
import { hasFinalizer, type PodSummary, podSelector, summarizePod } from "../decide/pod-summary.ts";
import type { EngineScope } from "./scope.ts";

const PARALLEL_DELETES = 16;

export type DriverEdit = "liftGate" | "addFinalizer" | "removeFinalizer" | "stopSidecars";

interface Edit {
  patch: { metadata?: object; spec?: object };
  /** How the summary changes. */
  effect: Partial<PodSummary>;
}

function editFor(edit: DriverEdit, driver: PodSummary, operatorNamespace: string): Edit {
  switch (edit) {
    case "liftGate":
      return {
        patch: {
          // This clears managedFields. Nobody applies a driver, and tracking them doubles the cost of every write to it.
          metadata: { annotations: { [RECORDED_AS_ANNOTATION]: driver.uid }, managedFields: [{}] },
          spec: { schedulingGates: [{ name: SUBMISSION_GATE, $patch: "delete" }] },
        },
        effect: { gated: undefined },
      };
    case "addFinalizer":
      return {
        patch: { metadata: { finalizers: [DRIVER_FINALIZER], labels: { [OPERATOR_LABEL]: operatorNamespace } } },
        effect: { heldBy: operatorNamespace },
      };
    case "removeFinalizer":
      return {
        patch: { metadata: { "$deleteFromPrimitiveList/finalizers": [DRIVER_FINALIZER] } },
        effect: { heldBy: undefined },
      };
    case "stopSidecars":
      // The kubelet then stops the containers and keeps the pod with its logs.
      return { patch: { spec: { activeDeadlineSeconds: 1 } }, effect: { hasDeadline: true } };
  }
}

/** Resolves with the driver as it now is, or undefined if it is gone. */
export async function editDriver(
  scope: EngineScope,
  driver: PodSummary,
  edit: DriverEdit,
): Promise<PodSummary | undefined> {
  const { patch, effect } = editFor(edit, driver, scope.operatorNamespace);
  // The uid cannot be changed, so naming it makes the patch fail on a later pod of the same name.
  const guarded = { ...patch, metadata: { ...patch.metadata, uid: driver.uid } };
  const target = { namespace: scope.namespace, name: driver.name, uid: driver.uid };
  try {
    const { metadata } = await scope.kube.patchStrategically(PODS, target, guarded, { metadataOnly: true });
    if (driver.resourceVersion && driver.resourceVersion !== metadata.resourceVersion) {
      scope.reply.outdated.push(driver.resourceVersion);
    }
    return { ...driver, ...effect, resourceVersion: metadata.resourceVersion };
  } catch (error) {
    if (hasCode(error, 404) || (await wasReplaced(scope.kube, PODS, target, error))) return undefined;
    throw error;
  }
}

/** Resolves with those that may still be terminating. */
export async function deletePods(scope: EngineScope, pods: PodSummary[], force = false): Promise<PodSummary[]> {
  const limit = pLimit(PARALLEL_DELETES);
  const results = await Promise.allSettled(pods.map((pod) => limit(() => deletePod(scope, pod, force))));
  return results.flatMap((result) => {
    if (result.status === "rejected") throw result.reason;
    return result.value ?? [];
  });
}

async function deletePod(scope: EngineScope, summary: PodSummary, force: boolean): Promise<PodSummary | undefined> {
  if (!hasFinalizer(summary)) return requestDeletion(scope, summary, force);
  const pod = await editDriver(scope, summary, "removeFinalizer").catch(async (error) => {
    // A policy may forbid changing a pod and allow deleting it. It must stop, even if it cannot go yet.
    if (isRefusal(error)) await requestDeletion(scope, summary, force);
    throw error;
  });
  return pod && requestDeletion(scope, pod, force);
}

async function requestDeletion(scope: EngineScope, pod: PodSummary, force: boolean): Promise<PodSummary | undefined> {
  if (pod.deletedAt && !force) return pod;
  const target = { namespace: scope.namespace, name: pod.name, uid: pod.uid };
  try {
    const options = { preconditions: { uid: pod.uid }, gracePeriodSeconds: force ? 0 : undefined };
    if (!(await scope.kube.delete(PODS, target, options))) return undefined;
  } catch (error) {
    if (await wasReplaced(scope.kube, PODS, target, error)) return undefined;
    throw error;
  }
  scope.log.info({ pod: pod.name, role: pod.role, attempt: pod.attempt, force }, "deleted pod");
  if (pod.resourceVersion) scope.reply.outdated.push(pod.resourceVersion);
  return { ...pod, deletedAt: pod.deletedAt ?? new Date().toISOString(), forced: force || pod.forced || undefined };
}

export async function readPod(
  { kube, namespace, kindLabels }: EngineScope,
  name: string,
): Promise<PodSummary | undefined> {
  const pod = await kube.get<Pod>(PODS, { namespace, name });
  return pod && summarizePod(pod, kindLabels);
}

export async function readPods({ kube, namespace, name, kindLabels }: EngineScope): Promise<PodSummary[]> {
  const pods = await kube.list<Pod>(PODS, { namespace, labelSelector: podSelector(kindLabels, name) });
  return pods.map((pod) => summarizePod(pod, kindLabels));
}
