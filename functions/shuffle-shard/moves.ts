import { entryFinder } from "../../lib/shuffle/lifecycle.ts";
import { moveRequestOf, moveTenant, refusalPrefix } from "../../lib/shuffle/move.ts";
import { ENTRY_LABEL } from "../../lib/shuffle/names.ts";
import type { SizedGroup } from "../../lib/shuffle/node-groups.ts";
import type { LedgerSpec, ShuffleShard } from "../../lib/shuffle/schema.ts";

/**
 * Makes the moves that ShuffleShards ask for. A request counts only on the object that stands for the active entry,
 * and the move retires that entry, so no request is met twice.
 */
export function applyMoves(
  base: LedgerSpec,
  ledgerUid: string,
  shards: readonly ShuffleShard[],
  groups: readonly SizedGroup[],
): { ledger: LedgerSpec; refusals: Map<string, string> } {
  const entryOf = entryFinder(base, ledgerUid);
  const refusals = new Map<string, string>();
  let ledger = base;
  for (const shard of shards) {
    const request = moveRequestOf(shard);
    if (request === undefined || shard.metadata?.deletionTimestamp) continue;
    const entry = entryOf(shard);
    if (!entry || entry.id !== shard.metadata?.labels?.[ENTRY_LABEL]) continue;
    const moved = moveTenant(ledger, entry.tenant, request, { groups, random: Math.random });
    if ("refusal" in moved) refusals.set(entry.tenant, refusalPrefix(request) + moved.refusal);
    else ledger = moved.ledger;
  }
  return { ledger, refusals };
}
