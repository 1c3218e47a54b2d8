import { awaitsRerun, rerunRecord } from "../../lib/job/requests.ts";
import { groupOf, stateOf } from "../../lib/kinds/apache-application/states.ts";
import type { QueuedPlan } from "../kueue/plan.ts";
import type { ApacheContext, ApacheObserved } from "./context.ts";
import { releaseAll } from "./release.ts";
import { type Entry, enter } from "./status.ts";

/** This API has no other state in which a running attempt is given up without failing. */
export const STOPPED_FOR_RERUN: Entry = {
  state: "Suspended",
  message: "The attempt is stopped, to run the application again.",
  outcome: "Rerun",
};

/** Starts afresh, with all its restarts, an application whose last attempt is over. */
export function rerun(observed: ApacheObserved, context: ApacheContext): QueuedPlan | undefined {
  const { application } = observed;
  const state = stateOf(application);
  const isOver = state === "ScheduledToRestart" || state === "Suspended" || groupOf(state) === "terminated";
  if (!isOver || !awaitsRerun(application)) return undefined;
  return (
    releaseAll(observed, context, { confirm: true }) ??
    enter(observed, context, [{ state: "Submitted", message: "The application is run again, as was asked." }], {
      nextAttempt: { restartCounter: 0, failureRestartCounter: 0, schedulingFailureRestartCounter: 0 },
      engine: { ...rerunRecord(application), evicted: undefined, workload: undefined, disruptions: undefined },
    })
  );
}
