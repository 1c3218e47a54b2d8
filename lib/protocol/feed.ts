import type { JobView } from "../job/view.ts";
import type { Resource } from "../kube/resources.ts";
import type { KubeObject, Stored } from "../kube/types.ts";

export interface Summary {
  /** Present where a function writes to the object, so that the relay can wait for that write. */
  resourceVersion?: string;
}

/** Objects whose changes are a reason to look at their owner, such as an application's pods. */
export interface DependentFeed<T extends KubeObject = KubeObject, Kept extends Summary = Summary> {
  resource: Resource;
  labelSelector: string;
  /** The cluster may not serve this kind, so snapshots are sent without waiting for its list. */
  optional?: boolean;
  /** The name, in the same namespace, of the object that this one belongs to. */
  ownerName(object: Stored<T>): string | undefined;
  summarize(object: Stored<T>): Kept;
  /** Whether a change may wait for others like it, as an executor's can. */
  isBatched?(summary: Kept): boolean;
  /** Whether it is worth a call even when its owner is gone. */
  outlivesOwner?(summary: Kept): boolean;
  /** Whether it has this operator's finalizer, which must be removed when its namespace is deselected. */
  hasFinalizer?(summary: Kept): boolean;
  /** Those of the summaries that are provably this owner's. Only they are given its shard label. */
  belongingTo?(ownerUid: string, summaries: Kept[]): Kept[];
  /**
   * Whether a deleted one stays in `Snapshot.deleted`. It is asked before each event, and the first no is final. Only
   * the newest 1,000 of an owner are kept. `goneAt` is in RFC 3339.
   */
  keepAfterDeletion?(summary: Kept, owner: Stored, goneAt: string): boolean;
  /** Whether it counts as a running executor in the metrics. */
  isRunning?(summary: Kept): boolean;
}

/** What the relay watches on behalf of one function. */
export interface Feed<T extends KubeObject = KubeObject> {
  functionName: string;
  resource: Resource;
  /** Namespaced objects carry a shard label and are divided among relays; cluster-scoped ones go with label 0. */
  scope: "namespaced" | "cluster";
  /** For the scope `cluster`: the objects are in namespaces all the same, and are watched where jobs run. */
  inNamespaces?: boolean;
  /** The cluster may not serve this kind, or allow it to be watched, and the relay is fit without it. */
  optional?: boolean;
  dependents?: Record<string, DependentFeed>;
  /** Leaves out of an event the dependents that its function would not look at. */
  condense?(object: Stored<T> | undefined, dependents: Partial<Record<string, Summary[]>>): Record<string, Summary[]>;
  /** Objects that nothing has been done for yet queue apart, so that a burst of them delays no other. */
  isNew?(object: Stored<T>): boolean;
  /** Whether the object itself has this operator's finalizer. */
  hasFinalizer?(object: Stored<T>): boolean;
  /** Set for a kind of application, which the metrics count. */
  view?(object: Stored<T>): JobView;
  /** Keeps it out of the metrics that Kubeflow defines for applications. */
  ownMetrics?: boolean;
  /** What the metrics call the state of an application that has none yet. */
  initialState?: string;
  /** Set for a schedule: when its next run is owed, if one is. The metrics say how late it is. */
  dueAt?(object: Stored<T>): number | undefined;
}
