import { type ExecutorEnd, executorEndOf } from "../../../lib/diagnosis/executors.ts";
import type { CreatedObject } from "../../../lib/job/engine-status.ts";
import {
  APPLICATION_UID_LABEL,
  ATTEMPT_LABEL,
  DRIVER_FINALIZER,
  GENERATION_ANNOTATION,
  OBJECTS_ANNOTATION,
  OPERATOR_LABEL,
  RECORDED_AS_ANNOTATION,
  ROLE_LABEL,
  SPARK_APP_ID_LABEL,
  SUBMISSION_GATE,
} from "../../../lib/job/names.ts";
import { podRequests } from "../../../lib/job/pod-resources.ts";
import type { Resource } from "../../../lib/kube/resources.ts";
import type { Pod, PodStatus, Stored } from "../../../lib/kube/types.ts";
import { MOVED_ANNOTATION, NODE_GROUPS_ANNOTATION } from "../../../lib/shuffle/names.ts";

const ORDINARY_WAITS = new Set(["ContainerCreating", "PodInitializing"]);
const MAX_EXCEPTION_LENGTH = 32 * 1024;

/** How one API's pods are tied to their application. */
export interface KindLabels {
  resource: Resource;
  applicationNameLabel: string;
  /** The `spark-role` of its drivers, if that is not `driver`. */
  driverRole?: string;
  submissionIdLabel?: string;
  /** For an API whose applications outlive their pods when deleted. */
  applicationFinalizer?: string;
}

/** All that decisions read of a pod. Absent stands for false, which keeps thousands of executors small. */
export interface PodSummary {
  name: string;
  uid: string;
  role: "driver" | "executor";
  /** The uid of the application that it belongs to. Labels with the application's name prove nothing. */
  application?: string;
  /** For an executor, the uid of the driver that made it. */
  driver?: string;
  /** Absent on pods of a job that another operator started. */
  attempt?: number;
  phase?: string;
  ready?: true;
  /** Its `deletionTimestamp`: the end of its grace period. */
  deletedAt?: string;
  /** For usage: what it requests in cores and GiB, and from when to when it held that on a node. */
  requests?: [cores: number, gib: number];
  startedAt?: number;
  endedAt?: number;
  /** For an executor that has failed. */
  end?: ExecutorEnd;
  /** For an executor that is pending: since when, and why if its status says. */
  pending?: { since: number; isUnscheduled?: true; reason?: string; message?: string; nodeGroups?: string };

  // The rest is kept for drivers only.
  resourceVersion?: string;
  generation?: number;
  gated?: true;
  /** Scheduling gates that are not ours. */
  otherGates?: string[];
  /** Made from a driver that had started, as by a restore. It belongs to no attempt. */
  isCopy?: true;
  /** Its shuffle shard, while it has no node. */
  nodeGroups?: string;
  /** Deleted before it had a node, because its tenant has moved to another shuffle shard. */
  isLeftBehind?: true;
  /** When its deletion was asked for. */
  deletionRequestedAt?: number;
  gracePeriodSeconds?: number;
  /** The namespace of the operator whose finalizer it has. The name is part of the relay's event, so it stays. */
  heldBy?: string;
  /** Deleted with no grace period left. */
  forced?: true;
  hasDeadline?: true;
  sparkApplicationId?: string;
  submissionId?: string;
  objects?: CreatedObject[];
  status?: PodStatus;
  /** Spark's own record of the exception that ended it. */
  exitException?: string;
}

export function podSelector(
  { applicationNameLabel, driverRole = "driver" }: KindLabels,
  applicationName?: string,
): string {
  const name = applicationName === undefined ? "" : `=${applicationName}`;
  return `${applicationNameLabel}${name},${ROLE_LABEL} in (${driverRole},executor)`;
}

