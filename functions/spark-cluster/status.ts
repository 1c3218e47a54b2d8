import { isDeepStrictEqual } from "node:util";
import { capped, nextKey } from "../../lib/kinds/apache-application/history.ts";
import { masterUrl } from "../../lib/kinds/spark-cluster/names.ts";
import type { ClusterState, ClusterStatus, OwnStatus } from "../../lib/kinds/spark-cluster/schema.ts";
import { stateOf } from "../../lib/kinds/spark-cluster/view.ts";
import { type KubeEvent, normal, warning } from "../../lib/kube/events.ts";
import { compact } from "../../lib/kube/json.ts";
import { bounded } from "../loop/status.ts";
import { type ClusterPlan, type Context, type Observed, take } from "./plan.ts";
import { readinessOf } from "./readiness.ts";

export type Entry = [state: ClusterState, message: string];

const CREATED: Entry = ["Submitted", "The cluster was created."];

/** Appends states to the history in one write. */
export function enter(observed: Observed, context: Context, entries: Entry[], own: OwnStatus = {}): ClusterPlan {
  const { owner } = observed;
  const from = stateOf(owner);
  const lastTransitionTime = new Date(context.now).toISOString();
  const added = (from === "" ? [CREATED, ...entries] : entries).map(([currentStateSummary, message]) => ({
    currentStateSummary,
    lastTransitionTime,
    message: bounded(message),
  }));
  const history = owner.status?.stateTransitionHistory;
  const trims = context.settings.trimStateTransitionHistory && entries[0]?.[0] === "Submitted";
  const firstKey = nextKey(history);
  const stateTransitionHistory = capped({
    ...(!trims && history),
    ...Object.fromEntries(added.map((state, index) => [firstKey + index, state])),
  });
  const status = withReadiness(observed, context, {
    currentAttemptSummary: { attemptInfo: { id: 0, restartCounter: 0 } },
    ...owner.status,
    currentState: added.at(-1),
    stateTransitionHistory,
    sparkshard: { ...owner.status?.sparkshard, ...own },
  });
  const change = { from, to: stateOf({ status }) };
  return take({ do: "setStatus", status, change, events: entries.map(eventOf) });
}

/** Changes our own part of status, and no state. */
export function record({ owner: { status } }: Observed, own: OwnStatus, ...events: KubeEvent[]): ClusterPlan {
  return take({
    do: "setStatus",
    status: compact({ ...status, sparkshard: { ...status?.sparkshard, ...own } }),
    events,
  });
}

/** Undefined if the conditions and counts are up to date. */
export function updateReadiness(observed: Observed, context: Context): ClusterPlan | undefined {
  const before = observed.owner.status ?? {};
  const status = withReadiness(observed, context, before);
  return isDeepStrictEqual(status, compact(before)) ? undefined : take({ do: "setStatus", status });
}

function withReadiness(observed: Observed, { now }: Context, status: ClusterStatus): ClusterStatus {
  const { conditions, workers } = readinessOf(observed, status, now);
  const sparkshard = { ...status.sparkshard, workers, masterUrl: masterUrl(observed.owner.metadata.name) };
  return compact({ ...status, conditions, sparkshard });
}

function eventOf([state, message]: Entry): KubeEvent {
  return (state === "SchedulingFailure" || state === "Failed" ? warning : normal)(state, message);
}
