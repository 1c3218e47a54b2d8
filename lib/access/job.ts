import type { KindSpec } from "../job/kind-spec.ts";
import type { JobView } from "../job/view.ts";
import type { Kube } from "../kube/client.ts";
import type { Resource } from "../kube/resources.ts";
import type { Stored } from "../kube/types.ts";

/** One person's connection, and the kinds that there may be. */
export interface Access {
  kube: Kube;
  kinds: KindSpec[];
}

/** One object of any kind, as it was last read. */
export interface Job {
  kind: KindSpec;
  object: Stored;
  view: JobView;
}

/** A request that cannot be met, for a reason other than the API server's refusal. */
export class AccessError extends Error {
  override name = "AccessError";

  constructor(
    readonly reason: "NotFound" | "Ambiguous" | "Invalid" | "Conflict",
    message: string,
  ) {
    super(message);
  }
}

export const jobOf = (kind: KindSpec, object: Stored): Job => ({ kind, object, view: kind.view(object) });

export const groupOf = ({ apiVersion }: Pick<Resource, "apiVersion">) => apiVersion.split("/")[0];

/** A kind's one unambiguous name, as `kubectl get -o name` prints it: `sparkapplication.spark.apache.org`. */
export const kindName = (of: Pick<Resource, "apiVersion" | "kind">) => `${of.kind.toLowerCase()}.${groupOf(of)}`;

export const titleOf = ({ kind, name }: JobView) => `${kind} ${name}`;

/** The job as it is now. One that has taken its name since is not the same job. */
export async function reread(kube: Kube, { kind, view }: Job, signal?: AbortSignal): Promise<Job> {
  const object = await kube.get(kind.resource, view, { signal });
  if (object?.metadata.uid !== view.uid) throw deleted(view);
  return jobOf(kind, object);
}

export const deleted = (view: JobView) => new AccessError("NotFound", `${titleOf(view)} was deleted.`);
