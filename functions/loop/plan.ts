import type { Finding } from "../../lib/diagnosis/finding.ts";
import type { QueueEntry } from "../../lib/job/engine-status.ts";

/** What keeps an object from moving on. The loop names it in status once it has lasted for a few seconds. */
export interface Blocker extends Finding {
  since: number;
  /** It will not pass by itself, so it is named at once. */
  isCertain?: boolean;
  /** How long it must last to be named, where that is not the loop's usual time. */
  reportAfterMs?: number;
  /** For a job that waits in its namespace's queue. It is written to status with the diagnosis. */
  queue?: QueueEntry;
  /** The state table records an Event about it, so the loop does not. */
  hasOwnEvent?: boolean;
}

/** Steps are taken in order and the decision is then made again, until one has no steps; its `wakeAt` is the reply. */
export interface Plan<Step> {
  steps: Step[];
  wakeAt?: number;
  /** Ends the reconcile after these steps. */
  final?: true;
  blocker?: Blocker;
}

export const IDLE: Plan<never> = { steps: [] };
export const take = <Step>(...steps: Step[]): Plan<Step> => ({ steps });
export const waitUntil = (wakeAt: number): Plan<never> => ({ steps: [], wakeAt });

export const waitFor = (blocker: Blocker, wakeAt?: number): Plan<never> => ({ steps: [], wakeAt, blocker });

export function isPlan(result: object): result is Plan<unknown> {
  return "steps" in result;
}

/** For work that goes on side by side: the first plan with steps, or else the earliest wake time and the first blocker. */
export function together<Step>(...plans: (Plan<Step> | undefined)[]): Plan<Step> {
  const wakeAt = Math.min(...plans.map((plan) => plan?.wakeAt ?? Infinity));
  const blocker = plans.find((plan) => plan?.blocker)?.blocker;
  const waiting = { steps: [], ...(wakeAt < Infinity && { wakeAt }), ...(blocker && { blocker }) };
  return plans.find((plan) => plan?.steps.length) ?? waiting;
}

/** Part of what every kind observes. */
export interface Attempted {
  /** The steps that have failed in this reconcile. None is tried twice: a plan that has one ends the reconcile. */
  failed?: string[];
}

/** Drops a plan that cannot be carried out just now, for work that other work need not wait for. */
export function unlessFailed<P extends Plan<{ do: string }>>(
  { failed }: Attempted,
  plan: P | undefined,
): P | undefined {
  return plan?.steps.some((step) => failed?.includes(step.do)) ? undefined : plan;
}
