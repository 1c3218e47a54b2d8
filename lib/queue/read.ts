import { RESOURCE_QUOTAS, type ResourceQuota, summarizeQuota } from "../job/quota.ts";
import type { JobView } from "../job/view.ts";
import type { Kube } from "../kube/client.ts";
import { isRefusal } from "../kube/errors.ts";
import type { Resource } from "../kube/resources.ts";
import type { StringMap } from "../kube/types.ts";
import { QUEUE_LEDGER_NAME, QUEUE_LEDGERS } from "./names.ts";
import { queuePlaces } from "./places.ts";
import type { QueueLedger } from "./schema.ts";

export interface NamespaceQueue {
  namespace: string;
  /** One row for each limit of each ResourceQuota. `used` is by pods that exist. */
  limits: { quota: string; resource: string; hard: string; used: string }[];
  maxRunning?: number;
  /** How many jobs have room, and what they request in all, with the executors that they have yet to create. */
  running?: number;
  reserved?: StringMap;
  /** In order. Jobs that can never fit come last, with no place. */
  waiting: { job: JobView; place?: number }[];
  /** The resources that the caller may not read, such as `resourcequotas`. Their part is left out. */
  forbidden: string[];
}

/** A namespace's queue; undefined if it shows no sign of one. Who waits comes from `jobs`, and needs no other right. */
export async function readQueue(kube: Kube, namespace: string, jobs: JobView[]): Promise<NamespaceQueue | undefined> {
  const forbidden: string[] = [];
  const ifAllowed = <T>({ plural }: Resource, reading: Promise<T>) =>
    reading.catch((error) => {
      if (!isRefusal(error)) throw error;
      forbidden.push(plural);
      return undefined;
    });
  const queued = jobs.filter((job) => job.namespace === namespace && job.queue);
  const target = { namespace, name: QUEUE_LEDGER_NAME };
  const ledger = await ifAllowed(QUEUE_LEDGERS, kube.get<QueueLedger>(QUEUE_LEDGERS, target));
  if (!ledger && queued.length === 0) return undefined;

  const quotas = await ifAllowed(RESOURCE_QUOTAS, kube.list<ResourceQuota>(RESOURCE_QUOTAS, { namespace }));
  const limits = (quotas ?? [])
    .map(summarizeQuota)
    .flatMap(({ name: quota, hard, used }) =>
      Object.entries(hard).map(([resource, limit]) => ({ quota, resource, hard: limit, used: used[resource] ?? "0" })),
    );
  const places = queuePlaces(queued);
  const waiting = queued.map((job) => ({ job, place: places.get(job.uid) }));
  waiting.sort((a, b) => (a.place ?? queued.length + 1) - (b.place ?? queued.length + 1));
  const { maxRunning, running, reserved } = ledger?.spec ?? {};
  return { namespace, limits, maxRunning, running, reserved, waiting, forbidden };
}
