import type { Logger } from "pino";
import { messageOf } from "../../lib/kube/errors.ts";
import { keyOf } from "../../lib/kube/informer.ts";
import type { ObjectName, Resource } from "../../lib/kube/resources.ts";
import type { KubeObject } from "../../lib/kube/types.ts";
import type { Snapshot } from "../../lib/protocol/event.ts";
import type { Feed, Summary } from "../../lib/protocol/feed.ts";
import { Cache, type CacheOptions } from "./cache.ts";
import { pruneDeleted, type SummarySnapshot, snapshotOf } from "./cache-entry.ts";
import type { Delivery, FunctionClient } from "./client.ts";
import { EventFilter } from "./filter.ts";
import { Health, type HealthOptions } from "./health.ts";
import { Labeller } from "./labeller.ts";
import type { NamespaceAnnotations } from "./namespace-annotations.ts";
import { type OptionalFeed, untilServable } from "./optional-feeds.ts";
import { KeyedQueue, type Result } from "./queue.ts";
import type { Trouble } from "./sharding/ownership.ts";
import type { RelayStats, Served } from "./stats.ts";
import { type Waiting, WaitingEvents } from "./waiting-events.ts";

/** How long to wait for a function's own writes to come back through the watches. */
const OWN_WRITE_WAIT_MS = 5000;

/** Long enough for a cold start, and short enough for an Event to come within 20 s. */
const EVENT_AFTER_MS = 8000;
const EXAMINE_EVERY_MS = 2000;
/** A relay that is merely busy has no event in flight for this long. */
const HUNG_AFTER_MS = 3000;
const NAMESPACE_SLOW =
  "calls for other objects in this namespace are slow to be answered. Look for the condition Blocked on those, and " +
  "check the admission webhooks that apply here";

export interface RelayObserver {
  watchEvent(feed: Feed, resource: Resource): void;
  labelled(resource: Resource): void;
  delivered(feed: Feed, snapshot: Snapshot, delivery: Delivery, seconds: number): void;
}

export interface RelayOptions extends HealthOptions, Pick<CacheOptions, "onSeen"> {
  optionalFeeds?: OptionalFeed[];
  client: Pick<FunctionClient, "send" | "probe">;
  annotations: NamespaceAnnotations;
  /** Whether `--selector` gives this object to this operator. */
  selects(object: KubeObject): boolean;
  observer: RelayObserver;
  concurrency: number;
  watchSilenceMs: number;
  log: Logger;
}

interface WorkItem {
  cache: Cache;
  name: ObjectName;
}

/** Turns watch events and wake times into calls to the functions. A list rebuilds all of its state. */
export class Relay implements RelayStats {
  readonly #caches: Cache[] = [];
  /** Those that the relay is not ready or fit without. */
  readonly #needed: Cache[] = [];
  readonly #stopping = new AbortController();
  readonly #queue: KeyedQueue<WorkItem>;
  readonly #filter: EventFilter;
  readonly #health: Health;
  #examinations?: NodeJS.Timeout;
  /**
   * The resourceVersions that our own writes have replaced, by queue key. A snapshot that
   * still shows one is delayed.
   */
  readonly #awaitedWrites = new Map<string, { outdated: string[]; until: number; delaysRun?: true }>();
  #started = false;
  #stopped = false;

