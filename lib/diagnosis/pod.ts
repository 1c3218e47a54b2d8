// What a pod's status says about how it ended.
import type { PodStatus } from "../kube/types.ts";

const OWN_STORAGE =
  /Usage of EmptyDir volume|exceeded its local ephemeral storage limit|ephemeral local storage usage exceeds/;
/** What a kubelet gives as the reason when it stops or refuses a pod for the node's sake. */
const NODE_REASON =
  /^(?:Evicted|Terminated|Shutdown|NodeShutdown|NodeLost|NodeAffinity|Preempting|UnexpectedAdmissionError|OutOf.+)$/;
/** A process that obeys SIGTERM, or is killed when its grace period ends. */
const STOPPED_CODES = [0, 137, 143];

/** An eviction that the pod earned, by writing more than its own limit. */
export function exceededOwnStorage({ reason, message = "" }: PodStatus): boolean {
  return reason === "Evicted" && OWN_STORAGE.test(message);
}

export function disruptionConditionOf({ conditions }: PodStatus) {
  return conditions?.find(({ type, status }) => type === "DisruptionTarget" && status === "True");
}

/** A sidecar can keep the pod alive, and so in harm's way, long after Spark has ended. */
export function endedBeforeDisruption(status: PodStatus, sparkEndedAt: number): boolean {
  return sparkEndedAt < Date.parse(disruptionConditionOf(status)?.lastTransitionTime ?? "");
}

/** A preemption, drain or loss of the node. A pod can outlive the condition, so ask only about one that has ended. */
export function disruptionOf(
  status: PodStatus = {},
  sparkEndedAt = Infinity,
): { reason: string; message: string } | undefined {
  if (exceededOwnStorage(status) || endedBeforeDisruption(status, sparkEndedAt)) return undefined;
  const condition = disruptionConditionOf(status);
  if (condition)
    return { reason: condition.reason ?? condition.type, message: condition.message ?? status.message ?? "" };
  const { reason = "", message = "" } = status;
  return NODE_REASON.test(reason) ? { reason, message } : undefined;
}

export interface ContainerEnd {
  name: string;
  kind: "spark" | "init" | "sidecar";
  exitCode: number;
  finishedAt?: number;
  reason?: string;
  message?: string;
}

/** The container whose end counts: Spark's, or else another that failed before it. */
export function containerEndOf(status: PodStatus, sparkContainer: string | undefined): ContainerEnd | undefined {
  const { containerStatuses = [], initContainerStatuses = [] } = status;
  const ends = [...initContainerStatuses, ...containerStatuses].flatMap(({ name, state }, index): ContainerEnd[] => {
    if (!state?.terminated) return [];
    const { exitCode, reason, message } = state.terminated;
    const finishedAt = Date.parse(state.terminated.finishedAt ?? "") || undefined;
    const isSpark = sparkContainer === undefined || name === sparkContainer;
    const kind = index < initContainerStatuses.length ? "init" : isSpark ? "spark" : "sidecar";
    return [{ name, kind, exitCode, finishedAt, reason, message }];
  });
  const failed = ends.filter(({ exitCode }) => exitCode !== 0);
  // A kubelet gives this reason to a container that never ran.
  const spark = failed.find(({ kind, reason }) => kind === "spark" && reason !== "ContainerStatusUnknown");
  return spark ?? failed[0] ?? ends.find(({ kind }) => kind === "spark");
}

/** Whether a deletion explains how the container ended. */
export function wasStopped(end: ContainerEnd | undefined): boolean {
  return !end || (STOPPED_CODES.includes(end.exitCode) && end.reason !== "OOMKilled");
}

export function cannotRun({ exitCode, reason }: { exitCode?: number; reason?: string }): boolean {
  return reason === "StartError" || reason === "ContainerCannotRun" || exitCode === 126 || exitCode === 127;
}
