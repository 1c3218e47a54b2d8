import { Gauge, type Registry } from "prom-client";
import { activeByTenant } from "../../lib/shuffle/allocate.ts";
import { type Room, roomLeft } from "../../lib/shuffle/room.ts";
import type { LedgerSpec } from "../../lib/shuffle/schema.ts";
import type { ClusterView } from "./cluster-view.ts";
import type { LedgerCopy } from "./ledger-copy.ts";

/** A scrape waits for the count, which is made again only after the ledger or the groups have changed. */
const EFFORT = { most: 1000, withinMs: 2000 };

/** These have no value until there is a ledger, so that an install that does not use the feature raises no alert. */
export function addCapacityMetrics(registry: Registry, cluster: ClusterView, copy: LedgerCopy): void {
  const gauge = (name: string, help: string, measure: (ledger: LedgerSpec) => number | Promise<number>) =>
    new Gauge({
      name,
      help,
      registers: [registry],
      async collect() {
        const ledger = copy.latest?.spec;
        if (ledger && cluster.knowsNodes) this.set(await measure(ledger));
        else this.remove();
      },
    });

  let last: { ledger: LedgerSpec; layout: string; room: Promise<Room> } | undefined;
  gauge("sparkshard_shuffle_tenants_remaining", "How many more tenants would get a shuffle shard.", async (ledger) => {
    const groups = cluster.groups();
    const layout = JSON.stringify(groups.map(({ name, zone, trouble }) => [name, zone, trouble]));
    if (last?.ledger !== ledger || last.layout !== layout) {
      last = { ledger, layout, room: roomLeft(ledger, groups, EFFORT) };
    }
    return (await last.room).tenants;
  });
  gauge(
    "sparkshard_shuffle_tenants_without_nodes",
    "Tenants whose shuffle shard has no usable node.",
    (ledger) => [...activeByTenant(ledger).values()].filter(({ groups }) => cluster.whyNoNode(groups)).length,
  );
}
