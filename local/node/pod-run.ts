import { messageOf } from "../../lib/kube/errors.ts";
import { PODS, pathOf } from "../../lib/kube/resources.ts";
import type { Pod, Stored } from "../../lib/kube/types.ts";
import { ignoreVanished, type NodeApi } from "./api.ts";
import { ContainerLog } from "./container-log.ts";
import { type ContainerState, type PodFacts, podStatus } from "./pod-status.ts";

/** Runs a pod's containers, and resolves when none of them runs or will run. */
export type Runtime = (run: PodRun) => Promise<void>;

export const NEVER = Number.POSITIVE_INFINITY;
export const KILLED = 137;
const REMOVAL_WAIT_MS = 5000;
const MAX_TIMER_MS = 2 ** 31 - 1;

/** Does for one pod what a kubelet would, whichever runtime runs its containers. */
export class PodRun {
  readonly logs = new Map<string, ContainerLog>();
  /** The containers that run and whose readiness probe has not passed. */
  readonly unready = new Set<string>();
  readonly #states = new Map<string, ContainerState>();
  readonly #arrivedAt = Date.now();
  readonly #sleepers = new Set<() => void>();
  #failure: PodFacts["failure"];
  #rejected = false;
  #disrupted = false;
  #deletedAt = NEVER;
  #gone = false;
  #publishing: Promise<void> = Promise.resolve();

  constructor(
    public pod: Stored<Pod>,
    readonly ip: string,
    readonly api: NodeApi,
  ) {
    this.update(pod);
  }

  update(pod: Stored<Pod>): void {
    this.pod = pod;
    if (pod.metadata.deletionTimestamp) this.#deletedAt = Math.min(this.#deletedAt, Date.now());
    this.wake();
  }

  /** Call this when the pod object is gone, or the node is shutting down. */
  abandon(): void {
    this.#gone = true;
    this.wake();
  }

  /** When the containers must get SIGTERM. */
  get stopAt(): number {
    return this.#gone ? 0 : Math.min(this.#deletedAt, this.#deadline);
  }

  get stopping(): boolean {
    return Date.now() >= this.stopAt;
  }

  /** When the grace period ends. */
  get killAt(): number {
    return this.#gone ? 0 : this.stopAt + this.graceMs;
  }

  get graceMs(): number {
    const { metadata, spec } = this.pod;
    return (metadata.deletionGracePeriodSeconds ?? spec?.terminationGracePeriodSeconds ?? 30) * 1000;
  }

