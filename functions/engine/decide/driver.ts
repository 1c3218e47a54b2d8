import { unlessFailed, waitUntil } from "../../loop/plan.ts";
import { recordedDriver } from "./ownership.ts";
import { type Context, engineStatusOf, type Observed, type Plan, take } from "./plan.ts";
import { hasEnded, hasFinalizer, type PodSummary } from "./pod-summary.ts";
import { releaseDeadline } from "./release.ts";

/** The pod watch may trail the status that records a new driver; asking at once would cost every job a read. */
const WATCH_LAG_MS = 5000;

export const TENANT_MOVED =
  "The tenant moved to another shuffle shard before the driver started; starting again there.";

export type FoundDriver = { driver: PodSummary; recheckAt?: number } | { lost: string };

/** Finds the recorded driver, lifts its gate and keeps our finalizer on it. `live` reads it from the API server. */
export function followDriver(observed: Observed, context: Context, { live = false } = {}): Plan | FoundDriver {
  const { driver: recorded, since } = engineStatusOf(observed.application);
  if (!recorded) return { lost: "driver pod not found" };
  const readLive = observed.read.driver ? undefined : take({ do: "readDriver", name: recorded.name });
  if (live && readLive) return readLive;

  const driver = recordedDriver(observed);
  if (!driver) {
    if (!readLive) return { lost: "driver pod not found" };
    const patientUntil = Date.parse(since ?? "") + WATCH_LAG_MS;
    return context.now < patientUntil ? waitUntil(patientUntil) : readLive;
  }
  if (hasEnded(driver)) return { driver };
  if (driver.deletedAt) {
    // With no grace period there is no kubelet left to report how it ended.
    const givenUpAt = driver.forced ? context.now : releaseDeadline(driver, context.settings);
    if (context.now < givenUpAt) return { driver, recheckAt: givenUpAt };
    return readLive ?? { lost: "driver pod not found: it was deleted" };
  }
  // A driver that is about to be released is not worth starting.
  if (live) return { driver };
  if (!driver.gated && hasFinalizer(driver)) return { driver };
  // Deadlines run on, and the driver is still followed, while it cannot be changed.
  return unlessFailed(observed, take({ do: driver.gated ? "liftGate" : "addFinalizer", driver })) ?? { driver };
}
