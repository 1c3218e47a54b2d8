import { isDeepStrictEqual } from "node:util";
import pLimit, { type LimitFunction } from "p-limit";
import type { Logger } from "pino";
import { pause } from "../../lib/kube/backoff.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { messageOf } from "../../lib/kube/errors.ts";
import { type Failing, Informer, type InformerOptions, keyOf } from "../../lib/kube/informer.ts";
import type { ObjectName, Resource } from "../../lib/kube/resources.ts";
import type { KubeObject, Stored } from "../../lib/kube/types.ts";
import type { Snapshot } from "../../lib/protocol/event.ts";
import type { DependentFeed, Feed } from "../../lib/protocol/feed.ts";
import { defaultShardLabel, SHARD_COUNT, shardLabelOf } from "../../lib/sharding/label.ts";
import { SHARD_LABEL } from "../../lib/sharding/names.ts";
import { ALL_LABELS } from "../../lib/sharding/ranges.ts";
import { batchMs, changesOnlyStatus } from "./batching.ts";
import { type CacheEntry, type Dependent, keepDeleted, type Owner } from "./cache-entry.ts";

const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

/** Whoever owns this label also serves the cluster-scoped feeds. */
const CLUSTER_SHARD = 0;

/** How long the namespaces that are listed wait for the rest. */
const SLOW_LIST_MS = 2000;

/** An optional watch that fails for less than this is only reconnecting. */
const UNWATCHED_AFTER_MS = 3000;

const LOOKUP = { atOnce: 4, maxWaiting: 1000 };

export interface CacheOptions {
  /** Undefined stands for every namespace. */
  namespaces: (string | undefined)[];
  /** Whether `--selector` gives this object to this operator. */
  selects(object: KubeObject): boolean;
  silenceMs: number;
  log: Logger;
  onChange(name: ObjectName, delayMs: number): void;
  onWatchEvent(resource: Resource): void;
  /** Called with each version of each object, and with the last one of an object that has left a watch. */
  onSeen?(resource: Resource, object: Stored, hasLeft: boolean): void;
}

interface Watch {
  resource: Resource;
  namespace?: string;
  labelSelector: string;
  optional?: boolean;
  /** Set for a watch of dependents. */
  feedName?: string;
  informer: Pick<Informer<KubeObject>, "failing" | "ready" | "reselect" | "size" | "stop" | "synced">;
}

/** Caches this relay's part of one feed: each object, together with its dependents. */
export class Cache {
  readonly #entries = new Map<string, CacheEntry>();
  /** By namespace, so that none waits for another. */
  readonly #lookups = new Map<string | undefined, LimitFunction>();
  #watches: Watch[] = [];
  #wanted: readonly number[] = [];
  /**
   * The shard labels whose lists are complete. An earlier snapshot would lack the
   * dependents that were not yet read.
   */
  #served = new Set<number>();
  /** Callbacks that stop waiting for a namespace's first list. */
  readonly #awaited = new Map<string | undefined, () => void>();
  /**
   * Namespaces whose list is slow or forbidden, as when one was deleted with its Role. They are
   * not served until a list succeeds.
   */
  readonly #skipped = new Set<string | undefined>();

  constructor(
    private readonly kube: Kube,
    readonly feed: Feed,
    private readonly options: CacheOptions,
  ) {}

  get synced(): boolean {
    return this.#served.size === this.#wanted.length;
  }

  /** True when no selector hides anything, so that an object missing from the cache does not exist. */
  get seesAll(): boolean {
    return this.feed.scope === "cluster" || this.#served.size === SHARD_COUNT;
  }

  get sizes(): { kind: string; size: number }[] {
    return this.#watches.map(({ resource, informer }) => ({ kind: resource.kind, size: informer.size }));
  }

