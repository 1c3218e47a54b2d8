import { clusterJudge } from "./clusters.ts";
import { memoryJudge } from "./memory.ts";
import type { Observer } from "./observer.ts";
import { isInQueue, queueJudge } from "./queues.ts";
import type { Change } from "./recorder.ts";
import { inOrder, type Judge, replay } from "./replay.ts";
import { type Bounds, JobJudge, type Violation } from "./rules.ts";
import { serverJudge } from "./servers.ts";
import { judgeSpells } from "./spells.ts";
import { upgradeJudge } from "./upgrade.ts";

/** How far one watch may lag behind another before the running verdict sees writes out of order. */
const LAG_MS = 5000;

/** Applies all the rules on writes. */
export class Verdict {
  readonly #running: Judge[];
  #pending: Change[];

  constructor(
    private readonly observer: Observer,
    private readonly bounds: Bounds & { queueRoom: number },
  ) {
    this.#running = this.#judges();
    this.#pending = observer.changes();
    observer.onChange((change) => this.#pending.push(change));
  }

  /** What has broken since the last call. Each write is judged once. This only gives early word, and `final` decides. */
  news(): Violation[] {
    const before = Date.now() - LAG_MS;
    if (this.observer.interruptedAt() > before) return [];
    const pending = inOrder(this.#pending);
    const settled = pending.splice(0, pending.findLastIndex(({ at }) => at < before) + 1);
    this.#pending = pending;
    return this.#running.flatMap((judge) => replay(judge, settled).splice(0));
  }

  /** These rules go by the clock, and a queued job is meant to wait. */
  onTime(): Violation[] {
    const { changes, relayChanges, spells } = this.observer;
    return judgeSpells([...changes().filter((change) => !isInQueue(change)), ...relayChanges()], spells, Date.now());
  }

  final(): Violation[] {
    const changes = inOrder(this.observer.changes());
    return [...this.#judges().flatMap((judge) => replay(judge, changes)), ...this.onTime()];
  }

  #judges(): Judge[] {
    const { bounds } = this;
    const { violations, apply } = queueJudge(bounds.queueRoom);
    const ofQueues: Judge = { violations, apply: (change) => isInQueue(change) && apply(change) };
    return [new JobJudge(bounds), serverJudge(bounds), clusterJudge(), ofQueues, memoryJudge(), upgradeJudge()];
  }
}
