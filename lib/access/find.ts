import type { KindSpec } from "../job/kind-spec.ts";
import { hasCode } from "../kube/errors.ts";
import { type Access, AccessError, groupOf, type Job, jobOf, kindName } from "./job.ts";

/** The kinds that a word stands for, as with kubectl: the kind, its plural or a short name, with its group or without. */
export function kindsNamed(kinds: KindSpec[], word: string): KindSpec[] {
  const wanted = word.toLowerCase();
  const namesOf = ({ resource, crd }: KindSpec) =>
    [resource.kind.toLowerCase(), resource.plural, ...(crd().spec.names.shortNames ?? [])].flatMap((name) => [
      name,
      `${name}.${groupOf(resource)}`,
    ]);
  const exact = kinds.filter(({ resource }) => kindName(resource) === wanted);
  const named = exact.length > 0 ? exact : kinds.filter((kind) => namesOf(kind).includes(wanted));
  if (named.length > 0) return named;
  const known = kinds.map(({ resource }) => kindName(resource)).join(", ");
  throw new AccessError("Invalid", `There is no kind ${word}. Use one of: ${known}.`);
}

/** Finds `NAME` or `KIND/NAME` among the kinds that the caller may read. `fits` chooses among several of one name. */
export async function findJob(
  { kube, kinds }: Access,
  namespace: string,
  reference: string,
  fits: (kind: KindSpec) => boolean = () => true,
): Promise<Job> {
  const [, word, name] = /^(?:([^/]+)\/)?([a-z0-9][-a-z0-9.]{0,252})$/.exec(reference) ?? [];
  if (!name) throw new AccessError("Invalid", `"${reference}" is not a name. Write NAME or KIND/NAME.`);
  const candidates = word ? kindsNamed(kinds, word) : kinds;
  const refusals: Error[] = [];
  const reads = candidates.map(async (kind) => {
    try {
      const object = await kube.get(kind.resource, { namespace, name });
      return object ? [jobOf(kind, object)] : [];
    } catch (error) {
      if (!hasCode(error, 403)) throw error;
      refusals.push(error);
      return [];
    }
  });
  const all = (await Promise.all(reads)).flat();
  const fitting = all.filter(({ kind }) => fits(kind));
  const [job, ...others] = fitting.length > 0 ? fitting : all;
  if (job && others.length === 0) return job;
  if (job) {
    const choices = [job, ...others].map(({ view }) => `${kindName(view)}/${name}`).join(" or ");
    throw new AccessError("Ambiguous", `More than one kind has a ${name}. Write ${choices}.`);
  }
  if (refusals.length === candidates.length) throw refusals[0];
  throw new AccessError("NotFound", `${reference} was not found in the namespace ${namespace}.`);
}
