import type { Logger } from "pino";
import type { ObjectName } from "../kube/resources.ts";
import type { KubeObject, Stored, StringMap } from "../kube/types.ts";

/** The last summary of a deleted dependent. `goneAt` is when the relay learnt of it, in RFC 3339. */
export type Deleted<Kept> = Kept & { goneAt: string };

/** The body of a CloudEvent from the relay: what its watches show of one object. It may be out of date. */
export interface Snapshot<T extends KubeObject = KubeObject, Dependents = Record<string, unknown[]>>
  extends ObjectName {
  /** Absent when the object is gone, and also when this relay merely does not see it. */
  object?: Stored<T>;
  dependents: Partial<Dependents>;
  /** What each feed's `keepAfterDeletion` keeps, oldest first. A relay that restarts or hands over forgets these. */
  deleted?: { [Name in keyof Dependents]?: Dependents[Name] extends (infer Kept)[] ? Deleted<Kept>[] : never };
  /** The optional dependents that the relay has not listed yet or, with an error, cannot watch. */
  unwatched?: { [Name in keyof Dependents]?: { error?: string } };
  /** The namespace's `sparkshard.io/` annotations, by their whole keys. Absent if the relay may not read them. */
  namespaceAnnotations?: StringMap;
  /** For how long the events about this object have been failing, so that a function can tell a lasting fault. */
  failingForMs?: number;
  /** The namespace is no longer this operator's, so its finalizers there must be removed. */
  deselected?: boolean;
}

/** One status write. Each is guarded by a resourceVersion, so no other reply ever reports the same one. */
export interface StateChange {
  from: string;
  to: string;
  /** Metrics that the write moves, by name: an amount to count or a value to observe. */
  measures?: Record<string, number>;
  /** The cause, if the write records a failed attempt. */
  failedBy?: string;
}

/** Filled in as a reconcile goes, so that a reconcile that fails halfway still reports what it did. */
export interface Reply {
  /** When to call again even if nothing changes, in RFC 3339. */
  wakeAt?: string;
  /** resourceVersions that this reconcile wrote over. A snapshot that still shows one is not worth sending. */
  outdated: string[];
  changes: StateChange[];
}

export interface ReconcileContext {
  /** Carries the object's name and the event's id. */
  log: Logger;
  reply: Reply;
}

/** Why a reconcile ended early although no API call failed: its snapshot is old, or something else is in the way. */
export interface Interruption {
  interrupted: "stale" | "blocked";
  message: string;
}

/** Holds nothing between calls. After an interruption or an exception, the relay tries again. */
export type ReconcileFunction<T extends KubeObject = KubeObject, Dependents = Record<string, unknown[]>> = (
  snapshot: Snapshot<T, Dependents>,
  context: ReconcileContext,
) => Promise<Interruption | undefined>;

export const eventType = (functionName: string) => `io.sparkshard.reconcile.${functionName}`;
export const functionPath = (functionName: string) => `/reconcile/${functionName}`;
