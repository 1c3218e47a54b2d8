import { backoffMs, pause } from "../../lib/kube/backoff.ts";

const POLL = { firstMs: 100, maxMs: 1000 };

/** Looks at least once, and resolves undefined if the time runs out before `look` finds anything. */
export async function poll<T>(timeoutMs: number, look: () => Promise<T | undefined>): Promise<T | undefined> {
  const deadline = performance.now() + timeoutMs;
  for (let tries = 1; ; tries++) {
    const found = await look();
    if (found !== undefined || performance.now() >= deadline) return found;
    await pause(backoffMs(tries, POLL));
  }
}
