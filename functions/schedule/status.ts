import { isDeepStrictEqual } from "node:util";
import type { ScheduledSparkApplication, ScheduledSparkApplicationStatus } from "../../lib/kinds/schedule/schema.ts";
import { type SchedulePlan, take } from "./plan.ts";

/** Undefined when status already says this. */
export function updateStatus(
  schedule: ScheduledSparkApplication,
  fields: ScheduledSparkApplicationStatus,
): SchedulePlan | undefined {
  const status = statusWith(schedule, fields);
  return isDeepStrictEqual(status, schedule.status) ? undefined : take({ do: "setStatus", status });
}

export function statusWith(
  { spec, status, metadata }: ScheduledSparkApplication,
  fields: ScheduledSparkApplicationStatus,
  run = status?.sparkshard?.run,
): ScheduledSparkApplicationStatus {
  const sparkshard = { ...status?.sparkshard, timetable: timetableKey(spec), ...(run && { run }) };
  return withoutEmpty({ ...status, ...fields, observedGeneration: metadata?.generation, sparkshard });
}

export function withoutEmpty(status: ScheduledSparkApplicationStatus): ScheduledSparkApplicationStatus {
  return Object.fromEntries(Object.entries(status).filter(([, value]) => value !== undefined && value !== null));
}

export function timetableKey({ schedule, timeZone }: ScheduledSparkApplication["spec"]): string {
  return `${timeZone || "Local"} ${schedule}`;
}
