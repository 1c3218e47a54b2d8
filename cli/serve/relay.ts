import { queueFeed } from "../../functions/queue/feed.ts";
import { shuffleFeed } from "../../functions/shuffle-shard/feed.ts";
import { pause } from "../../lib/kube/backoff.ts";
import { reservedNamespaces } from "../../lib/kube/reserved-namespaces.ts";
import { matches } from "../../lib/kube/selector.ts";
import type { KubeObject } from "../../lib/kube/types.ts";
import { FunctionClient } from "../../services/relay/client.ts";
import { addRelayMetrics } from "../../services/relay/metrics/relay.ts";
import { NamespaceAnnotations } from "../../services/relay/namespace-annotations.ts";
import { ServedNamespaces } from "../../services/relay/namespaces.ts";
import { Relay } from "../../services/relay/relay.ts";
import { loadOf } from "../../services/relay/stats.ts";
import { applicationMetricsSettingsOf } from "../flags/metrics.ts";
import { kindCrdFault } from "../install/crd-check.ts";
import { kindsOf } from "../kinds/kinds.ts";
import { holdsOf, tendFinalizers } from "./relay-finalizers.ts";
import { defaultRelayName, ownershipFor } from "./relay-ownership.ts";
import type { Runtime } from "./runtime.ts";

/** How long a stopping relay waits for answers, which hold nothing but counts for the metrics. */
const DRAIN_MS = 10_000;

/** `ownUrl` is where this process listens. */
export async function startRelay(runtime: Runtime, ownUrl: string): Promise<void> {
  const { kube, flags, log, credential } = runtime;
  const name = flags.relayName ?? defaultRelayName(Number(new URL(ownUrl).port) || 80);
  const registry = await runtime.metrics();
  const kinds = kindsOf(flags.apis);
  const optionalFeeds = await Promise.all(
    kinds
      .filter(({ optional }) => optional)
      .map(async (kind) => ({ feed: await kind.feed(flags), crdFault: () => kindCrdFault(kube, kind) })),
  );
  const feeds = await Promise.all(kinds.filter(({ optional }) => !optional).map((kind) => kind.feed(flags)));
  feeds.push(queueFeed);
  if (flags.shuffleSharding) feeds.push(shuffleFeed(flags.nodeGroupLabel));
  const ownership = ownershipFor(runtime, name, () => loadOf(relay));
  const client = new FunctionClient(flags.functionsUrl ?? ownUrl, `/sparkshard/relay/${name}`, credential);
  const excluded = reservedNamespaces(flags.operatorNamespace);
  const namespaces = new ServedNamespaces(kube, { ...flags, excluded, holds: holdsOf(kinds) }, log);
  const selects = (object: KubeObject) => matches(flags.selector, object);
  const allFeeds = [...feeds, ...optionalFeeds.map(({ feed }) => feed)];
  const strays = tendFinalizers(runtime, { feeds: allFeeds, namespaces, selects }, () => relay);
  const relay: Relay = new Relay({
    kube,
    feeds,
    optionalFeeds,
    client,
    namespaces,
    annotations: new NamespaceAnnotations(kube, flags.namespaceSelector ? [] : flags.namespaces, log),
    ownership,
    selects,
    onSeen: (resource, object, hasLeft) => strays.see(resource, object, hasLeft),
    observer: addRelayMetrics(registry, () => relay, applicationMetricsSettingsOf(flags)),
    concurrency: flags.concurrency,
    faultAfterMs: flags.leaseDuration,
    watchSilenceMs: flags.watchSilenceLimit,
    log,
  });

  // A later change of labels must not take the process's other roles out of service.
  let hasStarted = false;
  runtime.readyWhen("the relay's labels and its first list", () => (hasStarted ||= relay.synced));
  // Admission fails closed, so a process that serves it stays ready unless another has taken its labels.
  const admits = flags.roles.includes("webhooks") || flags.roles.includes("front");
  runtime.readyWhen(
    () => `a relay that can serve, but ${relay.fault?.message}`,
    () => !(admits ? ownership.standsAsideFor : relay.fault),
  );
  runtime.onStop(() => client.close());
  runtime.onStop(async () => {
    const drained = new AbortController();
    await Promise.race([relay.stop(), pause(DRAIN_MS, drained.signal)]);
    drained.abort();
  });
  void relay.start();
}
