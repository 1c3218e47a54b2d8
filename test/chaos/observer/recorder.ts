import { setTimeout as sleep } from "node:timers/promises";
import type { Kube } from "../../../lib/kube/client.ts";
import { hasCode } from "../../../lib/kube/errors.ts";
import { pathOf, type Resource } from "../../../lib/kube/resources.ts";
import { watch } from "../../../lib/kube/watch.ts";

/** One write. The embedded cluster has one etcd, so versions put the writes to all kinds in one order. */
export interface Change<Fact = Record<string, unknown>> {
  version: number;
  /** When it was seen, which is never before it happened. */
  at: number;
  gone: boolean;
  fact: Fact;
}

export interface Subject {
  resource: Resource;
  labelSelector?: string;
  fieldSelector?: string;
  /** The API server keeps no watch cache of this kind, so a watch that has expired can only begin again from a list. */
  isUncached?: boolean;
  /** What to keep of each version. It must include `uid`. */
  factOf(object): { uid: string };
}

/** Every version of every object of one kind, with no gap across a restart of the API server. */
export class Recorder {
  readonly changes: Change[] = [];
  /** Versions that the watch lost, and that were read back from storage. */
  recovered = 0;
  /** When it last knew that it might be behind. */
  interruptedAt = 0;
  /** The latest version of each object, by namespace and name. */
  readonly current = new Map();
  readonly #stop = new AbortController();
  #position = 0;
  #following?: Promise<void>;

  constructor(
    private readonly kube: Kube,
    private readonly subject: Subject,
    private readonly onChange: (change: Change, object: object) => void,
  ) {}

  /** Does nothing if it has started, or if the kind is not served yet. */
  async start(): Promise<void> {
    if (this.#following) return;
    try {
      await this.#catchUp();
    } catch (error) {
      if (hasCode(error, 404)) return;
      throw error;
    }
    this.#following = this.#follow();
  }

  async stop(): Promise<void> {
    this.#stop.abort();
    await this.#following;
  }

  /** Whether it has seen all that a fresh list shows. */
  async isCurrent(): Promise<boolean> {
    return this.#matches((await this.#list()).objects);
  }

  async #catchUp(): Promise<void> {
    const { version, objects } = await this.#list();
    this.#advanceTo(version, objects);
  }

  async #follow(): Promise<void> {
    const { resource, labelSelector, fieldSelector } = this.subject;
    const { signal } = this.#stop;
    while (!signal.aborted) {
      try {
        const resourceVersion = String(this.#position);
        const options = { labelSelector, fieldSelector, resourceVersion, silenceMs: 60_000, signal };
        await watch(this.kube, resource, options, ({ type, object }) => {
          this.#position = Number(object.metadata.resourceVersion);
          if (type !== "BOOKMARK") this.#record(object, this.#position, type === "DELETED");
        });
      } catch (error) {
        this.interruptedAt = Number.POSITIVE_INFINITY;
        // The message ends with the oldest version that can still be watched from.
        const oldest = hasCode(error, 410) && Number(/\((\d+)\)/.exec(error.message)?.[1]);
        if (oldest) await this.#recover(oldest).catch(() => {});
        else if (hasCode(error, 410) && this.subject.isUncached) await this.#catchUp().catch(() => {});
        this.interruptedAt = Date.now();
        await sleep(100);
      }
    }
  }

  /** Halves the gap with lists at exact versions, until each difference is down to the write that made it. */
  async #recover(version: number, known?: Map<string, object>): Promise<void> {
    const objects = known ?? (await this.#list(version)).objects;
    while (version - this.#position > 1 && !this.#matches(objects)) {
      const middle = Math.floor((this.#position + version) / 2);
      await this.#recover(middle).catch((error) => {
        if (!hasCode(error, 410)) throw error;
        // Only what is minutes old is compacted. The watch was open then, and had nothing to send.
        this.#position = middle;
      });
    }
    const before = this.changes.length;
    this.#advanceTo(version, objects);
    this.recovered += this.changes.length - before;
  }

  #advanceTo(version: number, objects): void {
    for (const [key, object] of this.current) if (!objects.has(key)) this.#record(object, version, true);
    for (const [key, object] of objects) {
      if (versionOf(this.current.get(key)) !== versionOf(object)) this.#record(object, versionOf(object), false);
    }
    this.#position = version;
  }

  #matches(objects: Map<string, object>): boolean {
    const isSeen = ([key, object]) => versionOf(this.current.get(key)) === versionOf(object);
    return objects.size === this.current.size && [...objects].every(isSeen);
  }

  #record(object, version: number, gone: boolean): void {
    const change = { version, at: Date.now(), gone, fact: this.subject.factOf(object) };
    this.changes.push(change);
    this.onChange(change, object);
    if (gone) this.current.delete(keyOf(object));
    else this.current.set(keyOf(object), object);
  }

  async #list(exactly?: number) {
    const { resource, labelSelector, fieldSelector } = this.subject;
    const query = {
      labelSelector,
      fieldSelector,
      ...(exactly && { resourceVersion: exactly, resourceVersionMatch: "Exact" }),
    };
    const list = await this.kube.request({ method: "GET", path: pathOf(resource), query });
    return { version: versionOf(list), objects: new Map(list.items.map((object) => [keyOf(object), object])) };
  }
}

const keyOf = ({ metadata }) => `${metadata.namespace}/${metadata.name}`;
const versionOf = (object) => Number(object?.metadata.resourceVersion ?? 0);
