import { Gauge, Histogram, type Registry } from "prom-client";
import { combinations } from "../../lib/shuffle/overlap.ts";
import type { ShufflePolicy } from "../../lib/shuffle/schema.ts";
import { addCapacityMetrics } from "./capacity-metrics.ts";
import type { ClusterView } from "./cluster-view.ts";
import type { LedgerCopy } from "./ledger-copy.ts";

const PREFIX = "kube_shuffle_sharder_";

/** Adds kube-shuffle-sharder's metrics, so that its dashboards keep working. Returns the histogram of allocations. */
export function addShuffleMetrics(registry: Registry, cluster: ClusterView, copy: LedgerCopy, policy: ShufflePolicy) {
  const registers = [registry];
  const gauge = (name: string, help: string, measure: () => number) =>
    new Gauge({
      name: PREFIX + name,
      help,
      registers,
      collect() {
        this.set(measure());
      },
    });

  gauge("total_num_nodes", "Nodes that are in a node group.", () =>
    cluster.groups().reduce((sum, { size }) => sum + size, 0),
  );
  gauge("total_num_node_groups", "Node groups, discovered or declared.", () => cluster.groups().length);
  gauge("num_shuffle_shards_used", "Shards in the ledger, retired ones included.", () =>
    copy.latest ? copy.latest.spec.entries.length : 0,
  );
  gauge("num_shuffle_shards_possible", "Combinations of node groups; fewer fit under --max-overlap.", () =>
    combinations(cluster.groups().length, (copy.latest?.spec.policy ?? policy).shardSize),
  );
  new Gauge({
    name: `${PREFIX}node_group_size`,
    help: "Nodes in each node group.",
    labelNames: ["node_group"],
    registers,
    collect() {
      this.reset();
      for (const { name, size } of cluster.groups()) this.set({ node_group: name }, size);
    },
  });
  addCapacityMetrics(registry, cluster, copy);
  return new Histogram({
    name: `${PREFIX}shuffle_shard_duration_seconds`,
    help: "Time taken to allocate a new tenant's shard.",
    buckets: [0.025, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.75, 1, 2, 5],
    registers,
  });
}
