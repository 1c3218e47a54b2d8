import type { Logger } from "pino";
import { hasEnded } from "../../lib/job/view.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { EventRecorder, warning } from "../../lib/kube/events.ts";
import type { Stored } from "../../lib/kube/types.ts";
import type { Feed } from "../../lib/protocol/feed.ts";
import { FairLane } from "./fair-lane.ts";

const EVENTS_PER_SECOND = 20;
const REPEAT_AFTER_MS = 60_000;

export interface Waiting {
  feed: Feed;
  object: Stored;
  reason: "FunctionsUnreachable" | "NamespaceSlow";
  /** Why its function does not get to it. */
  message: string;
}

/** Says on each object that it waits for the functions, as they cannot say so themselves. */
export class WaitingEvents {
  /** When the Event was last recorded on each object that still waits, by uid. */
  #recordedAt = new Map<string, number>();

  constructor(
    private readonly kube: Kube,
    private readonly log: Logger,
  ) {}

  /** Call once in every period. Namespaces take turns, and objects that have no Event yet go first. */
  record(all: Iterable<Waiting>, periodMs: number): void {
    const [fresh, due] = [new FairLane<Waiting>(), new FairLane<Waiting>()];
    const recordedBefore = this.#recordedAt;
    this.#recordedAt = new Map();
    for (const waiting of all) {
      const { uid, namespace = "" } = waiting.object.metadata;
      const recordedAt = recordedBefore.get(uid);
      if (recordedAt !== undefined) this.#recordedAt.set(uid, recordedAt);
      if (!isAwaited(waiting)) continue;
      if (recordedAt === undefined) fresh.push(namespace, waiting);
      else if (Date.now() - recordedAt >= REPEAT_AFTER_MS) due.push(namespace, waiting);
    }
    for (let left = (EVENTS_PER_SECOND * periodMs) / 1000; left > 0; left--) {
      const next = fresh.shift(() => true) ?? due.shift(() => true);
      if (!next) return;
      const { feed, object, reason, message } = next;
      this.#recordedAt.set(object.metadata.uid, Date.now());
      const event = warning(reason, `This waits for the operator, because ${message}`);
      void new EventRecorder(this.kube, feed.resource, this.log).recordRecurring(object, event);
    }
  }
}

/** A relay that starts sends every finished application once, and nobody waits for those. */
function isAwaited({ feed, object }: Waiting): boolean {
  const view = feed.view?.(object);
  return object.metadata.deletionTimestamp !== undefined || !view || !hasEnded(view);
}
