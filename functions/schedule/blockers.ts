import type { Trigger } from "../../lib/kinds/schedule/trigger.ts";
import { timestamp } from "../../lib/kube/time.ts";
import type { Blocker } from "../loop/plan.ts";
import type { RunSummary } from "./run-summary.ts";

export function behindRun({ name, createdAt }: RunSummary, tick: number, trigger?: Trigger): Blocker {
  const waiting = trigger ? "The triggered run" : `The run due at ${timestamp(tick)}`;
  return {
    cause: "ScheduleBlocked",
    blame: "Job",
    summary: `${waiting} waits for ${name}, which was created at ${createdAt} and has not ended.`,
    remedy: `Mend or delete ${name}, or set spec.concurrencyPolicy to Allow or Replace.`,
    since: tick,
    // Status does not say since when a trigger waits, so the report starts the clock.
    ...(trigger && { isCertain: true }),
  };
}

export function runRefused(summary: string, tick: number): Blocker {
  return {
    cause: "ScheduleBlocked",
    blame: "Configuration",
    summary,
    remedy: "Correct spec.template, or allow the run in the policy or quota that refuses it.",
    since: tick,
    isCertain: true,
  };
}
