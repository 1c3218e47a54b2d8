import { kindsNamed } from "../../lib/access/find.ts";
import { type Access, kindName } from "../../lib/access/job.ts";
import { type Gap, listJobs } from "../../lib/access/list.ts";
import { isStuck, reasonOf } from "../../lib/access/stuck.ts";
import { watchJobs } from "../../lib/access/watch.ts";
import type { JobView } from "../../lib/job/view.ts";
import { pause } from "../../lib/kube/backoff.ts";
import { parseSelector } from "../../lib/kube/selector.ts";
import { queuePlaces } from "../../lib/queue/places.ts";
import { KINDS } from "../kinds/kinds.ts";
import { columnsFor, inColumns } from "../output/columns.ts";
import { age, duration } from "../output/duration.ts";
import { print, printJson, tell, write } from "../output/print.ts";

/** A job can become stuck or move up in its queue, and a watch can be lost, with no change to report. */
const RECHECK_MS = 2000;

interface ListOptions {
  /** Undefined for all. */
  namespace?: string;
  kind?: string;
  selector?: string;
  stuck: boolean;
  watch: boolean;
  output: string;
}

export async function list({ kube, kinds }: Access, options: ListOptions): Promise<void> {
  const { namespace, selector: labelSelector, stuck, output } = options;
  parseSelector(labelSelector ?? "");
  const access = { kube, kinds: options.kind ? kindsNamed(kinds, options.kind) : kinds };
  if (options.watch) return watch(access, options);
  const { jobs, gaps } = await listJobs(access, { namespace, labelSelector });
  // A job's place depends on the others that wait, whether or not they were asked for.
  const needsAll = (labelSelector || options.kind) && jobs.some(({ queue }) => queue);
  const places = queuePlaces(needsAll ? (await listJobs({ kube, kinds }, { namespace })).jobs : jobs);
  const shown = jobs.map((job) => listed(job, places)).filter((job) => !stuck || job.stuck);
  if (output === "json") await printJson({ items: shown });
  else if (output === "name") await print(shown.map(referenceOf));
  else if (shown.length > 0) await print(inColumns([heading(options), ...shown.map((job) => rowOf(job, options))]));
  else tell(`No ${stuck ? "stuck " : ""}jobs in ${namespace ? `the namespace ${namespace}` : "any namespace"}.`);
  if (shown.length === 0) tellGaps(gaps);
}

async function watch(access: Access, options: ListOptions): Promise<never> {
  const { namespace, selector: labelSelector, stuck, output } = options;
  /** What each job's latest line said, so that a change that it would not show prints nothing. */
  const printed = new Map<string, string>();
  let places = new Map<string, number>();
  function show(view: JobView, isGone = false): void {
    const job = listed(view, places);
    const wasShown = printed.has(job.uid);
    const isWanted = !isGone && (!stuck || job.stuck);
    const row = rowOf(job, options, isGone ? "Deleted" : job.phase);
    const gist =
      output === "json"
        ? JSON.stringify(job)
        : JSON.stringify([
            row.slice(0, ageAt),
            executorsCell(job),
            job.schedule?.nextRun,
            reasonOf(job)?.cause,
            job.place,
          ]);
    if (isWanted ? printed.get(job.uid) === gist : !wasShown) return;
    if (isWanted) printed.set(job.uid, gist);
    else printed.delete(job.uid);
    if (output === "json") void write(`${JSON.stringify({ ...job, deleted: isGone || undefined })}\n`);
    else void print([output === "name" ? referenceOf(job) : layOut(row)]);
  }
  const ageAt = heading(options).indexOf("AGE");
  let layOut = columnsFor([]);
  const watching = await watchJobs(access, {
    namespace,
    labelSelector,
    signal: new AbortController().signal,
    onChange: (current, previous) => (current ? show(current) : previous && show(previous, true)),
  });
  // Part of a queue would give wrong places.
  const placesNow = () => queuePlaces(labelSelector || options.kind ? [] : watching.jobs());
  places = placesNow();
  const first = watching.jobs().reverse();
  const roomy = heading(options).map((title) => title.padEnd({ NAME: 20, KIND: 16, PHASE: 9, AGE: 5 }[title] ?? 0));
  layOut = columnsFor([roomy, ...first.map((job) => rowOf(listed(job, places), options))]);
  if (output === "text") void print([layOut(heading(options))]);
  for (const job of first) show(job);
  for (let wasLost = false; ; ) {
    await pause(RECHECK_MS);
    const failure = watching.failure();
    if (Boolean(failure) !== wasLost) tell(failure ? `Trying again: ${failure}` : "Watching again.");
    wasLost = Boolean(failure);
    places = placesNow();
    for (const job of watching.jobs().filter(({ state, queue }) => state === "" || queue)) show(job);
  }
}

type Listed = JobView & { stuck: boolean; place?: number };

const listed = (job: JobView, places: Map<string, number>): Listed => ({
  ...job,
  stuck: isStuck(job),
  place: places.get(job.uid),
});
const referenceOf = (job: JobView) => `${kindName(job)}/${job.name}`;

const heading = ({ namespace }: ListOptions) =>
  ["NAMESPACE", "NAME", "KIND", "PHASE", "AGE", "EXECUTORS", "REASON"].slice(namespace ? 1 : 0);

function rowOf(job: Listed, { namespace }: ListOptions, phase: string = job.phase): string[] {
  const row = [job.namespace, job.name, kindCell(job), phase, age(job.createdAt), executorsCell(job), reasonCell(job)];
  return row.slice(namespace ? 1 : 0);
}

/** Two APIs have a SparkApplication, and their names tell them apart. */
function kindCell({ kind, apiVersion }: JobView): string {
  const namesakes = KINDS.filter(({ resource }) => resource.kind === kind);
  const own = namesakes.findIndex(({ resource }) => resource.apiVersion === apiVersion);
  return own > 0 ? `${kind} (${namesakes[own]?.api})` : kind;
}

function executorsCell({ executors, phase }: JobView): string {
  const { running = 0, pending = 0 } = executors ?? {};
  return executors && phase === "Running" ? `${running}/${running + pending}` : "-";
}

function reasonCell(job: Listed): string {
  if (job.place) return `Queued, place ${job.place}`;
  const nextRun = job.schedule?.nextRun;
  return reasonOf(job)?.cause ?? (nextRun ? `next run in ${duration(Date.parse(nextRun) - Date.now())}` : "");
}

/** An empty list must not be taken for an empty namespace by someone who may read only part of it. */
function tellGaps(gaps: Gap[]): void {
  const forbidden = gaps.filter(({ error }) => error.code === 403).map(({ kind }) => kind);
  if (forbidden.length > 0) tell(`You may not list ${forbidden.join(", ")}.`);
}
