import { timestamp } from "../kube/time.ts";

export const SCHEDULED_TIME_VARIABLE = "SPARKSHARD_SCHEDULED_TIME";
export const TIME_EXPECTED = "a time with its zone, such as 2026-03-01T09:00:00Z";

const RFC_3339 = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:Z|[+-]\d\d:\d\d)$/;

/** Milliseconds, for a real time in whole seconds from 1970 on. */
export function parseTime(text: string): number | undefined {
  const [, wallClock] = RFC_3339.exec(text) ?? [];
  const time = Date.parse(text);
  if (!wallClock || !(time >= 0) || new Date(time).getUTCFullYear() > 9999) return undefined;
  // The 30th of February would be read as a day in March.
  return timestamp(Date.parse(`${wallClock}Z`)) === `${wallClock}Z` ? time : undefined;
}

/** A trigger is `VALUE` or `VALUE@TIME`. Undefined if what follows the last @ is no time. */
export function parseTrigger(value: string): { time?: number } | undefined {
  if (!value.includes("@")) return {};
  const time = parseTime(value.slice(value.lastIndexOf("@") + 1));
  return time === undefined ? undefined : { time };
}
