import type { ScheduledSparkApplication, ScheduledSparkApplicationStatus } from "../../lib/kinds/schedule/schema.ts";
import type { Trigger } from "../../lib/kinds/schedule/trigger.ts";
import type { Stored } from "../../lib/kube/types.ts";
import { type Attempted, type Plan, take as takeSteps } from "../loop/plan.ts";
import type { RunSummary } from "./run-summary.ts";

export interface ObservedSchedule extends Attempted {
  schedule: Stored<ScheduledSparkApplication>;
  runs: RunSummary[];
  /** Set once this reconcile has asked the API server for the latest run. */
  readLatest?: true;
  /** Set once `runs` is the API server's list. */
  listed?: true;
  /** Why this reconcile could not create a run. */
  refusal?: string;
  triggerRefusal?: string;
}

export type ScheduleStep =
  | { do: "readRun"; name: string }
  | { do: "listRuns" }
  | { do: "createRun"; tick: number; trigger?: Trigger }
  | { do: "setStatus"; status: ScheduledSparkApplicationStatus }
  | { do: "liftGate" | "deleteRun"; run: RunSummary };

export type SchedulePlan = Plan<ScheduleStep>;
export const take = takeSteps<ScheduleStep>;
