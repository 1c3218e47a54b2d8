import { randomBytes } from "node:crypto";
import type { Logger } from "pino";
import type { Kube } from "./client.ts";
import { hasCode, messageOf } from "./errors.ts";
import { EVENTS, type Resource } from "./resources.ts";
import type { KubeObject, Stored } from "./types.ts";

const MAX_MESSAGE_LENGTH = 1024;
const REPORTER = "spark-application-controller";
const CALL = { timeoutMs: 5000 };
const WRITE = { ...CALL, metadataOnly: true };

export interface KubeEvent {
  type: "Normal" | "Warning";
  reason: string;
  message: string;
  /** Recurring Events of one reason are counted apart if this differs. */
  variant?: string;
  /** A step on a job's usual way, which its status shows too. */
  isProgress?: boolean;
}

interface CountedEvent extends KubeObject {
  message?: string;
  count?: number;
  lastTimestamp?: string;
}

export const normal = (reason: string, message: string): KubeEvent => ({ type: "Normal", reason, message });
export const progress = (reason: string, message: string): KubeEvent => ({
  ...normal(reason, message),
  isProgress: true,
});
export const warning = (reason: string, message: string): KubeEvent => ({ type: "Warning", reason, message });

/** Records Events on objects of one kind. Nothing depends on an Event, so one that cannot be written is dropped. */
export class EventRecorder {
  readonly #inFlight = new Set<Promise<unknown>>();

  constructor(
    private readonly kube: Kube,
    private readonly resource: Resource,
    private readonly log: Logger,
  ) {}

  /** Creates a new Event. Events have whole seconds only, so the name keeps those of one second in order. */
  record(object: Stored, event: KubeEvent): void {
    const microseconds = Math.round((performance.timeOrigin + performance.now()) * 1000);
    const suffix = microseconds.toString(16) + randomBytes(2).toString("hex");
    void this.#track(this.kube.create(this.#manifest(object, event, suffix), WRITE));
  }

  /**
   * Keeps one Event for each reason and raises its count, but not within `minIntervalMs` of the same message. Resolves
   * with when it was last recorded, which nothing but the Event remembers.
   */
  async recordRecurring(object: Stored, event: KubeEvent, minIntervalMs = 0): Promise<number> {
    return (await this.#track(this.#createOrCount(object, event, minIntervalMs))) ?? Date.now();
  }

  /** Resolves when every Event has been written or dropped. */
  async flush(): Promise<void> {
    await Promise.all(this.#inFlight);
  }

  #track<T>(writing: Promise<T>): Promise<T | undefined> {
    const tracked = writing
      .catch((error): undefined => void this.log.debug({ error: messageOf(error) }, "event lost"))
      .finally(() => this.#inFlight.delete(tracked));
    this.#inFlight.add(tracked);
    return tracked;
  }

  async #createOrCount(object: Stored, event: KubeEvent, minIntervalMs: number): Promise<number> {
    const { kube } = this;
    const key = (event.reason + (event.variant ?? "")).toLowerCase();
    const manifest = this.#manifest(object, event, `${object.metadata.uid.slice(0, 8)}.${key}`);
    const create = () => kube.create(manifest, WRITE);
    const unlessTaken = (error: unknown) => (hasCode(error, 409) ? undefined : Promise.reject(error));
    // An Event with no interval is usually new, and one with an interval usually exists.
    if (minIntervalMs === 0 && (await create().catch(unlessTaken))) return Date.now();

    const existing = await kube.get<CountedEvent>(EVENTS, manifest.metadata, CALL);
    const recordedAt = Date.parse(existing?.lastTimestamp ?? "");
    if (existing?.message === manifest.message && Date.now() < recordedAt + minIntervalMs) return recordedAt;
    const { type, message, lastTimestamp } = manifest;
    const repeat = { type, message, lastTimestamp, count: (existing?.count ?? 0) + 1 };
    await (existing ? kube.patch(EVENTS, manifest.metadata, repeat, WRITE) : create());
    return Date.now();
  }

  #manifest({ metadata }: Stored, { type, reason, message }: KubeEvent, suffix: string) {
    const { name, namespace, uid } = metadata;
    const { apiVersion, kind } = this.resource;
    const now = new Date().toISOString();
    return {
      apiVersion: "v1",
      kind: "Event",
      metadata: { namespace, name: `${name.slice(0, 200)}.${suffix}` },
      involvedObject: { apiVersion, kind, namespace, name, uid },
      type,
      reason,
      message: message.slice(0, MAX_MESSAGE_LENGTH),
      source: { component: REPORTER },
      reportingComponent: REPORTER,
      firstTimestamp: now,
      lastTimestamp: now,
      count: 1,
    };
  }
}
