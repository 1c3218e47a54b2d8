import { createHash, randomBytes } from "node:crypto";
import { DriverUi, type UiTarget } from "./driver.ts";

const MAX_VISITS = 10_000;
const MAX_VISITS_PER_VIEWER = 50;
const LIFETIME_MS = 8 * 3_600_000;
const LINK_LIFETIME_MS = 600_000;

export interface Viewing extends UiTarget {
  /** The job's uid. */
  uid: string;
  /** Asked before every request that could change the job. */
  mayEdit(): Promise<boolean>;
}

/** One person's look at one job's UI. */
export interface Visit {
  /** The first label of its host name, which is the job's own. */
  label: string;
  viewing: Viewing;
  driver: DriverUi;
  endsAt: number;
  /** Until then its key is a link's, and afterwards a cookie's. */
  isEntered: boolean;
}

/** Visits by their secret key, oldest first. */
export class Visits {
  readonly #byKey = new Map<string, Visit>();

  /** The key is for a link. */
  invite(viewing: Viewing): { key: string; label: string } {
    const all = [...this.#byKey];
    const own = all.filter(([, visit]) => visit.viewing.kube === viewing.kube);
    const expired = all.filter(([, { endsAt }]) => endsAt <= Date.now());
    for (const [key] of [...expired, ...own.slice(0, 1 - MAX_VISITS_PER_VIEWER), ...all.slice(0, 1 - MAX_VISITS)]) {
      this.#end(key);
    }
    const label = `spark-${createHash("sha256").update(viewing.uid).digest("hex").slice(0, 20)}`;
    const endsAt = Date.now() + LINK_LIFETIME_MS;
    return { key: this.#add({ label, viewing, driver: new DriverUi(viewing), endsAt, isEntered: false }), label };
  }

  /** Exchanges a link's key for a cookie's. Links stay in logs and histories, so each works once. */
  enter(key: string, label: string): string | undefined {
    const visit = this.#valid(key, label);
    if (!visit || visit.isEntered) return undefined;
    this.#byKey.delete(key);
    return this.#add({ ...visit, endsAt: Date.now() + LIFETIME_MS, isEntered: true });
  }

  find(keys: string[], label: string): Visit | undefined {
    return keys.map((key) => this.#valid(key, label)).find((visit) => visit?.isEntered);
  }

  endAll(): void {
    for (const key of this.#byKey.keys()) this.#end(key);
  }

  #add(visit: Visit): string {
    const key = randomBytes(24).toString("base64url");
    this.#byKey.set(key, visit);
    return key;
  }

  #valid(key: string, label: string): Visit | undefined {
    const visit = this.#byKey.get(key);
    return visit?.label === label && visit.endsAt > Date.now() ? visit : undefined;
  }

  #end(key: string): void {
    this.#byKey.get(key)?.driver.close();
    this.#byKey.delete(key);
  }
}
