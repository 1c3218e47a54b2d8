import { act } from "../../lib/access/actions.ts";
import { type Access, AccessError, type Job, reread, titleOf } from "../../lib/access/job.ts";
import { runsOf } from "../../lib/access/list.ts";
import { awaitJob } from "../../lib/access/watch.ts";
import { TRIGGER_ANNOTATION } from "../../lib/job/names.ts";
import { TRIGGERED_BY_ANNOTATION } from "../../lib/kinds/schedule/names.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { hasCode } from "../../lib/kube/errors.ts";
import { print, printJson, tell } from "../output/print.ts";
import { actOn, findFor, reportDone } from "./act.ts";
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
  let value: string | undefined;
  try {
    schedule = await ask(kube, schedule, time, signal);
    value = schedule.object.metadata.annotations?.[TRIGGER_ANNOTATION];
    schedule = await settled(kube, schedule, signal);
  } catch (error) {
    if (!signal?.aborted) throw error;
    tell(`The time is up. ${value ? "The trigger stands, and its run starts when it can." : "Nothing was triggered."}`);
    process.exitCode = TIMED_OUT;
    return;
  }
  // Somebody else may have triggered it since, so the run is known by its value.
  const isOurs = ({ object }: Job) => object.metadata.annotations?.[TRIGGERED_BY_ANNOTATION]?.endsWith(`/${value}`);
  const run = (await runsOf(access, schedule)).find(isOurs);
  if (!run)
    throw new Error(
      `${titleOf(schedule.view)} has no run for the trigger. ${schedule.view.message ?? "It may have been deleted."}`,
    );
  const started = `${titleOf(schedule.view)} started ${run.view.name}`;
  if (!wait) return output === "json" ? printJson(run.view) : print([started]);
  tell(started);
  await waitForEnd(kube, run, { signal, output, logFrom: 1 });
}

/** Of several who ask at once one wins, and the others wait for their turn again. */
async function ask(kube: Kube, schedule: Job, time: number | undefined, signal: AbortSignal | undefined): Promise<Job> {
  try {
    return await act(kube, await settled(kube, schedule, signal), "trigger", { time });
  } catch (error) {
    const current = await reread(kube, schedule);
    const isRace = (error instanceof AccessError && error.reason === "Conflict") || hasCode(error, 409);
    const hasMoved = current.object.metadata.resourceVersion !== schedule.object.metadata.resourceVersion;
    if (!isRace || !hasMoved) throw error;
    return ask(kube, current, time, signal);
  }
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
