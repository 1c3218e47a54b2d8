import pLimit from "p-limit";
import type { Logger } from "pino";
import type { KindSpec } from "../lib/job/kind-spec.ts";
import { NAMESPACE_ANNOTATIONS } from "../lib/job/policy-namespace.ts";
import type { Kube } from "../lib/kube/client.ts";
import { messageOf } from "../lib/kube/errors.ts";
import { Informer } from "../lib/kube/informer.ts";
import { NAMESPACES } from "../lib/kube/resources.ts";
import type { KubeObject, StringMap } from "../lib/kube/types.ts";

/** Without a watch, one read serves the reviews of this long. */
const FRESH_FOR_MS = 1000;
const READS = { atOnce: 16, mostWaiting: 1000, timeoutMs: 3000 };

/** What admission knows of one namespace. */
export interface AdmittingNamespace {
  annotations: StringMap;
  /** The served kinds, with the namespace's defaults. */
  kinds: KindSpec[];
}
export type NamespaceLookup = (namespace: string | undefined) => Promise<AdmittingNamespace>;

/** Namespaces' policy, for admission. It is watched from the first review on if RBAC allows, and read if not. */
export class NamespacePolicies {
  #watch?: Informer<KubeObject, StringMap>;
  readonly #reads = new Map<string, Promise<StringMap>>();
  readonly #limit = pLimit(READS.atOnce);
  #stopped = false;

  constructor(
    private readonly kube: Kube,
    private readonly log: Logger,
  ) {}

  /** A namespace that cannot be read has no defaults here, so that a missing right refuses no job. */
  async of(namespace: string | undefined): Promise<StringMap> {
    if (!namespace) return {};
    const watch = this.#startWatch();
    const watched = this.#stopped || watch?.failing ? undefined : watch?.get(namespace);
    return watched ?? this.#reads.get(namespace) ?? this.#read(namespace);
  }

  stop(): void {
    this.#stopped = true;
    this.#watch?.stop();
  }

  #startWatch(): Informer<KubeObject, StringMap> | undefined {
    if (this.#stopped) return undefined;
    const { kube, log } = this;
    this.#watch ??= new Informer(kube, { resource: NAMESPACES, log, keep: policyOf, onForbidden: () => this.stop() });
    return this.#watch;
  }

  async #read(name: string): Promise<StringMap> {
    // Anyone can send a review, so the reads that reviews cause are limited.
    if (this.#limit.pendingCount >= READS.mostWaiting) return {};
    const options = { metadataOnly: true, timeoutMs: READS.timeoutMs };
    const reading = this.#limit(() => this.kube.get(NAMESPACES, { name }, options))
      .then(policyOf, (error) => {
        this.log.warn({ namespace: name, error: messageOf(error) }, "namespace's defaults not read");
        return {};
      })
      .finally(() => setTimeout(() => this.#reads.delete(name), FRESH_FOR_MS).unref());
    this.#reads.set(name, reading);
    return reading;
  }
}

function policyOf(namespace: KubeObject | undefined): StringMap {
  const all = Object.entries(namespace?.metadata?.annotations ?? {});
  return Object.fromEntries(all.filter(([key]) => NAMESPACE_ANNOTATIONS.includes(key)));
}
