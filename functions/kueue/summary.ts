import type { Condition, Stored } from "../../lib/kube/types.ts";
import { DEMAND_ANNOTATION } from "../../lib/kueue/names.ts";
import type { Workload } from "../../lib/kueue/workload.ts";

/** All that decisions read of a Workload while it waits or runs. */
export interface WorkloadSummary {
  name: string;
  uid: string;
  resourceVersion: string;
  /** The uid of its controller. */
  application?: string;
  createdAt?: string;
  demand?: string;
  queueName?: string;
  /** Kueue does not consider it before this time. */
  requeueAt?: string;
  deleting?: true;
  deactivated?: true;
  /** How many pods it asks quota for. */
  pods: number;
  conditions: Condition[];
  pastExecutionSeconds?: number;
}

export function summarizeWorkload({ metadata, spec, status }: Stored<Workload>): WorkloadSummary {
  const owners = metadata.ownerReferences ?? [];
  return {
    name: metadata.name,
    uid: metadata.uid,
    resourceVersion: metadata.resourceVersion,
    application: (owners.find(({ controller }) => controller) ?? owners[0])?.uid,
    createdAt: metadata.creationTimestamp,
    demand: metadata.annotations?.[DEMAND_ANNOTATION],
    queueName: spec.queueName,
    requeueAt: status?.requeueState?.requeueAt,
    deleting: metadata.deletionTimestamp ? true : undefined,
    deactivated: spec.active === false || undefined,
    pods: spec.podSets.reduce((sum, { count = 1 }) => sum + count, 0),
    conditions: status?.conditions ?? [],
    pastExecutionSeconds: status?.accumulatedPastExecutionTimeSeconds,
  };
}

type ConditionType = "QuotaReserved" | "Admitted" | "Evicted" | "Requeued" | "PodsReady" | "Finished";

export function conditionOf({ conditions }: WorkloadSummary, type: ConditionType): Condition | undefined {
  return conditions.find((condition) => condition.type === type);
}

export const holds = (workload: WorkloadSummary, type: ConditionType) => conditionOf(workload, type)?.status === "True";

/** Why pods may not run under this Workload; undefined if they may. `Admitted` stays true during an eviction. */
export function obstacleOf(workload: WorkloadSummary): string | undefined {
  const explain = (type: ConditionType) => {
    const { reason, message } = conditionOf(workload, type) ?? {};
    return message ? `${reason}: ${message}` : reason;
  };
  if (workload.deleting) return "it is being deleted";
  if (holds(workload, "Finished")) return `it is finished (${explain("Finished")})`;
  if (holds(workload, "Evicted")) return `it was evicted (${explain("Evicted")})`;
  if (workload.deactivated) return "it is deactivated (spec.active is false)";
  if (holds(workload, "Admitted")) return undefined;
  if (holds(workload, "QuotaReserved")) return "its admission checks have not passed";
  return `it is not admitted${conditionOf(workload, "QuotaReserved") ? ` (${explain("QuotaReserved")})` : ""}`;
}
