import { resourceOf } from "../../kube/resources.ts";
import { SPARK_APPLICATIONS } from "../kubeflow-application/names.ts";

export const SCHEDULED_SPARK_APPLICATIONS = resourceOf({
  apiVersion: SPARK_APPLICATIONS.apiVersion,
  kind: "ScheduledSparkApplication",
});

/** Keeps a scheduled run from starting until its uid is in its schedule's status. */
export const SCHEDULE_GATE_ANNOTATION = "sparkshard.io/awaits-schedule";

/** On a triggered run: `<serial>/<the trigger's value>`. */
export const TRIGGERED_BY_ANNOTATION = "sparkshard.io/triggered-by";
