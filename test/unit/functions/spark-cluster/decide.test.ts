import { describe, expect, test } from "vitest";
import { summarizeWorkload } from "../../../../functions/kueue/summary.ts";
import { decideCluster } from "../../../../functions/spark-cluster/decide.ts";
import { wantedObjects } from "../../../../functions/spark-cluster/objects.ts";
import { QUEUE_LABEL } from "../../../../lib/kueue/names.ts";
import { sparkCluster, templated, workers } from "../../../support/spark-cluster.ts";

const NOW = Date.parse("2030-01-01T01:00:00Z");
const ago = (seconds: number) => new Date(NOW - seconds * 1000).toISOString();
const settings = {
  kueue: true,
  apacheOperatorName: "operator",
  tenantLabel: "tenant",
  trimStateTransitionHistory: true,
};
const context = { now: NOW, settings };
const RELEASED = [
  "StatefulSet c-worker",
  "StatefulSet c-master",
  "HorizontalPodAutoscaler c-worker-hpa",
  "PodDisruptionBudget c-worker-pdb",
];
const OURS = { workers: { wanted: 0, ready: 0 } };

function workload(conditions: string[], spec = {}, status = {}) {
  const metadata = { name: "sparkcluster-c", uid: "w", ownerReferences: [{ uid: "u" }] };
  const all = conditions.map((type) => ({ type, status: "True", reason: "Preempted" }));
  return { metadata, spec: { podSets: [], ...spec }, status: { conditions: all, ...status } };
}

function object(id: string) {
  const [kind, name] = id.split(" ");
  return { kind, name, uid: id, owners: [{ uid: "u" }], labels: {} };
}

/** A queued cluster about which everything has been read. */
function observed(state: string, { spec = {}, message = "", own = OURS, queued, ...more } = {}) {
  const manifest = sparkCluster("data", "c", spec, { [QUEUE_LABEL]: "q" });
  const currentState = { currentStateSummary: state, lastTransitionTime: ago(600), message };
  const status = { currentState, stateTransitionHistory: { 2: currentState }, sparkshard: own };
  const owner = { ...manifest, metadata: { ...manifest.metadata, uid: "u" }, status };
  const queue = { read: { workload: queued }, workloads: queued ? [summarizeWorkload(queued)] : [] };
  return { owner, objects: [], pods: [], readObjects: RELEASED, readPods: true, queue, ...more };
}

const decide = (...given) => decideCluster(observed(...given), context);
const entered = ({ steps }) => steps[0]?.status?.currentState;
const stuck = (seconds: number) => [{ name: "c-worker-0", daemon: "worker", deletedAt: ago(seconds) }];

describe("a suspended cluster", () => {
  test("deletes its workers, its master, its autoscaler and its budget in turn, whatever its spec", () => {
    const spec = { suspend: true, ...workers(1, 2, 1) };
    const first = (from: number) =>
      decide("Suspended", { spec, objects: RELEASED.slice(from).toReversed().map(object) });
    expect(RELEASED.map((_, from) => first(from).steps[0].seen.uid)).toEqual(RELEASED);
  });

  test("keeps its Workload until its last pod is five minutes overdue", () => {
    const given = { spec: { suspend: true }, queued: workload(["Admitted"]) };
    expect(decide("Suspended", { ...given, pods: stuck(299) })).toMatchObject({ steps: [], wakeAt: NOW + 1000 });
    expect(decide("Suspended", { ...given, pods: [{ name: "c-worker-0" }] }).steps).toEqual([]);
    expect(decide("Suspended", { ...given, pods: stuck(300) }).steps[0].do).toBe("deleteWorkload");
  });

  test("names an overdue pod once, and neither forces it nor resumes", () => {
    const { currentStateSummary, message } = entered(decide("Suspended", { pods: stuck(300) }));
    expect([currentStateSummary, message]).toEqual(["Suspended", expect.stringContaining("c-worker-0")]);
    expect(decide("Suspended", { pods: stuck(300), message })).toMatchObject({
      steps: [],
      blocker: { cause: "PodsTerminating" },
    });
  });

  test("asks the API server before it resumes, and nothing while it stays suspended", () => {
    const unread = { readObjects: [], readPods: undefined, queue: {} };
    expect(decide("Suspended", unread).steps[0].do).toBe("readObjects");
    expect(decide("Suspended", { readPods: undefined }).steps[0].do).toBe("readPods");
    expect(decide("Suspended", { ...unread, spec: { suspend: true } })).toEqual({ steps: [] });
  });

  test("is suspended again if the flag comes back before its master", () => {
    expect(entered(decide("Submitted", { spec: { suspend: true } })).currentStateSummary).toBe("Suspended");
  });

  test("waits out Kueue's backoff after an eviction, unless the user suspends it", () => {
    const backingOff = (seconds: number) => workload(["Evicted"], {}, { requeueState: { requeueAt: ago(seconds) } });
    const own = { ...OURS, evicted: true };
    expect(decide("Suspended", { own, queued: backingOff(-60) })).toMatchObject({ steps: [], wakeAt: NOW + 60_000 });
    expect(entered(decide("Suspended", { own, queued: backingOff(0) })).currentStateSummary).toBe("Submitted");
    const [{ status }] = decide("Suspended", { own, queued: backingOff(-60), spec: { suspend: true } }).steps;
    expect([Object.keys(status.stateTransitionHistory), status.sparkshard.evicted]).toEqual([["2", "3"], undefined]);
  });

  test("keeps the deactivated Workload for which another operator suspended it", () => {
    const queued = workload([], { active: false });
    const [{ status }] = decide("Suspended", { own: {}, queued }).steps;
    expect(decide("Suspended", { own: status.sparkshard, queued })).toMatchObject({
      steps: [],
      blocker: { cause: "Queued" },
    });
  });
});

test("a cluster that failed under another operator keeps its pods, though its spec is not valid", () => {
  const given = { spec: workers(1, 0, 2), own: {}, objects: RELEASED.slice(0, 2).map(object) };
  const { currentStateSummary, message } = entered(decide("Failed", given));
  expect(decide(currentStateSummary, { ...given, message })).toMatchObject({
    steps: [],
    blocker: { cause: "EditRefused" },
  });
});

test("a failed cluster ignores suspend, and is tried again on request", () => {
  const [{ status }] = decide("Submitted", { spec: workers(1, 1, 2) }).steps;
  const failed = observed("Failed", { spec: { ...workers(1, 1, 2), suspend: true }, own: status.sparkshard });
  expect(decideCluster(failed, context).steps).toEqual([]);
  failed.owner.metadata.annotations = { "sparkshard.io/rerun": "1" };
  expect(entered(decideCluster(failed, context)).currentStateSummary).toBe("Submitted");
});

test("a StatefulSet's revision is that of earlier releases, and survives a Go client's rewrite", () => {
  const revisionWith = (cpu: string, more = {}) => {
    const spec = templated("worker", { containers: [{ name: "worker", resources: { requests: { cpu } }, ...more }] });
    return wantedObjects(observed("RunningHealthy", { spec }), context)[4].revision;
  };
  expect(revisionWith("1000m")).toBe("6YgJCBt_Om_B44iP_c_yxy");
  expect(revisionWith("1", { securityContext: {} })).toBe(revisionWith("1000m"));
  expect(revisionWith("2")).not.toBe(revisionWith("1"));
});
