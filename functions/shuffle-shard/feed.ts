import { NAMESPACES, NODES } from "../../lib/kube/resources.ts";
import type { Feed, Summary } from "../../lib/protocol/feed.ts";
import { moveRequestOf } from "../../lib/shuffle/move.ts";
import { LEDGER_NAME, OPT_IN_LABEL, OPT_IN_VALUE, SHUFFLE_LEDGERS, SHUFFLE_SHARDS } from "../../lib/shuffle/names.ts";
import { type NodePlace, placeOf } from "../../lib/shuffle/node-groups.ts";

export const SHUFFLE_FUNCTION = "shuffle-shard";

export interface NodeSummary extends Summary, NodePlace {}

interface ShardSummary extends Summary {
  asksToMove?: true;
}

/** Shards constrain each other, so every change reconciles the one ledger. */
export function shuffleFeed(nodeGroupLabel: string): Feed {
  const ownerName = () => LEDGER_NAME;
  const always = () => true;
  return {
    functionName: SHUFFLE_FUNCTION,
    resource: SHUFFLE_LEDGERS,
    scope: "cluster",
    dependents: {
      shards: {
        resource: SHUFFLE_SHARDS,
        labelSelector: "",
        ownerName,
        summarize: (shard): ShardSummary => ({
          resourceVersion: shard.metadata.resourceVersion,
          ...(moveRequestOf(shard) !== undefined && { asksToMove: true }),
        }),
        isBatched: ({ asksToMove }: ShardSummary) => !asksToMove,
        // The first hand-written shard arrives before there is a ledger.
        outlivesOwner: always,
      },
      nodes: {
        resource: NODES,
        labelSelector: nodeGroupLabel,
        ownerName,
        summarize: (node): NodeSummary => placeOf(node, nodeGroupLabel),
        isBatched: always,
      },
      namespaces: {
        resource: NAMESPACES,
        labelSelector: `${OPT_IN_LABEL}=${OPT_IN_VALUE}`,
        // A relay that may not list them leaves each tenant's shard to its first pod.
        optional: true,
        ownerName,
        summarize: ({ metadata }) => ({ resourceVersion: metadata.resourceVersion }),
        outlivesOwner: always,
      },
    },
  };
}
