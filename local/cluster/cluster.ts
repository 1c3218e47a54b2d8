import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { destination, pino } from "pino";
import { Kube } from "../../lib/kube/client.ts";
import type { StringMap } from "../../lib/kube/types.ts";
import { DEFAULT_NODE_COUNT, type NodeMode, type SparkVersion } from "../choices.ts";
import { createIdentity, writeKubeconfig } from "../identity.ts";
import { tryLock } from "../lock.ts";
import { NodeAgent } from "../node/agent.ts";
import { freePort } from "../ports.ts";
import { simulatedRuntime } from "../simulated/runtime.ts";
import { sparkRuntime } from "../spark/runtime.ts";
import { findSandbox } from "../spark/sandbox.ts";
import { ensureSpark, ensureTools } from "../tools.ts";
import { ControlPlane } from "./control-plane.ts";

export interface ClusterOptions {
  /** The folder for `kubeconfig` and `cluster-state/`. The default is a temporary one, which `stop` removes. */
  dir?: string;
  nodes: NodeMode;
  /** Each node is in a node group of its own. */
  nodeCount?: number;
  /** What each node offers the scheduler, by resource name. */
  nodeCapacity?: StringMap;
  sparkVersion?: SparkVersion;
  garbageCollector?: boolean;
  /** When false the node agent binds pods itself, in turn, and ignores their constraints. */
  scheduler?: boolean;
  /** CRDs created here are known to the garbage collector at once; it looks for later ones every 30 s. */
  beforeControllers?: (kube: Kube) => Promise<unknown>;
  /** The environment of the control plane's programs, which is otherwise empty. */
  env?: StringMap;
  /** Aborts a start that is under way. */
  signal?: AbortSignal;
}

export interface Cluster {
  dir: string;
  /** The path of an administrator's kubeconfig. */
  kubeconfig: string;
  kubectl: string;
  kube: Kube;
  /** Resolves when a control plane program exits unexpectedly. */
  crashed: Promise<Error>;
  /** Kills the API server and, after `downMs`, starts it again on the same port and data. */
  restartApiServer(downMs?: number): Promise<void>;
  stop(): Promise<void>;
}

type Cleanup = () => Promise<unknown>;

/** Starts an empty, throw-away Kubernetes on loopback. None of its processes outlives this one. */
export async function startCluster(options: ClusterOptions): Promise<Cluster> {
  const cleanups: Cleanup[] = [];
  let stopping: Promise<void> | undefined;
  const stop = () => {
    stopping ??= (async () => {
      for (const cleanup of cleanups.reverse()) await cleanup();
    })();
    return stopping;
  };
  try {
    return { ...(await assemble(options, (cleanup) => cleanups.push(cleanup))), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** `startCluster` does this itself; calling it first keeps the downloads apart from the start. */
export async function installTools({ nodes, sparkVersion }: ClusterOptions) {
  // This comes first, so that a machine that cannot run real pods says so before any large download.
  const sandbox = nodes === "spark" ? await findSandbox() : undefined;
  const bin = await ensureTools("kubernetes");
  return { bin, spark: sandbox && { sandbox, tools: await ensureSpark(sparkVersion) } };
}

async function assemble(options: ClusterOptions, defer: (cleanup: Cleanup) => void): Promise<Omit<Cluster, "stop">> {
  const { bin, spark } = await installTools(options);
  const { dir, stateDir } = await claimFolder(options.dir, defer);

  const identity = await createIdentity();
  const port = await freePort();
  const apiServer = new URL(`https://127.0.0.1:${port}`);
  const kubeconfig = join(dir, "kubeconfig");
  await writeKubeconfig(kubeconfig, apiServer.origin, identity.cert, { token: identity.adminToken });
  const kube = await Kube.connect(kubeconfig);
  defer(() => kube.close());

  const controlPlane = new ControlPlane({
    bin,
    stateDir,
    port,
    identity,
    kube,
    env: options.env,
    signal: options.signal,
  });
  defer(() => controlPlane.stop());
  await controlPlane.startApi();
  await options.beforeControllers?.(kube);
  await controlPlane.startControllers(options);

  if (options.nodes !== "none") {
    const runtime = spark
      ? sparkRuntime({ ...spark, stateDir, apiServer, clusterCertificate: identity.cert })
      : simulatedRuntime;
    const log = pino(destination({ dest: join(stateDir, "node-agent.log"), sync: true }));
    const agent = new NodeAgent({ kube, log, identity, runtime, bindsPods: options.scheduler === false });
    defer(() => agent.stop());
    await agent.start(options.nodeCount ?? DEFAULT_NODE_COUNT, options.nodeCapacity);
  }
  return {
    dir,
    kubeconfig,
    kubectl: join(bin, "kubectl"),
    kube,
    crashed: controlPlane.crashed,
    restartApiServer: (downMs) => controlPlane.restartApiServer(downMs),
  };
}

async function claimFolder(given: string | undefined, defer: (cleanup: Cleanup) => void) {
  const dir = given ? resolve(given) : await mkdtemp(join(tmpdir(), "sparkshard-"));
  if (!given) defer(() => rm(dir, { recursive: true, force: true }));
  await mkdir(dir, { recursive: true });
  const unlock = await tryLock(join(dir, "cluster.lock"));
  if (!unlock) throw new Error(`A cluster is already running in ${dir}. Stop it, or choose another --dir.`);
  defer(unlock);
  const stateDir = join(dir, "cluster-state");
  await rm(stateDir, { recursive: true, force: true });
  await mkdir(stateDir, { mode: 0o700 });
  return { dir, stateDir };
}
