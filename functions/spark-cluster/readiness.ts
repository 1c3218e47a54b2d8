import { type Daemon, MASTER_READY, READY, WORKERS_READY } from "../../lib/kinds/spark-cluster/names.ts";
import type { ClusterStatus } from "../../lib/kinds/spark-cluster/schema.ts";
import { stateOf } from "../../lib/kinds/spark-cluster/view.ts";
import { timestamp } from "../../lib/kube/time.ts";
import type { Condition } from "../../lib/kube/types.ts";
import { ownObject } from "../owned/decide.ts";
import { statefulSetOf } from "./objects.ts";
import type { Observed } from "./plan.ts";

type Verdict = Pick<Condition, "status" | "reason" | "message">;

/** One role's StatefulSet and its pods. Labels alone prove nothing, as anyone can copy them. */
export function roleOf(observed: Observed, daemon: Daemon) {
  const statefulSet = ownObject(observed, statefulSetOf(observed, daemon));
  const pods = observed.pods.filter((pod) => statefulSet && pod.statefulSet === statefulSet.uid);
  const { wanted = 0, updated = 0 } = statefulSet?.replicas ?? {};
  const ready = pods.filter((pod) => pod.ready && !pod.deletedAt).length;
  return { statefulSet, pods, wanted, ready, isUpdating: updated < wanted };
}

/** The conditions and counts that go with a status. */
export function readinessOf(observed: Observed, status: ClusterStatus, now: number) {
  const state = stateOf({ status });
  const [master, workers] = [roleOf(observed, "master"), roleOf(observed, "worker")];
  const stopped = state !== "RunningHealthy" && { status: "False", reason: state, message: `The cluster is ${state}.` };
  const ofMaster = stopped || verdictOf(master, `The master is ${master.ready > 0 ? "ready" : "not ready"}.`);
  const ofWorkers = stopped || verdictOf(workers, `${workers.ready} of ${workers.wanted} workers are ready.`);
  const message = `${ofMaster.message} ${ofWorkers.message}`;
  const ofBoth = stopped || { ...(ofMaster.status === "True" ? ofWorkers : ofMaster), message };

  const byType = new Map(status.conditions?.map((condition) => [condition.type, condition]));
  for (const [type, verdict] of Object.entries({
    [READY]: ofBoth,
    [MASTER_READY]: ofMaster,
    [WORKERS_READY]: ofWorkers,
  })) {
    const before = byType.get(type);
    const lastTransitionTime = before?.status === verdict.status ? before.lastTransitionTime : timestamp(now);
    byType.set(type, { type, ...verdict, lastTransitionTime, observedGeneration: observed.owner.metadata.generation });
  }
  const counts = stopped ? { wanted: 0, ready: 0 } : { wanted: workers.wanted, ready: workers.ready };
  return { conditions: [...byType.values()], workers: counts };
}

function verdictOf({ statefulSet, wanted, ready, isUpdating }: ReturnType<typeof roleOf>, message: string): Verdict {
  if (!statefulSet || ready < wanted) return { status: "False", reason: "PodsNotReady", message };
  if (isUpdating) return { status: "False", reason: "Updating", message };
  return { status: "True", reason: "PodsReady", message };
}
