import { act } from "../../lib/access/actions.ts";
import { findJob } from "../../lib/access/find.ts";
import { type Access, type Job, kindName, titleOf } from "../../lib/access/job.ts";
import { awaitJob } from "../../lib/access/watch.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { actOn, findFor, reportDone } from "./act.ts";
import { print, printJson, tell } from "./print.ts";
import { deadline, TIMED_OUT, waitForEnd } from "./wait.ts";

/** An operator acts on a trigger at once, or says what holds it up well within this time. */
const SILENCE_MS = 30_000;

interface Options {
  wait: boolean;
  timeout: number;
  output: string;
}

type Target = [namespace: string, name: string];

export async function rerun(access: Access, target: Target, { wait, timeout, output }: Options): Promise<void> {
  const job = await actOn(access, ...target, "rerun");
  if (!wait) return reportDone(job, "rerun", output);
  await waitForEnd(access.kube, job, { signal: deadline(timeout), output, logFrom: job.view.attemptCount + 1 });
}

/** Returns only once the run exists, so that a loop of triggers loses none. */
export async function trigger(access: Access, target: Target, options: Options & { time?: number }): Promise<void> {
  const { kube } = access;
  const { wait, timeout, output, time } = options;
  const signal = deadline(timeout);
  let schedule = await findFor(access, ...target, "trigger");
  let isAsked = false;
  try {
    schedule = await act(kube, await settled(kube, schedule, signal), "trigger", { time });
    isAsked = true;
    schedule = await settled(kube, schedule, signal);
  } catch (error) {
    if (!signal?.aborted) throw error;
    tell(
      `The time is up. ${isAsked ? "The trigger stands, and its run starts when it can." : "Nothing was triggered."}`,
    );
    process.exitCode = TIMED_OUT;
    return;
  }
  if (schedule.view.schedule?.awaitsTrigger)
    throw new Error(`The run waits until the schedule is valid: ${schedule.view.message}`);
  const runs = schedule.kind.handling.runs?.resource ?? schedule.kind.resource;
  const name = schedule.view.schedule?.triggeredRunName;
  const started = `${titleOf(schedule.view)} started ${name}`;
  if (!wait && output !== "json") return print([started]);
  const run = await findJob(access, schedule.view.namespace, `${kindName(runs)}/${name}`);
  if (!wait) return printJson(run.view);
  tell(started);
  await waitForEnd(kube, run, { signal, output, logFrom: 1 });
}

/** Waits until no trigger is pending, and says what holds one up. */
async function settled(kube: Kube, schedule: Job, signal: AbortSignal | undefined): Promise<Job> {
  let said = "";
  const silence = setTimeout(
    () => said || tell("No operator has answered yet. Check with `sparkshard status`."),
    SILENCE_MS,
  );
  function isSettled({ view }: Job): boolean {
    if (!view.schedule?.awaitsTrigger || view.state === "FailedValidation") return true;
    const summary = view.diagnosis?.summary ?? said;
    if (summary !== said) tell(summary);
    said = summary;
    return false;
  }
  return awaitJob(kube, schedule, isSettled, signal).finally(() => clearTimeout(silence));
}
