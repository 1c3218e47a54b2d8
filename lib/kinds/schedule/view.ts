import { commonView, type JobView } from "../../job/view.ts";
import type { Stored } from "../../kube/types.ts";
import { SCHEDULED_SPARK_APPLICATIONS } from "./names.ts";
import type { ScheduledSparkApplication } from "./schema.ts";
import { pendingTrigger } from "./trigger.ts";

export function scheduleView(schedule: Stored<ScheduledSparkApplication>): JobView {
  const { spec, status } = schedule;
  const state = status?.scheduleState ?? "";
  const running = state === "Scheduled" && !spec.suspend;
  return {
    ...commonView(SCHEDULED_SPARK_APPLICATIONS, schedule),
    phase: spec.suspend ? "Suspended" : running ? "Running" : "Pending",
    state,
    running,
    message: status?.reason,
    startedAt: status?.lastRun ?? undefined,
    attemptCount: 0,
    schedule: {
      cron: spec.schedule,
      timeZone: spec.timeZone,
      nextRun: (!spec.suspend && status?.nextRun) || undefined,
      lastRunName: status?.lastRunName,
      awaitsTrigger: status?.sparkshard?.trigger === undefined || pendingTrigger(schedule) !== undefined,
    },
  };
}
