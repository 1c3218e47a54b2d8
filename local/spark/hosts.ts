import { stat, writeFile } from "node:fs/promises";
import { PODS, SERVICES } from "../../lib/kube/resources.ts";
import type { Pod, Service } from "../../lib/kube/types.ts";
import type { PodRun } from "../node/pod-run.ts";

const REFRESH_MS = 2000;

export function hostnameOf({ pod }: PodRun): string {
  return pod.spec?.hostname ?? pod.metadata.name.slice(0, 63);
}

/** Stands in for cluster DNS: the Services of the pod's namespace, as they are now. */
export async function hostsFile(run: PodRun): Promise<string> {
  const { namespace, uid } = run.pod.metadata;
  const [services, pods] = await Promise.all([
    run.api.call((kube) => kube.list<Service>(SERVICES, { namespace })),
    run.api.call((kube) =>
      kube.list<Pod>(PODS, { namespace, fieldSelector: "status.phase!=Failed,status.phase!=Succeeded" }),
    ),
  ]);
  const lines = ["127.0.0.1 localhost", `${run.ip} ${hostnameOf(run)}`];
  for (const { metadata, spec } of services) {
    const selector = Object.entries(spec?.selector ?? {});
    if (selector.length === 0) continue;
    const backend = pods.find((pod) => selector.every(([key, value]) => pod.metadata.labels?.[key] === value));
    const ip = backend?.metadata.uid === uid ? run.ip : backend?.status?.podIP;
    const name = `${metadata.name}.${namespace}`;
    if (ip) lines.push(`${ip} ${name}.svc ${name}.svc.cluster.local ${name} ${metadata.name}`);
  }
  for (const { ip, hostnames = [] } of run.pod.spec?.hostAliases ?? []) lines.push(`${ip} ${hostnames.join(" ")}`);
  return `${lines.join("\n")}\n`;
}

/** Keeps a pod's hosts file current until its work ends. A worker may start before its master has an address. */
export async function followingServices(run: PodRun, path: string, work: Promise<void>): Promise<void> {
  let written: string | undefined;
  async function refresh(): Promise<void> {
    const text = await hostsFile(run);
    // In place, as the file is mounted, and never empty for a moment. Blank lines cover what is left of the last.
    if (text !== written) await writeFile(path, text.padEnd((await stat(path)).size, "\n"), { flag: "r+" });
    written = text;
  }
  const timer = setInterval(() => refresh().catch(() => {}), REFRESH_MS);
  await work.finally(() => clearInterval(timer));
}
