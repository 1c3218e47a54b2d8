import { CONNECT_SERVER_ROLE, ROLE_LABEL } from "../../lib/job/names.ts";
import { calledPorts } from "../../lib/kinds/spark-connect/ports.ts";
import { KILLED, NEVER, type PodRun } from "../node/pod-run.ts";
import { isSidecar } from "../node/pod-status.ts";
import { awaitSources, type Sources } from "../node/sources.ts";
import { serveConnectUi } from "./connect-ui.ts";
import { SimulatedDriver } from "./driver.ts";
import { LOG_ANNOTATION, parseScript, SCRIPT_ANNOTATION, type Script } from "./script.ts";

const SPARK_CONTAINER = /^spark-kubernetes-(driver|executor)$/;

/** Runs nothing: plays the script in the pod's annotation. */
export function simulatedRuntime(run: PodRun): Promise<void> {
  return new Simulation(run).play();
}

class Simulation {
  readonly #isDriver: boolean;
  readonly #isServer: boolean;
  readonly #main: string;
  readonly #sidecars: string[];

  constructor(private readonly run: PodRun) {
    const { metadata, spec } = run.pod;
    const names = (spec?.containers ?? []).map(({ name }) => name);
    this.#isDriver = metadata.labels?.[ROLE_LABEL] === "driver";
    this.#isServer = metadata.labels?.[ROLE_LABEL] === CONNECT_SERVER_ROLE;
    this.#main = names.find((name) => SPARK_CONTAINER.test(name)) ?? names[0] ?? "";
    this.#sidecars = names.filter((name) => name !== this.#main);
  }

  /** The annotation is read each time, so that an edit to a live pod takes effect. */
  get #script(): Script {
    return parseScript(this.run.pod.metadata.annotations?.[SCRIPT_ANNOTATION], this.#isDriver);
  }

  async play(): Promise<void> {
    const { run } = this;
    await this.#awaitStart();
    if (this.#script.evict) return run.reject("Evicted", "The node had condition: [MemoryPressure]. ");
    const sources = await awaitSources(run);
    if (sources) await this.#runContainers(sources);
    else await run.until(() => (this.#script.stop === NEVER ? NEVER : 0));
  }

  async #awaitStart(): Promise<void> {
    const { run } = this;
    const arrivedAt = Date.now();
    const startAt = () => (this.#script.evict ? 0 : this.#script.wait ? NEVER : arrivedAt + this.#script.start);
    while (!run.stopping && Date.now() < startAt()) {
      const { wait, waitMessage } = this.#script;
      const backOff =
        wait === "ImagePullBackOff" ? `Back-off pulling image "${run.pod.spec?.containers[0]?.image}"` : undefined;
      run.waiting(wait ?? "ContainerCreating", waitMessage ?? backOff);
      await run.publish();
      await run.until(() => (this.#script.wait === wait ? Math.min(startAt(), run.stopAt) : 0));
    }
  }

  async #runContainers(sources: Sources): Promise<void> {
    const { run } = this;
    const initContainers = run.pod.spec?.initContainers ?? [];
    for (const name of [...initContainers.map(({ name }) => name), this.#main, ...this.#sidecars]) {
      run.started(name).append(`Simulated container ${name} started; no program runs in it.`);
    }
    for (const container of initContainers) if (!isSidecar(container)) run.exited(container.name, 0);
    if (this.#script.unready) run.unready.add(this.#main);
    await run.publish();

    const startedAt = Date.now();
    const endAt = () => (this.#script.evict ? 0 : startedAt + this.#script.run);
    const driver =
      this.#isDriver || this.#isServer
        ? new SimulatedDriver(run, this.#main, sources, () => this.#script.churn)
        : undefined;
    const uiPort = this.#isServer && calledPorts(driver?.conf ?? {}).uiPort;
    const ui = uiPort ? serveConnectUi(run.ip, uiPort, () => this.#script.busy) : undefined;
    await run.until(() => Math.min(endAt(), run.stopAt));
    ui?.close().closeAllConnections();
    await driver?.stopAllocating();

    if (run.stopping) return this.#terminate(driver);
    const { evict, oom, exit } = this.#script;
    if (evict) return run.evict("The node was low on resource: memory. ");
    if (!oom) await driver?.stopExecutors();
    this.#exit(this.#main, oom ? KILLED : exit, oom ? "OOMKilled" : undefined);
    await this.#outliveMain();
    for (const { name } of initContainers) this.#exit(name, 0);
  }

  async #outliveMain(): Promise<void> {
    const { run } = this;
    if (this.#sidecars.length > 0 && this.#script.sidecar > 0) {
      const mainEndedAt = Date.now();
      await run.publish();
      await run.until(() => Math.min(mainEndedAt + this.#script.sidecar, run.stopAt));
      if (run.stopping) return this.#terminate();
    }
    for (const name of this.#sidecars) this.#exit(name, 0);
  }

  async #terminate(driver?: SimulatedDriver): Promise<void> {
    const { run } = this;
    if (this.#script.straggler) await driver?.createStraggler();
    const exitAt = () => run.stopAt + this.#script.stop;
    // A stuck pod is one whose node has stopped answering, so not even the grace period ends it.
    await run.until(() => (this.#script.stop === NEVER ? NEVER : Math.min(exitAt(), run.killAt)));
    const code = exitAt() < run.killAt ? this.#script.stopExit : KILLED;
    for (const name of run.logs.keys()) this.#exit(name, code);
  }

  #exit(container: string, code: number, reason?: string): void {
    const last = this.run.pod.metadata.annotations?.[LOG_ANNOTATION] ?? `Simulated container ${container} ended.`;
    if (container === this.#main) for (const line of last.split("\n")) this.run.logs.get(container)?.append(line);
    this.run.exited(container, code, reason);
  }
}
