import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { destination, type Logger, pino } from "pino";
import { type Cluster, installTools, startCluster } from "../../local/cluster/cluster.ts";
import { createJobAccounts } from "../../local/cluster/job-accounts.ts";
import { freePort } from "../../local/ports.ts";
import { publishGateway } from "../connect/address.ts";
import { defaultsOf } from "../flags/flag.ts";
import { installCrds } from "../install/crds.ts";
import { serveFlags } from "../serve/flags.ts";
import { type Operator, serve } from "../serve/serve.ts";
import type { UpFlags } from "./flags.ts";

const READY_LIMIT_MS = 120_000;

export type StackOptions = Omit<UpFlags, "dir"> & { dir?: string };

export interface Stack {
  cluster: Cluster;
  operator: Operator;
  log: Logger;
  logPath: string;
  /** Fires on Ctrl-C, and when the control plane crashes. */
  signal: AbortSignal;
}

/** Runs `use` with a local cluster and the operator on it. Stops both when it ends, or on a signal. */
export async function withStack(options: StackOptions, use: (stack: Stack) => Promise<void>): Promise<void> {
  const ending = new AbortController();
  let installing = true;
  let crash: Error | undefined;
  // npm passes Ctrl-C on to us as well, so a second signal is no reason to hurry.
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(name, () => (installing ? process.exit(0) : ending.abort()));
  }
  // A closed pipe, as after `| head`, must not skip the clean-up.
  process.stdout.on("error", () => ending.abort());
  await installTools(options);
  installing = false;

  const { signal } = ending;
  let cluster: Cluster | undefined;
  let operator: Operator | undefined;
  try {
    console.log("Starting etcd, kube-apiserver, the controller manager and the scheduler.");
    cluster = await startCluster({ ...options, signal, beforeControllers: (kube) => installCrds(kube, options.apis) });
    void cluster.crashed.then((error) => {
      crash = error;
      ending.abort();
    });
    for (const namespace of new Set(["default", ...options.namespaces])) {
      await createJobAccounts(cluster.kube, namespace);
    }

    console.log("Starting the operator and registering its webhooks.");
    const logPath = join(cluster.dir, "operator.log");
    const log = pino({ level: options.logLevel }, destination({ dest: logPath, append: false, sync: true }));
    operator = await startOperator(cluster, options, log);
    await untilReady(operator, signal);
    await use({ cluster, operator, log, logPath, signal });
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    // A drain that hangs must not keep the cluster running.
    await Promise.race([operator?.stop().catch(() => {}), sleep(5000, undefined, { ref: false })]);
    await cluster?.stop();
  }
  if (crash) throw crash;
  console.log("The local cluster has stopped.");
}

async function startOperator({ kubeconfig, kube }: Cluster, options: StackOptions, log: Logger): Promise<Operator> {
  const webhookPort = options.webhookPort || (await freePort());
  const own = { kubeconfig, webhookPort, bindAddress: "127.0.0.1", register: `https://127.0.0.1:${webhookPort}` };
  const flags = { ...defaultsOf(serveFlags), ...options, ...own };
  if (!options.gateway) return serve(flags, log);
  const gatewayPort = await freePort();
  const operator = await serve({ ...flags, roles: [...flags.roles, "gateway"], gatewayPort }, log);
  await publishGateway(kube, flags.operatorNamespace, { address: `127.0.0.1:${gatewayPort}`, tls: false });
  return operator;
}

async function untilReady(operator: Operator, signal: AbortSignal): Promise<void> {
  const deadline = Date.now() + READY_LIMIT_MS;
  for (let pending = await operator.waitingFor(); pending.length > 0; pending = await operator.waitingFor()) {
    if (Date.now() > deadline) throw new Error(`The operator is still waiting for ${pending.join(", ")}.`);
    await sleep(100, undefined, { signal });
  }
}
