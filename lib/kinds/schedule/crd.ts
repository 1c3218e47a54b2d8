import { AGE_COLUMN, type Crd, crdOf, REASON_COLUMN } from "../../schema/crd.ts";
import { API_APPROVAL } from "../kubeflow-application/crd.ts";
import { DESCRIPTIONS } from "./descriptions.ts";
import { SCHEDULED_SPARK_APPLICATIONS } from "./names.ts";
import { ScheduledSparkApplicationSpec, ScheduledSparkApplicationStatus } from "./schema.ts";

export function scheduleCrd(): Crd {
  return crdOf({
    resource: SCHEDULED_SPARK_APPLICATIONS,
    description: "Creates a SparkApplication from its template on a cron schedule.",
    shortNames: ["scheduledsparkapp"],
    annotations: API_APPROVAL,
    columns: [
      { name: "Schedule", type: "string", jsonPath: ".spec.schedule" },
      { name: "TimeZone", type: "string", jsonPath: ".spec.timeZone" },
      { name: "Suspend", type: "string", jsonPath: ".spec.suspend" },
      { name: "Last Run", type: "date", jsonPath: ".status.lastRun" },
      { name: "Last Run Name", type: "string", jsonPath: ".status.lastRunName" },
      AGE_COLUMN,
      REASON_COLUMN,
      // kubectl prints a date as an age, which for the future is <invalid>.
      { name: "Next Run", type: "string", jsonPath: ".status.nextRun" },
    ],
    spec: ScheduledSparkApplicationSpec,
    status: ScheduledSparkApplicationStatus,
    descriptions: DESCRIPTIONS,
  });
}
