import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";
import { crdsFor } from "../../cli/install/crds.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { type Cluster, startCluster } from "../../local/cluster/cluster.ts";
import { createNamespace, eventually } from "../support/cluster.ts";
import { startProxy } from "../support/proxy.ts";
import { createAccounts } from "./accounts.ts";
import { createFleet, RELAYS } from "./fleet.ts";
import { RELEASE_DEADLINE_MS } from "./manifests.ts";
import { RELAY_EVENTS } from "./observer/facts.ts";
import { startObserver } from "./observer/observer.ts";
import type { Bounds } from "./observer/rules.ts";

export const BOUNDS: Bounds = { releaseDeadlineMs: RELEASE_DEADLINE_MS, maxOverlap: 1 };
export const APIS = ["kubeflow", "apache"];
const NAMESPACES = 4;
const NAMESPACE_PREFIX = "chaos";
const NODE_GROUPS = Array.from({ length: 36 }, (_, index) => `pool-${index}`);

/** Deadlines are shortened, so that a campaign of minutes passes many of them. */
const ARGS = [
  `--apis=${APIS}`,
  `--pod-release-deadline=${RELEASE_DEADLINE_MS}ms`,
  "--watch-silence-limit=6s",
  "--leader-election-lease-duration=5s",
  "--leader-election-renew-deadline=4s",
  "--leader-election-retry-period=1s",
  "--shuffle-sharding=true",
  `--node-groups=${NODE_GROUPS}`,
  "--num-node-groups=3",
  `--max-overlap=${BOUNDS.maxOverlap}`,
  "--tenant-choice-namespaces=*",
];

async function crdsOf(checkout: string) {
  const folder = join(checkout, "manifests/crds");
  return Promise.all((await readdir(folder)).map(async (name) => parse(await readFile(join(folder, name), "utf8"))));
}

/** Waits until they can be discovered, or the garbage collector would not know them for its first 30 s. */
export async function installCrds(kube: Kube, from?: string): Promise<void> {
  const crds = await (from ? crdsOf(from) : crdsFor(APIS));
  await Promise.all(crds.map((crd) => kube.apply(crd)));
  const accept = "application/json;g=apidiscovery.k8s.io;v=v2;as=APIGroupDiscoveryList";
  await eventually(async () => {
    const { items } = await kube.request({ method: "GET", path: "/apis", accept });
    const served = (group: string) =>
      items.find(({ metadata }) => metadata.name === group)?.versions.flatMap(({ resources = [] }) => resources);
    return crds.every(({ spec }) => served(spec.group)?.some(({ resource }) => resource === spec.names.plural));
  });
}

export type Stage = Awaited<ReturnType<typeof startStage>>;

/**
 * A cluster of its own, with the operator behind a proxy and the observer beside it. All of it is on loopback. `from` is
 * a built checkout of an earlier release, which is installed in place of this one.
 */
export async function startStage({ logLevel = "warn", from }: { logLevel?: string; from?: string } = {}) {
  const stops: (() => unknown)[] = [];
  function started<T extends { stop(): unknown }>(part: T): T {
    stops.push(() => part.stop());
    return part;
  }
  async function stop(): Promise<void> {
    for (const next of stops.splice(0).reverse()) await next();
  }

  try {
    const cluster: Cluster = started(
      await startCluster({
        nodes: "simulated",
        // A campaign is bound by CPU, and the API server takes the most. This trades memory for it.
        env: { GOGC: "400" },

        scheduler: false,
        beforeControllers: (kube) => installCrds(kube, from),
      }),
    );
    const { kube } = cluster;
    const newNamespaces = (length: number) =>
      Promise.all(Array.from({ length }, () => createNamespace(kube, NAMESPACE_PREFIX)));
    const namespaces = await newNamespaces(NAMESPACES);
    const proxy = started(await startProxy(cluster.kubeconfig));
    // No rule reads the other Events, and storing them would be a third of the API server's work.
    proxy.rule(
      ({ verb, resource, body }) => verb === "create" && resource === "events" && !RELAY_EVENTS.includes(body.reason),
      { respond: { code: 201, body: {} } },
    );
    const accounts = await createAccounts(kube, proxy, RELAYS);
    const kubeconfigOf = (name: string) => accounts.get(name)?.kubeconfig ?? proxy.kubeconfig;
    const fleet = started(await createFleet([...ARGS, `--log-level=${logLevel}`], kubeconfigOf, from));
    await fleet.start();
    const observer = started(await startObserver(kube, NAMESPACE_PREFIX));
    return { cluster, kube, namespaces, newNamespaces, proxy, accounts, fleet, observer, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
