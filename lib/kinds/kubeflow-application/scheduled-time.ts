import { SCHEDULED_TIME_ANNOTATION } from "../../job/names.ts";
import { parseTime, SCHEDULED_TIME_VARIABLE } from "../../job/scheduled-time.ts";
import { timestamp } from "../../kube/time.ts";
import type { SparkApplication } from "./schema.ts";

/** The time is added at submission and never stored in the spec, so that all runs of a schedule have the same one. */
export function withScheduledTime(application: SparkApplication): SparkApplication {
  const time = parseTime(application.metadata?.annotations?.[SCHEDULED_TIME_ANNOTATION] ?? "");
  if (time === undefined) return application;
  const { spec } = application;
  const given = <Role extends { envVars?: Record<string, string> }>(role: Role): Role => ({
    ...role,
    envVars: { [SCHEDULED_TIME_VARIABLE]: timestamp(time), ...role?.envVars },
  });
  return { ...application, spec: { ...spec, driver: given(spec.driver), executor: given(spec.executor) } };
}
