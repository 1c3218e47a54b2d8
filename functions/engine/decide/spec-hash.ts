import { createHash } from "node:crypto";
import { parseQuantity } from "../../../lib/spark/units.ts";

/** Raise this with any change to what is hashed. Older fingerprints are then stamped anew, and no job restarts. */
const VERSION = "1:";

export function isComparable(fingerprint: string | undefined): boolean {
  return fingerprint?.startsWith(VERSION) === true;
}

export const hashSpec = (spec: object) => VERSION + evenHash(spec);

/** A cluster's revisions are made with this alone, so another result restarts every cluster. */
export function evenHash(spec: object): string {
  return createHash("sha256").update(canonical(spec, "")).digest("base64url").slice(0, 22);
}

const QUANTITY =
  /\.(resources\.(requests|limits)\..+|emptyDir\.sizeLimit|resourceFieldRef\.divisor)$|^\.batchSchedulerOptions\.resources\./;
const DROPPED_WHEN_EMPTY = /\.(env\.value|volumeMounts\.readOnly|persistentVolumeClaim\.readOnly)$/;

/** Sorts keys, and evens out what Go clients change when they rewrite an object: empty parts and units. */
function canonical(value: unknown, path: string): string {
  if (value === undefined || value === null || (!value && DROPPED_WHEN_EMPTY.test(path))) return "";
  if (typeof value !== "object") {
    return JSON.stringify((QUANTITY.test(path) ? parseQuantity(String(value)) : undefined) ?? value);
  }
  if (Array.isArray(value)) return value.length > 0 ? `[${value.map((item) => canonical(item, path)).join(",")}]` : "";
  const members = Object.entries(value)
    .map(([key, member]) => [key, canonical(member, `${path}.${key}`)] as const)
    .filter(([, text]) => text !== "")
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return members.length > 0 ? `{${members.map(([key, text]) => `${JSON.stringify(key)}:${text}`).join(",")}}` : "";
}
