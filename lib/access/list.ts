import type { KindSpec } from "../job/kind-spec.ts";
import type { JobView } from "../job/view.ts";
import type { Selection } from "../kube/client.ts";
import { type ApiError, hasCode } from "../kube/errors.ts";
import { type Access, AccessError, type Job, jobOf, kindName } from "./job.ts";

/** A kind that could not be listed, because it is forbidden (403) or not installed (404). */
export interface Gap {
  kind: string;
  error: ApiError;
}

/** Reads each kind, and passes over those that are forbidden or not installed, unless all are. */
export async function eachReadable(kinds: KindSpec[], read: (kind: KindSpec) => Promise<void>): Promise<Gap[]> {
  const reads = kinds.map((kind) =>
    read(kind).then(
      () => [],
      (error): Gap[] | Promise<never> =>
        hasCode(error, 403, 404) ? [{ kind: kindName(kind.resource), error }] : Promise.reject(error),
    ),
  );
  const gaps = (await Promise.all(reads)).flat();
  if (gaps.length < kinds.length) return gaps;
  throw (
    gaps.find(({ error }) => error.code === 403)?.error ??
    new AccessError("NotFound", `The cluster has no ${gaps.map(({ kind }) => kind).join(" or ")}. Install sparkshard.`)
  );
}

export const newestFirst = (a: JobView, b: JobView) =>
  b.createdAt.localeCompare(a.createdAt) || a.namespace.localeCompare(b.namespace) || a.name.localeCompare(b.name);

export async function listJobs(
  { kube, kinds }: Access,
  selection: Selection,
): Promise<{ jobs: JobView[]; gaps: Gap[] }> {
  const jobs: JobView[] = [];
  const gaps = await eachReadable(kinds, async ({ resource, view }) => {
    for await (const { items } of kube.pages(resource, selection)) jobs.push(...items.map((object) => view(object)));
  });
  return { jobs: jobs.sort(newestFirst), gaps };
}

/** The jobs that a schedule has created and still keeps, newest first. */
export async function runsOf({ kube, kinds }: Access, { kind, view }: Job): Promise<Job[]> {
  const { runs } = kind.handling;
  const runKind = runs && kinds.find(({ resource }) => kindName(resource) === kindName(runs.resource));
  if (!runKind) return [];
  const labelSelector = `${runs.nameLabel}=${view.name}`;
  const objects = await kube.list(runs.resource, { namespace: view.namespace, labelSelector });
  return objects
    .filter(({ metadata }) => metadata.ownerReferences?.some(({ uid }) => uid === view.uid))
    .map((object) => jobOf(runKind, object))
    .sort((a, b) => newestFirst(a.view, b.view));
}
