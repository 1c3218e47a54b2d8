import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import type { Logger } from "pino";
import type { Kube } from "../../lib/kube/client.ts";
import { EventRecorder, warning } from "../../lib/kube/events.ts";
import { NAMESPACES, type Resource } from "../../lib/kube/resources.ts";
import type { KubeObject, Stored } from "../../lib/kube/types.ts";
import type { ReconcileFunction } from "../../lib/protocol/event.ts";
import { activeByTenant, explainShortage } from "../../lib/shuffle/allocate.ts";
import { bootstrap } from "../../lib/shuffle/import.ts";
import { idsToLookUp, nextWake, settleLedger } from "../../lib/shuffle/lifecycle.ts";
import { LEDGER_NAME, SHUFFLE_FINALIZER, SHUFFLE_SHARDS } from "../../lib/shuffle/names.ts";
import { discoverGroups } from "../../lib/shuffle/node-groups.ts";
import type { LedgerSpec, ShuffleShard } from "../../lib/shuffle/schema.ts";
import type { ShuffleSettings } from "../../lib/shuffle/settings.ts";
import { commitLedger, findCarried, findRunning, readLedger, type StoredLedger } from "../../lib/shuffle/store.ts";
import { tenanciesOf } from "../../lib/shuffle/tenant.ts";
import type { NodeSummary } from "./feed.ts";
import { removeLeftBehind } from "./left-behind.ts";
import { applyMoves } from "./moves.ts";
import { type Newcomer, newcomersOf, welcome } from "./newcomers.ts";
import { planShardWrites, type ShardWrite } from "./shard-writes.ts";

const CONCURRENT_WRITES = 8;
/** Keeps one reconcile well inside a delivery's time limit. The next follows at once. */
const MAX_WRITES_PER_RECONCILE = 500;
/** Events expire, so a refusal that lasts is recorded again. */
const REFUSAL = { repeatMs: 600_000, maxEvents: 50 };
const NO_SHARD_REASON = "NoShuffleShard";
const POD_RETRY_MS = 2000;

export interface ShuffleFunctionOptions {
  kube: Kube;
  settings: ShuffleSettings;
  /** The application kinds that admission stamps with a shard. */
  applications: Resource[];
  /** Only a namespace that the operator serves gets a shard for opting in. */
  serves?: (namespace: Stored) => boolean;
  clock?: () => number;
}

/** Allocates, imports, moves and frees shards, and keeps the ShuffleShard objects in step with the ledger. */
export function reconcileShuffleShards(
  options: ShuffleFunctionOptions,
): ReconcileFunction<KubeObject, { nodes: NodeSummary[] }> {
  const { kube, settings, serves = () => true, clock = Date.now } = options;
  return async ({ name, dependents }, { log, reply }) => {
    if (name !== LEDGER_NAME) return;
    // These reads must keep their order, or a deleted shard could return and a new one could be deleted.
    const before = await readLedger(kube);
    const now = clock();
    const shards = await kube.list<ShuffleShard>(SHUFFLE_SHARDS);
    const namespaces = await kube.list(NAMESPACES, {}, { metadataOnly: true });
    const served = namespaces.filter(serves);
    const groups = discoverGroups(dependents.nodes ?? [], settings.declaredGroups);

    const base = before
      ? await settled(options, before, { shards, namespaces, now })
      : bootstrap(shards, settings.policy);
    const moves = applyMoves(base, before?.metadata.uid ?? "", shards, groups);
    const newcomers = newcomersOf(moves.ledger, served, shards, settings, now);
    if (!before && shards.length + newcomers.length === 0) return;
    const due = newcomers.filter(({ dueAt }) => dueAt <= now);
    const { ledger: spec, shortage } = await welcome(moves.ledger, due, groups);
    const changed = !isDeepStrictEqual(spec, before?.spec);
    const after = changed ? await commitLedger(kube, before, spec, settings) : await readLedger(kube);
    if (!after) return;
    if (changed) logChanges(log, before?.spec, spec);

    const existing = new Set(groups.map((group) => group.name));
    const writes = planShardWrites(after, shards, existing, now, moves.refusals);
    const limit = pLimit(CONCURRENT_WRITES);
    const batch = writes.slice(0, MAX_WRITES_PER_RECONCILE);
    const results = await Promise.allSettled(batch.map((write) => limit(() => apply(kube, write))));
    const podsRemain = await removeLeftBehind(kube, after.spec, new Set(served.map((one) => one.metadata.name)), log);
    if (shortage) {
      const why = explainShortage(shortage, spec, groups.length, settings.nodeGroupLabel);
      await tellRefused(new EventRecorder(kube, NAMESPACES, log), after.spec, due, why);
    }
    for (const result of results) if (result.status === "rejected") throw result.reason;

    const wakeAt = Math.min(
      nextWake(after.spec, now, settings.freeAfterMs) ?? Infinity,
      newcomers.find(({ dueAt }) => dueAt > now)?.dueAt ?? Infinity,
      shortage ? now + REFUSAL.repeatMs : Infinity,
      writes.length > batch.length ? now : Infinity,
      podsRemain ? clock() + POD_RETRY_MS : Infinity,
    );
    if (wakeAt < Infinity) reply.wakeAt = new Date(wakeAt).toISOString();
  };
}

