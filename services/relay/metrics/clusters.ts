import { Counter, type Registry } from "prom-client";
import { SPARK_CLUSTERS } from "../../../lib/kinds/spark-cluster/names.ts";
import type { StateChange } from "../../../lib/protocol/event.ts";
import type { Feed } from "../../../lib/protocol/feed.ts";
import type { RelayStats } from "../stats.ts";
import { gaugesIn } from "./gauge.ts";

/** The metrics of standalone clusters. Returns what keeps the counter. */
export function addClusterMetrics(
  registry: Registry,
  stats: () => RelayStats,
): (feed: Feed, changes: StateChange[]) => void {
  const gauge = gaugesIn(registry);
  const views = () =>
    [...stats().served()].flatMap(
      ({ feed, object }) => (feed.resource === SPARK_CLUSTERS && feed.view?.(object)) || [],
    );
  gauge("sparkshard_clusters", "Standalone clusters, by phase.", ["namespace", "phase"], (count) => {
    for (const { namespace, phase } of views()) count.inc({ namespace, phase });
  });
  gauge(
    "sparkshard_cluster_workers",
    "Workers that running clusters want.",
    ["namespace", "cluster", "ready"],
    (count) => {
      for (const { namespace, name: cluster, executors: workers } of views()) {
        if (!workers) continue;
        count.set({ namespace, cluster, ready: "true" }, workers.running);
        count.set({ namespace, cluster, ready: "false" }, workers.pending);
      }
    },
  );
  const transitions = new Counter({
    name: "sparkshard_cluster_transitions_total",
    help: "States that standalone clusters entered.",
    labelNames: ["state"],
    registers: [registry],
  });
  return ({ resource }, changes) => {
    if (resource !== SPARK_CLUSTERS) return;
    for (const { from, to } of changes) if (from !== to) transitions.inc({ state: to });
  };
}
