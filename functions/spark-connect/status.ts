import { isDeepStrictEqual } from "node:util";
import { ASLEEP, SERVER_POD_READY, serverPodName } from "../../lib/kinds/spark-connect/names.ts";
import type { ServerRecord, SparkConnectStatus } from "../../lib/kinds/spark-connect/schema.ts";
import type { KubeEvent } from "../../lib/kube/events.ts";
import { compact } from "../../lib/kube/json.ts";
import { timestamp } from "../../lib/kube/time.ts";
import type { Condition } from "../../lib/kube/types.ts";
import { currentExecutors } from "../engine/decide/ownership.ts";
import { type Ending, take } from "../engine/decide/plan.ts";
import { isOwnedBy } from "../owned/summary.ts";
import { type ConnectObserved, type ConnectPlan, recordOf } from "./context.ts";

export interface Update {
  /** The state, and the message of the condition that goes with it. */
  is?: { state: "Ready" | "NotReady" | "Failed"; message: string; podIp?: string };
  /** The message of the condition; null removes it. */
  asleep?: string | null;
  record?: Partial<ServerRecord>;
  events?: KubeEvent[];
  measures?: Record<string, number>;
  /** Set if this write ends the attempt. */
  ending?: Ending;
}

export const STARTING = { state: "NotReady", message: "The server is starting" } as const;

export function writeStatus(observed: ConnectObserved, now: number, update: Update): ConnectPlan {
  const status = { ...statusAfter(observed, now, update), lastUpdateTime: timestamp(now) };
  const change = { from: observed.application.status?.state ?? "", to: status.state ?? "", measures: update.measures };
  return take({ do: "setStatus", status, change, events: update.events ?? [], ending: update.ending });
}

/** Undefined when status already says all of this, and has the executors and the Service right. */
export function report(observed: ConnectObserved, now: number, update: Update = {}): ConnectPlan | undefined {
  const isSame = isDeepStrictEqual(compact(statusAfter(observed, now, update)), compact(observed.application.status));
  return isSame ? undefined : writeStatus(observed, now, update);
}

function statusAfter(observed: ConnectObserved, now: number, { is, asleep, ...update }: Update): SparkConnectStatus {
  const { metadata, status: before = {} } = observed.application;
  const record = { ...recordOf(observed), ...update.record };
  const isNewStage = update.ending || asleep !== undefined || record.serial !== recordOf(observed).serial;
  const service = observed.objects.find((object) => isOwnedBy(object, metadata.uid) && !object.deletedAt);

  let { conditions = [] } = before;
  if (is) {
    const ready = is.state === "Ready";
    const reason = ready ? SERVER_POD_READY : "ServerPodNotReady";
    conditions = withCondition(conditions, now, {
      type: SERVER_POD_READY,
      status: ready ? "True" : "False",
      reason,
      message: is.message,
    });
  }
  if (asleep)
    conditions = withCondition(conditions, now, { type: ASLEEP, status: "True", reason: "Idle", message: asleep });
  if (asleep === null) conditions = conditions.filter(({ type }) => type !== ASLEEP);
  return {
    ...before,
    state: is?.state ?? before.state,
    conditions,
    server: {
      podName: serverPodName(metadata.name),
      podIp: is ? is.podIp : before.server?.podIp,
      serviceName: service?.name ?? before.server?.serviceName,
    },
    executors: countExecutors(observed),
    startTime: before.startTime ?? timestamp(now),
    observedGeneration: metadata.generation,
    sparkshard: { ...record, since: (!isNewStage && record.since) || new Date(now).toISOString() },
  };
}

function withCondition(all: Condition[], now: number, fields: Omit<Condition, "lastTransitionTime">): Condition[] {
  const old = all.find(({ type }) => type === fields.type);
  const condition = {
    ...fields,
    lastTransitionTime: old?.status === fields.status ? old.lastTransitionTime : timestamp(now),
  };
  return old ? all.map((one) => (one === old ? condition : one)) : [...all, condition];
}

function countExecutors(observed: ConnectObserved): Record<string, number> | undefined {
  const counts: Record<string, number> = {};
  for (const { phase = "Pending" } of currentExecutors(observed)) {
    counts[phase.toLowerCase()] = (counts[phase.toLowerCase()] ?? 0) + 1;
  }
  return Object.keys(counts).length > 0 ? counts : undefined;
}
