import { createHash, randomBytes } from "node:crypto";
import { DriverUi, type UiTarget } from "./driver.ts";

const MAX_VISITS = 1000;
const IDLE_MS = 8 * 3_600_000;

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
  driver: DriverUi;
  mayEdit(): Promise<boolean>;
  usedAt: number;
}

/** Visits by their secret key, the least recently used first. */
export class Visits {
  readonly #byKey = new Map<string, Visit>();

  begin(viewing: Viewing): { key: string; label: string } {
    for (const [key, { usedAt }] of this.#byKey) {
      if (this.#byKey.size < MAX_VISITS && Date.now() - usedAt < IDLE_MS) break;
      this.#end(key);
    }
    const key = randomBytes(24).toString("base64url");
    const label = `spark-${createHash("sha256").update(viewing.uid).digest("hex").slice(0, 20)}`;
    this.#byKey.set(key, { label, driver: new DriverUi(viewing), mayEdit: viewing.mayEdit, usedAt: Date.now() });
    return { key, label };
  }

  find(key: string, label: string): Visit | undefined {
    const visit = this.#byKey.get(key);
    if (visit?.label !== label || Date.now() - visit.usedAt >= IDLE_MS) return undefined;
    visit.usedAt = Date.now();
    this.#byKey.delete(key);
    this.#byKey.set(key, visit);
    return visit;
  }

  endAll(): void {
    for (const key of this.#byKey.keys()) this.#end(key);
  }

  #end(key: string): void {
    this.#byKey.get(key)?.driver.close();
    this.#byKey.delete(key);
  }
}
