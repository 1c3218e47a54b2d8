import { CONDITIONS, type Descriptions, section } from "../../schema/descriptions.ts";
import { SPEC_FIELDS } from "../kubeflow-application/descriptions.ts";

export const DESCRIPTIONS: Descriptions = {
  spec: "When to run, and what.",
  "spec.schedule": "A cron expression of five fields, or a shorthand such as @daily or @every 1h30m.",
  ...section("spec.template", "The spec of each run's SparkApplication.", SPEC_FIELDS),
  "spec.timeZone": "The schedule's zone, such as Europe/Paris or UTC. Defaults to Local, the operator's own.",
  "spec.suspend": "Starts no more runs. Those that exist go on.",
  "spec.concurrencyPolicy":
    "While a run is unfinished, Allow (the default) starts another, Forbid waits, and Replace deletes it.",
  "spec.successfulRunHistoryLimit": "How many completed runs to keep beside the latest run. Defaults to 1.",
  "spec.failedRunHistoryLimit": "How many failed runs to keep beside the latest run. Defaults to 1.",
  ...section("status", "What the operator has observed.", CONDITIONS),
  "status.scheduleState": "Scheduled, or FailedValidation if the spec cannot be used.",
  "status.reason": "Why the spec cannot be used, or why the last run could not be created.",
  "status.lastRun": "When the latest run was started.",
  "status.lastRunName": "The latest run's SparkApplication.",
  "status.nextRun": "When the next run is due.",
  "status.pastSuccessfulRunNames": "The completed runs that are kept.",
  "status.pastFailedRunNames": "The failed runs that are kept.",
  "status.observedGeneration": "The generation of the spec that the operator last acted on.",
  "status.sparkshard": "What sparkshard adds to this API's status.",
  "status.sparkshard.timetable": "The zone and schedule that nextRun came from.",
  "status.sparkshard.diagnosis": "Why the schedule is blocked.",
  "status.sparkshard.trigger":
    "The value of the annotation sparkshard.io/trigger that has been acted on. Empty for none.",
  "status.sparkshard.triggerCount": "How many runs that annotation has started.",
  "status.sparkshard.run": "The uid of the one run that may start.",
};
