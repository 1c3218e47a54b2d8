import type { Resource } from "../../lib/kube/resources.ts";
import type { KubeObject } from "../../lib/kube/types.ts";
import type { DependentFeed } from "../../lib/protocol/feed.ts";
import { isOwnedBy, type OwnedSummary, summarizeOwned } from "./summary.ts";

/** Watches the objects of one kind that have their owner's name in this label. */
export function ownedFeed(
  resource: Resource,
  nameLabel: string,
  labelSelector = nameLabel,
): DependentFeed<KubeObject, OwnedSummary> {
  return {
    resource,
    labelSelector,
    ownerName: ({ metadata }) => metadata.labels?.[nameLabel],
    summarize: (object) => summarizeOwned(resource, object),
    belongingTo: (ownerUid, all) => all.filter((object) => isOwnedBy(object, ownerUid)),
  };
}
