/**
 * Counts open calls. The more that a server and its namespace have, the more must be free for them to get another. So
 * one server gets a third at most, and a namespace with no call is refused only when none is free.
 */
export class Slots {
  #taken = 0;
  /** By namespace, and by namespace and name. */
  readonly #counts = new Map<string, number>();

  constructor(readonly size: number) {}

  get taken(): number {
    return this.#taken;
  }

  /** Returns a function that frees the slot, or undefined if there is none for this server. */
  take(namespace: string, name: string): (() => void) | undefined {
    const keys = [namespace, `${namespace}/${name}`];
    const held = keys.reduce((sum, key) => sum + (this.#counts.get(key) ?? 0), 0);
    if (held >= this.size - this.#taken) return undefined;
    this.#add(keys, 1);
    return () => this.#add(keys, -1);
  }

  #add(keys: string[], change: number): void {
    this.#taken += change;
    for (const key of keys) {
      const count = (this.#counts.get(key) ?? 0) + change;
      if (count > 0) this.#counts.set(key, count);
      else this.#counts.delete(key);
    }
  }
}
