import { warning } from "../../lib/kube/events.ts";
import { type Blocker, together, waitFor } from "../loop/plan.ts";
import { readObjects, removeObjects } from "../owned/decide.ts";
import { releasedObjects } from "./objects.ts";
import { type ClusterPlan, type Context, type Observed, repeatEvent, take } from "./plan.ts";
import type { DaemonPod } from "./pods.ts";

/** A pod holds the cluster's quota until this long after its grace period has ended. */
const OVERDUE_AFTER_MS = 300_000;
/** A pod that has no shard label, or whose owner is gone, may cause no event. */
const RECHECK_MS = 120_000;
const MAX_NAMED = 10;

export const RELEASE_FAILED = "SuspendReleaseFailed";

const overdueAt = ({ deletedAt = "" }: DaemonPod) => Date.parse(deletedAt) + OVERDUE_AFTER_MS || Infinity;

export function namesOf(pods: DaemonPod[]): string {
  const names = pods.map(({ name }) => name).sort();
  const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : "";
  return names.slice(0, MAX_NAMED).join(", ") + more;
}

/**
 * Deletes what runs pods, and waits for those. Undefined means that any pod still there is overdue. With `confirm`
 * that is the API server's word, and not the relay's.
 */
export function release(
  observed: Observed,
  { now }: Context,
  { confirm }: { confirm: boolean },
): ClusterPlan | undefined {
  const names = releasedObjects(observed);
  const removal = removeObjects(observed, names, now) ?? (confirm ? readObjects(observed, names) : undefined);
  if (removal?.blocker?.isCertain) {
    return together(repeatEvent(observed, warning(RELEASE_FAILED, removal.blocker.summary)), removal);
  }
  if (removal) return removal;
  const holding = observed.pods.filter((pod) => now < overdueAt(pod));
  if (holding.length === 0) return confirm && !observed.readPods ? take({ do: "readPods" }) : undefined;
  return waitFor(podsRemain(observed, holding, now), Math.min(now + RECHECK_MS, ...holding.map(overdueAt)));
}

/** An overdue pod is never deleted by force: its node may still run it, and its name would then be in use twice. */
export function awaitOverdue(observed: Observed, { now }: Context): ClusterPlan | undefined {
  return observed.pods.length > 0 ? waitFor(podsRemain(observed, observed.pods, now), now + RECHECK_MS) : undefined;
}

function podsRemain({ owner }: Observed, pods: DaemonPod[], now: number): Blocker {
  return {
    cause: "PodsTerminating",
    blame: "Infrastructure",
    summary: `The cluster waits for these pods to go: ${namesOf(pods)}.`,
    remedy: "Look at their finalizers and their nodes. Delete one by force only if its node is certain to be down.",
    since: Date.parse(owner.status?.currentState?.lastTransitionTime ?? "") || now,
  };
}
