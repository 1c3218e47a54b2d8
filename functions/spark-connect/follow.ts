import { DRIVER_CONTAINER } from "../../lib/kinds/kubeflow-application/names.ts";
import { CONNECT_MEASURES } from "../../lib/kinds/spark-connect/names.ts";
import { normal } from "../../lib/kube/events.ts";
import { followDriver } from "../engine/decide/driver.ts";
import { vetEdit } from "../engine/decide/edit.ts";
import { diagnoseDriver } from "../engine/decide/failure.ts";
import { recordedDriver } from "../engine/decide/ownership.ts";
import { pendingBlocker, pendingReasonOf } from "../engine/decide/pending-reason.ts";
import { hasEnded, type PodSummary } from "../engine/decide/pod-summary.ts";
import { explainStarvation } from "../engine/decide/starvation.ts";
import { diagnosisOf } from "../loop/blocked.ts";
import { IDLE, isPlan, together, waitUntil } from "../loop/plan.ts";
import { type ConnectContext, type ConnectObserved, type ConnectPlan, recordOf } from "./context.ts";
import { needsRestart } from "./edit.ts";
import { sleepIfIdle } from "./sleep.ts";
import { afresh, failed } from "./start.ts";
import { report, STARTING, writeStatus } from "./status.ts";

/** A pod that waits for one of these will hardly start until a person acts, so clients should not wait for it. */
const NEEDS_A_PERSON = [
  "ImagePullBackOff",
  "InvalidImageName",
  "ErrImageNeverPull",
  "CreateContainerConfigError",
  "ContainerCannotRun",
];
/** A registry may fail once, and a Secret may come a moment after the server. */
const PATIENCE_MS = 10_000;

/** Keeps status in step with the server's pod and its executors. */
export function follow(observed: ConnectObserved, context: ConnectContext): ConnectPlan {
  const { now } = context;
  const container = serverContainer(observed);
  const found = followDriver(observed, context);
  if (isPlan(found)) return found;
  if ("lost" in found || hasStopped(found.driver, container)) {
    const finding = diagnoseDriver(observed, context, container);
    return isPlan(finding) ? finding : writeStatus(observed, now, failed(observed, now, finding));
  }

  const { driver, recheckAt = Infinity } = found;
  const isEdited = needsRestart(observed);
  const postponed = isEdited ? vetEdit(observed, context) : undefined;
  if (isEdited && !postponed) {
    const events = [normal("SparkConnectRestarting", "Restarting the server, for an edit or a rerun")];
    return writeStatus(observed, now, { ...afresh(observed, now), ending: { outcome: "Edited" }, events });
  }
  const isRunning = driver.phase === "Running" || recordOf(observed).readyAt !== undefined;
  const progress = isRunning ? reportRunning(observed, context, driver) : awaitStart(observed, context, driver);
  if (progress?.steps.length) return progress;
  const starvation = driver.ready ? explainStarvation(observed, context, driver, container) : IDLE;
  const sleep = driver.deletedAt ? IDLE : sleepIfIdle(observed, context);
  return together(postponed, progress, starvation, sleep, waitUntil(recheckAt));
}

/** Kubeflow's operator leaves the container the name that the template gives it. */
function serverContainer(observed: ConnectObserved): string {
  const names = recordedDriver(observed)?.status?.containerStatuses?.map(({ name }) => name) ?? [];
  const first = observed.application.spec.server?.template?.spec?.containers?.[0]?.name;
  return first && !names.includes(DRIVER_CONTAINER) && names.includes(first) ? first : DRIVER_CONTAINER;
}

/** A sidecar may keep the pod alive, and the pod of another operator may restart its container in place. */
function hasStopped(pod: PodSummary, container: string): boolean {
  const { state } = pod.status?.containerStatuses?.find(({ name }) => name === container) ?? {};
  return hasEnded(pod) || state?.terminated !== undefined || state?.waiting?.reason === "CrashLoopBackOff";
}

function awaitStart(observed: ConnectObserved, context: ConnectContext, pod: PodSummary): ConnectPlan {
  const { now } = context;
  const pending = pendingReasonOf(observed, pod, now);
  if (isPlan(pending)) return pending;
  const blocker = pendingBlocker(observed, context, pending);
  const waiting = { ...waitUntil(pending.recheckAt ?? Infinity), blocker };
  // The loop looks again after as long, to report the blocker.
  if (!blocker || !NEEDS_A_PERSON.includes(blocker.cause) || now < blocker.since + PATIENCE_MS) {
    return report(observed, now, { is: STARTING }) ?? waiting;
  }
  const is = { state: "Failed", message: `The server cannot start (${blocker.cause})` } as const;
  // Whoever sees the state must see why, so this cannot wait for the loop's write.
  const record = { diagnosis: recordOf(observed).diagnosis ?? diagnosisOf(blocker, blocker.since) };
  return report(observed, now, { is, record }) ?? waiting;
}

function reportRunning(observed: ConnectObserved, { now }: ConnectContext, pod: PodSummary): ConnectPlan | undefined {
  const { readyAt, current } = recordOf(observed);
  const podIp = pod.status?.podIP;
  if (!pod.ready || pod.deletedAt) {
    const lapse = pod.deletedAt ? "The server's pod is being deleted" : readyAt && "The server's pod is not ready";
    return report(observed, now, { is: { ...STARTING, ...(lapse && { message: lapse }), podIp } });
  }
  const is = { state: "Ready", message: "The server's pod is ready", podIp } as const;
  if (readyAt) return report(observed, now, { is });
  const time = new Date(now).toISOString();
  const isNews = observed.application.status?.state !== "Ready";
  return writeStatus(observed, now, {
    is,
    record: { readyAt: time, activeAt: time },
    events: isNews ? [normal("SparkConnectReady", `The server pod ${pod.name} is ready`)] : [],
    measures: isNews ? { [CONNECT_MEASURES.start]: (now - Date.parse(current?.startedAt ?? "")) / 1000 } : {},
  });
}
