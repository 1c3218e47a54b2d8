import type { StepDescription } from "../../loop/blocked.ts";
import type { Step } from "./plan.ts";

const submitting = (action: string): StepDescription => ({ action, cause: "SubmissionBlocked" });

/** For the message of a step that keeps failing. */
export const ENGINE_STEPS: Record<Step["do"], StepDescription> = {
  readDriver: { action: "read the driver pod" },
  readPods: { action: "list the application's pods" },
  readLog: { action: "read the driver's log" },
  readPodWarning: { action: "list the pod's Events" },
  confirmUnchanged: { action: "read the application" },
  releaseOrphans: { action: "release the pods of an earlier application of this name" },
  dryRunDriver: { action: "try the edited spec's driver, so the job runs on as it was" },
  readLimitRanges: { action: "list the namespace's LimitRanges" },
  createTicket: { action: "create the QueueTicket" },
  claimTicket: { action: "claim the QueueTicket" },
  markTicketRunning: { action: "have the running job counted by the namespace's queue" },
  deleteTicket: { action: "delete the QueueTicket" },
  createPrerequisites: submitting("create the PodGroup"),
  createDriver: submitting("create the driver pod"),
  createObjects: submitting("create the driver's ConfigMaps and Services"),
  liftGate: submitting("lift the driver pod's scheduling gate"),
  createOptional: { action: "create the Services and Ingresses of the UI" },
  setStatus: { action: "write the application's status" },
  addFinalizer: { action: "add the finalizer to the driver pod" },
  removeFinalizer: { action: "remove the finalizer from the driver pod" },
  stopSidecars: { action: "stop the driver's sidecars" },
  deletePods: { action: "release the pods" },
  deleteObjects: { action: "delete the attempt's objects" },
  recordEvent: { action: "record an Event" },
  addApplicationFinalizer: submitting("add the finalizer to the application"),
  removeApplicationFinalizer: { action: "remove the finalizer from the application" },
  deleteApplication: { action: "delete the application at the end of its time to live" },
};
