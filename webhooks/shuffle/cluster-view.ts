import { isDeepStrictEqual } from "node:util";
import pLimit from "p-limit";
import type { Logger } from "pino";
import type { Kube } from "../../lib/kube/client.ts";
import { Informer } from "../../lib/kube/informer.ts";
import { NAMESPACES, NODES } from "../../lib/kube/resources.ts";
import type { KubeObject } from "../../lib/kube/types.ts";
import { discoverGroups, type NodePlace, placeOf, type SizedGroup, whyNoNode } from "../../lib/shuffle/node-groups.ts";
import type { ShuffleSettings } from "../../lib/shuffle/settings.ts";
import { type Tenancy, tenancyOf } from "../../lib/shuffle/tenant.ts";

const CONCURRENT_READS = 32;
const MAX_WAITING_READS = 2000;

/** Caches namespaces and nodes for admission. Nothing is watched until some tenant opts in. */
export class ClusterView {
  #namespaces?: Informer<KubeObject, Tenancy>;
  #nodes?: Informer<KubeObject, NodePlace>;
  /** Worked out when first needed after a change, as every admission looks at it. */
  #groups?: Map<string, SizedGroup>;
  #stopped = false;
  readonly #reads = pLimit(CONCURRENT_READS);

  constructor(
    private readonly kube: Kube,
    private readonly settings: ShuffleSettings,
    private readonly log: Logger,
  ) {}

  /** Resolves once the nodes are known. */
  async start(): Promise<void> {
    if (this.#stopped) return;
    const { kube, settings, log } = this;
    this.#namespaces ??= new Informer(kube, { resource: NAMESPACES, log, keep: (item) => tenancyOf(item, settings) });
    this.#nodes ??= new Informer(kube, {
      resource: NODES,
      labelSelector: settings.nodeGroupLabel,
      log,
      keep: (node) => placeOf(node, settings.nodeGroupLabel),
      onChange: (current, previous) => {
        if (!isDeepStrictEqual(current, previous)) this.#groups = undefined;
      },
    });
    await this.#nodes.ready;
  }

  stop(): void {
    this.#stopped = true;
    this.#namespaces?.stop();
    this.#nodes?.stop();
  }

  get knowsNodes(): boolean {
    return this.#nodes?.synced ?? false;
  }

  groups(): SizedGroup[] {
    return [...(this.#groupsByName()?.values() ?? [])];
  }

  /** Undefined if one of the groups can take a pod, and also until the nodes are known. */
  whyNoNode(names: readonly string[]): string | undefined {
    const groups = this.#groupsByName();
    return groups && whyNoNode(names, (name) => groups.get(name));
  }

  #groupsByName(): Map<string, SizedGroup> | undefined {
    if (!this.#nodes?.synced) return undefined;
    this.#groups ??= new Map(
      discoverGroups(this.#nodes.values(), this.settings.declaredGroups).map((group) => [group.name, group]),
    );
    return this.#groups;
  }

  cachedTenancy(namespace: string): Tenancy | undefined {
    return this.#namespaces?.get(namespace);
  }

  cachedGroupOf(nodeName: string): string | undefined {
    return this.#nodes?.get(nodeName)?.group;
  }

  async readTenancy(name: string): Promise<Tenancy | undefined> {
    const namespace = await this.rateLimited(() => this.kube.get(NAMESPACES, { name }, { metadataOnly: true }));
    return namespace && tenancyOf(namespace, this.settings);
  }

  async readGroupOf(name: string): Promise<string | undefined> {
    const node = await this.rateLimited(() => this.kube.get(NODES, { name }, { metadataOnly: true }));
    return node && placeOf(node, this.settings.nodeGroupLabel).group;
  }

  /** Anyone can send a review, so the reads that reviews cause are limited. */
  async rateLimited<T>(read: () => Promise<T>): Promise<T> {
    if (this.#reads.pendingCount >= MAX_WAITING_READS) throw new Error("too many requests are waiting");
    return this.#reads(read);
  }
}
