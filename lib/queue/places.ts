import type { QueueEntry } from "../job/engine-status.ts";
import type { JobView } from "../job/view.ts";

export type Place = Pick<QueueEntry, "since" | "order">;

/** First come, first served. Times have one format, so their text sorts. */
export function byPlace(a: Place, b: Place): number {
  if (a.since !== b.since) return a.since < b.since ? -1 : 1;
  return a.order - b.order;
}

/**
 * The place of each waiting job in its namespace's queue, from 1, by uid. `jobs` must have all of a namespace's
 * waiting jobs, of both APIs. One that can never fit has no place.
 */
export function queuePlaces(jobs: Iterable<Pick<JobView, "namespace" | "uid" | "queue">>): Map<string, number> {
  const waiting = [...jobs].flatMap(({ namespace, uid, queue }) =>
    queue && !queue.neverFits ? { namespace, uid, ...queue } : [],
  );
  const lengths = new Map<string, number>();
  const places = new Map<string, number>();
  for (const { namespace, uid } of waiting.sort(byPlace)) {
    const place = (lengths.get(namespace) ?? 0) + 1;
    lengths.set(namespace, place);
    places.set(uid, place);
  }
  return places;
}
