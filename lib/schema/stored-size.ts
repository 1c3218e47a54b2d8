import type { KubeObject, StringMap } from "../kube/types.ts";
import { measure } from "./limits.ts";
import type { Problem } from "./problem.ts";

export const MAX_ANNOTATION_BYTES = 256 * 1024;
/** etcd's default limit for one write. */
const MAX_STORED_BYTES = 1536 * 1024;
const STATUS_ROOM_BYTES = 32 * 1024;
export const MAX_OBJECT_BYTES = MAX_STORED_BYTES - STATUS_ROOM_BYTES;

export const inKib = (bytes: number) => `${Math.ceil(bytes / 1024).toLocaleString("en")} KiB`;

/** As the API server counts annotations: the UTF-8 of every key and value. */
export function annotationBytes(annotations: StringMap = {}): number {
  return Object.entries(annotations).reduce((sum, [key, value]) => sum + Buffer.byteLength(key + value), 0);
}

/** Refuses a custom resource that could not be stored, or that would leave no room for its status. */
export function storedSizeProblems({ status: _, metadata, ...body }: KubeObject & { status?: unknown }): Problem[] {
  // The API server drops managedFields from an object that is too large with them.
  const stored = { ...body, metadata: { ...metadata, managedFields: undefined } };
  if (measure(stored).mostBytes <= MAX_OBJECT_BYTES) return [];
  const text = JSON.stringify(stored);
  // Go writes each of these as an escape of six bytes.
  const bytes = Buffer.byteLength(text.replace(/[<>&\u2028\u2029]/g, "\\u0000"));
  if (bytes <= MAX_OBJECT_BYTES) return [];
  const message =
    `makes the object ${inKib(bytes)} as it is stored, and past ${inKib(MAX_OBJECT_BYTES)} its status would not fit; ` +
    "move large values to a ConfigMap or a file";
  return [{ field: "spec", message }];
}
