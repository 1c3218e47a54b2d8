import { createHash } from "node:crypto";
import type { Problem } from "../schema/problem.ts";
import { DNS_SUBDOMAIN, LABEL_VALUE } from "../spark/kube-syntax.ts";
import type { ShuffleShard } from "./schema.ts";

export const MAX_SHARD_SIZE = 64;

export const LABEL_VALUE_RULE = LABEL_VALUE.expected;

/** Tenants and node groups are both named by label values. */
export function isLabelValue(text: unknown): text is string {
  return typeof text === "string" && text !== "" && LABEL_VALUE.accepts(text);
}

function sha256(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** kube-shuffle-sharder's hash. It cannot tell {a, bc} from {ab, c}, so it is reported and never compared. */
export function shardHash(groups: readonly string[]): string {
  return sha256(groups.toSorted().join(""));
}

/** Names a shard after its tenant, unless the tenant has characters that an object's name does not allow. */
export function shardNameOf(tenant: string): string {
  if (DNS_SUBDOMAIN.accepts(tenant)) return tenant;
  return `${tenant.toLowerCase().replace(/[^a-z0-9]+/g, "-")}.${sha256(tenant).slice(0, 10)}`;
}

/** Checks a ShuffleShard without the ledger. The messages contain kube-shuffle-sharder's wording. */
export function shardProblems({ metadata, spec }: ShuffleShard): Problem[] {
  const problems: Problem[] = [];
  const report = (field: string, message: string) => problems.push({ field, message });

  if (!spec?.tenant) report("spec.tenant", "must not be empty");
  else if (!isLabelValue(spec.tenant)) report("spec.tenant", `must be ${LABEL_VALUE_RULE}`);
  else if (metadata?.name !== shardNameOf(spec.tenant)) {
    report("metadata.name", `must be "${shardNameOf(spec.tenant)}", so that a tenant has one ShuffleShard`);
  }

  return [...problems, ...groupProblems("spec.nodeGroups", Array.isArray(spec?.nodeGroups) ? spec.nodeGroups : [])];
}

export function groupProblems(field: string, groups: readonly string[]): Problem[] {
  const problems: Problem[] = [];
  const report = (field: string, message: string) => problems.push({ field, message });
  if (groups.length < 2) report(field, "must contain at least 2 elements");
  if (groups.length > MAX_SHARD_SIZE) report(field, `must contain at most ${MAX_SHARD_SIZE} elements`);
  if (groups.includes("")) report(field, "must not contain an empty string");
  if (new Set(groups).size < groups.length) report(field, "must contain unique elements");
  const malformed = groups.findIndex((group) => group !== "" && !isLabelValue(group));
  if (malformed >= 0) report(`${field}[${malformed}]`, `must be ${LABEL_VALUE_RULE}`);
  return problems;
}

export function describeShardProblems(problems: Problem[]): string {
  return problems.map(({ field, message }) => `${field} ${message}`).join("; ");
}
