import type { CreatedObject } from "../../lib/job/engine-status.ts";
import { driverPodName } from "../../lib/kinds/kubeflow-application/names.ts";
import type { ApplicationState, SparkApplication } from "../../lib/kinds/kubeflow-application/schema.ts";
import { timestamp } from "../../lib/kube/time.ts";
import { attemptOf, ownPods } from "../engine/decide/ownership.ts";
import { type Plan, take } from "../engine/decide/plan.ts";
import { isDriver, type PodSummary } from "../engine/decide/pod-summary.ts";
import { isComparable } from "../engine/decide/spec-hash.ts";
import type { KubeflowContext, KubeflowObserved } from "./context.ts";
import { specRecord } from "./fingerprint.ts";
import { stateOf, type Update, writeStatus } from "./status.ts";

/** Kubeflow's operator deletes the last driver before it writes one of these, and writes status after it submits. */
const BEFORE_SUBMISSION: ApplicationState[] = ["", "PENDING_RERUN", "RESUMING", "SUBMISSION_FAILED"];
const AFTER_FAILURE: ApplicationState[] = ["FAILING", "PENDING_RERUN", "SUBMISSION_FAILED"];

/** Takes over an application that Kubeflow's operator, or an older release, was running. Its pods are left alone. */
export function adopt(observed: KubeflowObserved, { now, settings }: KubeflowContext): Plan | undefined {
  const { application } = observed;
  const { spec, status } = application;
  // One that has only been reported as blocked has no state, and may still have that operator's driver.
  if (status?.sparkshard && stateOf(application) !== "") {
    if (isComparable(status.sparkshard.fingerprint)) return undefined;
    return writeStatus(application, now, { engine: { ...specRecord(spec) } });
  }

  const state = stateOf(application);
  const podName = status?.driverInfo?.podName || driverPodName(application);
  const driver = ownPods(observed).find((pod) => isDriver(pod) && pod.name === podName && (state !== "" || !pod.gated));
  if (state === "" && !driver) return undefined;
  const isUnrecorded = driver && BEFORE_SUBMISSION.includes(state) && (state === "" || !driver.deletedAt);
  // The snapshot may lack the driver, or its deletion.
  if ((!driver || isUnrecorded) && !observed.read.driver) return take({ do: "readDriver", name: podName });

  const engine = {
    serial: driver ? attemptOf(driver) : 0,
    driver: driver && { name: driver.name, uid: driver.uid },
    objects: objectsOf(application, podName, settings.defaultBatchScheduler),
    ...specRecord(spec),
  };
  const update = isUnrecorded ? recordSubmission(application, driver, now) : carryOn(application);
  return writeStatus(application, now, { ...update, engine: { ...engine, ...update.engine } });
}

function carryOn(application: SparkApplication): Update {
  const state = stateOf(application);
  const { applicationState, lastSubmissionAttemptTime, terminationTime } = application.status ?? {};
  const { submissionAttempts = 1, executionAttempts = 0 } = application.status ?? {};
  const message = applicationState?.errorMessage;
  const reason = state === "SUBMISSION_FAILED" || executionAttempts === 0 ? "SubmissionFailed" : "DriverFailed";
  return {
    why: message ? { reason, message } : null,
    engine: {
      since: (state === "FAILING" ? terminationTime : lastSubmissionAttemptTime) ?? undefined,
      failedRuns: failedRuns(application, state, executionAttempts),
      failedSubmissions: state === "SUBMISSION_FAILED" ? submissionAttempts : undefined,
    },
  };
}

/** Writes what that operator would have, had it not been stopped, or met its own driver on a second try. */
function recordSubmission(application: SparkApplication, driver: PodSummary, now: number): Update {
  const { submissionAttempts = 0, executionAttempts = 0, submissionID } = application.status ?? {};
  const isCounted = stateOf(application) === "SUBMISSION_FAILED";
  return {
    state: "SUBMITTED",
    errorMessage: null,
    fields: {
      driverInfo: { podName: driver.name },
      submissionID: driver.submissionId ?? submissionID,
      sparkApplicationId: driver.sparkApplicationId,
      submissionAttempts: submissionAttempts + (isCounted ? 0 : 1),
      executionAttempts: executionAttempts + 1,
      lastSubmissionAttemptTime: timestamp(now),
      terminationTime: undefined,
    },
    engine: { failedRuns: failedRuns(application, "SUBMITTED", executionAttempts + 1) },
  };
}

/** That operator counts runs, not failures. This leaves the same number of retries. */
function failedRuns({ spec }: SparkApplication, state: ApplicationState, runs: number): number {
  // Reruns after a success would otherwise lengthen the wait.
  if (spec.restartPolicy?.type === "Always") return state === "FAILING" ? 1 : 0;
  return Math.max(0, AFTER_FAILURE.includes(state) ? runs : runs - 1);
}

/** What Kubeflow's operator would have made for a run. Each is checked for its owner before it is deleted. */
function objectsOf(
  { metadata, spec, status }: SparkApplication,
  podName: string,
  defaultScheduler?: string,
): CreatedObject[] {
  const app = metadata?.name;
  const ports = (spec.driverIngressOptions ?? []).map(({ servicePort }) => servicePort);
  const named = (apiVersion: string, kind: string, ...names: (string | false | undefined)[]) =>
    names.flatMap((name) => (name ? [{ apiVersion, kind, name }] : []));
  const scheduler = spec.batchScheduler || defaultScheduler;
  const isVolcano = scheduler === "volcano";
  const hasPluginGang = Boolean(scheduler) && !isVolcano && scheduler !== "yunikorn";
  return [
    ...named("v1", "Service", status?.driverInfo?.webUIServiceName, ...ports.map((port) => `${app}-driver-${port}`)),
    ...named("networking.k8s.io/v1", "Ingress", status?.driverInfo?.webUIIngressName),
    ...named("networking.k8s.io/v1", "Ingress", ...ports.map((port) => `${app}-ing-${port}`)),
    ...named("policy/v1", "PodDisruptionBudget", spec.driverPodDisruptionBudget && podName),
    ...named("scheduling.volcano.sh/v1beta1", "PodGroup", isVolcano && `spark-${app}-pg`),
    ...named("scheduling.x-k8s.io/v1alpha1", "PodGroup", hasPluginGang && `${app}-pg`),
  ];
}