  /** Set while no namespace has all of its watches. Trouble in only some of them is theirs, and not the relay's. */
  get failing(): Failing | undefined {
    const broken = this.#watches.filter(({ optional, informer }) => !optional && informer.failing);
    const brokenIn = new Set(broken.map(({ namespace }) => namespace));
    return this.#watches.every(({ namespace }) => brokenIn.has(namespace)) ? broken[0]?.informer.failing : undefined;
  }

  /** The optional dependents whose part of a snapshot in this namespace cannot be relied on. */
  unwatched(namespace: string | undefined): Snapshot["unwatched"] {
    const found = this.#watches.flatMap((watch) => {
      const { optional, feedName, informer } = watch;
      if (!optional || !feedName || (watch.namespace ?? namespace) !== namespace) return [];
      const { synced, failing } = informer;
      const hasLasted = failing && performance.now() - failing.since >= UNWATCHED_AFTER_MS;
      return synced && !hasLasted ? [] : [[feedName, { error: failing?.message }]];
    });
    return found.length > 0 ? Object.fromEntries(found) : undefined;
  }

  serves(shard: number): boolean {
    return this.#served.has(shard);
  }

  entry(name: ObjectName): CacheEntry | undefined {
    return this.#skipped.has(name.namespace) ? undefined : this.#entries.get(keyOf(name));
  }

  entries(): IterableIterator<CacheEntry> {
    return this.#entries.values();
  }

  /** Returns an object's shard label, or else the one that admission would give it. */
  shardOf(name: ObjectName, object?: KubeObject): number {
    if (this.feed.scope === "cluster") return CLUSTER_SHARD;
    return Number(shardLabelOf(object) ?? defaultShardLabel(name, object));
  }

  /**
   * Changes the shard labels to serve. Lost ones stop at once, and the objects of gained
   * ones are queued once listed.
   */
  follow(labels: readonly number[]): void {
    const wanted = this.feed.scope === "cluster" ? labels.filter((label) => label === CLUSTER_SHARD) : labels;
    if (isDeepStrictEqual(wanted, this.#wanted)) return;
    if (wanted.length === 0) {
      this.stop();
      return;
    }
    this.#wanted = wanted;
    const kept = new Set(wanted.filter((label) => this.#served.has(label)));
    this.#served = kept;

    const lists =
      this.#watches.length === 0
        ? this.#openWatches()
        : this.#watches.map(({ informer, labelSelector }) => informer.reselect(this.#narrowed(labelSelector)));
    void this.#untilListed(lists, wanted).then(() => {
      if (this.#wanted !== wanted) return;
      this.#served = new Set(wanted);
      const isGained = (shard: number) => this.serves(shard) && !kept.has(shard);
      for (const { name, owner, dependents } of this.entries()) {
        const home = owner?.shard ?? this.shardOf(name);
        const hasGained = [...dependents.values()].some(({ shard }) => isGained(shard ?? home));
        if (hasGained || (owner && isGained(home))) this.options.onChange(name, 0);
      }
    });
  }

  stop(): void {
    for (const { informer } of this.#watches) informer.stop();
    this.#watches = [];
    this.#wanted = [];
    this.#served = new Set();
    this.#entries.clear();
  }

  /** A slow or forbidden namespace does not hold up the others, but at least one must be listed. */
  async #untilListed(lists: Promise<void>[], wanted: readonly number[]): Promise<void> {
    const listed: Promise<void>[] = [];
    const listedOrSkipped = [...new Set(this.#watches.map(({ namespace }) => namespace))].map((namespace) => {
      const isNeeded = (watch?: Watch) => watch?.namespace === namespace && !watch?.optional;
      const own = Promise.all(lists.filter((_, index) => isNeeded(this.#watches[index]))).then(() => {
        if (this.#wanted !== wanted) return;
        this.#awaited.delete(namespace);
        if (!this.#skipped.delete(namespace)) return;
        for (const entry of this.entries()) if (entry.name.namespace === namespace) this.#changed(entry, 0);
      });
      listed.push(own);
      return Promise.race([own, new Promise<void>((skip) => this.#awaited.set(namespace, skip))]);
    });
    await Promise.race(listed);
    const waiting = new AbortController();
    await Promise.race([Promise.all(listedOrSkipped), pause(SLOW_LIST_MS, waiting.signal)]);
    waiting.abort();
    if (this.#wanted === wanted) for (const namespace of this.#awaited.keys()) this.#skip(namespace);
  }

  #skip(namespace: string | undefined): void {
    const stopWaiting = this.#awaited.get(namespace);
    if (stopWaiting) this.#skipped.add(namespace);
    stopWaiting?.();
  }

  /**
   * Adds our shard labels to a selector. It excludes the other relays' labels, so it also
   * matches a missing or bad one.
   */
  #narrowed(labelSelector: string): string {
    const others = this.feed.scope === "cluster" ? [] : ALL_LABELS.filter((label) => !this.#wanted.includes(label));
    const ours = others.length === 0 ? "" : `${SHARD_LABEL} notin (${others.join(",")})`;
    return [labelSelector, ours].filter(Boolean).join(",");
  }

  #openWatches(): Promise<void>[] {
    const { scope, inNamespaces } = this.feed;
    for (const namespace of scope === "cluster" && !inNamespaces ? [undefined] : this.options.namespaces) {
      this.#watchObjects(namespace);
      for (const [name, feed] of Object.entries(this.feed.dependents ?? {})) {
        this.#watchDependents(namespace, name, feed);
      }
    }
    return this.#watches.map(({ informer }) => informer.ready);
  }

  #watch<Kept>(what: Omit<InformerOptions<KubeObject, Kept>, "log"> & Pick<Watch, "optional" | "feedName">): void {
    const { resource, namespace, labelSelector = "", optional, feedName } = what;
    const { log, silenceMs, onWatchEvent, onSeen } = this.options;
    const informer = new Informer<KubeObject, Kept>(this.kube, {
      ...what,
      keep: (object) => {
        onSeen?.(resource, object, false);
        return what.keep(object);
      },
      onChange: (current, previous, key, last) => {
        if (last) onSeen?.(resource, last, true);
        what.onChange?.(current, previous, key, last);
      },
      labelSelector: this.#narrowed(labelSelector),
      log,
      silenceMs,
      onEvent: () => onWatchEvent(resource),
      onForbidden: optional ? undefined : () => this.#skip(namespace),
    });
    this.#watches.push({ resource, namespace, labelSelector, optional, feedName, informer });
  }

  #watchObjects(namespace: string | undefined): void {
    this.#watch<Owner>({
      resource: this.feed.resource,
      optional: this.feed.optional,
      namespace,
      keep: (object) => {
        // This annotation repeats the whole manifest, and no function reads it.
        delete object.metadata.annotations?.[LAST_APPLIED];
        const isOurs = this.feed.scope === "cluster" || this.options.selects(object);
        return { object: isOurs ? object : undefined, shard: this.shardOf(object.metadata, object) };
      },
      onChange: (current, previous, key) => {
        const entry = this.#open(nameOf(key));
        entry.owner = current;
        if (current?.object?.metadata.uid !== previous?.object?.metadata.uid) entry.deleted = undefined;
        entry.absence = current || previous?.object ? undefined : "another operator's";
        const mayWait = changesOnlyStatus(this.feed, previous?.object, current?.object);
        this.#changed(entry, mayWait ? batchMs(entry.dependents.size) : 0);
      },
    });
  }

  #watchDependents(namespace: string | undefined, feedName: string, feed: DependentFeed): void {
    this.#watch<Dependent | undefined>({
      resource: feed.resource,
      labelSelector: feed.labelSelector,
      optional: feed.optional,
      feedName,
      namespace,
      keep: (object) => this.#dependentOf(object, feedName, feed),
      onChange: (current, previous, key, last) => {
        const { namespace } = nameOf(key);
        const slot = `${feedName}/${key}`;
        const enqueue = (entry: CacheEntry, { summary }: Dependent) => {
          this.#changed(entry, feed.isBatched?.(summary) ? batchMs(entry.dependents.size) : 0);
        };
        if (previous && previous.uid !== current?.uid && feed.keepAfterDeletion) {
          const entry = this.#open({ namespace, name: previous.ownerName });
          const departed = last ? { ...previous, summary: feed.summarize(last) } : previous;
          // The API server removes a pod only once its grace period is 0, so the usual case needs no lookup.
          if (current || last?.metadata.deletionGracePeriodSeconds === 0) keepDeleted(entry, departed);
          else this.#keepIfDeleted(entry, departed, () => enqueue(entry, departed));
        }
        if (previous && previous.ownerName !== current?.ownerName) {
          const entry = this.#open({ namespace, name: previous.ownerName });
          entry.dependents.delete(slot);
          enqueue(entry, previous);
        }
        if (!current) return;
        const entry = this.#open({ namespace, name: current.ownerName });
        entry.dependents.set(slot, current);
        // A new dependent may be the first sign of a new owner.
        if (current.uid !== previous?.uid && entry.absence === "gone") entry.absence = undefined;
        if (!isDeepStrictEqual(current, previous)) enqueue(entry, current);
      },
    });
  }

  /** A watch reports one that was relabelled just as it does one that was deleted, so the API server is asked. */
  #keepIfDeleted(entry: CacheEntry, departed: Dependent, onKept: () => void): void {
    const { feed, name, uid, summary } = departed;
    const { object: owner, shard } = entry.owner ?? {};
    if (!owner || !this.#wanted.some((label) => label === shard)) return;
    if (!feed.keepAfterDeletion?.(summary, owner, new Date().toISOString())) return;
    const limit = this.#lookups.get(entry.name.namespace) ?? pLimit(LOOKUP.atOnce);
    this.#lookups.set(entry.name.namespace, limit);
    if (limit.pendingCount >= LOOKUP.maxWaiting) return;
    void limit(async () => {
      const live = await this.kube.get(feed.resource, { ...entry.name, name }, { metadataOnly: true, timeoutMs: 5000 });
      const hasSameOwner = entry.owner?.object?.metadata.uid === owner.metadata.uid;
      if (live?.metadata.uid !== uid && hasSameOwner && keepDeleted(entry, departed)) onKept();
    })
      .catch((error) => this.options.log.debug({ name, error: messageOf(error) }, "dependent not looked up"))
      .finally(() => limit.activeCount + limit.pendingCount === 0 && this.#lookups.delete(entry.name.namespace));
  }

  #dependentOf(object: Stored, feedName: string, feed: DependentFeed): Dependent | undefined {
    const ownerName = feed.ownerName(object);
    if (!ownerName) return undefined;
    const { name, uid } = object.metadata;
    const label = this.feed.scope === "cluster" ? undefined : shardLabelOf(object);
    const shard = label === undefined ? undefined : Number(label);
    return { feed, feedName, ownerName, name, uid, shard, summary: feed.summarize(object) };
  }

  #open(name: ObjectName): CacheEntry {
    const key = keyOf(name);
    const entry = this.#entries.get(key) ?? { name, dependents: new Map() };
    this.#entries.set(key, entry);
    return entry;
  }

  #changed({ name, owner, dependents }: CacheEntry, delayMs: number): void {
    if (!owner && dependents.size === 0) this.#entries.delete(keyOf(name));
    if (this.#served.size > 0) this.options.onChange(name, delayMs);
  }
}

function nameOf(key: string): ObjectName {
  const slash = key.indexOf("/");
  return slash < 0 ? { name: key } : { namespace: key.slice(0, slash), name: key.slice(slash + 1) };
}
