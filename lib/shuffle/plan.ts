import { fixedPartitions, lossShares, randomLossShares } from "./blast-radius.ts";
import { LEDGER_FORMAT_VERSION } from "./names.ts";
import { mostTenants } from "./overlap.ts";
import { fill, type Room, roomLeft } from "./room.ts";
import type { ShufflePolicy } from "./schema.ts";

const WITHIN_MS = 5000;
/** The odds change little beyond this many tenants, so no more are placed unless they are asked for. */
const DEFAULT_TENANTS = 1000;

export interface PlanQuestion extends ShufflePolicy {
  groups: number;
  zones: number;
  tenants?: number;
}

export interface TenantPlan extends PlanQuestion {
  fit: Room;
  /** No way of choosing shards fits more. */
  upperBound: number;
  /** How many tenants the odds are for: those asked for, if they fit. */
  placed: number;
  /** One tenant ruins all its groups. Item j is the chance that a given other tenant loses exactly j of its own. */
  odds: Record<"shuffleShards" | "randomShards" | "fixedPartitions", number[]>;
}

/** Tries a layout with the real allocator, and no cluster. */
export async function planTenants(question: PlanQuestion): Promise<TenantPlan> {
  const { groups: groupCount, zones, shardSize, maxOverlap, tenants = DEFAULT_TENANTS } = question;
  const policy = { shardSize, maxOverlap };
  const empty = { formatVersion: LEDGER_FORMAT_VERSION, policy, entries: [] };
  const names = Array.from({ length: groupCount }, (_, index) => `group-${index}`);
  const groups = names.map((name, index) => ({ name, zone: `zone-${index % zones}` }));
  const fit = await roomLeft(empty, groups, { most: Infinity, withinMs: WITHIN_MS });
  const { added } = await fill(empty, groups, { most: Math.min(tenants, fit.tenants), withinMs: 2 * WITHIN_MS });
  const odds = {
    shuffleShards: lossShares(
      added.map((entry) => entry.groups),
      shardSize,
    ),
    randomShards: randomLossShares(groupCount, shardSize),
    fixedPartitions: lossShares(fixedPartitions(names, shardSize, added.length), shardSize),
  };
  return { ...question, fit, upperBound: mostTenants(groupCount, policy), placed: added.length, odds };
}
