import { createHash } from "node:crypto";
import { isObject } from "../../lib/kube/json.ts";
import type { KubeObject } from "../../lib/kube/types.ts";

/** A `MadeFrom`, as JSON. An object of the resource's that lacks it was made by another operator. */
export const MADE_FROM_ANNOTATION = "sparkshard.io/made-from";

/**
 * The object as the API server stored it, with its defaults and whatever webhooks added: a digest and, for a
 * StatefulSet, also that of its pod template and its generation, with dots between.
 */
export const STORED_AS_ANNOTATION = "sparkshard.io/stored-as";

/** What was last asked of an object, so that an edit can be told from what others have done to it. */
export interface MadeFrom {
  revision: string;
  replicas?: number;
  /** The digest of the labels and annotations that were asked for, and their keys. */
  metadata: string;
  labels: string[];
  annotations: string[];
}

/** The same for any order of keys. */
export function digest(value: unknown): string {
  const sorted = (_: string, child: unknown) =>
    isObject(child) ? Object.fromEntries(Object.entries(child).sort(([a], [b]) => (a < b ? -1 : 1))) : child;
  return createHash("sha256").update(JSON.stringify(value, sorted)).digest("base64url").slice(0, 22);
}

/** Anyone who may edit the object can spoil the annotation. One that cannot be read matches nothing. */
export function madeFromOf({ metadata }: KubeObject): MadeFrom | undefined {
  const text = metadata?.annotations?.[MADE_FROM_ANNOTATION];
  if (text === undefined) return undefined;
  try {
    const { revision, replicas, metadata, labels, annotations } = JSON.parse(text) as MadeFrom;
    return { revision, replicas, metadata, labels: labels.map(String), annotations: annotations.map(String) };
  } catch {
    return { revision: "", metadata: "", labels: [], annotations: [] };
  }
}
