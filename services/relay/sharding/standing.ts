import type { Member } from "../../../lib/sharding/shard-map.ts";
import type { Fitness, Trouble } from "./ownership.ts";

/** The longest that a relay which works again stays aside, as a multiple of the patience. */
const MAX_REST = 25;

/**
 * Decides whether this relay asks for labels. It gives them up only to a relay that has just proved that it works, so
 * they stay where they are when all fail.
 */
export class Standing {
  isMember = false;
  /** Why it is no member, or what fails while it is one. */
  trouble?: Trouble;
  /** Proved only while another member is in trouble, as the proof wakes the functions. */
  works = false;
  #outdoneSince?: number;
  #restMs = 0;
  #restsUntil = 0;

  constructor(
    private readonly fitness: Fitness,
    private readonly patienceMs: number,
  ) {}

  /** `peers` are the other members that share the labels, or undefined while those are unknown. */
  async review(peers: Pick<Member, "trouble" | "works">[] | undefined): Promise<void> {
    if (!this.isMember) return this.#considerJoining(peers?.length === 0);
    this.trouble = this.fitness.trouble;
    const isOutdone = this.trouble && peers?.some(({ works }) => works);
    this.#outdoneSince = isOutdone ? (this.#outdoneSince ?? performance.now()) : undefined;
    if (performance.now() - (this.#outdoneSince ?? Infinity) >= this.patienceMs) this.#standAside();
    this.works = !this.trouble && peers?.some(({ trouble }) => trouble) === true && (await this.fitness.prove());
  }

  async #considerJoining(isAlone: boolean): Promise<void> {
    const unlisted = await this.fitness.checkLists();
    const trouble = unlisted ?? this.fitness.trouble;
    // With no other member, a relay that can do part of the work is better than none.
    if (isAlone) this.isMember = !unlisted || (await this.fitness.canListSome());
    else this.isMember = !trouble && performance.now() >= this.#restsUntil;
    this.trouble = this.isMember ? trouble : (trouble ?? this.trouble);
  }

  /** The checks can pass where real work fails, so a relay that soon fails again rests for twice as long. */
  #standAside(): void {
    const longestMs = this.patienceMs * MAX_REST;
    const isRelapse = performance.now() - this.#restsUntil < longestMs;
    this.#restMs = Math.min(longestMs, Math.max(this.patienceMs, isRelapse ? this.#restMs * 2 : 0));
    this.#restsUntil = performance.now() + this.#restMs;
    this.#outdoneSince = undefined;
    this.isMember = false;
  }
}
