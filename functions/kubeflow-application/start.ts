import { driverPodName } from "../../lib/kinds/kubeflow-application/names.ts";
import { progress, warning } from "../../lib/kube/events.ts";
import { timestamp } from "../../lib/kube/time.ts";
import { nextAttempt } from "../engine/decide/attempt.ts";
import { diagnoseRefusal } from "../engine/decide/failure.ts";
import { engineStatusOf, type Plan } from "../engine/decide/plan.ts";
import { submit } from "../engine/decide/submit.ts";
import { isPlan } from "../loop/plan.ts";
import type { KubeflowContext, KubeflowObserved } from "./context.ts";
import { specRecord } from "./fingerprint.ts";
import { RUN_CLEARED, writeStatus } from "./status.ts";

/** Submits the next attempt. No state shows before its driver exists, because Airflow then looks for the pod. */
export function start(observed: KubeflowObserved, context: KubeflowContext): Plan {
  const { application } = observed;
  const dueAt = Date.parse(engineStatusOf(application).since ?? application.metadata.creationTimestamp);
  const result = submit(observed, context, { dueAt, limitMs: startLimitMs(observed, context) });
  if (isPlan(result)) return result;

  const { now } = context;
  const { submissionAttempts = 0, executionAttempts = 0 } = application.status ?? {};
  const engine = { ...result.record, ...specRecord(application.spec) };
  const fields = {
    ...RUN_CLEARED.fields,
    submissionID: nextAttempt(application, context).id,
    submissionAttempts: submissionAttempts + 1,
    lastSubmissionAttemptTime: timestamp(now),
  };

  if ("refusal" in result) {
    const finding = diagnoseRefusal(observed, context, result);
    return writeStatus(application, now, {
      state: "SUBMISSION_FAILED",
      fields: { ...fields, driverInfo: { podName: driverPodName(application) } },
      engine: { ...engine, failedSubmissions: (engineStatusOf(application).failedSubmissions ?? 0) + 1 },
      ending: { outcome: "Failed", finding },
      errorMessage: result.refusal,
      why: { reason: result.timedOut ? "StartDeadlineExceeded" : "SubmissionFailed", message: result.refusal },
      events: [warning("SparkApplicationSubmissionFailed", result.refusal)],
    });
  }
  const { submission, events } = result;
  const podName = submission.driver.metadata.name;
  return writeStatus(application, now, {
    ...RUN_CLEARED,
    state: "SUBMITTED",
    fields: {
      ...fields,
      executionAttempts: executionAttempts + 1,
      sparkApplicationId: submission.applicationId,
      driverInfo: { podName },
    },
    engine: { ...engine, failedSubmissions: undefined },
    events: [progress("SparkApplicationSubmitted", `Submitted with driver pod ${podName}`), ...events],
  });
}

export function startLimitMs({ application }: KubeflowObserved, { settings }: KubeflowContext): number {
  return (application.spec.startDeadlineSeconds ?? settings.defaultStartDeadlineSeconds) * 1000 || Infinity;
}
