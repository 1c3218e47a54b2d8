import { pino } from "pino";
import { Registry } from "prom-client";
import { defaultsOf } from "../../cli/flags/flag.ts";
import { applicationMetricsSettingsOf, metricsFlags } from "../../cli/flags/metrics.ts";
import { kubeflowFeed } from "../../functions/kubeflow-application/feed.ts";
import { Kube } from "../../lib/kube/client.ts";
import { matches, parseSelector } from "../../lib/kube/selector.ts";
import { parseRanges } from "../../lib/sharding/ranges.ts";
import { addRelayMetrics } from "../../services/relay/metrics/relay.ts";
import { NamespaceAnnotations } from "../../services/relay/namespace-annotations.ts";
import { ServedNamespaces } from "../../services/relay/namespaces.ts";
import { Relay } from "../../services/relay/relay.ts";
import { sharedKubeconfig } from "./cluster.ts";
import { eventually } from "./eventually.ts";
import { parseSamples, sumOf } from "./metrics.ts";
import { startProxy } from "./proxy.ts";

/** A relay in this process, behind a fault proxy, whose labels the test sets and whose events it collects. */
export async function startBareRelay(
  { onTestFinished },
  {
    namespace,
    namespaces = [namespace],
    ranges = "0-100",
    selector = "",
    feeds = [kubeflowFeed(namespace)],
    prepare = (_proxy) => {},
  },
) {
  const proxy = await startProxy(sharedKubeconfig());
  prepare(proxy);
  const kube = await Kube.connect(proxy.kubeconfig);
  const log = pino({ level: "silent" });
  const registry = new Registry();
  const sent = [];
  const answers = [];
  let onChange = () => {};
  const ownership = {
    labels: parseRanges(ranges),
    isCurrent: true,
    isLeader: false,
    start(listener) {
      onChange = listener;
      onChange();
    },
    async leave() {},
  };
  const relay = new Relay({
    kube,
    feeds,
    client: {
      probe: async () => undefined,
      async send(_functionName, snapshot) {
        sent.push(snapshot);
        return { eventId: "id", code: 200, bytesSent: 1, reply: { outdated: [], changes: [] }, ...answers.shift() };
      },
    },
    namespaces: new ServedNamespaces(kube, { operatorNamespace: namespace, namespaces, excluded: [], holds: [] }, log),
    annotations: new NamespaceAnnotations(kube, namespaces, log, 200),
    ownership,
    selects: (object) => matches(parseSelector(selector), object),
    observer: addRelayMetrics(registry, () => relay, applicationMetricsSettingsOf(defaultsOf(metricsFlags))),
    concurrency: 8,
    faultAfterMs: 600_000,
    watchSilenceMs: 600_000,
    log,
  });
  onTestFinished(async () => {
    await relay.stop();
    await kube.close();
    await proxy.stop();
  });
  await relay.start();
  await eventually(() => relay.synced);

  return {
    proxy,
    /** Every snapshot so far. */
    sent,
    /** Laid over the next deliveries, one each. */
    answers,
    sentNames: () => sent.map(({ name }) => name).sort(),
    synced: () => eventually(() => relay.synced),
    change(change: { ranges?: string; isCurrent?: boolean }) {
      if (change.ranges !== undefined) ownership.labels = parseRanges(change.ranges);
      ownership.isCurrent = change.isCurrent ?? true;
      onChange();
    },
    metric: async (name: string, labels = {}) => sumOf(parseSamples(await registry.metrics()), name, labels),
  };
}
