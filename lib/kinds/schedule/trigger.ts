import { TRIGGER_ANNOTATION } from "../../job/names.ts";
import { isNewRequest, requestOf } from "../../job/requests.ts";
import type { ScheduledSparkApplication } from "./schema.ts";

/** One request for a run. */
export interface Trigger {
  /** Counts a schedule's triggered runs from 1. Each number is recorded once, and names its run. */
  serial: number;
  value: string;
}

export const triggersSoFar = ({ status }: ScheduledSparkApplication) => status?.sparkshard?.triggerCount ?? 0;

export function pendingTrigger(schedule: ScheduledSparkApplication): Trigger | undefined {
  const value = requestOf(schedule, TRIGGER_ANNOTATION);
  const isNew = isNewRequest(value, schedule.status?.sparkshard?.trigger);
  return isNew ? { serial: triggersSoFar(schedule) + 1, value } : undefined;
}
