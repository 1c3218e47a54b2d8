import { hasEnded, type JobView } from "../job/view.ts";
import { pause } from "../kube/backoff.ts";
import type { Kube } from "../kube/client.ts";
import { hasCode, isRefusal, messageOf } from "../kube/errors.ts";
import { AccessError, type Job, reread, titleOf } from "./job.ts";
import { LogReader, type ReadOptions } from "./log-reader.ts";
import { type JobPod, podsOf } from "./pods.ts";
import { reasonOf } from "./stuck.ts";

const FIRST_POLL_MS = 200;
const MAX_POLL_MS = 2000;

export interface LogOptions extends ReadOptions {
  /** An executor's log in place of the main pod's. */
  executorId?: string;
  /** Another container than Spark's. */
  container?: string;
  /** Pass over the pods of earlier attempts. */
  fromAttempt?: number;
}

export type LogPart =
  | { type: "waiting"; message: string }
  /** The lines that follow are this pod's. */
  | { type: "pod"; name: string; attempt?: number }
  | { type: "lines"; lines: string[] };

/** Waits for the pod and yields its log. With `follow` it goes on through retries and lost connections until the job ends. */
export async function* logsOf(kube: Kube, given: Job, options: LogOptions = {}): AsyncGenerator<LogPart> {
  const { follow, executorId, fromAttempt = 0, signal } = options;
  const { pods } = given.kind.handling;
  if (!pods) throw new AccessError("Invalid", `${titleOf(given.view)} has no pods of its own.`);
  if (executorId !== undefined && !/^\d{1,9}$/.test(executorId)) {
    throw new AccessError("Invalid", "An executor's id is a whole number, such as 1.");
  }
  const wanted = executorId === undefined ? pods.mainRole : `executor ${executorId}`;
  let reading: { id: string; reader: LogReader; isDone?: boolean } | undefined;
  let said = "";

  for (let waitMs = FIRST_POLL_MS; !signal?.aborted; waitMs = Math.min(waitMs * 1.5, MAX_POLL_MS)) {
    let message = "";
    let isOver = false;
    try {
      // The job is read first, so that the pods of one that has ended are its last.
      const { view } = await reread(kube, given, signal);
      isOver = hasEnded(view);
      const found = await podsOf(kube, given, executorId === undefined ? "main" : { executorId }, signal);
      const pod = found.find(({ attempt = Infinity }) => attempt >= fromAttempt);
      const run = pod && runOf(pod, options.container ?? pod.container);
      if (pod && run && !(reading?.id === run.id && reading.isDone)) {
        if (reading?.id !== run.id) {
          reading = { id: run.id, reader: new LogReader(kube, pod.pod.metadata, run.container) };
          yield { type: "pod", name: pod.name, attempt: pod.attempt };
          [said, waitMs] = ["", FIRST_POLL_MS];
        }
        for await (const lines of reading.reader.read(options)) yield { type: "lines", lines };
        if (!follow) return;
        // A stream also ends when a proxy or the kubelet closes it, so only a container that had ended is read out.
        reading.isDone = run.hasEnded;
        if (reading.isDone && isOver) return;
      } else if (isOver || (!follow && (view.phase === "Suspended" || (executorId && !pod)))) {
        if (reading) return;
        throw noLog(view, wanted);
      } else if (!reading || view.phase !== "Running") {
        const why = reasonOf(view)?.summary ?? (view.phase === "Suspended" ? "The job is suspended." : "");
        message = `Waiting for ${reading ? "the next attempt" : executorId ? wanted : `the ${wanted}`}. ${why}`.trim();
      }
    } catch (error) {
      if (signal?.aborted) return;
      // A pod can go between its listing and its log.
      const isFinal =
        error instanceof AccessError || hasCode(error, 401) || (isRefusal(error) && !hasCode(error, 400, 404));
      if (isFinal || !follow) throw error;
      const isPodGone = hasCode(error, 404);
      // The node of a job that has ended may never answer again.
      if (isOver && !isPodGone) throw error;
      if (!isPodGone) message = `Trying again: ${messageOf(error)}`;
      if (isPodGone && reading && isOver) return;
    }
    if (message && message !== said) yield { type: "waiting", message };
    said = message || said;
    await pause(waitMs, signal);
  }
}

/** The container's present run, if it has started. */
function runOf({ uid, name, pod }: JobPod, container: string) {
  const names = [...(pod.spec?.containers ?? []), ...(pod.spec?.initContainers ?? [])].map((one) => one.name);
  if (!names.includes(container)) {
    throw new AccessError("Invalid", `The pod ${name} has no container ${container}. Use one of: ${names.join(", ")}.`);
  }
  const statuses = [...(pod.status?.containerStatuses ?? []), ...(pod.status?.initContainerStatuses ?? [])];
  const { state, restartCount } = statuses.find((one) => one.name === container) ?? {};
  if (!state?.running && !state?.terminated) return undefined;
  return { id: `${uid}/${restartCount}`, container, hasEnded: state.terminated !== undefined };
}

function noLog(view: JobView, wanted: string): AccessError {
  const elsewhere = view.links.logs ? ` Its logs are kept at ${view.links.logs}` : "";
  const phase = view.phase.toLowerCase();
  return new AccessError("NotFound", `${titleOf(view)} (${phase}) has no ${wanted} with a log.${elsewhere}`);
}
