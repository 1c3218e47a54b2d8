import { compact } from "../../lib/kube/json.ts";
import type { Resource } from "../../lib/kube/resources.ts";
import type { OwnerReference, Pod, PodStatus, StatefulSet, Stored, StringMap } from "../../lib/kube/types.ts";
import type { Summary } from "../../lib/protocol/feed.ts";
import { driftOf } from "./content.ts";
import { type MadeFrom, madeFromOf } from "./record.ts";

export interface OwnedName {
  apiVersion: string;
  kind: string;
  name: string;
}

/** All that decisions read of an object that a resource owns, or that has the name of one. */
export interface OwnedSummary extends OwnedName, Summary {
  uid: string;
  createdAt: string;
  /** Its `deletionTimestamp`. */
  deletedAt?: string;
  owners: Pick<OwnerReference, "kind" | "name" | "uid">[];
  labels: StringMap;
  madeFrom?: MadeFrom;
  /** How it differs from what the API server stored at our last write. Never set for a pod. */
  drift?: ReturnType<typeof driftOf>;
  /** Of a StatefulSet. `updated` counts the pods of its present template, and is 0 until its controller has seen that. */
  replicas?: { wanted: number; updated: number };
  /** Of a pod. */
  podStatus?: PodStatus;
}

/** The items of a list do not say what they are, so the resource does. */
export function summarizeOwned(
  { apiVersion, kind }: Pick<Resource, "apiVersion" | "kind">,
  object: Stored,
): OwnedSummary {
  const { name, uid, creationTimestamp, deletionTimestamp, ownerReferences = [], labels = {} } = object.metadata;
  return compact({
    apiVersion,
    kind,
    name,
    uid,
    createdAt: creationTimestamp,
    deletedAt: deletionTimestamp,
    owners: ownerReferences.map(({ kind, name, uid }) => ({ kind, name, uid })),
    labels,
    madeFrom: madeFromOf(object),
    drift: kind === "Pod" ? undefined : driftOf({ ...object, kind }),
    replicas: kind === "StatefulSet" ? countReplicas(object) : undefined,
    podStatus: kind === "Pod" ? (object as Pod).status : undefined,
  });
}

function countReplicas({ metadata, spec, status }: StatefulSet): OwnedSummary["replicas"] {
  const isSeen = status?.observedGeneration === metadata?.generation;
  return { wanted: spec?.replicas ?? 1, updated: (isSeen && status?.updatedReplicas) || 0 };
}

export const isOwnedBy = ({ owners }: OwnedSummary, ownerUid: string) => owners.some(({ uid }) => uid === ownerUid);
export const idOf = ({ kind, name }: Pick<OwnedName, "kind" | "name">) => `${kind} ${name}`;
