import { resourceOf } from "../kube/resources.ts";
import type { StringMap } from "../kube/types.ts";

export const SHUFFLE_SHARDS = resourceOf({ apiVersion: "kube-shuffle-sharder.io/v1", kind: "ShuffleShard" });
export const SHUFFLE_LEDGERS = resourceOf({ apiVersion: "sparkshard.io/v1", kind: "ShuffleLedger" });

/** Overlap is a property of the whole cluster, so every operator in it shares this one ledger. */
export const LEDGER_NAME = "cluster";
export const LEDGER_FORMAT_VERSION = 1;

/** kube-shuffle-sharder's opt-in, on a namespace, a pod or an application. */
export const OPT_IN_LABEL = "kube-shuffle-sharder.io/affinity-injection";
export const OPT_IN_VALUE = "enabled";
export const DEFAULT_TENANT_LABEL = "kube-shuffle-sharder.io/tenant";
export const DEFAULT_NODE_GROUP_LABEL = "kube-shuffle-sharder.io/node-group";

/** Records the tenant that admission resolved. The user's own label is left alone, as a ReplicaSet may select by it. */
export const RESOLVED_TENANT_LABEL = "sparkshard.io/tenant";
export const NODE_GROUPS_ANNOTATION = "sparkshard.io/node-groups";
/** The id of a ledger entry, on its ShuffleShard and on the pods and applications admitted under it. */
export const ENTRY_LABEL = "sparkshard.io/shuffle-shard";

/** Gives the uid of the ledger that contains a ShuffleShard. One without the current uid asks to be imported. */
export const LEDGER_LABEL = "sparkshard.io/shuffle-ledger";
/** Labels a ShuffleShard that the operator chose, and may therefore free. */
export const ALLOCATED_LABEL = "sparkshard.io/allocated";
/** Keeps a deleted ShuffleShard until its ledger entry is retired. */
export const SHUFFLE_FINALIZER = "sparkshard.io/shuffle-shard";

/** On a ShuffleShard: asks for its tenant to be moved to these groups, or to any. */
export const MOVE_ANNOTATION = "sparkshard.io/move-to";
export const MOVE_ANYWHERE = "any";
/** On a driver that is deleted because its tenant moved before it had a node. */
export const MOVED_ANNOTATION = "sparkshard.io/tenant-moved";

export function optsIn(labels: StringMap | undefined): boolean {
  return labels?.[OPT_IN_LABEL] === OPT_IN_VALUE;
}

/** The labels of an application that its pods need in order to be admitted as the same tenant. */
export function shuffleLabelsOf(labels: StringMap | undefined, tenantLabel: string): StringMap {
  return Object.fromEntries(
    Object.entries(labels ?? {}).filter(([key]) => key === OPT_IN_LABEL || key === tenantLabel),
  );
}
