import { Counter, Gauge, Histogram, type Registry, Summary } from "prom-client";
import type { KubeObject, StringMap } from "../../../lib/kube/types.ts";
import type { StateChange } from "../../../lib/protocol/event.ts";
import type { RelayStats, Served } from "../stats.ts";

/** Series are never dropped, and their label values come from users. */
export const MAX_LABEL_SETS = 5000;

const COUNTERS = {
  spark_application_count: "Applications taken up for the first time.",
  spark_application_submit_count: "Attempts submitted.",
  spark_application_failed_submission_count: "Submissions that failed.",
  spark_application_success_count: "Applications that completed.",
  spark_application_failure_count: "Applications that failed for good.",
  spark_executor_success_count: "Executors that completed.",
  spark_executor_failure_count: "Executors that failed.",
};

const SUMMARIES = {
  spark_application_success_execution_time_seconds: "From the last submission to the end, for those that completed.",
  spark_application_failure_execution_time_seconds: "From the last submission to the end, for those that failed.",
  spark_application_submit_latency_seconds: "From creation to the first submission.",
  spark_application_start_latency_seconds: "From creation until the first attempt runs.",
};

export interface ApplicationMetricsSettings {
  prefix: string;
  /** Kubernetes label keys by the names that they have in Prometheus. */
  labels: StringMap;
  submitLatencyBuckets: number[];
  startLatencyBuckets: number[];
}

export type RecordChanges = (application: KubeObject, changes: StateChange[]) => void;

/** Kubeflow's metrics, under its names. Gauges are counted at each scrape, so they cannot drift. */
export function addApplicationMetrics(
  registry: Registry,
  stats: () => RelayStats,
  { prefix, labels, submitLatencyBuckets, startLatencyBuckets }: ApplicationMetricsSettings,
): RecordChanges {
  const labelNames = Object.keys(labels);
  const labelsOf = boundedLabels(labels);
  const common = (name: string, help: string) => ({ name: prefix + name, help, labelNames, registers: [registry] });
  const recorders = new Map<string, (labels: StringMap, value: number) => void>();

  const counters = Object.entries(COUNTERS).map(([name, help]) => {
    const counter = new Counter(common(name, help));
    recorders.set(name, (labels, amount) => counter.inc(labels, amount));
    return counter;
  });
  const bucketsByName: Record<string, number[] | undefined> = {
    spark_application_submit_latency_seconds: submitLatencyBuckets,
    spark_application_start_latency_seconds: startLatencyBuckets,
  };
  for (const [name, help] of Object.entries(SUMMARIES)) {
    const buckets = bucketsByName[name];
    const summary = new Summary({ ...common(name, help), percentiles: [] });
    const histogram = buckets && new Histogram({ ...common(`${name}_histogram`, help), buckets: [...buckets] });
    recorders.set(name, (labels, seconds) => {
      summary.observe(labels, seconds);
      histogram?.observe(labels, seconds);
    });
  }

  const gauge = (name: string, help: string, count: (served: Served) => number) =>
    new Gauge({
      ...common(name, help),
      collect() {
        this.reset();
        for (const served of stats().served()) {
          if (served.feed.view && !served.feed.ownMetrics) this.inc(labelsOf(served.object), count(served));
        }
      },
    });
  gauge("spark_application_running_count", "Applications that are running.", ({ feed, object }) =>
    feed.view?.(object).running ? 1 : 0,
  );
  gauge(
    "spark_executor_running_count",
    "Executor pods that are running.",
    ({ dependents }) => [...dependents.values()].filter(({ feed, summary }) => feed.isRunning?.(summary)).length,
  );

  return (application, changes) => {
    const measures = changes.flatMap(({ measures = {} }) => Object.entries(measures));
    if (measures.length === 0) return;
    const values = labelsOf(application);
    // Prometheus sees no increase in a series that is born at 1.
    for (const counter of counters) counter.inc(values, 0);
    for (const [name, value] of measures) {
      // Clocks that disagree can make a duration negative.
      if (Number.isFinite(value)) recorders.get(name)?.(values, Math.max(0, value));
    }
  };
}

function boundedLabels(keys: StringMap): (application: KubeObject) => StringMap {
  const names = Object.keys(keys);
  const overflow = Object.fromEntries(names.map((name) => [name, "Other"]));
  const known = new Set<string>();
  return ({ metadata: { labels = {}, namespace } = {} }) => {
    const own = (key: string) => (Object.hasOwn(labels, key) ? labels[key] : undefined);
    const entries = Object.entries(keys).map(([name, key]) => {
      return [name, own(key) ?? own(name) ?? (name === "namespace" ? namespace : undefined) ?? "Unknown"] as const;
    });
    const id = entries.join();
    if (known.size < MAX_LABEL_SETS) known.add(id);
    return known.has(id) ? Object.fromEntries(entries) : overflow;
  };
}
