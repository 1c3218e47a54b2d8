import { enteredAt, pastStates, timeOf } from "../../lib/kinds/apache-application/history.ts";
import { isFailure, type StateName, stateOf } from "../../lib/kinds/apache-application/states.ts";
import { podsSoFar, recordedDriver } from "../engine/decide/ownership.ts";
import { DELETE_APPLICATION } from "../engine/decide/plan.ts";
import { hasEnded, isDriver } from "../engine/decide/pod-summary.ts";
import { lookForDriver, release, releasePods, removeFinalizers } from "../engine/decide/release.ts";
import { sidecarDeadline, stopSidecars } from "../engine/decide/retain.ts";
import { type QueuedPlan, take } from "../kueue/plan.ts";
import { IDLE, together, unlessFailed, waitUntil } from "../loop/plan.ts";
import type { ApacheContext, ApacheObserved } from "./context.ts";
import { driverEnd } from "./driver-state.ts";
import { releaseAll, releaseQuota } from "./release.ts";
import { restartAfter, restartDueAt } from "./restart.ts";
import { enter } from "./status.ts";
import { tolerationsOf } from "./tolerations.ts";

/** An attempt whose end is in status: another attempt, or a final state. */
export function conclude(observed: ApacheObserved, context: ApacheContext): QueuedPlan {
  const { application } = observed;
  const state = stateOf(application) as StateName;
  const next = restartAfter(application, state);
  const isFinal = "final" in next;
  const { resourceRetainPolicy: policy } = tolerationsOf(application);
  // An attempt that policy has ended must stop, whatever is otherwise retained.
  const retains =
    isFinal &&
    !application.status?.sparkshard?.abandoned &&
    (policy === "Always" || (policy === "OnFailure" && isFailure(state)));

  const pods = retains ? retain(observed, context) : release(observed, context, { confirm: !isFinal });
  if (pods) return together(pods, forceOverdue(observed, context));
  const remainder = lookForDriver(observed) ?? releaseQuota(observed, context, { confirm: true });
  if (remainder) return remainder;

  const engine = { workload: undefined };
  if (isFinal) {
    const message = `The application has ended: ${next.final}. Its resources are ${retains ? "retained" : "released"}.`;
    const final = retains ? "TerminatedWithoutReleaseResources" : "ResourceReleased";
    return enter(observed, context, [{ state: final, message }], { engine });
  }
  const backoffMs = Math.max(0, restartDueAt(application) - enteredAt(application));
  const message = `The application will restart in ${backoffMs} ms, after ${state}.`;
  return enter(observed, context, [{ state: "ScheduledToRestart", message }], { engine, nextAttempt: next });
}

/** Nothing is deleted, unless it would go on running after its quota is given back. */
function retain(observed: ApacheObserved, context: ApacheContext): QueuedPlan | undefined {
  const pods = podsSoFar(observed);
  const finalizer = unlessFailed(observed, removeFinalizers(pods));
  if (finalizer || !context.settings.kueue || !observed.application.status?.sparkshard?.workload) return finalizer;

  const driver = recordedDriver(observed);
  const endedAt = enteredAt(observed.application);
  // A driver that timed out still runs Spark, and has no sidecars to wait for.
  const stopAt = hasSparkEnded(observed) ? sidecarDeadline(observed, context, endedAt) : endedAt;
  const deleteAt = stopAt + context.settings.podReleaseDeadlineMs;
  if (driver?.phase === "Running" && !driver.deletedAt && context.now < deleteAt) {
    if (context.now < stopAt) return waitUntil(stopAt);
    // Stopping its containers ends the pod but, unlike a deletion, keeps it and its logs.
    return driver.hasDeadline ? waitUntil(deleteAt) : take({ do: "stopSidecars", driver });
  }
  return releasePods(
    observed,
    pods.filter((pod) => !hasEnded(pod)),
    context,
  );
}

function hasSparkEnded(observed: ApacheObserved): boolean {
  const driver = recordedDriver(observed);
  return (
    driver !== undefined && driverEnd(driver, observed.application.status?.sparkshard?.mainContainer) !== undefined
  );
}

function forceOverdue(observed: ApacheObserved, { now, settings }: ApacheContext): QueuedPlan | undefined {
  const pods = podsSoFar(observed).filter((pod) => isDriver(pod) && pod.deletedAt && !pod.forced);
  if (pods.length === 0) return undefined;
  const dueAt = enteredAt(observed.application) + settings.podReleaseDeadlineMs;
  return now < dueAt ? waitUntil(dueAt) : take({ do: "deletePods", pods, force: true });
}

/** A terminated application: the end of its retention, then of its time to live. */
export function rest(observed: ApacheObserved, context: ApacheContext): QueuedPlan {
  const { application } = observed;
  const { resourceRetainDurationMillis, ttlAfterStopMillis } = tolerationsOf(application);
  if (stateOf(application) === "TerminatedWithoutReleaseResources") {
    const limits = [resourceRetainDurationMillis, ttlAfterStopMillis].filter((limit) => limit >= 0);
    const dueAt = enteredAt(application) + Math.min(...limits);
    if (context.now < dueAt) {
      // An old event can put the finalizer back on a driver that still runs.
      const finalizer = removeFinalizers(podsSoFar(observed));
      const quota = releaseQuota(observed, context, { confirm: false });
      const sidecars = hasSparkEnded(observed) ? stopSidecars(observed, context, enteredAt(application)) : undefined;
      return together(unlessFailed(observed, finalizer), quota, sidecars, waitUntil(dueAt));
    }
    return (
      releaseAll(observed, context, { confirm: false }) ??
      lookForDriver(observed) ??
      enter(observed, context, [{ state: "ResourceReleased", message: "The retained resources are released." }])
    );
  }

  const stragglers = releaseAll(observed, context, { confirm: false });
  if (stragglers || ttlAfterStopMillis < 0) return stragglers ?? IDLE;
  // The time to live counts from the state before this one, so that any retention is part of it.
  const dueAt = (timeOf(pastStates(application)[1]) || enteredAt(application)) + ttlAfterStopMillis;
  return context.now < dueAt ? waitUntil(dueAt) : DELETE_APPLICATION;
}
