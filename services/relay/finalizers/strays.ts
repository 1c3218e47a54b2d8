import type { Logger } from "pino";
import { CONNECT_SERVER_ROLE, OPERATOR_LABEL, ROLE_LABEL } from "../../../lib/job/names.ts";
import type { Kube } from "../../../lib/kube/client.ts";
import { isRefusal, messageOf } from "../../../lib/kube/errors.ts";
import { keyOf } from "../../../lib/kube/informer.ts";
import { type ObjectName, PODS, type Resource } from "../../../lib/kube/resources.ts";
import type { KubeObject, Stored } from "../../../lib/kube/types.ts";
import type { Feed } from "../../../lib/protocol/feed.ts";
import { type Hold, isHeld, isOurHold, letGo, listHeld } from "../holds.ts";
import type { ServedNamespaces } from "../namespaces.ts";

const MAX_SUSPECTS = 10_000;
const READS_PER_TURN = 20;

export const STRAY_TIMES = {
  readEveryMs: 4000,
  searchEveryMs: 300_000,
  /** A function reads a driver that no watch shows every 5 s, so by now it has recorded the outcome. */
  graceMs: 10_000,
  /** A relay with another `--selector` may be releasing the application's pods. */
  unselectedGraceMs: 60_000,
};

export interface StrayOptions {
  kube: Kube;
  operatorNamespace: string;
  holds: Hold[];
  feeds: Feed[];
  namespaces: Pick<ServedNamespaces, "includes" | "watched">;
  selects(object: KubeObject): boolean;
  times: typeof STRAY_TIMES;
  log: Logger;
}

interface Suspect {
  hold: Hold;
  name: ObjectName;
  dueAt: number;
}

/**
 * Lets a deletion end when no function will ever hear of it, because the object's labels or its namespace have taken it
 * out of every feed. Such an object is read now and then, as no watch shows it.
 */
export class Strays {
  /** In the order of their turns. */
  readonly #suspects = new Map<string, Suspect>();
  #searchAt = 0;

  constructor(private readonly options: StrayOptions) {}

  /** An object that has left a watch is shown as it was before, so only a read can tell what became of it. */
  see(resource: Resource, object: Stored, hasLeft = false): void {
    if (!object.metadata.finalizers || this.#suspects.size >= MAX_SUSPECTS) return;
    const hold = this.options.holds.find((hold) => hold.resource === resource && isHeld(hold, object));
    if (!hold || !((hasLeft && resource === PODS) || this.#graceOf(hold, object) !== undefined)) return;
    const { namespace, name } = object.metadata;
    const key = `${resource.apiVersion}/${keyOf(object.metadata)}`;
    if (!this.#suspects.has(key)) this.#suspects.set(key, { hold, name: { namespace, name }, dueAt: 0 });
  }

  /** Reads the suspects whose turn it is, without waiting for any. */
  review(): void {
    const due = [...this.#suspects].filter(([, { dueAt }]) => dueAt <= Date.now());
    for (const [key, suspect] of due.slice(0, READS_PER_TURN)) void this.#review(key, suspect);
  }

  /** Finds what went astray while no relay was watching. One relay does this for all. */
  async searchIfDue(): Promise<void> {
    if (Date.now() < this.#searchAt) return;
    const { holds, namespaces, times } = this.options;
    this.#searchAt = Date.now() + times.searchEveryMs;
    for (const hold of holds) {
      if (await this.#search(hold, undefined)) continue;
      for (const namespace of namespaces.watched) if (namespace) await this.#search(hold, namespace);
    }
  }

  async #search(hold: Hold, namespace: string | undefined): Promise<boolean> {
    try {
      for (const object of await listHeld(this.options.kube, hold, { namespace })) this.see(hold.resource, object);
      return true;
    } catch (error) {
      if (!isRefusal(error)) this.options.log.warn({ error: messageOf(error) }, "finalizers not listed");
      return false;
    }
  }

  async #review(key: string, suspect: Suspect): Promise<void> {
    const { times, log } = this.options;
    suspect.dueAt = Infinity;
    const isSettled = await this.#settle(suspect).catch((error) => {
      log.warn({ key, error: messageOf(error) }, "stray finalizer not removed");
      return false;
    });
    this.#suspects.delete(key);
    if (!isSettled) this.#suspects.set(key, { ...suspect, dueAt: Date.now() + times.readEveryMs });
  }

  /** Resolves true once the object needs no further look. */
  async #settle({ hold, name }: Suspect): Promise<boolean> {
    const { kube, operatorNamespace, log } = this.options;
    const object = await kube.get(hold.resource, name, { metadataOnly: true }).catch((error) => {
      // Our rights there are gone, so nothing more can be done.
      if (!isRefusal(error)) throw error;
    });
    const graceMs = object && isHeld(hold, object) ? this.#graceOf(hold, object) : undefined;
    if (!object || graceMs === undefined) return true;
    if (!(Date.now() >= Date.parse(object.metadata.deletionTimestamp ?? "") + graceMs)) return false;
    if (hold.resource !== PODS && !(await isOurHold(kube, hold, object, operatorNamespace))) return true;
    await letGo(kube, hold, object);
    log.info({ kind: hold.resource.kind, key: keyOf(name) }, "stray finalizer removed");
    return true;
  }

  /** How long after its deletion to let an object go. Undefined for one that a function or another operator sees to. */
  #graceOf({ resource }: Hold, object: Stored): number | undefined {
    const { operatorNamespace, feeds, namespaces, selects, times } = this.options;
    const { namespace = "", labels = {}, deletionTimestamp } = object.metadata;
    const isAnothers = (labels[OPERATOR_LABEL] || operatorNamespace) !== operatorNamespace;
    const isServed = namespaces.includes(namespace);
    if (resource === PODS) {
      const isDriver = labels[ROLE_LABEL] === "driver" || labels[ROLE_LABEL] === CONNECT_SERVER_ROLE;
      // No operator at all watches a pod that is not labelled as a driver.
      if (isAnothers) return isServed && !isDriver ? times.graceMs : undefined;
      const dependents = feeds.flatMap(({ dependents = {} }) => Object.values(dependents));
      const isWatched = isDriver && dependents.some((feed) => feed.resource === PODS && feed.ownerName(object));
      return isServed && isWatched ? undefined : times.graceMs;
    }
    if (isAnothers || !deletionTimestamp) return undefined;
    if (!isServed || !feeds.some((feed) => feed.resource === resource)) return times.graceMs;
    return selects(object) ? undefined : times.unselectedGraceMs;
  }
}
