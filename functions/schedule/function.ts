import { SCHEDULED_SPARK_APPLICATIONS } from "../../lib/kinds/schedule/names.ts";
import type { Precision } from "../../lib/kinds/schedule/run.ts";
import type { ScheduledSparkApplication } from "../../lib/kinds/schedule/schema.ts";
import type { Kube } from "../../lib/kube/client.ts";
import type { ReconcileFunction } from "../../lib/protocol/event.ts";
import { reconcile } from "../loop/loop.ts";
import { createScope } from "../loop/scope.ts";
import { applyStep } from "./apply.ts";
import { decideSchedule } from "./decide.ts";
import type { ObservedSchedule, ScheduleStep } from "./plan.ts";
import type { RunSummary } from "./run-summary.ts";

const ACTIONS: Record<ScheduleStep["do"], string> = {
  readRun: "read the latest run",
  listRuns: "list the runs",
  createRun: "create the run",
  setStatus: "write the schedule's status",
  liftGate: "start the run",
  deleteRun: "delete a run",
};

export function scheduleFunction(
  kube: Kube,
  precision: Precision,
): ReconcileFunction<ScheduledSparkApplication, { runs: RunSummary[] }> {
  return async (snapshot, context) => {
    const { object: schedule, dependents } = snapshot;
    if (!schedule) return undefined;
    const scope = { ...createScope(kube, SCHEDULED_SPARK_APPLICATIONS, snapshot, context), precision };
    const observed: ObservedSchedule = { schedule, runs: dependents.runs ?? [] };
    return reconcile<ScheduledSparkApplication, ObservedSchedule, ScheduleStep>(scope, observed, {
      decide: decideSchedule,
      apply: (known, step) => applyStep(scope, known, step),
      describe: (_, step) => ({ action: ACTIONS[step.do] }),
      objectOf: (known) => known.schedule,
      withObject: (known, written) => ({ ...known, schedule: written }),
      diagnosed({ status }, diagnosis) {
        const { diagnosis: _, ...sparkshard } = status?.sparkshard ?? {};
        return { ...status, sparkshard: { ...sparkshard, ...(diagnosis && { diagnosis }) } };
      },
    });
  };
}
