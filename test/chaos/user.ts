import { setTimeout as sleep } from "node:timers/promises";
import type { Kube } from "../../lib/kube/client.ts";
import { hasCode, messageOf } from "../../lib/kube/errors.ts";
import { PODS, type Resource } from "../../lib/kube/resources.ts";
import type { Job } from "./manifests.ts";
import { APACHE, applicationFact, POLICY_MESSAGE } from "./observer/facts.ts";
import type { Observer } from "./observer/observer.ts";
import type { Random } from "./random.ts";

/** Twice what Kubernetes' garbage collector can take to get going again after the API server is killed. */
export const PATIENCE_MS = 180_000;
const POLL_MS = 100;

export class Stuck extends Error {}

/** Someone with one job. Calls go straight to the API server, and are repeated while it or a webhook is down. */
export class User {
  /** Has seen the job end, and does not delete it. */
  leavesJob = false;
  #generation = 0;
  #uid?: string;

  constructor(
    readonly kube: Kube,
    readonly observer: Observer,
    readonly random: Random,
    readonly job: Job,
    private readonly signal: AbortSignal,
  ) {}

  async insist<T>(call: () => Promise<T>): Promise<T> {
    const deadline = Date.now() + PATIENCE_MS;
    for (;;) {
      try {
        return await call();
      } catch (error) {
        const isInvalid = hasCode(error, 400, 422) && !error.message.includes(POLICY_MESSAGE);
        if (Date.now() > deadline || isInvalid) throw new Stuck(`a call failed: ${messageOf(error)}`);
        await this.pause(500);
      }
    }
  }

  pause(ms: number): Promise<void> {
    return sleep(ms, undefined, { signal: this.signal });
  }

  async until(what: string, holds: () => unknown): Promise<void> {
    const deadline = Date.now() + PATIENCE_MS;
    while (!holds()) {
      if (Date.now() > deadline) throw new Stuck(`never ${what}; its status is ${JSON.stringify(this.object?.status)}`);
      await this.pause(POLL_MS);
    }
  }

  /** A create whose reply was lost shows as a conflict the next time. */
  create(manifest, resource: Resource) {
    const existing = async (error) =>
      (hasCode(error, 409) && (await this.kube.get(resource, manifest.metadata))) || Promise.reject(error);
    return this.insist(() => this.kube.create(manifest, { metadataOnly: true }).catch(existing));
  }

  async submit(manifest): Promise<void> {
    const { uid } = (await this.create(manifest, this.job.resource)).metadata;
    this.#uid = uid;
    this.#generation = 0;
    await this.until("appeared", () => this.object);
  }

  async edit(spec: object): Promise<void> {
    const { resource } = this.job;
    const { metadata } = await this.insist(() => this.kube.patch(resource, this.job, { spec }, { metadataOnly: true }));
    this.#generation = metadata.generation;
  }

  async delete(): Promise<void> {
    const propagationPolicy = this.random.chance(0.15) ? "Foreground" : "Background";
    await this.insist(() =>
      this.kube.delete(this.job.resource, this.job, { propagationPolicy }, { metadataOnly: true }),
    );
  }

  /** Early, while submitting, or while running: where an action lands is the point of it. */
  async someMoment(): Promise<void> {
    if (this.random.chance(0.75)) await this.reaches("started", (stage) => stage !== "waiting");
    await this.pause(this.random.below(this.random.pick([50, 600, 2000])));
  }

  reaches(what: string, isThere: (stage: string) => boolean): Promise<void> {
    return this.until(what, () => {
      const object = this.object;
      const seen = this.job.resource === APACHE ? object?.metadata.generation : object?.status?.observedGeneration;
      return object && (seen ?? 0) >= this.#generation && isThere(applicationFact(object).stage);
    });
  }

  ends(): Promise<void> {
    return this.reaches("ended", (stage) => stage === "final");
  }

  goes(): Promise<void> {
    return this.until("went away", () => !this.object);
  }

  get uid() {
    return this.#uid;
  }

  get hasEnded(): boolean {
    return this.object !== undefined && applicationFact(this.object).stage === "final";
  }

  get driver(): { name: string; uid: string } | undefined {
    return this.object?.status?.sparkshard?.driver;
  }

  /** The pod of the driver that status names, once it may run. */
  get runningDriver() {
    const pod = this.observer.current(PODS).get(`${this.job.namespace}/${this.driver?.name}`);
    return pod?.metadata.uid === this.driver?.uid && pod?.status.phase === "Running" ? pod : undefined;
  }

  get object() {
    const { resource, namespace, name } = this.job;
    const object = this.observer.current(resource).get(`${namespace}/${name}`);
    return object?.metadata.uid === this.#uid ? object : undefined;
  }
}