  get #deadline(): number {
    return this.#arrivedAt + (this.pod.spec?.activeDeadlineSeconds ?? NEVER) * 1000;
  }

  /** Sleeps until a time, which is asked for again whenever the pod changes or `wake` is called. */
  async until(time: () => number): Promise<void> {
    while (!this.#gone && Date.now() < time()) {
      await new Promise<void>((resolve) => {
        const wake = () => {
          clearTimeout(timer);
          this.#sleepers.delete(wake);
          resolve();
        };
        const timer = setTimeout(wake, Math.min(time() - Date.now(), MAX_TIMER_MS));
        this.#sleepers.add(wake);
      });
    }
  }

  /** Sleeps, but not past the moment when the pod must stop. */
  pause(ms: number): Promise<void> {
    const end = Date.now() + ms;
    return this.until(() => Math.min(end, this.stopAt));
  }

  wake(): void {
    for (const wake of [...this.#sleepers]) wake();
  }

  waiting(reason: string, message?: string): void {
    for (const { name } of this.pod.spec?.containers ?? []) this.#states.set(name, { waiting: { reason, message } });
  }

  started(container: string): ContainerLog {
    const log = new ContainerLog();
    this.logs.set(container, log);
    this.#states.set(container, { running: { startedAt: new Date().toISOString() } });
    return log;
  }

  /** Does nothing for a container that is not running. */
  exited(container: string, exitCode: number, reason = exitCode === 0 ? "Completed" : "Error"): void {
    const { running } = this.#states.get(container) ?? {};
    if (!running) return;
    const finishedAt = new Date().toISOString();
    const log = this.logs.get(container);
    const { containers = [], initContainers = [] } = this.pod.spec ?? {};
    const spec = [...containers, ...initContainers].find(({ name }) => name === container);
    const message =
      exitCode !== 0 && spec?.terminationMessagePolicy === "FallbackToLogsOnError" ? log?.tail() : undefined;
    this.#states.set(container, {
      terminated: { exitCode, reason, message, startedAt: running.startedAt, finishedAt },
    });
    log?.end();
  }

  /** Reports a fault in an Event, which for some faults is all that a kubelet does. */
  async warn(reason: string, message: string): Promise<void> {
    const { namespace, name, uid } = this.pod.metadata;
    const now = new Date().toISOString();
    const event = {
      apiVersion: "v1",
      kind: "Event",
      metadata: { namespace, generateName: `${name}.` },
      involvedObject: { apiVersion: "v1", kind: "Pod", namespace, name, uid },
      source: { component: "kubelet", host: this.pod.spec?.nodeName },
      ...{ type: "Warning", reason, message, count: 1, firstTimestamp: now, lastTimestamp: now },
    };
    // A namespace that is being deleted takes no Events.
    await this.api.call((kube) => kube.create(event)).catch(() => {});
  }

  fail(reason?: string, message?: string): void {
    this.#failure ??= { reason, message };
  }

  /** Fails a running pod, as a kubelet does to relieve its node. */
  evict(message: string): void {
    this.fail("Evicted", message);
    this.#disrupted = true;
  }

  /** Fails the pod with no container statuses, as a kubelet does when it rejects a pod. */
  reject(reason: string, message: string): void {
    this.fail(reason, `Pod was rejected: ${message}`);
    this.#rejected = true;
  }

  /** Writes the status as it stands. Writes never overtake each other. */
  publish(): Promise<void> {
    const write = async () => {
      if (this.#gone) return;
      const { metadata } = this.pod;
      const status = podStatus(this.pod, {
        ip: this.ip,
        startTime: new Date(this.#arrivedAt).toISOString(),
        states: this.#states,
        unready: this.unready,
        failure: this.#failure,
        rejected: this.#rejected,
        disrupted: this.#disrupted,
      });
      const request = {
        method: "PATCH",
        path: pathOf(PODS, metadata, "status"),
        contentType: "application/strategic-merge-patch+json",
        body: { metadata: { uid: metadata.uid }, status },
      } as const;
      await this.api.call((kube) => kube.request(request, { metadataOnly: true })).catch(ignoreVanished);
    };
    this.#publishing = this.#publishing.then(write, write);
    return this.#publishing;
  }

  /** Runs the pod, reports its end, and only then completes its deletion. */
  async play(runtime: Runtime): Promise<void> {
    const { phase } = this.pod.status ?? {};
    if (phase !== "Succeeded" && phase !== "Failed") {
      await runtime(this).catch((error) => this.fail("NodeAgentError", messageOf(error)));
      this.#settle();
      await this.publish();
    }
    await this.until(() => this.#deletedAt);
    // An API server that dies between marking a pod and removing it leaves the rest to the kubelet.
    const overdueAt = Date.now() + (this.pod.metadata.deletionGracePeriodSeconds === 0 ? REMOVAL_WAIT_MS : 0);
    await this.until(() => overdueAt);
    if (this.#gone) return;
    const { metadata } = this.pod;
    const now = { gracePeriodSeconds: 0, preconditions: { uid: metadata.uid } };
    await this.api.call((kube) => kube.delete(PODS, metadata, now, { metadataOnly: true })).catch(ignoreVanished);
  }

  #settle(): void {
    if (Date.now() >= this.#deadline) {
      this.fail("DeadlineExceeded", "Pod was active on the node longer than the specified deadline");
    }
    for (const name of this.logs.keys()) this.exited(name, KILLED);
    for (const { name } of this.pod.spec?.containers ?? []) {
      if (this.logs.has(name)) continue;
      const message = "The container could not be located when the pod was terminated";
      this.#states.set(name, { terminated: { exitCode: KILLED, reason: "ContainerStatusUnknown", message } });
    }
  }
}
