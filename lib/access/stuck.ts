import { hasEnded, type JobView } from "../job/view.ts";

/** An operator names whatever holds a job up well within this time. */
const MAX_SILENCE_MS = 60_000;

const NOT_TAKEN_UP = {
  cause: "NotTakenUp",
  summary: "No operator has written a status for it.",
  remedy: "Check with `sparkshard status` that the operator runs, and that it serves this namespace and API.",
};

function isNotTakenUp({ phase, state, diagnosis, createdAt }: JobView, now: number): boolean {
  return phase === "Pending" && state === "" && !diagnosis && now - Date.parse(createdAt) > MAX_SILENCE_MS;
}

/** Held up by something other than its turn in a queue. */
export function isStuck(view: JobView, now = Date.now()): boolean {
  const awaitsTurn = view.diagnosis?.cause === "Queued" && view.diagnosis.blame !== "Configuration";
  return (view.blocked && !awaitsTurn && !hasEnded(view)) || isNotTakenUp(view, now);
}

/** Why a job is held up or has failed: its diagnosis, or that no operator has given it one. */
export function reasonOf(view: JobView, now = Date.now()): typeof NOT_TAKEN_UP | undefined {
  return view.diagnosis ?? (isNotTakenUp(view, now) ? NOT_TAKEN_UP : undefined);
}
