import { setImmediate as yieldToRequests } from "node:timers/promises";
import type { Stored } from "../../lib/kube/types.ts";
import { activeByTenant, allocate, type Shortage } from "../../lib/shuffle/allocate.ts";
import { contentOf } from "../../lib/shuffle/import.ts";
import type { NodeGroup } from "../../lib/shuffle/node-groups.ts";
import type { LedgerSpec, ShuffleShard } from "../../lib/shuffle/schema.ts";
import { type TenantRules, tenancyOf } from "../../lib/shuffle/tenant.ts";

/** One `kubectl apply` may bring a namespace and then its hand-written ShuffleShard. Times have whole seconds. */
const GRACE_MS = 2000;
/** The write that follows causes the next reconcile, which goes on with the rest. */
const SEARCH_MS = 2000;

export interface Newcomer {
  namespace: Stored;
  tenant: string;
  dueAt: number;
}

/** The namespaces that have opted in and whose tenant has no shard, those that have waited longest first. */
export function newcomersOf(
  ledger: LedgerSpec,
  namespaces: readonly Stored[],
  shards: readonly ShuffleShard[],
  rules: TenantRules,
  now: number,
): Newcomer[] {
  const active = activeByTenant(ledger);
  const written = new Set(shards.map((shard) => contentOf(shard).tenant));
  // Whoever deletes a ShuffleShard may be about to write the next one.
  const vacated = new Map(
    ledger.entries
      .filter(({ retired }) => retired)
      .map(({ tenant, removeAfter }) => [tenant, removeAfter ? Date.parse(removeAfter) : Infinity]),
  );
  const newcomers = namespaces.flatMap((namespace) => {
    const { tenant, optedIn } = tenancyOf(namespace, rules);
    const { deletionTimestamp, creationTimestamp, managedFields = [] } = namespace.metadata;
    if (!optedIn || deletionTimestamp || active.has(tenant) || written.has(tenant)) return [];
    const changes = [creationTimestamp, ...managedFields.map(({ time = creationTimestamp }) => time)].map(Date.parse);
    // A time far ahead is a wrong clock, and must not hold the tenant up.
    const changedAt = Math.max(0, ...changes.filter((time) => time <= now + GRACE_MS));
    return [{ namespace, tenant, dueAt: Math.max(changedAt + GRACE_MS, vacated.get(tenant) ?? 0) }];
  });
  return newcomers.sort((a, b) => a.dueAt - b.dueAt);
}

/** Gives them shards, until one is refused. Those after it would be refused for the same reason. */
export async function welcome(
  base: LedgerSpec,
  newcomers: readonly Newcomer[],
  groups: readonly NodeGroup[],
): Promise<{ ledger: LedgerSpec; shortage?: Shortage }> {
  const until = performance.now() + SEARCH_MS;
  const ledger = { ...base, entries: [...base.entries] };
  for (const tenant of new Set(newcomers.map((newcomer) => newcomer.tenant))) {
    const choice = allocate(ledger, { tenant, vouched: true }, { groups, now: Date.now(), random: Math.random });
    if (choice.kind !== "assigned") return { ledger, shortage: choice.kind };
    ledger.entries.push(choice.entry);
    if (performance.now() > until) break;
    await yieldToRequests();
  }
  return { ledger };
}
