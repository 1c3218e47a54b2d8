import { readNodes } from "../../lib/access/tenants.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { activeByTenant, allocate, explainShortage } from "../../lib/shuffle/allocate.ts";
import { discoverGroups, unknownGroups } from "../../lib/shuffle/node-groups.ts";
import { sameGroups } from "../../lib/shuffle/overlap.ts";
import { publishedSettings } from "../../lib/shuffle/published.ts";
import type { LedgerEntry } from "../../lib/shuffle/schema.ts";
import { readLedger, type StoredLedger } from "../../lib/shuffle/store.ts";
import { poll } from "../tenants/poll.ts";

/** Says why the tenant would not get a shard, or not the one asked for. */
export async function whyNoShard(
  kube: Kube,
  ledger: StoredLedger,
  tenant: string,
  asked: string[],
): Promise<string | undefined> {
  const entry = activeByTenant(ledger.spec).get(tenant);
  if (entry) {
    if (asked.length === 0 || sameGroups(asked, entry.groups)) return undefined;
    const move = `sparkshard tenants move ${tenant} --to ${asked.join(",")}`;
    return `tenant "${tenant}" has the shard ${entry.groups.join(", ")}. To change it, run: ${move}`;
  }
  const settings = publishedSettings(ledger);
  const groups = discoverGroups(await readNodes(kube, settings), settings.declaredGroups);
  if (asked.length > 0) return unknownGroups(asked, groups)[0];
  const { kind } = allocate(ledger.spec, { tenant, vouched: true }, { groups, now: Date.now(), random: Math.random });
  if (kind === "assigned" || kind === "undecided") return undefined;
  const why = explainShortage(kind, ledger.spec, groups.length, settings.nodeGroupLabel);
  return `tenant "${tenant}" can get no shuffle shard: ${why}`;
}

/** `tenantLabel` is the label that named the tenant, if one did. */
export async function awaitShard(
  kube: Kube,
  { tenant, tenantLabel, timeoutMs }: { tenant: string; tenantLabel?: string; timeoutMs: number },
): Promise<LedgerEntry | { refusal: string }> {
  let judged: string | undefined;
  const entry = await poll(timeoutMs, async () => {
    const ledger = await readLedger(kube);
    if (!ledger || ledger.metadata.resourceVersion === judged) return undefined;
    judged = ledger.metadata.resourceVersion;
    const used = publishedSettings(ledger).tenantLabel;
    if (tenantLabel && used !== tenantLabel) {
      throw new Error(`the operator names tenants by the label ${used}. Run this again with --tenant-label ${used}.`);
    }
    const why = await whyNoShard(kube, ledger, tenant, []);
    return why ? { refusal: why } : activeByTenant(ledger.spec).get(tenant);
  });
  if (entry) return entry;
  throw new Error(
    `tenant "${tenant}" has no shuffle shard yet. Check with \`sparkshard status\` that the operator runs, and that ` +
      "it has shuffle sharding on. The rest is in place.",
  );
}
