import type { KindSpec } from "../lib/job/kind-spec.ts";
import { chargesOf, type LimitRange, type OwnedCharges } from "../lib/job/quota.ts";
import type { Kube } from "../lib/kube/client.ts";
import type { KubeObject, Stored } from "../lib/kube/types.ts";

/** A namespace with very many stored jobs is judged without them, and not refused for a slow list. */
const LIST_LIMIT_MS = 2500;

type Promised = Required<OwnedCharges> & { name: string };
type Job = KubeObject & { spec?: { suspend?: boolean } };

/** The first pods of a namespace's unfinished jobs, whether or not they exist yet. */
export class PromisedPods {
  readonly #listing = new Map<string, Promise<Promised[]>>();

  constructor(private readonly kube: Kube) {}

  /** Reviews that overlap share one list. None is kept longer, as it would lack the job that was just admitted. */
  of(kind: KindSpec, namespace: string | undefined, ranges: LimitRange[]): Promise<Promised[]> {
    const key = `${kind.resource.apiVersion}/${namespace}`;
    const listing =
      this.#listing.get(key) ?? this.#list(kind, namespace, ranges).finally(() => this.#listing.delete(key));
    this.#listing.set(key, listing);
    return listing;
  }

  async #list(kind: KindSpec, namespace: string | undefined, ranges: LimitRange[]) {
    const promised: Promised[] = [];
    const signal = AbortSignal.timeout(LIST_LIMIT_MS);
    for await (const { items } of this.kube.pages<Job>(kind.resource, { namespace }, { signal })) {
      for (const job of items.filter((one) => willRun(kind, one)))
        promised.push({
          name: job.metadata.name,
          application: job.metadata.uid,
          charges: chargesOf(kind.podSets(job), ranges),
        });
    }
    return promised;
  }
}

function willRun(kind: KindSpec, job: Stored<Job>): boolean {
  const { phase } = kind.view(job);
  const isDue = (phase === "Pending" || phase === "Running") && !job.spec?.suspend && !job.metadata.deletionTimestamp;
  return isDue && kind.validate(job).problems.length === 0;
}
