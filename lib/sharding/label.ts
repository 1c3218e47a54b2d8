import { hash } from "node:crypto";
import type { ObjectName } from "../kube/resources.ts";
import type { KubeObject } from "../kube/types.ts";
import type { Problem } from "../schema/problem.ts";
import { SCHEDULED_APP_NAME_LABEL, SHARD_LABEL } from "./names.ts";

/** The labels are 0 to 100 inclusive. */
export const SHARD_COUNT = 101;

/** Only the plain spelling counts, because label selectors compare text. */
export function isShardLabel(value: unknown): value is string {
  return typeof value === "string" && /^(\d|[1-9]\d|100)$/.test(value);
}

export function shardLabelOf(object: KubeObject | null | undefined): string | undefined {
  const value = object?.metadata?.labels?.[SHARD_LABEL];
  return isShardLabel(value) ? value : undefined;
}

export function shardLabelFor(seed: string): string {
  return String(hash("sha256", seed, "buffer").readUInt32BE(0) % SHARD_COUNT);
}

/** Chooses the label for an object that has none. A schedule's runs get the schedule's, as its relay must see them. */
export function defaultShardLabel({ namespace, name }: ObjectName, object?: KubeObject): string {
  return shardLabelFor(`${namespace}/${object?.metadata?.labels?.[SCHEDULED_APP_NAME_LABEL] || name}`);
}

export function shardLabelProblems(object: KubeObject): Problem[] {
  const value = object.metadata?.labels?.[SHARD_LABEL];
  if (value === undefined || isShardLabel(value)) return [];
  const message = 'must be a whole number from "0" to "100"; leave the label out to have one assigned';
  return [{ field: `metadata.labels[${SHARD_LABEL}]`, message }];
}
