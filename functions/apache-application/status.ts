import type { Finding } from "../../lib/diagnosis/finding.ts";
import { attemptInfoOf, capped, nextKey } from "../../lib/kinds/apache-application/history.ts";
import type {
  ApacheEngineStatus,
  ApacheStatus,
  AttemptInfo,
  State,
} from "../../lib/kinds/apache-application/schema.ts";
import { isFailure, type StateName, stateOf } from "../../lib/kinds/apache-application/states.ts";
import type { KubeEvent } from "../../lib/kube/events.ts";
import type { PodStatus } from "../../lib/kube/types.ts";
import { explanationOf } from "../engine/decide/account.ts";
import { wantedEvents } from "../engine/decide/events.ts";
import type { Ending } from "../engine/decide/plan.ts";
import { engineStatusOf } from "../engine/decide/plan.ts";
import { type QueuedPlan, type QueuedStep, take } from "../kueue/plan.ts";
import { bounded } from "../loop/status.ts";
import type { ApacheContext, ApacheObserved } from "./context.ts";
import { measuresOf } from "./measures.ts";

export interface Entry {
  state: StateName;
  message: string;
  driverStatus?: PodStatus;
  /** Why, for a state that is a failure. */
  finding?: Finding;
  /** How the attempt ended, where the state does not say. */
  outcome?: Ending["outcome"];
}

export interface Update {
  engine?: Partial<ApacheEngineStatus>;
  /** Starts another attempt, with these counters. */
  nextAttempt?: Omit<AttemptInfo, "id">;
  /** Beside the one that each entry gets. */
  events?: KubeEvent[];
}

const CREATED: Entry = { state: "Submitted", message: "The application was created." };

const PROGRESS: StateName[] = [
  "DriverRequested",
  "DriverStarted",
  "DriverReady",
  "InitializedBelowThresholdExecutors",
  "RunningHealthy",
  "ResourceReleased",
];

/** Appends states to the history in one write. */
export function enter(
  observed: ApacheObserved,
  context: ApacheContext,
  entries: Entry[],
  update: Update = {},
): QueuedPlan {
  const { application } = observed;
  const from = stateOf(application);
  const time = new Date(context.now).toISOString();
  const before: ApacheStatus =
    from === "" ? { conditions: application.status?.conditions } : (application.status ?? {});
  const added = (from === "" ? [CREATED, ...entries] : entries).map(
    ({ state, message, driverStatus, finding }): State => ({
      currentStateSummary: state,
      lastTransitionTime: time,
      message: bounded(
        finding && !message.includes(finding.summary)
          ? `${message.replace(/\.$/, "")}. ${explanationOf(finding)}`
          : message,
      ),
      ...(driverStatus && { lastObservedDriverStatus: driverStatus }),
    }),
  );

  const attemptInfo = attemptInfoOf(application);
  const trims = update.nextAttempt && context.settings.trimStateTransitionHistory;
  const { stateTransitionHistory: history } = before;
  const firstKey = nextKey(history);
  const status: ApacheStatus = {
    ...before,
    currentState: added.at(-1) ?? before.currentState,
    stateTransitionHistory: capped({
      ...(!trims && history),
      ...Object.fromEntries(added.map((state, index) => [firstKey + index, state])),
    }),
    currentAttemptSummary: { attemptInfo },
    ...(update.nextAttempt && {
      currentAttemptSummary: { attemptInfo: { ...update.nextAttempt, id: attemptInfo.id + 1 } },
      previousAttemptSummary: { attemptInfo, ...(trims && { stateTransitionHistory: history }) },
    }),
    sparkshard: { ...engineStatusOf(application), ...update.engine, since: time },
  };

  const states = entries.map(({ state }) => state);
  const change = { from, to: stateOf({ status }), measures: measuresOf(observed, states, context.now) };
  const events = wantedEvents([...(update.events ?? []), ...entries.map(eventOf)], context.settings);
  return take(
    { do: "setStatus", status, change, events: [], ending: endingOf(entries.at(-1)) },
    ...events.map((event): QueuedStep => ({ do: "recordEvent", event })),
  );
}

function endingOf(entry: Entry | undefined): Ending | undefined {
  if (entry?.state === "Succeeded" || entry?.state === "Suspended") return { outcome: entry.outcome ?? entry.state };
  return entry && isFailure(entry.state) ? { outcome: "Failed", finding: entry.finding } : undefined;
}

function eventOf({ state, message }: Entry): KubeEvent {
  const isWarning = isFailure(state) || state === "RunningWithBelowThresholdExecutors";
  return { type: isWarning ? "Warning" : "Normal", reason: state, message, isProgress: PROGRESS.includes(state) };
}
