import { type Static, Type } from "@sinclair/typebox";
import { RaisedMemory } from "../../job/attempts.ts";
import { Diagnosis } from "../../job/diagnosis.ts";
import type { KubeObject } from "../../kube/types.ts";
import { Conditions, Int32, Int64, NullableTime, optional, Texts } from "../../schema/types.ts";
import { SparkApplicationSpec } from "../kubeflow-application/schema.ts";

const Text = Type.String();

export const ScheduledSparkApplicationSpec = Type.Object({
  schedule: Text,
  template: SparkApplicationSpec,
  ...optional({
    timeZone: Text,
    suspend: Type.Boolean(),
    concurrencyPolicy: Text,
    successfulRunHistoryLimit: Int32(),
    failedRunHistoryLimit: Int32(),
  }),
});
export type ScheduledSparkApplicationSpec = Static<typeof ScheduledSparkApplicationSpec>;

/** Leaves the template to be checked as an application. */
export const ScheduleOwnSpec = Type.Object({
  ...ScheduledSparkApplicationSpec.properties,
  template: Type.Unsafe({ type: "object" }),
});

export const ScheduledSparkApplicationStatus = Type.Object(
  optional({
    scheduleState: Text,
    reason: Text,
    lastRun: NullableTime,
    lastRunName: Text,
    nextRun: NullableTime,
    pastSuccessfulRunNames: Texts,
    pastFailedRunNames: Texts,
    observedGeneration: Int64(),
    conditions: Conditions,
    /** The zone and schedule that `nextRun` came from, and the uid of the one run that may start. */
    sparkshard: Type.Object(
      optional({
        timetable: Text,
        run: Text,
        trigger: Text,
        triggerCount: Int32(),
        diagnosis: Diagnosis,
        raisedMemory: RaisedMemory,
      }),
    ),
  }),
);
export type ScheduledSparkApplicationStatus = Static<typeof ScheduledSparkApplicationStatus>;

export interface ScheduledSparkApplication extends KubeObject {
  spec: ScheduledSparkApplicationSpec;
  status?: ScheduledSparkApplicationStatus;
}
