import { ROLE_LABEL } from "../../lib/job/names.ts";
import { CLUSTER_NAME_LABEL, DAEMONS, type Daemon } from "../../lib/kinds/spark-cluster/names.ts";
import { compact } from "../../lib/kube/json.ts";
import type { Pod, PodStatus, Stored } from "../../lib/kube/types.ts";
import type { Summary } from "../../lib/protocol/feed.ts";
import { gatedBy, waitingReasonOf } from "../engine/decide/pod-summary.ts";

/** All that decisions read of a master's or a worker's pod. */
export interface DaemonPod extends Summary {
  name: string;
  uid: string;
  daemon: Daemon;
  /** The uid of its StatefulSet. */
  statefulSet?: string;
  createdAt: string;
  ready?: true;
  /** Its `deletionTimestamp`: the end of its grace period. */
  deletedAt?: string;
  /** For one that is not ready, what its status says of that. */
  waiting?: { reason: string; message?: string };
  crash?: { container: string; exitCode: number; reason?: string };
}

export function daemonSelector(clusterName?: string): string {
  const name = clusterName === undefined ? "" : `=${clusterName}`;
  return `${CLUSTER_NAME_LABEL}${name},${ROLE_LABEL} in (${DAEMONS.join(",")})`;
}

export function summarizeDaemonPod({ metadata, spec, status }: Stored<Pod>): DaemonPod {
  const isReady = status?.conditions?.some(({ type, status }) => type === "Ready" && status === "True");
  const gates = spec?.schedulingGates?.map(({ name }) => name) ?? [];
  return compact({
    name: metadata.name,
    uid: metadata.uid,
    daemon: metadata.labels?.[ROLE_LABEL] === "master" ? "master" : "worker",
    statefulSet: metadata.ownerReferences?.find(({ kind }) => kind === "StatefulSet")?.uid,
    createdAt: metadata.creationTimestamp,
    deletedAt: metadata.deletionTimestamp,
    ...(isReady
      ? { ready: true }
      : { waiting: gates.length > 0 ? gatedBy(gates) : waitingReasonOf(status), crash: crashOf(status) }),
  });
}

/** A container that keeps failing is in turn waiting, running and terminated. Its last end explains all three. */
function crashOf({ initContainerStatuses = [], containerStatuses = [] }: PodStatus = {}): DaemonPod["crash"] {
  for (const container of [...initContainerStatuses, ...containerStatuses]) {
    const end = container.state?.terminated ?? container.lastState?.terminated;
    const hasFinished = end?.exitCode === 0 && initContainerStatuses.includes(container);
    if (end && !container.ready && !hasFinished) {
      return { container: container.name, exitCode: end.exitCode, reason: end.reason };
    }
  }
  return undefined;
}
