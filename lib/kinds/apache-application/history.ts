import type { ApacheApplication, AttemptInfo, History, State } from "./schema.ts";
import { groupOf, type StateGroup } from "./states.ts";

/** Far more than an attempt needs, unless its executors come and go for weeks or nothing is trimmed. */
export const MAX_HISTORY_ENTRIES = 128;

export function attemptInfoOf({ status }: ApacheApplication): AttemptInfo {
  const zero = { id: 0, restartCounter: 0, failureRestartCounter: 0, schedulingFailureRestartCounter: 0 };
  return { ...zero, ...status?.currentAttemptSummary?.attemptInfo };
}

export function timeOf(state: State | undefined): number {
  return Date.parse(state?.lastTransitionTime ?? "") || 0;
}

export const enteredAt = ({ status }: ApacheApplication) => timeOf(status?.currentState);

function newestFirst(history: History = {}): [key: string, state: State][] {
  return Object.entries(history).sort(([a], [b]) => Number(b) - Number(a));
}

const isIn = (group: StateGroup, { currentStateSummary }: State) =>
  currentStateSummary !== undefined && groupOf(currentStateSummary) === group;

/** Newest first, reaching back into the previous attempt. */
export function pastStates({ status }: ApacheApplication): State[] {
  const whole = { ...status?.previousAttemptSummary?.stateTransitionHistory, ...status?.stateTransitionHistory };
  return newestFirst(whole).map(([, state]) => state);
}

export function latestState(application: ApacheApplication, group: StateGroup): State | undefined {
  return pastStates(application).find((state) => isIn(group, state));
}

export function nextKey(history: History | undefined): number {
  return Number(newestFirst(history)[0]?.[0] ?? -1) + 1;
}

/** Drops the oldest entries, but never the one from which the current attempt's length is measured. */
export function capped<Entries extends History>(history: Entries): Entries {
  const entries = newestFirst(history);
  if (entries.length <= MAX_HISTORY_ENTRIES) return history;
  const start = entries.findIndex(([, state]) => isIn("initializing", state));
  const newest = start < MAX_HISTORY_ENTRIES ? MAX_HISTORY_ENTRIES : MAX_HISTORY_ENTRIES - 1;
  return Object.fromEntries(entries.filter((_, index) => index < newest || index === start)) as Entries;
}
