import type { Kube } from "../kube/client.ts";
import { EVENTS } from "../kube/resources.ts";
import type { KubeObject } from "../kube/types.ts";
import type { Job } from "./job.ts";
import type { JobPod } from "./pods.ts";

/** Each pod costs a request, and pods that are held up mostly share one reason. */
const MAX_PODS = 5;

export interface JobEvent {
  time: string;
  type: string;
  reason: string;
  message: string;
  count: number;
  /** What it is about, as `Pod/etl-driver`. */
  object: string;
}

interface CoreEvent extends KubeObject, Partial<Pick<JobEvent, "type" | "reason" | "message" | "count">> {
  involvedObject: { kind?: string; name?: string };
  lastTimestamp?: string | null;
  eventTime?: string | null;
}

/** The job's own Events, and the warnings of its main pod and of a few that are not running. Oldest first. */
export async function eventsOf(kube: Kube, { view }: Job, pods: JobPod[]): Promise<JobEvent[]> {
  const suspects = pods.filter(({ isMain, pod }) => isMain || ["Pending", "Failed"].includes(pod.status?.phase ?? ""));
  const selectors = [
    `involvedObject.uid=${view.uid}`,
    ...suspects.slice(0, MAX_PODS).map(({ uid }) => `involvedObject.uid=${uid},type=Warning`),
  ];
  const lists = selectors.map((fieldSelector) =>
    kube.list<CoreEvent>(EVENTS, { namespace: view.namespace, fieldSelector }),
  );
  return (await Promise.all(lists))
    .flat()
    .map(({ metadata, involvedObject, lastTimestamp, eventTime, type = "", reason = "", message = "", count }) => ({
      time: lastTimestamp ?? eventTime ?? metadata.creationTimestamp,
      type,
      reason,
      message,
      count: count || 1,
      object: `${involvedObject.kind}/${involvedObject.name}`,
    }))
    .sort((a, b) => Date.parse(a.time) - Date.parse(b.time));
}
