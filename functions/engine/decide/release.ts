import { type Blocker, waitFor } from "../../loop/plan.ts";
import { ownPods, podsSoFar, recordedDriver } from "./ownership.ts";
import {
  type Context,
  type EngineSettings,
  engineStatusOf,
  type Observed,
  type Plan,
  type Step,
  take,
} from "./plan.ts";
import { hasFinalizer, isDriver, isExecutor, type PodSummary } from "./pod-summary.ts";

export function releaseDeadline({ deletedAt }: PodSummary, settings: EngineSettings): number {
  return deletedAt ? Date.parse(deletedAt) + settings.podReleaseDeadlineMs : Infinity;
}

/**
 * Removes all that the attempts so far have made; undefined means that it is gone. The state that calls for this must
 * be in status first. `confirm` asks the API server before believing it, as anything that starts new pods must.
 */
export function release(observed: Observed, context: Context, { confirm }: { confirm: boolean }): Plan | undefined {
  const pods = releasePods(observed, podsSoFar(observed), context);
  if (pods) return pods;
  // This also finds any executor that the dying driver made at the last moment.
  if (confirm && !observed.read.pods) return take({ do: "readPods" });
  return (confirm ? lookForDriver(observed) : undefined) ?? releaseObjects(observed);
}

/** A driver whose labels were stripped is in no watch or list, so only a read by name shows that it is gone. */
export function lookForDriver(observed: Observed): Plan | undefined {
  const { driver } = engineStatusOf(observed.application);
  const isUnknown = driver && !observed.read.driver && !recordedDriver(observed);
  return isUnknown ? take({ do: "readDriver", name: driver.name }) : undefined;
}

/** For an application that is being deleted, and that still has a finalizer. */
export function releaseDeleted(observed: Observed, context: Context): Plan | undefined {
  const pods = ownPods(observed);
  if (observed.application.metadata.finalizers?.includes("orphan")) return removeFinalizers(pods);
  return releasePods(observed, pods, context) ?? releaseObjects(observed);
}

export function releasePods(
  { application }: Observed,
  pods: PodSummary[],
  { now, settings }: Pick<Context, "now" | "settings">,
): Plan | undefined {
  const deletion = deletePods(pods);
  if (deletion) return deletion;
  const stuckDrivers = pods.filter((pod) => isDriver(pod) && !pod.forced && releaseDeadline(pod, settings) <= now);
  if (stuckDrivers.length > 0) return take({ do: "deletePods", pods: stuckDrivers, force: true });
  const awaited = pods.filter((pod) => releaseDeadline(pod, settings) > now);
  if (awaited.length === 0) return undefined;
  const blocker: Blocker = {
    cause: "PodsTerminating",
    blame: "Infrastructure",
    // A count would have status written again for each pod that goes.
    summary: `Waiting for pods to terminate, such as ${(awaited.find(isDriver) ?? awaited[0])?.name}.`,
    remedy: "If they outlast their grace period, look at their finalizers and their nodes.",
    since: Date.parse(application.metadata.deletionTimestamp ?? engineStatusOf(application).since ?? "") || now,
  };
  const deadline = awaited.reduce((earliest, pod) => Math.min(earliest, releaseDeadline(pod, settings)), Infinity);
  return waitFor(blocker, deadline);
}

/** Executors go first and by name: the garbage collector skips those that the application also owns. */
export function deletePods(pods: PodSummary[]): Plan | undefined {
  const remaining = pods.filter((pod) => !pod.deletedAt || hasFinalizer(pod));
  const groups = [remaining.filter(isExecutor), remaining.filter(isDriver)].filter(({ length }) => length > 0);
  return groups.length > 0 ? take(...groups.map((group): Step => ({ do: "deletePods", pods: group }))) : undefined;
}

/** The caller's next status write should then drop the list. */
export function releaseObjects({ application, objectsReleased }: Observed, timeoutMs?: number): Plan | undefined {
  const { objects = [] } = engineStatusOf(application);
  return objects.length > 0 && !objectsReleased ? take({ do: "deleteObjects", objects, timeoutMs }) : undefined;
}

/** Removes our finalizer and leaves the pods. */
export function removeFinalizers(pods: PodSummary[]): Plan | undefined {
  const steps = pods.filter(hasFinalizer).map((driver): Step => ({ do: "removeFinalizer", driver }));
  return steps.length > 0 ? take(...steps) : undefined;
}
