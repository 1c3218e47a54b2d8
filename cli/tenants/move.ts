import { followsTenant } from "../../lib/job/follows-tenant.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { retryOnConflict } from "../../lib/kube/conflict.ts";
import { hasCode } from "../../lib/kube/errors.ts";
import { PODS } from "../../lib/kube/resources.ts";
import type { Stored } from "../../lib/kube/types.ts";
import { activeByTenant } from "../../lib/shuffle/allocate.ts";
import { MOVED, moveRequestOf, refusalPrefix } from "../../lib/shuffle/move.ts";
import { ENTRY_LABEL, MOVE_ANNOTATION, MOVE_ANYWHERE, SHUFFLE_SHARDS } from "../../lib/shuffle/names.ts";
import { sameGroups } from "../../lib/shuffle/overlap.ts";
import type { LedgerEntry, ShuffleShard } from "../../lib/shuffle/schema.ts";
import { describeShardProblems, groupProblems, shardNameOf } from "../../lib/shuffle/shard.ts";
import { readLedger, UNSCHEDULED } from "../../lib/shuffle/store.ts";
import { poll } from "./poll.ts";

const NO_ANSWER = "the operator did not answer in time; check it with `sparkshard status`";

/** Asks by annotating the tenant's ShuffleShard, as only the operator writes the ledger. */
export async function move(kube: Kube, tenant: string, to: string[] | undefined, timeoutMs: number): Promise<string> {
  const problems = to ? groupProblems("--to", to) : [];
  if (problems.length > 0) throw new Error(`${describeShardProblems(problems)}.`);
  const from = await entryOf(kube, tenant);
  if (!from) {
    throw new Error(`there is no tenant ${JSON.stringify(tenant)} with a shard. \`sparkshard tenants\` lists them.`);
  }
  if (to && sameGroups(to, from.groups)) return `${tenant} already has the node groups ${from.groups.join(", ")}.`;

  const request = to?.join(",") ?? MOVE_ANYWHERE;
  // The ShuffleShard of a shard that was just allocated may not be there yet.
  if (!(await poll(timeoutMs, () => annotate(kube, from, request)))) throw notMoved(from, NO_ANSWER);
  const outcome = await poll(timeoutMs, async () => {
    const shard = await readShard(kube, tenant);
    if (!shard || !standsFor(shard, from)) return shard?.spec;
    const refusal = shard.status?.conditions?.find(({ type }) => type === MOVED)?.message;
    const prefix = refusalPrefix(request);
    return refusal?.startsWith(prefix) ? refusal.slice(prefix.length) : undefined;
  });
  if (typeof outcome === "object") return moved(kube, from, outcome.nodeGroups);

  // A request that stayed would move the tenant at some later time, when nobody expects it.
  await annotate(kube, from, null);
  const now = await entryOf(kube, tenant);
  if (now && now.id !== from.id) return moved(kube, from, now.groups);
  if (outcome) throw notMoved(from, outcome);
  throw new Error(`${NO_ANSWER}. The request was withdrawn, but a move that had begun may still end.`);
}

async function entryOf(kube: Kube, tenant: string): Promise<LedgerEntry | undefined> {
  const ledger = await readLedger(kube);
  return ledger && activeByTenant(ledger.spec).get(tenant);
}

const readShard = (kube: Kube, tenant: string) => kube.get<ShuffleShard>(SHUFFLE_SHARDS, { name: shardNameOf(tenant) });
const standsFor = ({ metadata }: Stored, { id }: LedgerEntry) => metadata.labels?.[ENTRY_LABEL] === id;

/** Resolves undefined if no ShuffleShard stands for the entry. */
function annotate(kube: Kube, entry: LedgerEntry, request: string | null): Promise<Stored | undefined> {
  return retryOnConflict(async () => {
    const shard = await readShard(kube, entry.tenant);
    if (!shard || !standsFor(shard, entry)) return undefined;
    if (moveRequestOf(shard) === request) return shard;
    const metadata = { resourceVersion: shard.metadata.resourceVersion, annotations: { [MOVE_ANNOTATION]: request } };
    return kube.patch(SHUFFLE_SHARDS, shard.metadata, { metadata }).catch((error) => {
      if (hasCode(error, 404)) return undefined;
      if (!hasCode(error, 422)) throw error;
      throw notMoved(entry, error.message.split(`[${MOVE_ANNOTATION}]: `).at(-1) ?? "");
    });
  });
}

function notMoved({ tenant, groups }: LedgerEntry, why: string): Error {
  return new Error(`${tenant} stays on ${groups.join(", ")}: ${why}`);
}

/** Lists the pods that wait for a node in the old shard and that the operator does not replace. */
async function strandedPods(kube: Kube, { id }: LedgerEntry): Promise<Stored[]> {
  const selection = { labelSelector: `${ENTRY_LABEL}=${id}`, fieldSelector: UNSCHEDULED };
  // The move is made, whether or not the caller may look at pods.
  const pods = await kube.list(PODS, selection, { metadataOnly: true }).catch(() => []);
  return pods.filter((pod) => !pod.metadata.deletionTimestamp && !followsTenant(pod));
}

async function moved(kube: Kube, from: LedgerEntry, to: string[]): Promise<string> {
  const { tenant, groups, imported } = from;
  const stranded = await strandedPods(kube, from);
  const deletions = stranded.map(({ metadata }) => `  kubectl delete pod -n ${metadata.namespace} ${metadata.name}`);
  return [
    `Moved ${tenant} from ${groups.join(", ")} to ${to.join(", ")}.`,
    "Pods that have a node stay on it. Jobs' drivers and executors that have none start again in the new shard.",
    ...(deletions.length > 0 ? ["These pods have no node and do not follow. Delete them, to be replaced:"] : []),
    ...deletions,
    ...(imported ? ["Its ShuffleShard was replaced. If a manifest holds the old one, change its nodeGroups too."] : []),
  ].join("\n");
}
