import type { Kube } from "../../lib/kube/client.ts";
import type { Failing } from "../../lib/kube/informer.ts";
import type { Feed } from "../../lib/protocol/feed.ts";
import type { Cache } from "./cache.ts";
import type { Delivery, FunctionClient } from "./client.ts";
import { checkLists } from "./list-check.ts";
import type { ServedNamespaces } from "./namespaces.ts";
import { Reachability } from "./reachability.ts";
import type { Fitness, Ownership, Trouble } from "./sharding/ownership.ts";

export interface HealthOptions {
  kube: Kube;
  feeds: Feed[];
  client: Pick<FunctionClient, "probe">;
  namespaces: ServedNamespaces;
  ownership: Ownership;
  /** Trouble that lasts this long is a fault. */
  faultAfterMs: number;
}

/** Knows what keeps this relay from serving, if anything does. */
export class Health implements Fitness {
  readonly #functions = new Map<Feed, Reachability>();
  /** Those that it is not fit without. During an upgrade, the functions may not have an optional kind yet. */
  readonly #needed = new Map<Feed, Reachability>();
  #unrenewed?: Failing;

  constructor(
    private readonly options: HealthOptions,
    private readonly caches: Cache[],
  ) {
    // A cluster-scoped function reconciles whatever event it gets, so it cannot be probed.
    for (const feed of options.feeds.filter(({ scope }) => scope === "namespaced"))
      this.#needed.set(feed, this.follow(feed));
  }

  /** From now on, `unreachable` knows of the feed's function. */
  follow(feed: Feed): Reachability {
    const reachability = new Reachability(() => this.options.client.probe(feed.functionName));
    this.#functions.set(feed, reachability);
    return reachability;
  }

  get trouble(): (Trouble & Failing) | undefined {
    const failing = (cause: Trouble["cause"], sources: { failing?: Failing }[]) =>
      sources.flatMap(({ failing }) => (failing ? { cause, ...failing } : []));
    return [
      ...failing("watches", [this.options.namespaces, ...this.caches]),
      ...failing("functions", [...this.#needed.values()]),
    ].sort((a, b) => a.since - b.since)[0];
  }

  /** Trouble that has lasted, or that keeps the relay from having labels. */
  get fault(): Trouble | undefined {
    const { ownership, faultAfterMs } = this.options;
    const unrenewed = this.#unrenewed && { cause: "lease" as const, ...this.#unrenewed };
    const hasLasted = (failing?: Failing) => failing && performance.now() - failing.since >= faultAfterMs;
    return ownership.standsAsideFor ?? [this.trouble, unrenewed].find(hasLasted);
  }

  get hasUnreachable(): boolean {
    return [...this.#functions.values()].some(({ failing }) => failing);
  }

  unreachable(feed: Feed): Failing | undefined {
    return this.#functions.get(feed)?.failing;
  }

  track(feed: Feed, sending: Promise<Delivery>): Promise<Delivery> {
    return this.#functions.get(feed)?.track(sending) ?? sending;
  }

  /** Call once in every period. */
  examine(periodMs: number): void {
    for (const reachability of this.#functions.values()) reachability.probeIfInDoubt(periodMs);
    if (this.options.ownership.isCurrent) this.#unrenewed = undefined;
    else this.#unrenewed ??= { since: performance.now(), message: "its Lease or the shard map is out of reach" };
  }

  async checkLists(): Promise<Trouble | undefined> {
    const { kube, feeds, namespaces } = this.options;
    const message = await checkLists(kube, feeds, namespaces.watched);
    return message === undefined ? undefined : { cause: "watches", message };
  }

  async canListSome(): Promise<boolean> {
    const { kube, namespaces } = this.options;
    const checks = [...this.#needed.keys()].map((feed) => checkLists(kube, [feed], namespaces.watched));
    return (await Promise.all(checks)).includes(undefined);
  }

  async prove(): Promise<boolean> {
    const probes = [...this.#needed.values()].map((reachability) => reachability.probe());
    const [unlisted] = await Promise.all([this.checkLists(), ...probes]);
    return !unlisted && !this.trouble && this.caches.every(({ synced }) => synced);
  }
}