  constructor(private readonly options: RelayOptions) {
    const { kube, log, observer, ownership } = options;
    const labeller = new Labeller({ kube, log, onLabelled: (resource) => observer.labelled(resource) });
    this.#filter = new EventFilter({ ...options, labeller });
    this.#health = new Health(options, this.#needed);
    this.#queue = new KeyedQueue<WorkItem>({
      concurrency: options.concurrency,
      run: (item, failingForMs) => this.#process(item, failingForMs),
      mayRun: () => ownership.isCurrent,
      groupOf: ({ name }) => name.namespace ?? "",
      isNew: ({ cache, name }) => {
        const object = cache.entry(name)?.owner?.object;
        return object !== undefined && cache.feed.isNew?.(object) === true;
      },
    });
  }

  async start(): Promise<void> {
    const { kube, feeds, optionalFeeds = [], namespaces, annotations, ownership, log } = this.options;
    await Promise.all([namespaces.ready, annotations.ready]);
    if (this.#stopped) return;
    for (const feed of feeds) this.#needed.push(this.#addCache(feed));
    namespaces.onChange = (namespace) => {
      for (const cache of this.#caches) {
        for (const { name } of cache.entries()) if (name.namespace === namespace) this.#enqueue({ cache, name });
      }
    };
    annotations.onChange = namespaces.onChange;
    this.#started = true;
    ownership.start(() => {
      if (this.#stopped) return;
      for (const cache of this.#caches) cache.follow(ownership.labels ?? []);
      this.#queue.resume();
    }, this.#health);
    for (const optional of optionalFeeds) void this.#serveOnceAble(optional);

    const events = new WaitingEvents(kube, log);
    const periodMs = Math.min(EXAMINE_EVERY_MS, this.options.faultAfterMs / 4);
    this.#examinations = setInterval(() => {
      this.#health.examine(periodMs);
      events.record(this.#waitingForFunctions(), periodMs);
    }, periodMs);
  }

  /** True once the relay knows its shard labels and has listed everything that carries them. */
  get synced(): boolean {
    return this.#started && this.options.ownership.labels !== undefined && this.#needed.every(({ synced }) => synced);
  }

  get fault(): Trouble | undefined {
    return this.#health.fault;
  }

  owns(label: number): boolean {
    const { isCurrent, labels } = this.options.ownership;
    return isCurrent && !this.#stopped && labels?.includes(label) === true;
  }

  get isInTrouble(): boolean {
    return this.#health.trouble !== undefined;
  }

  get queueDepth(): number {
    return this.#queue.depth;
  }

  get labelsServed(): number {
    const { isCurrent, labels = [] } = this.options.ownership;
    const divided = this.#needed.filter(({ feed }) => feed.scope === "namespaced");
    return isCurrent && !this.fault
      ? labels.filter((label) => divided.every((cache) => cache.serves(label))).length
      : 0;
  }

  get kindsServed(): RelayStats["kindsServed"] {
    const { feeds, optionalFeeds = [] } = this.options;
    return [...feeds, ...optionalFeeds.map(({ feed }) => feed)].map((feed) => ({
      feed,
      isServed: this.#caches.some((cache) => cache.feed === feed && !cache.failing),
    }));
  }

  get isLeader(): boolean {
    return this.options.ownership.isLeader;
  }

  get cached(): RelayStats["cached"] {
    return this.#caches.flatMap(({ feed, sizes }) => sizes.map((size) => ({ feed, ...size })));
  }

  *served(): Iterable<Served> {
    const { ownership, namespaces } = this.options;
    for (const cache of ownership.isCurrent && !this.#stopped ? this.#caches : []) {
      for (const { name, owner, dependents } of cache.entries()) {
        if (!owner?.object || !cache.serves(owner.shard)) continue;
        if (name.namespace !== undefined && !namespaces.includes(name.namespace)) continue;
        yield { feed: cache.feed, object: owner.object, dependents };
      }
    }
  }

  /**
   * Keeps delivering until other relays serve its labels. Two relays on one label are safe,
   * but a label with none waits.
   */
  async stop(): Promise<void> {
    this.#stopped = true;
    this.#stopping.abort();
    clearInterval(this.#examinations);
    await this.options.ownership.leave();
    this.options.namespaces.stop();
    this.options.annotations.stop();
    for (const cache of this.#caches) cache.stop();
    await this.#queue.stop();
  }

  #addCache(feed: Feed): Cache {
    const { kube, namespaces, selects, observer, watchSilenceMs, onSeen, log } = this.options;
    const cache: Cache = new Cache(kube, feed, {
      namespaces: namespaces.watched,
      selects,
      silenceMs: watchSilenceMs,
      log,
      onChange: (name, delayMs) => this.#enqueue({ cache, name }, delayMs),
      onSeen,
      onWatchEvent: (resource) => observer.watchEvent(feed, resource),
    });
    this.#caches.push(cache);
    return cache;
  }

  async #serveOnceAble(optional: OptionalFeed): Promise<void> {
    if (!(await untilServable(this.options, optional, this.#stopping.signal))) return;
    this.#health.follow(optional.feed);
    this.#addCache(optional.feed).follow(this.options.ownership.labels ?? []);
  }

  *#waitingForFunctions(): Iterable<Waiting> {
    for (const item of this.#queue.heldBack(EVENT_AFTER_MS, HUNG_AFTER_MS)) {
      if (!this.#health.unreachable(item.cache.feed)) yield* this.#waiting(item, "NamespaceSlow", NAMESPACE_SLOW);
    }
    if (!this.#health.hasUnreachable) return;
    for (const item of this.#queue.unfinished()) {
      const failing = this.#health.unreachable(item.cache.feed);
      if (!failing || performance.now() - failing.since < Math.min(EVENT_AFTER_MS, this.options.faultAfterMs)) continue;
      yield* this.#waiting(item, "FunctionsUnreachable", failing.message);
    }
  }

  *#waiting({ cache, name }: WorkItem, reason: Waiting["reason"], message: string): Iterable<Waiting> {
    const owner = cache.entry(name)?.owner;
    if (!owner?.object || !cache.serves(owner.shard) || !this.options.namespaces.includes(name.namespace ?? "")) return;
    yield { feed: cache.feed, object: owner.object, reason, message };
  }

  #enqueue(item: WorkItem, delayMs = 0): void {
    const key = queueKey(item);
    // This change may be our own write, which a run is already waiting for, so it is not batched.
    this.#queue.add(key, item, this.#awaitedWrites.get(key)?.delaysRun ? 0 : delayMs);
  }

  async #process(item: WorkItem, failingForMs: number | undefined): Promise<Result> {
    const { cache, name } = item;
    const key = queueKey(item);
    const feedNames = Object.keys(cache.feed.dependents ?? {});
    const entry = cache.entry(name);
    const awaited = this.#awaitedWrites.get(key);
    if (entry && awaited && Date.now() < awaited.until && showsAny(snapshotOf(entry, feedNames), awaited.outdated)) {
      awaited.delaysRun = true;
      return { wakeAt: awaited.until };
    }
    this.#awaitedWrites.delete(key);
    if (!entry) return {};

    try {
      const { owner } = entry;
      const { send, retry, outdated } = await this.#filter.filter(cache, entry);
      if (outdated) return { wakeAt: this.#awaitOwnWrite(key, [outdated]) };
      if (!send) return {};
      const { annotations } = this.options;
      if (name.namespace && send === "snapshot") await annotations.load(name.namespace);
      // Labelling takes time, in which the object may have changed or stopped being ours.
      if (entry.owner !== owner || cache.entry(name) !== entry || !this.options.ownership.isCurrent) {
        return { wakeAt: Date.now() };
      }
      const whole = snapshotOf(entry, feedNames);
      const snapshot = {
        ...whole,
        dependents: cache.feed.condense?.(whole.object, whole.dependents) ?? whole.dependents,
        unwatched: cache.unwatched(name.namespace),
        deleted: pruneDeleted(entry),
        failingForMs,
        namespaceAnnotations: name.namespace ? annotations.of(name.namespace) : undefined,
      };
      const result = await this.#deliver(item, send === "deselected" ? { ...snapshot, deselected: true } : snapshot);
      return retry && !result.failed ? { failed: true } : result;
    } catch (error) {
      this.options.log.warn({ key, error: messageOf(error) }, "owner not looked up or labelled");
      return { failed: true };
    }
  }

  async #deliver(item: WorkItem, snapshot: SummarySnapshot): Promise<Result> {
    const { client, observer, log } = this.options;
    const { feed } = item.cache;
    const startedAt = performance.now();
    const delivery = await this.#health.track(feed, client.send(feed.functionName, snapshot));
    observer.delivered(feed, snapshot, delivery, (performance.now() - startedAt) / 1000);

    const { reply, error, code, eventId, retryAfterMs } = delivery;
    const writeDeadline = reply?.outdated.length ? this.#awaitOwnWrite(queueKey(item), reply.outdated) : Infinity;
    if (error !== undefined) {
      const fields = { function: feed.functionName, key: keyOf(item.name), event: eventId, code, error };
      // A function that answered has logged its own failure.
      log[reply ? "debug" : "warn"](fields, "delivery failed");
      return { failed: true, retryAfterMs, wakeAt: Date.parse(reply?.wakeAt ?? "") || undefined };
    }
    return { wakeAt: Math.min(Date.parse(reply?.wakeAt ?? "") || Infinity, writeDeadline) };
  }

  /**
   * Delays the key until the watch shows our write, and returns the deadline. The run at
   * that time clears the record.
   */
  #awaitOwnWrite(key: string, outdated: string[]): number {
    const until = Date.now() + OWN_WRITE_WAIT_MS;
    this.#awaitedWrites.set(key, { outdated, until });
    return until;
  }
}

function queueKey({ cache, name }: WorkItem): string {
  return `${cache.feed.functionName}/${keyOf(name)}`;
}

function showsAny({ object, dependents }: SummarySnapshot, versions: string[]): boolean {
  const isListed = ({ resourceVersion }: Summary) =>
    resourceVersion !== undefined && versions.includes(resourceVersion);
  return (
    (object !== undefined && isListed(object.metadata)) || Object.values(dependents).some((all) => all?.some(isListed))
  );
}
