import { SHARD_COUNT } from "../../lib/sharding/label.ts";
import { freePort } from "../../local/ports.ts";
import { sum } from "../report/results.ts";
import { type Lab, THIS_BUILD } from "./lab.ts";
import type { MeasuredProcess } from "./process.ts";
import { until } from "./wait.ts";

export const OPERATOR_NAMESPACE = "sparkshard";

export interface Role {
  name: string;
  url: string;
  process: MeasuredProcess;
}

export interface Operator {
  roles: Role[];
  relays: Role[];
  /** Starts more, until there are so many, and waits until they have divided the labels. */
  growRelaysTo(count: number): Promise<void>;
  /** Summed over every role. */
  cpuMs(): number;
  bytesWritten(): number;
}

export function serveArgs(kubeconfig: string, role: string, port: number, build = THIS_BUILD): string[] {
  return [
    ...build.program,
    "serve",
    `--kubeconfig=${kubeconfig}`,
    "--bind-address=127.0.0.1",
    `--roles=${role}`,
    `--port=${port}`,
  ];
}

/** One role of the built product, with its default settings. */
export async function startRole(
  lab: Lab,
  kubeconfig: string,
  name: string,
  args: string[] = [],
  build = THIS_BUILD,
): Promise<Role> {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const child = lab.startNode(name, [...serveArgs(kubeconfig, name, port, build), ...args]);
  const isReady = () => {
    child.assertRunning();
    return fetch(`${url}/readyz`).then(
      (response) => response.text().then(() => response.ok),
      () => false,
    );
  };
  await until(`the ${name} role`, isReady, { everyMs: 100, limitMs: 60_000 });
  return { name, url, process: child };
}

/** Registered with the API server. */
export async function startWebhooks(
  lab: Lab,
  kubeconfig: string,
  args: string[] = [],
  build = THIS_BUILD,
): Promise<Role & { tlsUrl: string }> {
  const port = await freePort();
  const tlsUrl = `https://127.0.0.1:${port}`;
  return {
    ...(await startRole(
      lab,
      kubeconfig,
      "webhooks",
      [`--webhook-port=${port}`, `--register=${tlsUrl}`, ...args],
      build,
    )),
    tlsUrl,
  };
}

/** Every role gets `args`. */
export async function startOperator(
  lab: Lab,
  kubeconfig: string,
  { build = THIS_BUILD, args = [] as string[] } = {},
): Promise<Operator> {
  const webhooks = await startWebhooks(lab, kubeconfig, args, build);
  const functions = await startRole(lab, kubeconfig, "functions", args, build);
  const startRelay = () => startRole(lab, kubeconfig, "relay", [`--functions-url=${functions.url}`, ...args], build);
  const roles = [webhooks, functions];
  const relays: Role[] = [];
  const haveEvenShares = async () => {
    const served = await Promise.all(relays.map((relay) => metric(relay, "sparkshard_shard_labels_served")));
    return sum(served) === SHARD_COUNT && Math.max(...served) - Math.min(...served) <= 1;
  };
  async function growRelaysTo(count: number) {
    const added = await Promise.all(Array.from({ length: count - relays.length }, startRelay));
    for (const list of [roles, relays]) list.push(...added);
    await until("the relays to divide the labels", haveEvenShares, { everyMs: 200, limitMs: 60_000 });
  }
  await growRelaysTo(1);
  return {
    roles,
    relays,
    growRelaysTo,
    cpuMs: () => sum(roles.map((role) => role.process.cpuMs)),
    bytesWritten: () => sum(roles.map((role) => role.process.bytesWritten)),
  };
}

/** Summed over its labels. */
export async function metric({ url }: Role, name: string): Promise<number> {
  const text = await (await fetch(`${url}/metrics`)).text();
  return sum([...text.matchAll(new RegExp(`^${name}(?:\\{.*\\})? (\\S+)$`, "gm"))].map(([, value]) => Number(value)));
}
