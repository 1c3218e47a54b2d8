import type { PodSet } from "../../job/pod-set.ts";
import type { Container } from "../../kube/types.ts";
import { parseJvmMiB } from "../../spark/units.ts";
import { replicasOf } from "./build.ts";
import { DAEMONS, type Daemon } from "./names.ts";
import type { NamedCluster } from "./schema.ts";
import { podTemplate } from "./template.ts";

const DAEMON_MIB = 1024;
const OVERHEAD = { factor: 0.1, minMiB: 384 };

/** The pods that the cluster starts with. */
export function clusterPodSets(cluster: NamedCluster): (PodSet & { name: Daemon })[] {
  return DAEMONS.map((name) => ({ name, count: replicasOf(cluster.spec, name), template: podTemplate(cluster, name) }));
}

/** What Kueue charges for them. The requests that are filled in here are not given to the pods. */
export function workloadPodSets(cluster: NamedCluster): PodSet[] {
  return clusterPodSets(cluster).map(({ name, count, template: { metadata, spec } }) => {
    const containers = spec.containers.map((one) => (one.name === name ? charged(one, name) : one));
    return { name, count, template: { metadata, spec: { ...spec, containers } } };
  });
}

function charged(container: Container, daemon: Daemon): Container {
  const { env = [], resources = {} } = container;
  const literal = (variable: string) => env.findLast(({ name }) => name === variable)?.value ?? "";
  const offered = (variable: string) => (daemon === "worker" ? literal(variable) : "");
  const cores = /^[1-9]\d{0,5}$/.exec(offered("SPARK_WORKER_CORES").trim())?.[0] ?? "1";
  const heapMiB =
    (parseJvmMiB(literal("SPARK_DAEMON_MEMORY"), 1) ?? DAEMON_MIB) +
    (parseJvmMiB(offered("SPARK_WORKER_MEMORY"), 1) ?? 0);
  // Executors are JVMs too, so the overhead is taken on their memory as well as the daemon's.
  const memory = `${heapMiB + Math.max(Math.floor(heapMiB * OVERHEAD.factor), OVERHEAD.minMiB)}Mi`;
  const { limits = {} } = resources;
  const requests = { cpu: limits.cpu ?? cores, memory: limits.memory ?? memory, ...resources.requests };
  return { ...container, resources: { ...resources, requests } };
}
