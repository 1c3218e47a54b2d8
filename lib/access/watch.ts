import { pino } from "pino";
import type { KindSpec } from "../job/kind-spec.ts";
import type { JobView } from "../job/view.ts";
import type { Kube, Selection } from "../kube/client.ts";
import { Informer } from "../kube/informer.ts";
import { pathOf } from "../kube/resources.ts";
import type { KubeObject } from "../kube/types.ts";
import { type Access, AccessError, deleted, type Job, jobOf, titleOf } from "./job.ts";
import { eachReadable, type Gap, newestFirst } from "./list.ts";

const log = pino({ level: "silent" });

export interface JobWatch {
  gaps: Gap[];
  /** All of them as they are now, newest first. */
  jobs(): JobView[];
  /** Why they may be out of date. A lost watch is opened again by itself. */
  failure(): string | undefined;
}

export interface WatchJobsOptions extends Selection {
  /** Ends the watch. */
  signal: AbortSignal;
  /** For each change after the first list. `current` is undefined for a job that is gone. */
  onChange(current: JobView | undefined, previous: JobView | undefined): void;
  /** The same, until the first list is complete. */
  onFirstList?: WatchJobsOptions["onChange"];
}

/** Asks the API server which kinds the caller can list. */
export async function readableKinds({ kube, kinds }: Access, selection: Selection, signal?: AbortSignal) {
  const readable: KindSpec[] = [];
  const gaps = await eachReadable(kinds, async (kind) => {
    const query = { labelSelector: selection.labelSelector, limit: 1 };
    await kube.request({ method: "GET", path: pathOf(kind.resource, selection), query }, { signal });
    readable.push(kind);
  });
  return { readable, gaps };
}

/** Resolves once the first list of every readable kind is in. */
export async function watchJobs(access: Access, options: WatchJobsOptions): Promise<JobWatch> {
  const { signal, onChange, onFirstList, ...selection } = options;
  // An informer tries for ever, so whether a kind can be read is asked first.
  const { readable, gaps } = await readableKinds(access, selection, signal);
  signal.throwIfAborted();
  let isListed = false;
  const informers = readable.map(
    ({ resource, view }) =>
      new Informer<KubeObject, JobView>(access.kube, {
        ...selection,
        resource,
        log,
        keep: view,
        onChange: (current, previous) => (isListed ? onChange : onFirstList)?.(current, previous),
      }),
  );
  for (const informer of informers) signal.addEventListener("abort", () => informer.stop(), { once: true });
  await Promise.all(informers.map(({ ready }) => ready));
  isListed = true;
  return {
    gaps,
    jobs: () => informers.flatMap((informer) => [...informer.values()]).sort(newestFirst),
    failure: () => informers.find(({ failing }) => failing)?.failing?.message,
  };
}

/** Resolves with the job once `isReached` holds, which sees every change. Fails if the job is deleted first. */
export async function awaitJob(
  kube: Kube,
  job: Job,
  isReached: (job: Job) => boolean,
  signal?: AbortSignal,
): Promise<Job> {
  signal?.throwIfAborted();
  if (isReached(job)) return job;
  const { kind, view } = job;
  let stop = () => {};
  return new Promise<Job>((resolve, reject) => {
    const informer: Informer<KubeObject, Job> = new Informer(kube, {
      resource: kind.resource,
      namespace: view.namespace,
      fieldSelector: `metadata.name=${view.name}`,
      log,
      keep: (object) => jobOf(kind, object),
      onChange(current) {
        if (current?.view.uid !== view.uid) reject(deleted(view));
        else if (isReached(current)) resolve(current);
      },
      onForbidden: () =>
        reject(new AccessError("Invalid", `${titleOf(view)} cannot be followed: ${informer.failing?.message}`)),
    });
    void informer.ready.then(() => informer.size === 0 && reject(deleted(view)));
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    stop = () => {
      signal?.removeEventListener("abort", abort);
      informer.stop();
    };
  }).finally(() => stop());
}
