import { commonView, type JobView } from "../../job/view.ts";
import type { Stored } from "../../kube/types.ts";
import { SERVER_POD_READY, SPARK_CONNECTS } from "./names.ts";
import type { SparkConnect } from "./schema.ts";
import { isAsleep } from "./use.ts";

/** A server never ends: one that has failed is tried again, so it is pending. */
export function connectView(server: Stored<SparkConnect>): JobView {
  const { state = "", conditions, executors, sparkshard, startTime } = server.status ?? {};
  const { running = 0, pending = 0, failed = 0 } = executors ?? {};
  const isReady = state === "Ready";
  return {
    ...commonView(SPARK_CONNECTS, server),
    phase: isAsleep(server) ? "Suspended" : isReady ? "Running" : "Pending",
    state,
    running: isReady,
    message: isReady ? undefined : conditions?.find(({ type }) => type === SERVER_POD_READY)?.message,
    startedAt: (sparkshard?.current ?? sparkshard?.attempts?.at(-1))?.startedAt ?? startTime ?? undefined,
    attemptCount: sparkshard?.serial || (server.status?.server?.podName ? 1 : 0),
    driverPod: server.status?.server?.podName,
    executors: { running, pending, failed },
  };
}
