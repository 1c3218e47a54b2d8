import { normal, warning } from "../../lib/kube/events.ts";
import { timestamp } from "../../lib/kube/time.ts";
import { DELETE_APPLICATION, engineStatusOf, type Plan } from "../engine/decide/plan.ts";
import { lookForDriver, releaseObjects } from "../engine/decide/release.ts";
import { retain } from "../engine/decide/retain.ts";
import { together, unlessFailed, waitUntil } from "../loop/plan.ts";
import type { KubeflowContext, KubeflowObserved } from "./context.ts";
import { retryAt } from "./restart.ts";
import { stateOf, type Update, writeStatus } from "./status.ts";
import { beginSuspension } from "./suspend.ts";

/** Time for the disrupted node to be cordoned or found missing. */
const FREE_RETRY_WAIT_MS = 5000;

/** The longest that deleting objects may keep a success out of status. */
const OUTCOME_WAITS_MS = 2000;
const COMPLETED = normal("SparkApplicationCompleted", "Completed");

/**
 * A success that nothing follows takes one write, with no stop in SUCCEEDING. The attempt's objects are of no use to a
 * driver that has ended, so they go first and that write can drop their list.
 */
export function recordSuccess(observed: KubeflowObserved, { now }: KubeflowContext, end: Update): Plan {
  const { application } = observed;
  const releasing = releaseObjects(observed, OUTCOME_WAITS_MS);
  // A driver that had to be read may be in no watch, and a completed application does not look for it.
  const hasMoreToDo = application.spec.restartPolicy?.type === "Always" || observed.read.driver;
  if (hasMoreToDo || (releasing && !unlessFailed(observed, releasing))) {
    return writeStatus(application, now, { ...end, state: "SUCCEEDING" });
  }
  const engine = { ...end.engine, ...released(observed) };
  const events = [...(end.events ?? []), COMPLETED];
  return releasing ?? writeStatus(application, now, { ...end, state: "COMPLETED", engine, events });
}

/** After a run or a submission has ended: another attempt, or the final state. */
export function conclude(observed: KubeflowObserved, context: KubeflowContext): Plan {
  const { application } = observed;
  const { now } = context;
  const tidying = lookForDriver(observed) ?? tidy(observed, context);
  if (tidying.steps.length > 0) return tidying;

  const dueAt = nextAttemptAt(observed, now);
  if (dueAt === undefined) return reportFinal(observed, now);
  if (application.spec.suspend) return beginSuspension(observed, context);
  if (now < dueAt) return together(waitUntil(dueAt), tidying);
  const events = [warning("SparkApplicationPendingRerun", "Releasing the last attempt before the next")];
  return writeStatus(application, now, { state: "PENDING_RERUN", engine: released(observed), events });
}

function nextAttemptAt({ application }: KubeflowObserved, now: number): number | undefined {
  const state = stateOf(application);
  if (state === "SUCCEEDING") return application.spec.restartPolicy?.type === "Always" ? now : undefined;
  const { freeRetry, since = "" } = engineStatusOf(application);
  if (state === "FAILING" && freeRetry) return Date.parse(since) + FREE_RETRY_WAIT_MS;
  return retryAt(application, state === "FAILING" ? "run" : "submission");
}

function reportFinal(observed: KubeflowObserved, now: number): Plan {
  const { application } = observed;
  const { applicationState, terminationTime } = application.status ?? {};
  const succeeded = stateOf(application) === "SUCCEEDING";
  return writeStatus(application, now, {
    state: succeeded ? "COMPLETED" : "FAILED",
    fields: { terminationTime: terminationTime ?? timestamp(now) },
    engine: released(observed),
    events: [
      succeeded
        ? COMPLETED
        : warning("SparkApplicationFailed", `Failed: ${applicationState?.errorMessage ?? "no retry is left"}`),
    ],
  });
}

/** In COMPLETED or FAILED: nothing is left running, and the application goes when its time to live is over. */
export function rest(observed: KubeflowObserved, context: KubeflowContext): Plan {
  const { application } = observed;
  const { now, settings } = context;
  const tidying = tidy(observed, context);
  if (tidying.steps.length > 0) return tidying;

  const terminationTime = application.status?.terminationTime;
  if (!terminationTime || (engineStatusOf(application).objects && observed.objectsReleased)) {
    const fields = { terminationTime: terminationTime ?? timestamp(now) };
    return writeStatus(application, now, { fields, engine: released(observed) });
  }
  const seconds = application.spec.timeToLiveSeconds ?? (settings.defaultTimeToLiveSeconds || Infinity);
  const expiresAt = Date.parse(terminationTime) + seconds * 1000;
  return now >= expiresAt ? DELETE_APPLICATION : together(waitUntil(expiresAt), tidying);
}

/** Objects that could not be deleted stay listed, to be tried again. */
const released = ({ objectsReleased }: KubeflowObserved) => (objectsReleased ? { objects: [] } : {});

function tidy(observed: KubeflowObserved, context: KubeflowContext): Plan {
  const { spec, status } = observed.application;
  const deletesExecutors =
    spec.executor?.deleteOnTermination ?? spec.sparkConf?.["spark.kubernetes.executor.deleteOnTermination"];
  return retain(observed, context, {
    endedAt: Date.parse(status?.terminationTime ?? status?.sparkshard?.since ?? "") || 0,
    keepExecutors: String(deletesExecutors).trim().toLowerCase() === "false",
  });
}
