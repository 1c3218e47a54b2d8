import { hasCode } from "../../lib/kube/errors.ts";
import type { Resource } from "../../lib/kube/resources.ts";
import type { Stored } from "../../lib/kube/types.ts";
import { PRIORITY_CLASSES, RESOURCE_FLAVORS, WORKLOADS } from "../../lib/kueue/names.ts";
import type { Priority, PriorityClass, ResourceFlavor, Workload } from "../../lib/kueue/workload.ts";
import type { Interruption } from "../../lib/protocol/event.ts";
import type { EngineScope } from "../engine/apply/scope.ts";
import { applyStep } from "../engine/apply/step.ts";
import { confirmCurrent } from "../loop/confirm.ts";
import { blocked, isInterruption } from "../loop/outcome.ts";
import type { ReconcileScope } from "../loop/scope.ts";
import { type InQueue, isQueueStep, type QueuedObserved, type QueuedStep, type QueueStep } from "./plan.ts";

/** A Workload has the same name in every attempt, so nothing else would stop an old snapshot from taking these. */
const NEEDS_CURRENT_APPLICATION = ["createWorkload", "moveWorkload", "deleteWorkload", "returnQuota"];

/** Takes a step of the queue's, or hands it to the engine. */
export function applyQueuedStep<Known extends QueuedObserved>(
  scope: EngineScope,
  observed: Known,
  step: QueuedStep,
): Promise<Known | Interruption> {
  return isQueueStep(step) ? applyQueueStep(scope, observed, step) : applyStep(scope, observed, step);
}

export async function applyQueueStep<Known extends InQueue>(
  scope: ReconcileScope,
  observed: Known,
  step: QueueStep,
): Promise<Known | Interruption> {
  const { kube, namespace, log, reply } = scope;
  const changed = NEEDS_CURRENT_APPLICATION.includes(step.do) && (await confirmCurrent(scope, observed.application));
  if (changed) return changed;

  const known = (workload?: Stored<Workload>) => ({ ...observed, queue: { ...observed.queue, read: { workload } } });
  switch (step.do) {
    case "readWorkload":
      return known(await kube.get<Workload>(WORKLOADS, { namespace, name: step.name }));
    case "readPriority": {
      const priority = await readPriority(scope, step.from);
      return isInterruption(priority) ? priority : { ...observed, queue: { ...observed.queue, priority } };
    }
    case "readFlavors": {
      const found = await Promise.all(step.names.map((name) => kube.get<ResourceFlavor>(RESOURCE_FLAVORS, { name })));
      const absent = step.names.find((_, index) => !found[index]);
      if (absent) return missing(RESOURCE_FLAVORS, absent);
      return { ...observed, queue: { ...observed.queue, flavors: found.filter((flavor) => flavor !== undefined) } };
    }
    case "createWorkload":
      try {
        const created = await kube.create(step.workload);
        log.info({ workload: created.metadata.name }, "created workload");
        return known(created);
      } catch (error) {
        if (!hasCode(error, 404)) throw error;
        return blocked(`this cluster does not serve ${WORKLOADS.apiVersion}; install Kueue 0.15 or later`);
      }
    case "moveWorkload": {
      const { name, resourceVersion } = step.workload;
      const { labels, annotations } = step.to.metadata;
      const patch = { metadata: { resourceVersion, labels, annotations }, spec: { queueName: step.to.spec.queueName } };
      const moved = await kube.patch<Workload>(WORKLOADS, { namespace, name }, patch);
      reply.outdated.push(resourceVersion);
      return known(moved);
    }
    case "deleteWorkload": {
      const { name, uid, resourceVersion } = step.workload;
      await kube.delete(WORKLOADS, { namespace, name }, { preconditions: { uid } });
      log.info({ workload: name }, "deleted workload");
      reply.outdated.push(resourceVersion);
      return known(undefined);
    }
    case "returnQuota":
    case "setPodsReady": {
      const { name, resourceVersion } = step.workload;
      // Not an apply, which could not remove the admission that Kueue's field manager owns.
      const patch = { metadata: { resourceVersion }, status: step.status };
      const written = await kube.patch<Workload>(WORKLOADS, { namespace, name }, patch, { subresource: "status" });
      if (step.do === "returnQuota") log.info({ workload: name }, "returned quota");
      if (written.metadata.resourceVersion !== resourceVersion) reply.outdated.push(resourceVersion);
      return known(written);
    }
  }
}

const missing = ({ kind }: Resource, name: string) => blocked(`${kind} ${name} does not exist; create it`);

async function readPriority(
  { kube }: ReconcileScope,
  from?: { resource: Resource; name: string },
): Promise<Priority | Interruption> {
  if (from) {
    const named = await kube.get<PriorityClass>(from.resource, { name: from.name });
    return named ? priorityOf(from.resource, named) : missing(from.resource, from.name);
  }
  const defaults = (await kube.list<PriorityClass>(PRIORITY_CLASSES)).filter(({ globalDefault }) => globalDefault);
  // Of several defaults, Kubernetes takes the lowest.
  const [lowest] = defaults.sort((a, b) => a.value - b.value);
  return lowest ? priorityOf(PRIORITY_CLASSES, lowest) : { priority: 0 };
}

function priorityOf({ apiVersion, kind }: Resource, { value, metadata }: Stored<PriorityClass>): Priority {
  const group = apiVersion.slice(0, apiVersion.indexOf("/"));
  return { priority: value, priorityClassRef: { group, kind, name: metadata.name } };
}
