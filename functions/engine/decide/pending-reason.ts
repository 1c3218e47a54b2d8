import { diagnosePending } from "../../../lib/diagnosis/waiting.ts";
import { type Blocker, unlessFailed } from "../../loop/plan.ts";
import { type Context, engineStatusOf, type Observed, type Plan, take } from "./plan.ts";
import type { PodSummary } from "./pod-summary.ts";
import { gatedBy, waitingReasonOf } from "./pod-summary.ts";

/** A volume that will not mount shows only in the pod's Events, which are read once a start is slower than usual. */
const SLOW_START_MS = 15_000;
const MAX_RECHECK_MS = 300_000;

export interface PendingReason {
  reason?: string;
  message?: string;
  nodeGroups?: string;
  recheckAt?: number;
}

/** Why a pending driver has not started, where anything is known. */
export function pendingReasonOf(observed: Observed, driver: PodSummary, now: number): Plan | PendingReason {
  if (driver.otherGates) return gatedBy(driver.otherGates);
  const waiting = waitingReasonOf(driver.status);
  if (waiting) return { ...waiting, nodeGroups: driver.nodeGroups };

  const scheduling = driver.status?.conditions?.find(({ type }) => type === "PodScheduled");
  if (scheduling?.status !== "True") return unscheduledSince(stateSince(observed, now), now);
  return slowStartOf(observed, driver, Date.parse(scheduling.lastTransitionTime ?? "") || now, now);
}

/** A scheduler that is down, or whose name is misspelt, says nothing at all. */
export function unscheduledSince(since: number, now: number): PendingReason {
  if (now < since + SLOW_START_MS) return { recheckAt: since + SLOW_START_MS };
  return {
    reason: "Unschedulable",
    message: "no scheduler has taken the pod; check that the one that it names is running",
  };
}

const stateSince = ({ application }: Observed, now: number) =>
  Date.parse(engineStatusOf(application).since ?? "") || now;

/** What the Events of a scheduled pod say, once it has been starting for longer than usual. */
export function slowStartOf(
  observed: Observed,
  pod: PodSummary,
  scheduledAt: number,
  now: number,
): Plan | PendingReason {
  const waitedMs = now - scheduledAt;
  if (waitedMs < SLOW_START_MS) return { recheckAt: now + SLOW_START_MS - waitedMs };
  const reading = unlessFailed(observed, take({ do: "readPodWarning", pod }));
  if (reading && !observed.read.podWarning) return reading;
  return { ...observed.read.podWarning, recheckAt: now + Math.min(waitedMs, MAX_RECHECK_MS) };
}

export function pendingBlocker(
  observed: Observed,
  { api, now }: Context,
  { reason, message, nodeGroups }: PendingReason,
  { hasOwnEvent = false } = {},
): Blocker | undefined {
  const since = stateSince(observed, now);
  return reason
    ? { ...diagnosePending({ reason, message, nodeGroups }, api.fieldNames), since, hasOwnEvent }
    : undefined;
}
