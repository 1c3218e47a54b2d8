import type { Resource } from "../../lib/kube/resources.ts";
import type { Manifest, Stored } from "../../lib/kube/types.ts";
import type { Priority, ResourceFlavor, Workload } from "../../lib/kueue/workload.ts";
import { ENGINE_STEPS } from "../engine/decide/describe.ts";
import type { Application, Observed, Step } from "../engine/decide/plan.ts";
import type { StepDescription } from "../loop/blocked.ts";
import { type Plan, take as takeSteps } from "../loop/plan.ts";
import type { WorkloadSummary } from "./summary.ts";

/** What is known of the application's place in a queue. */
export interface QueueView {
  /** As the relay saw them, until `read` is set. */
  workloads?: WorkloadSummary[];
  /** What this reconcile has read from the API server. */
  read?: { workload?: Stored<Workload> };
  priority?: Priority;
  flavors?: Stored<ResourceFlavor>[];
}

/** Any resource that has a Workload, with or without a driver. */
export interface InQueue {
  application: Stored;
  queue?: QueueView;
}

export type QueueStep =
  | { do: "readWorkload"; name: string }
  /** With no class named, the cluster's default counts. */
  | { do: "readPriority"; from?: { resource: Resource; name: string } }
  | { do: "readFlavors"; names: string[] }
  | { do: "createWorkload"; workload: Manifest<Workload> }
  /** Gives it the queue of `to`. */
  | { do: "moveWorkload"; workload: WorkloadSummary; to: Manifest<Workload> }
  | { do: "deleteWorkload"; workload: WorkloadSummary }
  /** `status` is a merge patch. */
  | { do: "returnQuota" | "setPodsReady"; workload: WorkloadSummary; status: object };

/** The engine's types, with a queue added. */
export interface QueuedObserved<A extends Application = Application> extends Observed<A> {
  queue?: QueueView;
}
export type QueuedStep = Step | QueueStep;
export type QueuedPlan = Plan<QueuedStep>;
export const take = takeSteps<QueuedStep>;

export const QUEUE_STEPS: Record<QueueStep["do"], StepDescription> = {
  readWorkload: { action: "read the Workload" },
  readPriority: { action: "read the priority class" },
  readFlavors: { action: "read the ResourceFlavors" },
  createWorkload: { action: "create the Workload" },
  moveWorkload: { action: "move the Workload to another queue" },
  deleteWorkload: { action: "delete the Workload" },
  returnQuota: { action: "return the Workload's quota" },
  setPodsReady: { action: "set PodsReady on the Workload" },
};
export const QUEUED_STEPS: Record<QueuedStep["do"], StepDescription> = { ...ENGINE_STEPS, ...QUEUE_STEPS };

export const isQueueStep = (step: { do: string }): step is QueueStep => Object.hasOwn(QUEUE_STEPS, step.do);
