import { type Handling, SUSPEND_ACTIONS } from "../../job/handling.ts";
import { TRIGGER_ANNOTATION } from "../../job/names.ts";
import { timestamp } from "../../kube/time.ts";
import { SCHEDULED_APP_NAME_LABEL } from "../../sharding/names.ts";
import { SPARK_APPLICATIONS } from "../kubeflow-application/names.ts";
import type { ScheduledSparkApplication } from "./schema.ts";

export const SCHEDULE_HANDLING: Handling<ScheduledSparkApplication> = {
  actions: {
    ...SUSPEND_ACTIONS,
    trigger: {
      patch: ({ id, time }) => ({
        metadata: { annotations: { [TRIGGER_ANNOTATION]: time === undefined ? id : `${id}@${timestamp(time)}` } },
      }),
    },
  },
  runs: { resource: SPARK_APPLICATIONS, nameLabel: SCHEDULED_APP_NAME_LABEL },
};
