import { isDeepStrictEqual } from "node:util";
import { timestamp } from "../../lib/kube/time.ts";
import type { Manifest, Stored, StringMap } from "../../lib/kube/types.ts";
import { activeByTenant } from "../../lib/shuffle/allocate.ts";
import { contentOf, Importer, isManaged } from "../../lib/shuffle/import.ts";
import { awaitsRelease, entryFinder } from "../../lib/shuffle/lifecycle.ts";
import { MOVED, moveRequestOf } from "../../lib/shuffle/move.ts";
import {
  ALLOCATED_LABEL,
  ENTRY_LABEL,
  LEDGER_LABEL,
  SHUFFLE_FINALIZER,
  SHUFFLE_SHARDS,
} from "../../lib/shuffle/names.ts";
import { OverlapIndex } from "../../lib/shuffle/overlap.ts";
import type { LedgerEntry, ShardCondition, ShuffleShard, ShuffleShardStatus } from "../../lib/shuffle/schema.ts";
import { shardHash, shardNameOf } from "../../lib/shuffle/shard.ts";
import type { StoredLedger } from "../../lib/shuffle/store.ts";

export type ShardWrite =
  | Creation
  | { kind: "update"; shard: Stored<ShuffleShard>; metadata?: Stamp; status?: ShuffleShardStatus }
  /** `successor` takes the name of a moved tenant's ShuffleShard at once. */
  | { kind: "delete"; shard: Stored<ShuffleShard>; successor?: Creation };

interface Creation {
  kind: "create";
  shard: Manifest<ShuffleShard>;
  status: ShuffleShardStatus;
}

interface Stamp {
  labels?: StringMap;
  finalizers: string[];
}

type Finding = Omit<ShardCondition, "lastTransitionTime">;

/** Plans the writes that make the ShuffleShards match the ledger. The ledger must have been read after them. */
export function planShardWrites(
  { spec: ledger, metadata: { uid } }: StoredLedger,
  shards: readonly Stored<ShuffleShard>[],
  existingGroups: ReadonlySet<string>,
  now: number,
  /** Why tenants that asked to move have not, by tenant. */
  refusedMoves: ReadonlyMap<string, string> = new Map(),
): ShardWrite[] {
  const entryOf = entryFinder(ledger, uid);
  const active = activeByTenant(ledger);
  const importer = new Importer(ledger);
  const overlaps = new OverlapIndex(ledger.entries);

  const statusOf = (shard: ShuffleShard, findings: Finding[]): ShuffleShardStatus => {
    const { groups } = contentOf(shard);
    const vanished = groups.filter((group) => !existingGroups.has(group)).sort();
    const conditions = findings.map((finding) => {
      const earlier = shard.status?.conditions?.find(
        (old) => old.type === finding.type && old.status === finding.status,
      );
      return { ...finding, lastTransitionTime: earlier?.lastTransitionTime ?? timestamp(now) };
    });
    return { shardHash: shardHash(groups), ...(vanished.length > 0 && { vanishedNodeGroups: vanished }), conditions };
  };
  const findingsFor = (entry: LedgerEntry): Finding[] => {
    const clash = overlaps.clash(entry, ledger.policy);
    const refusal = refusedMoves.get(entry.tenant);
    return [
      { type: "Accepted", status: "True", reason: entry.imported ? "Imported" : "Allocated", message: "" },
      { type: "Isolated", status: clash ? "False" : "True", reason: clash ? "Clash" : "NoClash", message: clash ?? "" },
      ...(refusal ? [{ type: MOVED, status: "False", reason: "Refused", message: refusal }] : []),
    ];
  };
  const creationOf = (entry: LedgerEntry): Creation => {
    const shard = {
      apiVersion: SHUFFLE_SHARDS.apiVersion,
      kind: SHUFFLE_SHARDS.kind,
      metadata: { name: shardNameOf(entry.tenant), labels: labelsFor(entry, uid), finalizers: [SHUFFLE_FINALIZER] },
      spec: { tenant: entry.tenant, nodeGroups: entry.groups },
    };
    return { kind: "create", shard, status: statusOf(shard, findingsFor(entry)) };
  };
  const deletionOf = (shard: Stored<ShuffleShard>): ShardWrite => {
    const next = moveRequestOf(shard) === undefined ? undefined : active.get(contentOf(shard).tenant);
    return { kind: "delete", shard, ...(next && !next.imported && { successor: creationOf(next) }) };
  };
  const update = (shard: Stored<ShuffleShard>, findings: Finding[], metadata?: Stamp): ShardWrite[] => {
    const wanted = statusOf(shard, findings);
    const status = isDeepStrictEqual(wanted, shard.status) ? undefined : wanted;
    return metadata || status ? [{ kind: "update", shard, metadata, status }] : [];
  };

  const writes = shards.flatMap((shard): ShardWrite[] => {
    const entry = entryOf(shard);
    if (shard.metadata.deletionTimestamp) {
      if (entry || !awaitsRelease(shard)) return [];
      const finalizers = shard.metadata.finalizers?.filter((name) => name !== SHUFFLE_FINALIZER) ?? [];
      return [{ kind: "update", shard, metadata: { finalizers } }];
    }
    if (entry && shard.metadata.name === shardNameOf(entry.tenant)) {
      return update(shard, findingsFor(entry), missingStamp(shard, entry, uid));
    }
    if (isManaged(shard, uid)) return [deletionOf(shard)];
    const rejection = importer.check(shard);
    return rejection ? update(shard, [{ type: "Accepted", status: "False", ...rejection }]) : [];
  });

  const names = new Set(shards.map(({ metadata }) => metadata.name));
  for (const entry of ledger.entries) {
    if (!entry.retired && !entry.imported && !names.has(shardNameOf(entry.tenant))) writes.push(creationOf(entry));
  }
  return writes;
}

function labelsFor({ id, imported }: LedgerEntry, ledgerUid: string): StringMap {
  return { [LEDGER_LABEL]: ledgerUid, [ENTRY_LABEL]: id, [ALLOCATED_LABEL]: String(!imported) };
}

function missingStamp({ metadata }: Stored<ShuffleShard>, entry: LedgerEntry, ledgerUid: string): Stamp | undefined {
  const labels = labelsFor(entry, ledgerUid);
  const finalizers = metadata.finalizers ?? [];
  if (!finalizers.includes(SHUFFLE_FINALIZER)) return { labels, finalizers: [...finalizers, SHUFFLE_FINALIZER] };
  const labelled = Object.entries(labels).every(([key, value]) => metadata.labels?.[key] === value);
  return labelled ? undefined : { labels, finalizers };
}
