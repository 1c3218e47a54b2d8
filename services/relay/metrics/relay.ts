import { Counter, Histogram, type Registry } from "prom-client";
import type { RelayObserver } from "../relay.ts";
import { TROUBLE_CAUSES } from "../sharding/ownership.ts";
import type { RelayStats } from "../stats.ts";
import { type ApplicationMetricsSettings, addApplicationMetrics } from "./applications.ts";
import { addClusterMetrics } from "./clusters.ts";
import { addConnectMetrics } from "./connect.ts";
import { gaugesIn } from "./gauge.ts";
import { addUsageMetrics } from "./usage.ts";
import { addWaitMetrics } from "./waits.ts";

/** Registers everything that a relay exports, and returns what it must be given to keep the counters. */
export function addRelayMetrics(
  registry: Registry,
  stats: () => RelayStats,
  settings: ApplicationMetricsSettings,
): RelayObserver {
  addGauges(registry, stats);
  addWaitMetrics(registry, stats);
  const recordClusters = addClusterMetrics(registry, stats);
  const recordUsage = addUsageMetrics(registry, stats);
  const recordChanges = addApplicationMetrics(registry, stats, settings);
  const recordServers = addConnectMetrics(registry, stats);
  const counter = (name: string, help: string, ...labelNames: string[]) =>
    new Counter({ name, help, labelNames, registers: [registry] });
  const watchEvents = counter("sparkshard_watch_events_total", "Watch events received.", "function", "kind");
  const labelled = counter("sparkshard_objects_labelled_total", "Objects that a relay gave a shard label.", "kind");
  const sent = counter(
    "sparkshard_events_sent_total",
    "Events sent to the functions, by HTTP status; 0 when no answer came.",
    "function",
    "code",
  );
  const bytesSent = counter("sparkshard_event_bytes_sent_total", "Bytes of events sent to the functions.", "function");
  const duration = new Histogram({
    name: "sparkshard_reconcile_duration_seconds",
    help: "From sending an event to its answer, a cold start included.",
    labelNames: ["function"],
    buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 90],
    registers: [registry],
  });

  return {
    watchEvent: ({ functionName }, { kind }) => watchEvents.inc({ function: functionName, kind }),
    labelled: ({ kind }) => labelled.inc({ kind }),
    delivered(feed, { namespace, object }, delivery, seconds) {
      const { functionName, ownMetrics } = feed;
      const labels = { function: functionName };
      sent.inc({ ...labels, code: delivery.code });
      bytesSent.inc(labels, delivery.bytesSent);
      duration.observe(labels, seconds);
      const changes = delivery.reply?.changes ?? [];
      if (object && !ownMetrics) recordChanges(object, changes);
      recordServers(changes);
      recordClusters(feed, changes);
      if (namespace) recordUsage(namespace, changes);
    },
  };
}

function addGauges(registry: Registry, stats: () => RelayStats): void {
  const gauge = gaugesIn(registry);

  gauge("sparkshard_queue_depth", "Objects that are due and wait for their turn.", [], (depth) =>
    depth.set(stats().queueDepth),
  );
  gauge("sparkshard_shard_labels_served", "Shard labels that this relay delivers events for.", [], (labels) =>
    labels.set(stats().labelsServed),
  );
  gauge("sparkshard_relay_leader", "1 at the relay that publishes the shard map.", [], (leader) =>
    leader.set(stats().isLeader ? 1 : 0),
  );
  gauge("sparkshard_relay_fault", "1 for the cause that keeps this relay from serving.", ["cause"], (faults) => {
    const { fault } = stats();
    for (const cause of TROUBLE_CAUSES) faults.set({ cause }, cause === fault?.cause ? 1 : 0);
  });
  gauge("sparkshard_kind_served", "1 for a kind whose CRD and rights this relay has.", ["function"], (kinds) => {
    for (const { feed, isServed } of stats().kindsServed) kinds.set({ function: feed.functionName }, Number(isServed));
  });
  gauge("sparkshard_cached_objects", "Objects in this relay's memory.", ["function", "kind"], (objects) => {
    for (const { feed, kind, size } of stats().cached) objects.inc({ function: feed.functionName, kind }, size);
  });
  gauge("sparkshard_applications", "Applications that this relay serves.", ["function", "state"], (applications) => {
    for (const { feed, object } of stats().served()) {
      if (!feed.view) continue;
      applications.inc({ function: feed.functionName, state: feed.view(object).state || feed.initialState });
    }
  });
}