/** The Event goes into the namespace itself, where its team can read it. */
async function tellRefused(events: EventRecorder, ledger: LedgerSpec, due: Newcomer[], why: string): Promise<void> {
  const active = activeByTenant(ledger);
  const refused = due.filter(({ tenant }) => !active.has(tenant)).slice(-REFUSAL.maxEvents);
  await Promise.all(
    refused.map(({ namespace: { metadata }, tenant }) => {
      const event = warning(NO_SHARD_REASON, `Tenant "${tenant}" has no shuffle shard: ${why}`);
      return events.recordRecurring({ metadata: { ...metadata, namespace: metadata.name } }, event, REFUSAL.repeatMs);
    }),
  );
}

async function settled(
  { kube, settings, applications }: ShuffleFunctionOptions,
  { spec, metadata }: StoredLedger,
  { shards, namespaces, now }: { shards: ShuffleShard[]; namespaces: Stored[]; now: number },
): Promise<LedgerSpec> {
  const tenancies = tenanciesOf(namespaces, settings);
  const questions = idsToLookUp(spec, tenancies, now);
  const [carried, running] = await Promise.all([
    findCarried(kube, questions.carried, applications),
    findRunning(kube, questions.running),
  ]);
  return settleLedger(spec, metadata.uid, { shards, tenancies, carried, running, now }, settings.freeAfterMs);
}

async function apply(kube: Kube, write: ShardWrite): Promise<void> {
  if (write.kind === "delete") {
    let { metadata } = write.shard;
    if (write.successor) {
      // Its entry is retired, so the finalizer has done its work.
      const finalizers = metadata.finalizers?.filter((name) => name !== SHUFFLE_FINALIZER);
      const released = { metadata: { finalizers, resourceVersion: metadata.resourceVersion } };
      ({ metadata } = await kube.patch(SHUFFLE_SHARDS, metadata, released));
    }
    const preconditions = { uid: metadata.uid, resourceVersion: metadata.resourceVersion };
    await kube.delete(SHUFFLE_SHARDS, metadata, { preconditions });
    return write.successor && apply(kube, write.successor);
  }
  let shard: Stored<ShuffleShard> = write.kind === "create" ? await kube.create(write.shard) : write.shard;
  if (write.kind === "update" && write.metadata) {
    const metadata = { ...write.metadata, resourceVersion: shard.metadata.resourceVersion };
    shard = await kube.patch<ShuffleShard>(SHUFFLE_SHARDS, shard.metadata, { metadata });
  }
  if (!write.status) return;
  await kube.replace<ShuffleShard>(SHUFFLE_SHARDS, { ...shard, status: write.status }, { subresource: "status" });
}

function logChanges(log: Logger, before: LedgerSpec | undefined, after: LedgerSpec): void {
  const earlier = new Map(before?.entries.map((entry) => [entry.id, entry]));
  for (const { id, tenant, groups, retired, imported } of after.entries) {
    if (!earlier.has(id)) log.info({ tenant, groups }, imported ? "shuffle shard imported" : "shuffle shard allocated");
    else if (retired && !earlier.get(id)?.retired) log.info({ tenant, groups }, "shuffle shard retired");
    earlier.delete(id);
  }
  for (const { tenant, groups } of earlier.values()) log.info({ tenant, groups }, "shuffle shard freed");
}
