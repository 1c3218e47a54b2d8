import type { ExecutorState } from "../../lib/kinds/kubeflow-application/schema.ts";
import type { KubeEvent } from "../../lib/kube/events.ts";
import type { PodSummary } from "../engine/decide/pod-summary.ts";

export type ExecutorStates = Record<string, ExecutorState>;

/** Live executors are listed beyond the tracking limit, since clients count them, but only as far as etcd can store. */
const MAX_LISTED_EXECUTORS = 10_000;

const STATE_BY_PHASE: Record<string, ExecutorState> = {
  Pending: "PENDING",
  Running: "RUNNING",
  Succeeded: "COMPLETED",
  Failed: "FAILED",
};

const isFinal = (state: ExecutorState | undefined) => state === "COMPLETED" || state === "FAILED";
const isLive = (state: ExecutorState) => state === "PENDING" || state === "RUNNING";

/** Every live executor, then the most recent of the others up to `limit`. `outcome` settles those not seen to end. */
export function trackExecutors(
  previous: ExecutorStates = {},
  pods: PodSummary[],
  { limit, outcome }: { limit: number; outcome?: "COMPLETED" | "FAILED" },
): ExecutorStates | undefined {
  const states = new Map<string, ExecutorState>(
    Object.entries(previous).map(([name, state]) => [name, isFinal(state) ? state : "UNKNOWN"]),
  );
  for (const pod of pods) {
    if (!isFinal(states.get(pod.name))) states.set(pod.name, stateOf(pod));
  }

  const entries = [...states].map(([name, state]) => [name, isFinal(state) ? state : (outcome ?? state)] as const);
  if (entries.length <= limit) return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  const live = entries.filter(([, state]) => isLive(state)).slice(0, MAX_LISTED_EXECUTORS);
  const others = entries.filter(([, state]) => !isLive(state)).sort(([a], [b]) => executorId(b) - executorId(a));
  const listed = [...live, ...others.slice(0, Math.max(0, limit - live.length))];
  return listed.length > 0 ? Object.fromEntries(listed) : undefined;
}

function stateOf({ phase = "Pending", deletedAt }: PodSummary): ExecutorState {
  // A driver stops the executors it no longer needs by deleting them, which ends them with a signal.
  if (phase === "Failed" && deletedAt) return "UNKNOWN";
  return STATE_BY_PHASE[phase] ?? "UNKNOWN";
}

function executorId(podName: string): number {
  return Number(podName.slice(podName.lastIndexOf("-") + 1)) || 0;
}

export function executorsEntering(state: ExecutorState, before: ExecutorStates = {}, after: ExecutorStates = {}) {
  return Object.keys(after).filter((name) => after[name] === state && before[name] !== state);
}

const EVENTS = [
  ["PENDING", "Normal", "SparkExecutorPending"],
  ["RUNNING", "Normal", "SparkExecutorRunning"],
  ["COMPLETED", "Normal", "SparkExecutorCompleted"],
  ["FAILED", "Warning", "SparkExecutorFailed"],
] as const;
const NAMES_PER_EVENT = 5;

/** One Event for all the executors that entered a state together. */
export function executorEvents(before?: ExecutorStates, after?: ExecutorStates): KubeEvent[] {
  return EVENTS.flatMap(([state, type, reason]) => {
    const names = executorsEntering(state, before, after);
    if (names.length === 0) return [];
    const more = names.length > NAMES_PER_EVENT ? ` and ${names.length - NAMES_PER_EVENT} more` : "";
    return [
      {
        type,
        reason,
        message: `Executors ${state.toLowerCase()}: ${names.slice(0, NAMES_PER_EVENT).join(", ")}${more}`,
        isProgress: type === "Normal",
      },
    ];
  });
}
