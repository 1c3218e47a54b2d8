import { type Handling, NOT_TAKEN_UP, SUSPEND_ACTIONS } from "../../job/handling.ts";
import { TRIGGER_ANNOTATION } from "../../job/names.ts";
import { timestamp } from "../../kube/time.ts";
import { SCHEDULED_APP_NAME_LABEL } from "../../sharding/names.ts";
import { SPARK_APPLICATIONS } from "../kubeflow-application/names.ts";
import type { ScheduledSparkApplication } from "./schema.ts";
import { pendingTrigger } from "./trigger.ts";

export const SCHEDULE_HANDLING: Handling<ScheduledSparkApplication> = {
  actions: {
    ...SUSPEND_ACTIONS,
    trigger: {
      patch: ({ id, time }) => ({
        metadata: { annotations: { [TRIGGER_ANNOTATION]: time === undefined ? id : `${id}@${timestamp(time)}` } },
      }),
      refusal(schedule) {
        const { status } = schedule;
        if (status?.sparkshard?.trigger === undefined) return NOT_TAKEN_UP;
        if (status.scheduleState === "FailedValidation") return `is not valid: ${status.reason}`;
        return pendingTrigger(schedule) && "has yet to start the run that was last triggered";
      },
    },
  },
  runs: { resource: SPARK_APPLICATIONS, nameLabel: SCHEDULED_APP_NAME_LABEL },
};
