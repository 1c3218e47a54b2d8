import { awaitsRerun } from "../../job/requests.ts";
import { commonView, type JobView, type Phase } from "../../job/view.ts";
import type { Stored } from "../../kube/types.ts";
import { queueOf } from "../../kueue/labels.ts";
import { SCHEDULED_APP_NAME_LABEL } from "../../sharding/names.ts";
import { SPARK_APPLICATIONS } from "./names.ts";
import type { ApplicationState, ExecutorState, SparkApplication } from "./schema.ts";

const PHASES: Partial<Record<ApplicationState, Phase>> = {
  RUNNING: "Running",
  UNKNOWN: "Running",
  SUCCEEDING: "Running",
  SUSPENDING: "Running",
  SUSPENDED: "Suspended",
  COMPLETED: "Succeeded",
  FAILED: "Failed",
};

export function kubeflowView(application: Stored<SparkApplication>): JobView {
  const { status } = application;
  const state = status?.applicationState?.state ?? "";
  const common = commonView(SPARK_APPLICATIONS, application, status?.driverInfo?.webUIIngressAddress);
  const phase = (!awaitsRerun(application) && PHASES[state]) || (common.queue ? "Queued" : "Pending");
  const executors = Object.values(status?.executorState ?? {});
  const count = (wanted: ExecutorState) => executors.filter((one) => one === wanted).length;
  return {
    ...common,
    // Kueue holds an application of this API by suspending it.
    phase: phase === "Suspended" && queueOf(application.metadata) ? "Queued" : phase,
    state,
    running: state === "RUNNING",
    message: status?.applicationState?.errorMessage,
    startedAt: status?.lastSubmissionAttemptTime ?? undefined,
    finishedAt: status?.terminationTime ?? undefined,
    attemptCount: status?.sparkshard?.serial || (status?.executionAttempts ?? 0),
    driverPod: status?.driverInfo?.podName,
    scheduleName: application.metadata.labels?.[SCHEDULED_APP_NAME_LABEL],
    executors: { running: count("RUNNING"), pending: count("PENDING"), failed: count("FAILED") },
  };
}
