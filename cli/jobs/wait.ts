import { type Job, titleOf } from "../../lib/access/job.ts";
import { reasonOf } from "../../lib/access/stuck.ts";
import { awaitJob } from "../../lib/access/watch.ts";
import { hasEnded, type JobView } from "../../lib/job/view.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { messageOf } from "../../lib/kube/errors.ts";
import { printJson, tell } from "../output/print.ts";
import { printLogs } from "./logs.ts";
import { verdictOf } from "./why.ts";

export const TIMED_OUT = 2;
/** After a job's end, how long its log may be silent, and how long the rest of it may take. */
const [LOG_QUIET_MS, LOG_REST_MS] = [10_000, 120_000];
const RECHECK_MS = 5000;
/** A longer delay would overflow a timer, which then fires at once. */
const MAX_TIMER_MS = 2 ** 31 - 1;

export interface WaitOptions {
  signal?: AbortSignal;
  output: string;
  /** Follow the log too, from this attempt on. */
  logFrom?: number;
}

/** 0 is no limit. */
export const deadline = (ms: number) => (ms > 0 && ms <= MAX_TIMER_MS ? AbortSignal.timeout(Math.ceil(ms)) : undefined);

/** Reports a job's progress and its outcome, which is also the exit code. */
export async function waitForEnd(kube: Kube, job: Job, { signal, output, logFrom }: WaitOptions): Promise<void> {
  const json = output === "json";
  let { view } = job;
  let said = "";
  function report(): void {
    const progress = progressOf(view, logFrom);
    if (progress !== said && !hasEnded(view)) tell(progress);
    said = progress;
  }
  // A job that no operator takes up never changes.
  const timer = setInterval(report, RECHECK_MS).unref();
  const stopping = new AbortController();
  let quietSince = 0;
  const onLines = (isPrinting: boolean) => {
    quietSince = isPrinting ? Infinity : performance.now();
  };
  const logging =
    logFrom !== undefined &&
    !json &&
    printLogs(kube, job, { follow: true, quiet: true, fromAttempt: logFrom, signal: stopping.signal, onLines }).catch(
      (error) => tell(`The log is not shown: ${messageOf(error)}`),
    );
  try {
    const isOver = (current: Job) => {
      view = current.view;
      report();
      return hasEnded(view);
    };
    await awaitJob(kube, job, isOver, signal);
  } catch (error) {
    stopping.abort();
    if (!signal?.aborted) throw error;
    tell(`The time is up, and ${titleOf(view)} has not ended. It is left as it is.`);
  } finally {
    clearInterval(timer);
  }
  // A driver that is kept after its job has timed out still runs, and its log never ends.
  const endedAt = performance.now();
  const check = setInterval(() => {
    const now = performance.now();
    if (now - Math.max(endedAt, quietSince) > LOG_QUIET_MS || now - endedAt > LOG_REST_MS) stopping.abort();
  }, 500);
  await logging;
  clearInterval(check);
  if (json) await printJson(view);
  else tell(...verdictOf(view));
  process.exitCode = hasEnded(view) ? Number(view.phase === "Failed") : TIMED_OUT;
}

function progressOf(view: JobView, firstAttempt = 0): string {
  const { name, phase, attemptCount, blocked } = view;
  // Until a rerun is submitted, the diagnosis is still that of the run before.
  const reason =
    blocked || (phase !== "Running" && (attemptCount === 0 || attemptCount >= firstAttempt))
      ? reasonOf(view)
      : undefined;
  const attempt = attemptCount > 1 && phase === "Running" ? `, attempt ${attemptCount}` : "";
  return `${name}: ${phase}${attempt}${reason ? `. ${reason.cause}: ${reason.summary}` : ""}`;
}
