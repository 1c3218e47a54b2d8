import pLimit from "p-limit";
import type { Logger } from "pino";
import type { KindSpec } from "../lib/job/kind-spec.ts";
import { NAMESPACE_ANNOTATIONS } from "../lib/job/policy-namespace.ts";
import type { Kube } from "../lib/kube/client.ts";
import { isRefusal, messageOf } from "../lib/kube/errors.ts";
import { Informer } from "../lib/kube/informer.ts";
import { NAMESPACES } from "../lib/kube/resources.ts";
import type { KubeObject, StringMap } from "../lib/kube/types.ts";
import { tryAgain } from "./reading.ts";
import type { Outcome } from "./review.ts";

/** Without a watch, one read serves the reviews of this long. */
const FRESH_FOR_MS = 1000;
const READS = { atOnce: 16, mostWaiting: 1000, timeoutMs: 3000 };

interface Policy {
  annotations: StringMap;
  /** A passing fault that kept them from being read. */
  error?: unknown;
}

/** What admission knows of one namespace. */
export interface AdmittingNamespace extends Policy {
  /** The served kinds, with the namespace's defaults. */
  kinds: KindSpec[];
}
export type NamespaceLookup = (namespace: string | undefined) => Promise<AdmittingNamespace>;

/** Namespaces' policy, for admission. It is watched from the first review on if RBAC allows, and read if not. */
export class NamespacePolicies {
  #watch?: Informer<KubeObject, StringMap>;
  readonly #reads = new Map<string, Promise<Policy>>();
  readonly #limit = pLimit(READS.atOnce);
  #stopped = false;

  constructor(
    private readonly kube: Kube,
    private readonly log: Logger,
  ) {}

  /** A namespace that cannot be read has no defaults here, so that a missing right refuses no job. */
  async of(namespace: string | undefined): Promise<Policy> {
    if (!namespace) return { annotations: {} };
    const watch = this.#startWatch();
    const watched = this.#stopped || watch?.failing ? undefined : watch?.get(namespace);
    return watched ? { annotations: watched } : (this.#reads.get(namespace) ?? this.#read(namespace));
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

  async #read(name: string): Promise<Policy> {
    // Anyone can send a review, so the reads that reviews cause are limited.
    if (this.#limit.pendingCount >= READS.mostWaiting) return { annotations: {}, error: "too many reads are waiting" };
    const options = { metadataOnly: true, timeoutMs: READS.timeoutMs };
    const reading = this.#limit(() => this.kube.get(NAMESPACES, { name }, options))
      .then(
        (namespace) => ({ annotations: policyOf(namespace) }),
        (error) => {
          this.log.warn({ namespace: name, error: messageOf(error) }, "namespace's defaults not read");
          return { annotations: {}, error: isRefusal(error) ? undefined : error };
        },
      )
      .finally(() => setTimeout(() => this.#reads.delete(name), FRESH_FOR_MS).unref());
    this.#reads.set(name, reading);
    return reading;
  }
}

/** A refusal may be due to the defaults or the queue that could not be read, so the client is told to try again. */
export function unlessInDoubt({ error }: Policy, outcome: Outcome): Outcome {
  return error && outcome.problems?.length
    ? tryAgain("metadata.namespace", "the namespace's defaults", error)
    : outcome;
}

function policyOf(namespace: KubeObject | undefined): StringMap {
  const all = Object.entries(namespace?.metadata?.annotations ?? {});
  return Object.fromEntries(all.filter(([key]) => NAMESPACE_ANNOTATIONS.includes(key)));
}
