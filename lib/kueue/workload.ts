import type { PodSet } from "../job/pod-set.ts";
import type { Condition, KubeObject, StringMap, Toleration } from "../kube/types.ts";

export interface Priority {
  priority: number;
  priorityClassRef?: { group: string; kind: string; name: string };
}

interface PodSetAssignment {
  name: string;
  /** The assigned flavors, by resource name. */
  flavors?: StringMap;
  topologyAssignment?: object;
}

/** What an admission check asks to be added to one pod set. */
export interface PodSetUpdate {
  name: string;
  labels?: StringMap;
  annotations?: StringMap;
  nodeSelector?: StringMap;
  tolerations?: Toleration[];
}

interface WorkloadStatus {
  conditions?: Condition[];
  admission?: { clusterQueue: string; podSetAssignments: PodSetAssignment[] };
  admissionChecks?: { podSetUpdates?: PodSetUpdate[] }[];
  requeueState?: { requeueAt?: string };
  accumulatedPastExecutionTimeSeconds?: number;
}

/** The parts of Kueue's kinds that a job's controller reads or writes. */
export interface Workload extends KubeObject {
  spec: Partial<Priority> & {
    queueName?: string;
    active?: boolean;
    podSets: PodSet[];
    maximumExecutionTimeSeconds?: number;
  };
  status?: WorkloadStatus;
}

export interface ResourceFlavor extends KubeObject {
  spec?: { nodeLabels?: StringMap; tolerations?: Toleration[] };
}

export interface PriorityClass extends KubeObject {
  value: number;
  globalDefault?: boolean;
}
