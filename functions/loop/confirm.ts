import type { Stored } from "../../lib/kube/types.ts";
import type { Interruption } from "../../lib/protocol/event.ts";
import { stale } from "./outcome.ts";
import type { ReconcileScope } from "./scope.ts";

/** For a write that no version of the object guards: interrupts unless the object is as the decision saw it. */
export async function confirmCurrent(
  { kube, resource }: Pick<ReconcileScope, "kube" | "resource">,
  { metadata }: Stored,
): Promise<Interruption | undefined> {
  const live = await kube.get(resource, metadata, { metadataOnly: true });
  const isSame = live?.metadata.resourceVersion === metadata.resourceVersion;
  return isSame ? undefined : stale(`the ${resource.kind} has changed`);
}
