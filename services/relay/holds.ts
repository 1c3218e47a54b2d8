import pLimit from "p-limit";
import { ADMITTED_BY_ANNOTATION, DRIVER_FINALIZER, OPERATOR_LABEL } from "../../lib/job/names.ts";
import type { Kube, Selection } from "../../lib/kube/client.ts";
import { retryOnConflict } from "../../lib/kube/conflict.ts";
import { hasCode } from "../../lib/kube/errors.ts";
import { PODS, type Resource } from "../../lib/kube/resources.ts";
import type { KubeObject, Stored } from "../../lib/kube/types.ts";

const PATCHES_AT_ONCE = 16;

/** A kind, with the finalizers that the operator puts on it. */
export interface Hold {
  resource: Resource;
  finalizers: string[];
}

export const DRIVERS: Hold = { resource: PODS, finalizers: [DRIVER_FINALIZER] };

export function isHeld({ finalizers }: Hold, { metadata }: Stored): boolean {
  return metadata.finalizers?.some((finalizer) => finalizers.includes(finalizer)) === true;
}

/** Lists the metadata of the objects that have the finalizer. A kind that is not installed has none. */
export async function listHeld(kube: Kube, hold: Hold, selection: Selection, signal?: AbortSignal): Promise<Stored[]> {
  const held: Stored[] = [];
  try {
    for await (const { items } of kube.pages(hold.resource, selection, { metadataOnly: true, signal })) {
      held.push(...items.filter((object) => isHeld(hold, object)));
    }
  } catch (error) {
    if (!hasCode(error, 404)) throw error;
  }
  return held;
}

/**
 * Operators share the finalizers' names, so the label says whose one is. Without the label, a finalizer that is named
 * after another API's operator is ours only if we added it or wrote the status.
 */
export async function isOurHold(kube: Kube, hold: Hold, { metadata }: Stored, operatorNamespace: string) {
  const label = metadata.labels?.[OPERATOR_LABEL];
  if (label) return label === operatorNamespace;
  if (hold.finalizers.every((finalizer) => finalizer.startsWith("sparkshard.io/"))) return true;
  if (metadata.annotations?.[ADMITTED_BY_ANNOTATION] === operatorNamespace) return true;
  const object = await kube.get<KubeObject & { status?: { sparkshard?: object } }>(hold.resource, metadata);
  const written = object?.metadata.managedFields?.filter(({ manager }) => manager === "sparkshard");
  return object?.status?.sparkshard !== undefined || JSON.stringify(written ?? []).includes('"f:finalizers"');
}

/** Leaves a later object of the same name alone. */
export function letGo(kube: Kube, hold: Hold, { metadata: seen }: Stored): Promise<void> {
  return retryOnConflict(async () => {
    const object = await kube.get(hold.resource, seen, { metadataOnly: true });
    if (object?.metadata.uid !== seen.uid || !isHeld(hold, object)) return;
    const { resourceVersion, finalizers = [] } = object.metadata;
    const metadata = { resourceVersion, finalizers: finalizers.filter((name) => !hold.finalizers.includes(name)) };
    await kube.patch(hold.resource, seen, { metadata }, { metadataOnly: true }).catch((error) => {
      if (!hasCode(error, 404)) throw error;
    });
  });
}

/** Removes this operator's finalizer from every object of a kind, and resolves with how many had it. */
export async function letAllGo(kube: Kube, hold: Hold, namespace: string | undefined, operatorNamespace: string) {
  const limit = pLimit(PATCHES_AT_ONCE);
  const release = async (object: Stored) => {
    const isOurs = await isOurHold(kube, hold, object, operatorNamespace);
    if (isOurs) await letGo(kube, hold, object);
    return isOurs;
  };
  const held = await listHeld(kube, hold, { namespace });
  return (await Promise.all(held.map((object) => limit(release, object)))).filter(Boolean).length;
}
