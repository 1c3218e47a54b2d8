import type { Role } from "../spark/job.ts";
import { commonestEnd, type ExecutorEnd, executorFinding } from "./executors.ts";
import type { FieldNames } from "./fields.ts";
import { type Cause, type Finding, findingOf } from "./finding.ts";
import { linesOf } from "./log.ts";
import { type Quoting, withMessage } from "./quote.ts";
import { refusalFinding } from "./refusal.ts";

/** Why a pod has not started, from its status or its Events. */
interface Waiting {
  reason?: string;
  message?: string;
  /** The pod's shuffle shard, separated by commas. */
  nodeGroups?: string;
}

/** The scheduler says this of the nodes that a shard rules out. Without it, the shard keeps the pod from no node. */
const OUTSIDE_AFFINITY = "didn't match Pod's node affinity";

export interface StarvationEvidence extends Quoting {
  /** Of one pending executor. */
  waiting?: Waiting;
  /** The executors that failed, oldest first. */
  ends: ExecutorEnd[];
  /** The tail of the driver's log. */
  log?: string;
}

/** A kubelet alternates between ErrImagePull and ImagePullBackOff, so both have one cause. */
const REASONS: [Cause, ...others: string[]][] = [
  ["Unschedulable", "FailedScheduling"],
  ["SchedulingGated"],
  ["ImagePullBackOff", "ErrImagePull", "RegistryUnavailable", "ImageInspectError"],
  ["InvalidImageName"],
  ["ErrImageNeverPull"],
  ["CreateContainerConfigError"],
  ["ContainerCannotRun", "CreateContainerError", "RunContainerError"],
  ["FailedMount", "FailedMapVolume"],
  ["FailedAttachVolume"],
  ["FailedCreatePodSandBox", "NetworkNotReady"],
];

/** Why a driver does not start. */
export function diagnosePending(waiting: Waiting, fields: FieldNames): Finding {
  return pendingFinding("driver", waiting, fields);
}

/** Why a running driver has no executors. The blame and the remedy are those of what keeps them from starting. */
export function diagnoseStarvation(evidence: StarvationEvidence, fields: FieldNames): Finding {
  const cause = "ExecutorsNotStarting";
  const obstacle = obstacleOf(evidence, fields);
  if (obstacle) return { ...obstacle, cause };
  return findingOf(cause, "No executor is running, and neither the pods nor the driver's log say why", fields);
}

/** The same, but undefined where nothing is seen to keep the executors from starting. */
export function obstacleOf(evidence: StarvationEvidence, fields: FieldNames): Finding | undefined {
  const { waiting, ends, log } = evidence;
  if (waiting && causeOf(waiting)) return pendingFinding("executor", waiting, fields);
  const lines = linesOf(log);
  const refusal = refusalFinding(lines, evidence, fields);
  if (refusal) return refusal;
  // The replacement of an executor that failed waits too, for a moment and for no reason of note.
  const end = commonestEnd(ends);
  if (end) return executorFinding("Executors keep failing; one", end, lines, fields);
  return waiting?.reason ? pendingFinding("executor", waiting, fields) : undefined;
}

export function causeOf({ reason = "" }: Waiting): Cause | undefined {
  return REASONS.find((reasons) => reasons.includes(reason))?.[0];
}

function pendingFinding(role: Role, waiting: Waiting, fields: FieldNames): Finding {
  const cause = causeOf(waiting);
  const reason = cause ?? waiting.reason;
  const ours = `${role === "driver" ? "The driver" : "An executor"} has not started${reason ? ` (${reason})` : ""}`;
  if (cause === "Unschedulable" && waiting.nodeGroups && waiting.message?.includes(OUTSIDE_AFFINITY)) {
    const confined = `${ours}, and its tenant's shuffle shard confines it to the node groups ${waiting.nodeGroups}`;
    const remedy =
      "Run `sparkshard tenants` to see those groups. Restore or add nodes there, or run `sparkshard tenants move`. " +
      `A node selector in ${fields.pod[role]} must match a node in them.`;
    return { ...findingOf(cause, withMessage(confined, waiting.message), fields, role), remedy };
  }
  const finding = findingOf(cause ?? "Unknown", withMessage(ours, waiting.message), fields, role);
  return cause ? finding : { ...finding, blame: "Infrastructure", remedy: "Read the pod's Events." };
}
