import { awaitsRerun } from "../../job/requests.ts";
import { commonView, type JobView, type Phase } from "../../job/view.ts";
import type { Stored } from "../../kube/types.ts";
import { queueOf } from "../../kueue/labels.ts";
import { latestState, pastStates } from "./history.ts";
import { APACHE_APPLICATIONS } from "./names.ts";
import type { ApacheApplication } from "./schema.ts";
import { effectiveStateOf, groupOf, stateOf } from "./states.ts";

export function apacheView(application: Stored<ApacheApplication>): JobView {
  const { status } = application;
  const state = stateOf(application);
  // The final states say only what became of the pods, so the outcome is the state before them.
  const outcome =
    groupOf(state) === "terminated" && !awaitsRerun(application) ? latestState(application, "stopping") : undefined;
  const requested = pastStates(application).find((past) => past.currentStateSummary === "DriverRequested");
  return {
    ...commonView(APACHE_APPLICATIONS, application),
    phase: outcome?.currentStateSummary === "Succeeded" ? "Succeeded" : phaseOf(application),
    state,
    running: groupOf(state) === "running",
    message: (outcome ?? status?.currentState)?.message,
    startedAt: requested?.lastTransitionTime,
    finishedAt: outcome?.lastTransitionTime,
    attemptCount: status?.sparkshard?.serial ?? 0,
    driverPod: status?.sparkshard?.driver?.name,
  };
}

function phaseOf(application: Stored<ApacheApplication>): Phase {
  const state = effectiveStateOf(application);
  if (awaitsRerun(application) && groupOf(state) !== "initializing") return "Pending";
  switch (groupOf(state)) {
    case "initializing":
      if (application.spec?.suspend) return "Suspended";
      if (commonView(APACHE_APPLICATIONS, application).queue) return "Queued";
      return state === "Submitted" && queueOf(application.metadata) ? "Queued" : "Pending";
    case "starting":
      return state === "DriverRequested" ? "Pending" : "Running";
    case "running":
    case "stopping":
      return "Running";
    case "suspended":
      return application.spec?.suspend ? "Suspended" : "Queued";
    case "terminated":
      return "Failed";
  }
}
