import {
  SCHEDULED_APP_NAME_LABEL,
  SCHEDULED_SPARK_APPLICATIONS,
  SPARK_APPLICATIONS,
} from "../../lib/api/kubeflow/names.ts";
import type { ScheduledSparkApplication, SparkApplication } from "../../lib/api/kubeflow/schema.ts";
import type { DependentFeed, Feed } from "../relay/feed.ts";

import { type RunSummary, summarizeRun } from "./run-summary.ts";

export const SCHEDULE_FUNCTION = "schedule";

const runs: DependentFeed<SparkApplication, RunSummary> = {
  resource: SPARK_APPLICATIONS,
  labelSelector: SCHEDULED_APP_NAME_LABEL,
  ownerName: ({ metadata }) => metadata.labels?.[SCHEDULED_APP_NAME_LABEL],
  summarize: summarizeRun,
};

export const scheduleFeed: Feed<ScheduledSparkApplication> = {
  functionName: SCHEDULE_FUNCTION,
  resource: SCHEDULED_SPARK_APPLICATIONS,
  scope: "namespaced",
  dependents: { runs },
};
