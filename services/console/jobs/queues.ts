import pLimit from "p-limit";
import type { JobView } from "../../../lib/job/view.ts";
import type { Kube } from "../../../lib/kube/client.ts";
import { isRefusal } from "../../../lib/kube/errors.ts";
import { QUEUE_LEDGERS } from "../../../lib/queue/names.ts";
import { readQueue } from "../../../lib/queue/read.ts";
import { parseQuantity } from "../../../lib/spark/units.ts";
import type { Queue } from "../protocol/platform.ts";
import { rowOf } from "./rows.ts";

const CONCURRENT_READS = 8;

/** The queue of each namespace that has a ledger or a waiting job, the longest first. */
export async function queuesOf(kube: Kube, jobs: JobView[], namespace?: string): Promise<Queue[]> {
  const queued = jobs.filter(({ queue }) => queue);
  const ledgers = await kube
    .list(QUEUE_LEDGERS, { namespace }, { metadataOnly: true })
    .catch((error) => (isRefusal(error) ? [] : Promise.reject(error)));
  const names = [
    namespace,
    ...ledgers.map(({ metadata }) => metadata.namespace),
    ...queued.map((job) => job.namespace),
  ];
  const limit = pLimit(CONCURRENT_READS);
  const queues = await Promise.all(
    [...new Set(names)].map((name) => limit(() => (name ? readQueue(kube, name, queued) : undefined))),
  );
  return queues
    .filter((queue) => queue !== undefined)
    .map(({ limits, waiting, ...queue }) => ({
      ...queue,
      limits: limits.map((one) => ({ ...one, share: shareOf(one.used, one.hard) })),
      waiting: waiting.map(({ job, place }) => ({ job: rowOf(job), place })),
    }))
    .sort((a, b) => b.waiting.length - a.waiting.length || a.namespace.localeCompare(b.namespace));
}

function shareOf(used: string, hard: string): number {
  const most = parseQuantity(hard);
  return most ? Math.min(1, (parseQuantity(used) ?? 0) / most) : 1;
}
