import { Counter, Histogram, type Registry } from "prom-client";
import { CONNECT_MEASURES, SPARK_CONNECTS } from "../../../lib/kinds/spark-connect/names.ts";
import { availabilityOf } from "../../../lib/kinds/spark-connect/use.ts";
import type { StateChange } from "../../../lib/protocol/event.ts";
import type { RelayStats } from "../stats.ts";
import { gaugesIn } from "./gauge.ts";

/** The metrics of Spark Connect servers. Returns what keeps the counters. */
export function addConnectMetrics(registry: Registry, stats: () => RelayStats): (changes: StateChange[]) => void {
  const gauge = gaugesIn(registry);
  const servers = () => [...stats().served()].filter(({ feed }) => feed.resource === SPARK_CONNECTS);
  gauge(
    "sparkshard_connect_servers",
    "Spark Connect servers that are ready, starting, asleep or failed.",
    ["namespace", "availability"],
    (count) => {
      for (const { object } of servers()) {
        count.inc({ namespace: object.metadata.namespace, availability: availabilityOf(object).is });
      }
    },
  );
  gauge("sparkshard_connect_executors", "Running executors of Spark Connect servers.", ["namespace"], (count) => {
    for (const { feed, object } of servers()) {
      count.inc({ namespace: object.metadata.namespace }, feed.view?.(object).executors?.running ?? 0);
    }
  });

  const registers = [registry];
  const sleeps = new Counter({ name: CONNECT_MEASURES.sleep, help: "Servers put to sleep.", registers });
  const wakes = new Counter({ name: CONNECT_MEASURES.wake, help: "Servers woken.", registers });
  const starts = new Histogram({
    name: CONNECT_MEASURES.start,
    help: "From creating a server's pod until it is ready.",
    buckets: [5, 10, 20, 30, 60, 120, 300, 600],
    registers,
  });
  return (changes) => {
    for (const { measures = {} } of changes) {
      if (measures[CONNECT_MEASURES.sleep]) sleeps.inc();
      if (measures[CONNECT_MEASURES.wake]) wakes.inc();
      const seconds = measures[CONNECT_MEASURES.start];
      if (seconds !== undefined && Number.isFinite(seconds)) starts.observe(Math.max(0, seconds));
    }
  };
}
