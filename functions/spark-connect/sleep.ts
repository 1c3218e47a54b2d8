import { findingOf } from "../../lib/diagnosis/finding.ts";
import { CONNECT_MEASURES, WAKE_ANNOTATION } from "../../lib/kinds/spark-connect/names.ts";
import { REPORT_USE_EVERY_MS } from "../../lib/kinds/spark-connect/use.ts";
import { normal } from "../../lib/kube/events.ts";
import { timestamp } from "../../lib/kube/time.ts";
import { ownPods, recordedDriver } from "../engine/decide/ownership.ts";
import { policyOf } from "../engine/decide/plan.ts";
import { deletePods, release } from "../engine/decide/release.ts";
import { IDLE, take, together, waitFor, waitUntil } from "../loop/plan.ts";
import { STREAMING_PAGE_KEY } from "./activity.ts";
import { type ConnectContext, type ConnectObserved, type ConnectPlan, type ConnectStep, recordOf } from "./context.ts";
import { specRecord } from "./edit.ts";
import { report, STARTING, writeStatus } from "./status.ts";

/** Whoever created or woke a server may be waiting for it without any call, as Kubeflow's SDK does. */
const START_ALLOWANCE_MS = 600_000;
/** Spark opens a session a moment after its first call, and rounds its age down. */
const SESSION_LAG_MS = 5000;
const ASK_AGAIN_MS = 30_000;

const timeOf = (text?: string) => Date.parse(text ?? "") || 0;

/** Puts an awake server to sleep once no gateway has used it, and it has had no work, for its idle timeout. */
export function sleepIfIdle(observed: ConnectObserved, context: ConnectContext): ConnectPlan {
  const { now } = context;
  const { usedAt, activeAt, readyAt } = recordOf(observed);
  const timeout = policyOf("idleTimeout", observed, context);
  // A call may have come just before the next report was due.
  const lastAt = Math.max(timeOf(usedAt) + REPORT_USE_EVERY_MS, timeOf(activeAt));
  const dueAt = lastAt + (readyAt ? timeout : Math.max(timeout, START_ALLOWANCE_MS));
  if (now < dueAt) return waitUntil(dueAt);
  const worked = lastWorkOf(observed, context, dueAt);
  if (typeof worked !== "number") return worked;
  if (now >= worked + timeout) return sleep(observed, now, Math.max(lastAt, worked));
  return writeStatus(observed, now, { record: { activeAt: new Date(worked).toISOString() } });
}

/** When the server itself says that it last had work. One that has been ready and cannot say is never stopped. */
function lastWorkOf(observed: ConnectObserved, { now, api }: ConnectContext, dueAt: number): ConnectPlan | number {
  const { application, activity } = observed;
  const { uiPort: port = 0, usedAt, current, readyAt } = recordOf(observed);
  const unknown = (why: string) => {
    const summary = `The server stays awake, as its web UI on port ${port} cannot tell whether it has work: ${why}`;
    const blocker = { ...findingOf("ActivityUnknown", summary, api.fieldNames), since: dueAt };
    return readyAt ? waitFor(blocker, now + ASK_AGAIN_MS) : 0;
  };
  // A pod that is not ready, as for a sidecar's sake, can still have clients by port-forward.
  const pod = current && recordedDriver(observed);
  const host = pod?.phase === "Running" && pod.status?.podIP;
  if (!host) return unknown("the pod is not running");
  if (readyAt && /false/i.test(application.spec.sparkConf?.[STREAMING_PAGE_KEY] ?? "")) {
    return unknown(`${STREAMING_PAGE_KEY} is false`);
  }
  if (!activity) return take<ConnectStep>({ do: "askServer", host, port });
  if ("unknown" in activity) return unknown(activity.unknown);
  if (activity.isBusy) return now;

  // A session that began after the last call through a gateway came directly, and its client could not wake the server.
  const hasDirectClient =
    now - (activity.newestSessionMs ?? Infinity) > timeOf(usedAt) + REPORT_USE_EVERY_MS + SESSION_LAG_MS;
  return hasDirectClient ? now : Math.min(activity.lastAt, now);
}

function sleep(observed: ConnectObserved, now: number, idleSince: number): ConnectPlan {
  const { usedAt, current } = recordOf(observed);
  const message = `Unused since ${timestamp(idleSince)}. A call through the gateway, or \`sparkshard resume\`, wakes it`;
  return writeStatus(observed, now, {
    is: { state: "NotReady", message: "The server is asleep" },
    asleep: message,
    ending: current && { outcome: "Suspended" },
    record: { sleptOn: { usedAt, wake: wakeRequestOf(observed) }, failedRuns: undefined, readyAt: undefined },
    events: [normal("SparkConnectAsleep", message)],
    measures: { [CONNECT_MEASURES.sleep]: 1 },
  });
}

const wakeRequestOf = ({ application }: ConnectObserved) => application.metadata.annotations?.[WAKE_ANNOTATION];

/** Wakes a sleeping server if anything asks for that, and otherwise leaves it no pod. */
export function whileAsleep(observed: ConnectObserved, context: ConnectContext): ConnectPlan {
  const { now } = context;
  const why = reasonToWake(observed, context);
  if (why) {
    return writeStatus(observed, now, {
      is: STARTING,
      asleep: null,
      record: { sleptOn: undefined, activeAt: new Date(now).toISOString() },
      events: [normal("SparkConnectWaking", `Waking, as ${why}`)],
      measures: { [CONNECT_MEASURES.wake]: 1 },
    });
  }
  const releasing = release(observed, context, { confirm: Boolean(recordOf(observed).objects?.length) });
  const released = releasing ? {} : { record: { objects: undefined } };
  return together(releasing, dropUnstarted(observed), report(observed, now, released));
}

function reasonToWake(observed: ConnectObserved, context: ConnectContext): string | undefined {
  const { usedAt, sleptOn, rerun } = recordOf(observed);
  const isNew = (value?: string, seen?: string) => Boolean(value) && value !== seen;
  if (isNew(usedAt, sleptOn?.usedAt)) return "a gateway has a call for it";
  if (isNew(wakeRequestOf(observed), sleptOn?.wake) || isNew(specRecord(observed).rerun, rerun))
    return "it was asked to";
  return policyOf("idleTimeout", observed, context) === Infinity ? "it has no idle timeout any more" : undefined;
}

/** A reconcile that lost the race with sleep may have created the next pod. The snapshot may also just trail a wake. */
function dropUnstarted(observed: ConnectObserved): ConnectPlan {
  const deletion = deletePods(ownPods(observed).filter(({ gated }) => gated));
  if (!deletion) return IDLE;
  return observed.read.unchanged ? deletion : take<ConnectStep>({ do: "confirmUnchanged" });
}
