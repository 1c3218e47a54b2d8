import type { ClusterStatus, SparkCluster } from "../../lib/kinds/spark-cluster/schema.ts";
import type { ClusterSettings } from "../../lib/kinds/spark-cluster/validate.ts";
import type { KubeEvent } from "../../lib/kube/events.ts";
import type { StateChange } from "../../lib/protocol/event.ts";
import type { QueueStep, QueueView } from "../kueue/plan.ts";
import { type Plan, take as takeSteps, unlessFailed, waitUntil } from "../loop/plan.ts";
import type { OwnedObserved, OwnedStep } from "../owned/plan.ts";
import type { DaemonPod } from "./pods.ts";

/** Each is the value of the flag of the same name. */
export interface LifecycleSettings extends ClusterSettings {
  tenantLabel: string;
  trimStateTransitionHistory: boolean;
  suspendHoldIntervalMs: number;
}

export interface Context {
  now: number;
  settings: LifecycleSettings;
}

export interface Observed extends OwnedObserved<SparkCluster> {
  pods: DaemonPod[];
  /** `pods` come from the API server, and not from the relay. */
  readPods?: true;
  queue?: QueueView;
  /** The latest Warning about each pod or StatefulSet that this reconcile has asked about, by uid. */
  warnings?: Record<string, { reason?: string; message?: string }>;
  /** When each recurring Event was last recorded, by reason. */
  recorded?: Record<string, number>;
}

export type OwnStep =
  | { do: "setStatus"; status: ClusterStatus; change?: StateChange; events?: KubeEvent[] }
  | { do: "recordEvent"; event: KubeEvent; intervalMs: number }
  | { do: "readPods" | "dropFinalizer" }
  | { do: "readWarning"; uid: string };

export type Step = OwnStep | OwnedStep | QueueStep;
export type ClusterPlan = Plan<Step>;
export const take = takeSteps<Step>;

/** Records the Event unless it was recorded within the interval, and wakes when it is due again. */
export function repeatEvent(observed: Observed, event: KubeEvent, intervalMs = Infinity): ClusterPlan {
  const recordedAt = observed.recorded?.[event.reason];
  if (recordedAt !== undefined) return waitUntil(recordedAt + intervalMs);
  return unlessFailed(observed, take({ do: "recordEvent", event, intervalMs })) ?? waitUntil(Infinity);
}
