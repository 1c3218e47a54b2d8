import { kindName } from "../../../lib/access/job.ts";
import type { Gap } from "../../../lib/access/list.ts";
import type { JobPod } from "../../../lib/access/pods.ts";
import { isStuck, reasonOf } from "../../../lib/access/stuck.ts";
import type { JobView } from "../../../lib/job/view.ts";
import type { JobRow, PodRow } from "../protocol/jobs.ts";

/** What a list shows of a job. Its attempts would make the list several times larger. */
export function rowOf(view: JobView): JobRow {
  const { namespace, name, uid, phase, state, createdAt, startedAt, finishedAt, attemptCount } = view;
  const { executors, usage, schedule, scheduleName } = view;
  const reason = reasonOf(view);
  return {
    ...{ kind: kindName(view), namespace, name, uid, phase, state, stuck: isStuck(view) },
    ...{ createdAt, startedAt, finishedAt, attemptCount, executors, usage, schedule, scheduleName },
    reason: reason && { cause: reason.cause, summary: reason.summary },
  };
}

export function forbiddenKinds(gaps: Gap[]): string[] {
  return gaps.filter(({ error }) => error.code === 403).map(({ kind }) => kind);
}

export function podRowOf({ name, role, isMain, executorId, attempt, container, pod }: JobPod): PodRow {
  const { metadata, spec, status } = pod;
  const { waiting, running, terminated } =
    status?.containerStatuses?.find((one) => one.name === container)?.state ?? {};
  const others = [...(spec?.containers ?? []), ...(spec?.initContainers ?? [])].map((one) => one.name);
  const unscheduled = status?.conditions?.find(({ type, status }) => type === "PodScheduled" && status === "False");
  return {
    ...{ name, role, isMain, executorId, attempt },
    phase: metadata.deletionTimestamp ? "Terminating" : (status?.phase ?? "Pending"),
    reason: status?.reason ?? waiting?.reason ?? terminated?.reason ?? unscheduled?.reason,
    containers: [...new Set([container, ...others])],
    node: spec?.nodeName,
    createdAt: metadata.creationTimestamp,
    startedAt: running?.startedAt ?? terminated?.startedAt ?? undefined,
    finishedAt: terminated?.finishedAt ?? undefined,
  };
}
