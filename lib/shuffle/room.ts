import { setImmediate as yieldToOthers } from "node:timers/promises";
import { allocate, entryBytes, ledgerBytes, MAX_LEDGER_BYTES } from "./allocate.ts";
import type { NodeGroup } from "./node-groups.ts";
import { combinations, overlapLimit } from "./overlap.ts";
import type { LedgerEntry, LedgerSpec } from "./schema.ts";

/** Stands for the tenants to come, where their names count towards the ledger's size. */
const TYPICAL_NAME = "tenant-000";

/** How many more tenants would get a shard. */
export interface Room {
  tenants: number;
  /** Under an overlap limit the count depends on the random choices to come. `AtLeast` is a trial that was cut short. */
  precision: "Exact" | "About" | "AtLeast";
}

export interface Effort {
  most: number;
  withinMs: number;
}

/** Marsaglia's xorshift. The same ledger then gives the same count, so a metric does not flicker. */
export function seededRandom(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1) | 1;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** Gives made-up tenants their shards with the real allocator, until it refuses one or the effort is spent. */
export async function fill(ledger: LedgerSpec, groups: readonly NodeGroup[], { most, withinMs }: Effort, seed = 0) {
  const until = performance.now() + withinMs;
  const random = seededRandom(seed);
  const entries = [...ledger.entries];
  const added: LedgerEntry[] = [];
  while (added.length < most) {
    // No real tenant has a space in its name.
    const claim = { tenant: `new ${added.length}`.padEnd(TYPICAL_NAME.length), vouched: true };
    const choice = allocate({ ...ledger, entries }, claim, { groups, now: 0, random });
    if (choice.kind !== "assigned") return { added, shortage: choice.kind };
    entries.push(choice.entry);
    added.push(choice.entry);
    if (performance.now() > until) break;
    await yieldToOthers();
  }
  return { added };
}

/** Neither n choose k nor any bound says what is left under an overlap limit, so the rest are tried. */
export async function roomLeft(ledger: LedgerSpec, groups: readonly NodeGroup[], effort: Effort): Promise<Room> {
  const counted = countDistinct(ledger, groups);
  if (counted) return counted;
  const { added, shortage } = await fill(ledger, groups, effort);
  if (!shortage) return { tenants: added.length, precision: "AtLeast" };
  return { tenants: added.length, precision: added.length === 0 && shortage !== "undecided" ? "Exact" : "About" };
}

/** Where shards need only differ, each takes one combination. A larger one would rule out several. */
function countDistinct(ledger: LedgerSpec, groups: readonly NodeGroup[]): Room | undefined {
  const { policy, entries } = ledger;
  const { shardSize } = policy;
  if (overlapLimit(policy) < shardSize - 1 || entries.some((entry) => entry.groups.length > shardSize))
    return undefined;
  const names = new Set(groups.map(({ name }) => name));
  const taken = entries
    .filter((entry) => entry.groups.length === shardSize && entry.groups.every((name) => names.has(name)))
    .map((entry) => entry.groups.toSorted().join());
  const free = combinations(names.size, shardSize) - new Set(taken).size;
  const typical = entryBytes({ tenant: TYPICAL_NAME, groups: [...names].slice(0, shardSize) });
  const storable = Math.max(0, Math.ceil((MAX_LEDGER_BYTES - ledgerBytes(ledger)) / typical));
  return free <= storable ? { tenants: free, precision: "Exact" } : { tenants: storable, precision: "About" };
}