export function summarizePod(pod: Stored<Pod>, kindLabels: KindLabels): PodSummary {
  const { metadata, spec, status } = pod;
  const { labels = {}, annotations = {}, ownerReferences = [] } = metadata;
  const group = `${kindLabels.resource.apiVersion.split("/")[0]}/`;
  const owner = ownerReferences.find(
    ({ kind, apiVersion }) => kind === kindLabels.resource.kind && apiVersion.startsWith(group),
  );
  const common = {
    name: metadata.name,
    uid: metadata.uid,
    attempt: wholeNumber(labels[ATTEMPT_LABEL]),
    phase: status?.phase,
    ready: when(
      status?.phase === "Running" &&
        status.conditions?.some(({ type, status }) => type === "Ready" && status === "True"),
    ),
    deletedAt: metadata.deletionTimestamp,
    ...reservationOf(pod),
  };
  const nodeGroups = spec?.nodeName ? undefined : annotations[NODE_GROUPS_ANNOTATION];
  if (labels[ROLE_LABEL] === "executor") {
    const driver = ownerReferences.find(({ kind }) => kind === "Pod")?.uid;
    // With no owner at all it was orphaned on purpose, whatever its label says. A StatefulSet may own it too.
    const application = owner?.uid ?? (ownerReferences[0] && labels[APPLICATION_UID_LABEL]);
    const isPending = (status?.phase ?? "Pending") === "Pending";
    const gates = spec?.schedulingGates?.map(({ name }) => name);
    const waiting = gates?.length ? gatedBy(gates) : waitingReasonOf(status);
    const pending = isPending
      ? { since: Date.parse(metadata.creationTimestamp), isUnscheduled: when(!spec?.nodeName), nodeGroups, ...waiting }
      : undefined;
    return { ...common, role: "executor", application, driver, pending, end: executorEndOf(pod) };
  }

  const gated = when(spec?.schedulingGates?.some(({ name }) => name === SUBMISSION_GATE));
  const otherGates = spec?.schedulingGates?.map(({ name }) => name).filter((name) => name !== SUBMISSION_GATE);
  return {
    ...common,
    role: "driver",
    application: owner?.uid,
    resourceVersion: metadata.resourceVersion,
    generation: wholeNumber(annotations[GENERATION_ANNOTATION]),
    gated,
    otherGates: otherGates?.length ? otherGates : undefined,
    isCopy: when((annotations[RECORDED_AS_ANNOTATION] ?? metadata.uid) !== metadata.uid),
    nodeGroups,
    isLeftBehind: when(MOVED_ANNOTATION in annotations && metadata.deletionTimestamp !== undefined && !spec?.nodeName),
    deletionRequestedAt: metadata.deletionTimestamp
      ? Date.parse(metadata.deletionTimestamp) - (metadata.deletionGracePeriodSeconds ?? 0) * 1000
      : undefined,
    gracePeriodSeconds: spec?.terminationGracePeriodSeconds,
    heldBy: metadata.finalizers?.includes(DRIVER_FINALIZER) ? (labels[OPERATOR_LABEL] ?? "") : undefined,
    forced: when(metadata.deletionGracePeriodSeconds === 0),
    hasDeadline: when(spec?.activeDeadlineSeconds === 1),
    sparkApplicationId: labels[SPARK_APP_ID_LABEL],
    submissionId: kindLabels.submissionIdLabel && labels[kindLabels.submissionIdLabel],
    objects: gated && parseObjects(annotations[OBJECTS_ANNOTATION]),
    status,
    exitException: annotations["spark.exit-exception"]?.slice(0, MAX_EXCEPTION_LENGTH),
  };
}

function reservationOf({ spec, status }: Pod): Pick<PodSummary, "requests" | "startedAt" | "endedAt"> {
  if (!spec || !status?.startTime) return {};
  const amounts = podRequests(spec);
  const requests: PodSummary["requests"] = [
    (amounts.get("cpu") ?? 0) / 1000,
    (amounts.get("memory") ?? 0) / 1000 / 2 ** 30,
  ];
  const startedAt = Date.parse(status.startTime);
  if (!hasEnded(status)) return { requests, startedAt };
  const containers = [...(status.initContainerStatuses ?? []), ...(status.containerStatuses ?? [])];
  const ends = containers.map(({ state }) => Date.parse(state?.terminated?.finishedAt ?? "") || 0);
  return { requests, startedAt, endedAt: Math.max(startedAt, ...ends) };
}

export function gatedBy(gates: string[]): { reason: string; message: string } {
  return { reason: "SchedulingGated", message: `waiting for the scheduling gates ${gates.join(", ")}` };
}

/** Why a pod has not started, where its status says. */
export function waitingReasonOf(status: PodStatus = {}): { reason: string; message?: string } | undefined {
  const { conditions = [], initContainerStatuses = [], containerStatuses = [] } = status;
  const scheduling = conditions.find(({ type }) => type === "PodScheduled");
  if (scheduling?.reason === "Unschedulable") return { reason: scheduling.reason, message: scheduling.message };
  for (const { name, state } of [...initContainerStatuses, ...containerStatuses]) {
    const { reason, message = "" } = state?.waiting ?? {};
    if (reason && !ORDINARY_WAITS.has(reason)) return { reason, message: `container ${name}: ${message || reason}` };
  }
  return undefined;
}

export const isDriver = (pod: PodSummary) => pod.role === "driver";
export const isExecutor = (pod: PodSummary) => pod.role === "executor";
export const hasFinalizer = (pod: PodSummary) => pod.heldBy !== undefined;
export const hasEnded = (pod: { phase?: string }) => pod.phase === "Succeeded" || pod.phase === "Failed";

export function formatObjects(objects: CreatedObject[]): string {
  return objects.map(({ apiVersion, kind, name }) => `${apiVersion} ${kind} ${name}`).join(",");
}

function parseObjects(text = ""): CreatedObject[] {
  return text.split(",").flatMap((entry) => {
    const [apiVersion, kind, name] = entry.split(" ");
    return apiVersion && kind && name ? [{ apiVersion, kind, name }] : [];
  });
}

function when(condition: boolean | undefined): true | undefined {
  return condition || undefined;
}

function wholeNumber(text: string | undefined): number | undefined {
  return text !== undefined && /^\d{1,15}$/.test(text) ? Number(text) : undefined;
}
