import type { User } from "./user.ts";

/** The first stay to the end, through an upgrade if there is one. */
const OLDEST_KEPT = 30;
const NEWEST_KEPT = 60;

/** The finished jobs that their users left in place. Each relay that starts must list them all, so their number is bounded. */
export class Shelf {
  readonly #users: User[] = [];

  /** Takes the job if it is one of those, and returns an older one that must then be deleted. */
  swap(user: User): User | undefined {
    if (user.leavesJob) this.#users.push(user);
    return this.#users.length > OLDEST_KEPT + NEWEST_KEPT ? this.#users.splice(OLDEST_KEPT, 1)[0] : undefined;
  }
}
