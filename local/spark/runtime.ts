import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { messageOf } from "../../lib/kube/errors.ts";
import type { Container, StringMap } from "../../lib/kube/types.ts";
import { NEVER, type PodRun, type Runtime } from "../node/pod-run.ts";
import { isSidecar } from "../node/pod-status.ts";
import { awaitSources, type Sources } from "../node/sources.ts";
import { Program } from "../process.ts";
import type { SparkTools } from "../tools.ts";
import { containerEnvironment } from "./environment.ts";
import { followingServices, hostnameOf, hostsFile } from "./hosts.ts";
import { commandLine, imageEnvironment, imageMounts, WORK_DIR } from "./image.ts";
import { probeReadiness } from "./probe.ts";
import { mountArguments, prepareVolumes } from "./volumes.ts";

const SETUP_RETRY_MS = 2000;
const PROBE_LIMIT_MS = 5000;

export interface SparkNode {
  sandbox: string[];
  tools: SparkTools;
  stateDir: string;
  apiServer: URL;
  clusterCertificate: string;
}

interface Launch {
  container: Container;
  sandbox: string[];
  words: string[];
  env: StringMap;
}

/** Runs each container for real, under bubblewrap. No container is restarted. */
export function sparkRuntime(node: SparkNode): Runtime {
  return async (run) => {
    const podDir = join(node.stateDir, "pods", run.pod.metadata.uid);
    try {
      for (let sources = await awaitSources(run); sources; sources = await awaitSources(run)) {
        const launches = await prepare(node, run, sources, podDir).catch((error) => {
          run.waiting("CreateContainerConfigError", messageOf(error));
        });
        if (launches) return await followingServices(run, join(podDir, "hosts"), runContainers(run, launches));
        await run.publish();
        await run.pause(SETUP_RETRY_MS);
      }
    } finally {
      await rm(podDir, { recursive: true, force: true });
    }
  };
}

/** Prepares one launch for each container, with the init containers first. */
async function prepare(node: SparkNode, run: PodRun, sources: Sources, podDir: string): Promise<Launch[]> {
  const { pod, ip } = run;
  const context = { ...node, run, pod, ip, sources, podDir, claimsDir: join(node.stateDir, "claims") };
  await mkdir(podDir, { recursive: true });
  await writeFile(join(podDir, "hosts"), await hostsFile(run));
  const volumes = await prepareVolumes(context);

  const containers = [...(pod.spec?.initContainers ?? []), ...(pod.spec?.containers ?? [])];
  return Promise.all(
    containers.map(async (container) => {
      const scratch = async (name: string, target: string) => {
        const folder = join(podDir, "containers", container.name, name);
        await mkdir(folder, { recursive: true });
        return ["--bind", folder, target];
      };
      const env = {
        HOSTNAME: hostnameOf(run),
        ...imageEnvironment(node.tools, node.apiServer, ip),
        ...containerEnvironment(context, container),
      };
      const workingDir = container.workingDir ?? WORK_DIR;
      const sandbox = [
        ...node.sandbox,
        ...["--hostname", hostnameOf(run), "--ro-bind", join(podDir, "hosts"), "/etc/hosts"],
        ...(await scratch("tmp", "/tmp")),
        ...(await scratch("work", WORK_DIR)),
        ...imageMounts(node.tools),
        ...(await mountArguments(container, volumes)),
        ...["--dir", workingDir, "--chdir", workingDir],
      ];
      return { container, sandbox, words: commandLine(container, env), env };
    }),
  );
}

async function runContainers(run: PodRun, launches: Launch[]): Promise<void> {
  const initCount = run.pod.spec?.initContainers?.length ?? 0;
  const sidecars: Promise<number>[] = [];
  let finishedAt = NEVER;
  try {
    run.waiting(initCount > 0 ? "PodInitializing" : "ContainerCreating");
    for (const launch of launches.slice(0, initCount)) {
      const exit = runContainer(run, launch, () => finishedAt);
      if (isSidecar(launch.container)) sidecars.push(exit);
      else if ((await exit) !== 0) return run.fail();
      if (run.stopping) return;
    }
    await Promise.all(launches.slice(initCount).map((launch) => runContainer(run, launch, () => NEVER)));
  } finally {
    finishedAt = Date.now();
    run.wake();
    await Promise.all(sidecars);
  }
}

/** `mustStopAt` is when the container must stop although its pod need not. */
async function runContainer(run: PodRun, launch: Launch, mustStopAt: () => number): Promise<number> {
  const { container, sandbox, env } = launch;
  const [command = "", ...args] = launch.words;
  const program = new Program(command, args, { sandbox, env, output: "pipe" });
  const log = run.started(container.name);
  for (const input of program.outputs) createInterface({ input }).on("line", (line) => log.append(line));

  let running = true;
  const exited = program.exited.then((code) => {
    running = false;
    run.exited(container.name, code);
    run.wake();
    return code;
  });
  const execute = async ([probe = "", ...words]: string[]) => {
    const probing = new Program(probe, words, { sandbox, env, output: "pipe" });
    for (const output of probing.outputs) output.resume();
    const limit = setTimeout(() => void probing.kill(), PROBE_LIMIT_MS);
    return probing.exited.finally(() => clearTimeout(limit));
  };
  const probing = probeReadiness(run, container, () => running, execute).catch(() => {});
  try {
    await run.publish();
    await run.until(() => (running ? Math.min(run.stopAt, mustStopAt()) : 0));
    if (running) program.terminate();
    await run.until(() => (running ? Math.min(run.killAt, mustStopAt() + run.graceMs) : 0));
  } finally {
    await program.kill();
  }
  const [code] = await Promise.all([exited, probing]);
  await run.publish();
  return code;
}
