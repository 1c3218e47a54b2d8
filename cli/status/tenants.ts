import { rejectionOf } from "../../lib/shuffle/import.ts";
import { SHUFFLE_SHARDS } from "../../lib/shuffle/names.ts";
import { OverlapIndex } from "../../lib/shuffle/overlap.ts";
import type { LedgerEntry, LedgerSpec, ShuffleShard } from "../../lib/shuffle/schema.ts";
import { readLedger } from "../../lib/shuffle/store.ts";
import type { Table } from "../output/table.ts";
import { describePolicy } from "../tenants/words.ts";
import type { Section } from "./section.ts";

const COLUMNS = ["TENANT", "NODE GROUPS", "WORST OVERLAP", "NOTES"];

export const tenantsSection: Section = {
  title: "Tenants",
  async read({ kube }) {
    const ledger = await readLedger(kube);
    if (!ledger) return { columns: COLUMNS, rows: [], notes: ["No tenant has a shuffle shard."] };
    return tenantsTable(ledger.spec, await kube.list<ShuffleShard>(SHUFFLE_SHARDS));
  },
};

export function tenantsTable({ policy, entries }: LedgerSpec, shards: ShuffleShard[]): Table {
  const overlaps = new OverlapIndex(entries);
  const vanished = new Set(shards.flatMap(({ status }) => status?.vanishedNodeGroups ?? []));
  const held = entries.map((entry) => {
    const worst = overlaps.worst(entry);
    const gone = entry.groups.filter((group) => vanished.has(group));
    const notes = [
      ...stateOf(entry),
      ...(gone.length > 0 ? [`vanished: ${gone.join(",")}`] : []),
      ...(overlaps.clash(entry, policy) ? ["breaks the overlap limit"] : []),
    ];
    const overlap = `${worst?.shared ?? 0} of ${entry.groups.length}${worst ? `, with ${worst.other.tenant}` : ""}`;
    return [entry.tenant, entry.groups.join(","), overlap, notes.join("; ")];
  });
  const rejected = shards.flatMap((shard) => {
    const rejection = rejectionOf(shard);
    return rejection
      ? [[shard.metadata?.name ?? "", shard.spec?.nodeGroups.join(",") ?? "", "-", `rejected: ${rejection.message}`]]
      : [];
  });
  return {
    columns: COLUMNS,
    rows: [...held, ...rejected].sort(([a = ""], [b = ""]) => a.localeCompare(b, "en", { numeric: true })),
    notes: [`Shards in use: ${entries.length}. New ones have ${describePolicy(policy)}.`],
  };
}

function stateOf({ retired, imported, unprovenSince, unusedSince }: LedgerEntry): string[] {
  if (retired) return ["retired, and reserved until its pods end"];
  if (imported) return ["imported"];
  if (unprovenSince) return ["waiting for its first pod or application"];
  return unusedSince ? [`unused since ${unusedSince.replace(/\.\d+Z$/, "Z")}`] : [];
}
