import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { driverVerdict } from "../../../../functions/kubeflow-application/driver-state.ts";
import { trackExecutors } from "../../../../functions/kubeflow-application/executors.ts";
import { fingerprintOf, isEdited, specRecord } from "../../../../functions/kubeflow-application/fingerprint.ts";
import { kubeflowLifecycle } from "../../../../functions/kubeflow-application/lifecycle.ts";
import { retryAt } from "../../../../functions/kubeflow-application/restart.ts";
import { apiWith } from "../../../support/kubeflow.ts";

const api = apiWith();
const NOW = Date.parse("2026-03-02T12:00:00Z");
const ago = (seconds: number) => new Date(NOW - seconds * 1000).toISOString();
const SPEC = { image: "spark", mainClass: "Job", mainApplicationFile: "local:///job.jar", driver: {}, executor: {} };
const SETTINGS = {
  master: "https://kubernetes.default.svc",
  operatorNamespace: "ops",
  podReleaseDeadlineMs: 300_000,
  maxTrackedExecutors: 1000,
  defaultTimeToLiveSeconds: 0,
  defaultStartDeadlineSeconds: 0,
};

function stored(state: string, { spec = {}, engine = {}, status = {} } = {}) {
  const sparkshard = {
    serial: 1,
    driver: { name: "job-driver", uid: "d1" },
    fingerprint: fingerprintOf(SPEC),
    since: ago(100),
    ...engine,
  };
  return {
    metadata: { namespace: "jobs", name: "job", uid: "app", generation: 1 },
    spec: { ...SPEC, ...spec },
    status: { applicationState: { state }, driverInfo: {}, observedGeneration: 1, sparkshard, ...status },
  };
}
const driver = (more = {}) => ({
  name: "job-driver",
  uid: "d1",
  role: "driver",
  application: "app",
  attempt: 1,
  heldBy: "ops",
  phase: "Running",
  status: { phase: more.phase ?? "Running" },
  ...more,
});
const executor = (id: number, more = {}) => ({
  name: `job-exec-${id}`,
  uid: `e${id}`,
  role: "executor",
  application: "app",
  driver: "d1",
  attempt: 1,
  phase: "Running",
  ...more,
});
const decide = (application, pods = [], read = {}, settings = {}) =>
  kubeflowLifecycle.decide({ application, pods, read }, { now: NOW, api, settings: { ...SETTINGS, ...settings } });
/** A plan in a few words. */
const gist = ({ steps, wakeAt }) =>
  steps
    .map(
      (step) =>
        step.change?.to ??
        [step.do, ...(step.pods ?? []).map(({ uid }) => uid), ...(step.force ? ["force"] : [])].join(" "),
    )
    .join(", ") || (Number.isFinite(wakeAt) ? `wake in ${(wakeAt - NOW) / 1000}` : "idle");

describe("the UI's objects", () => {
  const pending = (...kinds: string[]) => ({ objects: kinds.map((kind) => ({ kind, name: "ui", pendingFor: "d1" })) });
  const balanced = { sparkUIOptions: { serviceType: "LoadBalancer" } };
  const waiting = driver({ phase: "Pending", status: { conditions: [{ type: "PodScheduled", status: "True" }] } });
  const submitted = (engine, spec = {}) =>
    stored("SUBMITTED", {
      spec,
      engine: { ...engine, fingerprint: fingerprintOf({ ...SPEC, ...spec }) },
      status: { lastSubmissionAttemptTime: ago(600) },
    });

  test.for([
    ["a plain Service waits for the driver", submitted(pending("Service")), waiting, undefined],
    ["an Ingress does not", submitted(pending("Service", "Ingress")), waiting, "createOptional"],
    ["nor does a load balancer", submitted(pending("Service"), balanced), waiting, "createOptional"],
    ["a plain Service comes before RUNNING", submitted(pending("Service")), driver(), "createOptional"],
  ])("%s", ([, application, pod, step]) => {
    expect(decide(application, [pod]).steps[0]?.do).toBe(step);
  });

  test("are reported with RUNNING, which does not wait for them after a failure", () => {
    const observed = { application: submitted(pending("Service")), pods: [driver()], read: {} };
    const next = (more) => kubeflowLifecycle.decide({ ...observed, ...more }, { now: NOW, api, settings: SETTINGS });
    const [{ submission, isLastTry }] = next({}).steps;
    // The driver was pending, which is no time spent trying.
    expect(isLastTry).toBe(false);
    const objects = [{ kind: "Service", metadata: { name: "job-ui-svc", uid: "s1" }, spec: { clusterIP: "10.0.0.7" } }];
    expect(next({ optional: { submission, objects, skipped: [] } }).steps[0].status).toMatchObject({
      applicationState: { state: "RUNNING" },
      driverInfo: { webUIAddress: "10.0.0.7:4040" },
      sparkshard: { objects: [{ uid: "s1" }] },
    });
    expect(gist(next({ failed: ["createOptional"] }))).toBe("RUNNING");
  });
});

describe("a success", () => {
  const engine = { objects: [{ kind: "Service", name: "ui", uid: "s1" }] };
  const always = { restartPolicy: { type: "Always" } };
  const repeating = { spec: always, engine: { fingerprint: fingerprintOf({ ...SPEC, ...always }) } };
  test.for([
    ["with nothing to delete is final at once", {}, {}, "COMPLETED", undefined],
    ["first has its objects deleted", { engine }, {}, "deleteObjects", undefined],
    ["then drops their list", { engine }, { objectsReleased: true }, "COMPLETED", undefined],
    ["is recorded though they stay", { engine }, { failed: ["deleteObjects"] }, "SUCCEEDING", engine.objects],
    ["that another run follows is not final", repeating, {}, "SUCCEEDING", undefined],
  ])("%s", ([, parts, known, next, objects]) => {
    const observed = { application: stored("RUNNING", parts), pods: [driver({ phase: "Succeeded" })], read: {} };
    const plan = kubeflowLifecycle.decide({ ...observed, ...known }, { now: NOW, api, settings: SETTINGS });
    expect([gist(plan), plan.steps[0].status?.sparkshard.objects]).toEqual([next, objects]);
  });
});

describe("the decision", () => {
  const suspend = { spec: { suspend: true } };
  const edit = { spec: { image: "other" } };
  const ended = { status: { terminationTime: ago(10) } };
  const gated = { uid: "d2", gated: true, phase: "Pending", attempt: 2, generation: 1 };
  test.for([
    ["nothing changed", stored("RUNNING"), [driver()], {}, "idle"],
    ["a recorded driver is still gated", stored("SUBMITTED"), [driver({ gated: true })], {}, "liftGate"],
    ["a driver lost our finalizer", stored("RUNNING"), [driver({ heldBy: undefined })], {}, "addFinalizer"],
    ["a new driver is not in the snapshot", stored("SUBMITTED", { engine: { since: ago(1) } }), [], {}, "wake in 4"],
    ["an old driver is not in the snapshot", stored("RUNNING"), [], {}, "readDriver"],
    ["the API server has no driver either", stored("RUNNING"), [], { driver: true }, "FAILING"],
    [
      "another pod has the driver's name",
      stored("RUNNING"),
      [driver({ uid: "x", application: undefined })],
      { driver: true },
      "FAILING",
    ],
    [
      "a deleted driver is within its deadline",
      stored("RUNNING"),
      [driver({ deletedAt: ago(100) })],
      {},
      "wake in 200",
    ],
    [
      "a deleted driver never reported its end",
      stored("RUNNING"),
      [driver({ deletedAt: ago(300) })],
      { driver: true },
      "FAILING",
    ],
    ["the pod snapshot is older than status", stored("RUNNING"), [driver({ phase: "Pending" })], {}, "idle"],
    ["the node is unreachable", stored("RUNNING"), [driver({ phase: "Unknown" })], {}, "UNKNOWN"],
    ["suspend is set", stored("RUNNING", suspend), [driver()], {}, "readDriver"],
    ["suspend is set and the driver does run", stored("RUNNING", suspend), [driver()], { driver: true }, "SUSPENDING"],
    ["a success has no driver in the watch", stored("SUCCEEDING"), [], {}, "readDriver"],
    ["suspend is set after success", stored("SUCCEEDING", suspend), [], { driver: true }, "COMPLETED"],
    [
      "suspend comes with an edit",
      stored("RUNNING", { spec: { suspend: true, image: "other" } }),
      [driver()],
      { driver: true },
      "SUSPENDING",
    ],
    ["resume comes with an edit", stored("SUSPENDED", edit), [], {}, "RESUMING"],
    ["the spec is edited", stored("RUNNING", edit), [driver()], {}, "dryRunDriver"],
    ["the edited driver would be accepted", stored("RUNNING", edit), [driver()], { dryRun: {} }, "INVALIDATING"],
    [
      "the edited driver would be refused",
      stored("RUNNING", edit),
      [driver()],
      { dryRun: { refusal: "no" } },
      "wake in 15",
    ],
    [
      "a finished job is edited",
      stored("COMPLETED", { ...edit, status: { ...ended.status, observedGeneration: 0 } }),
      [],
      {},
      "INVALIDATING",
    ],
    [
      "a job has finished while its edit was refused",
      stored("COMPLETED", { ...ended, ...edit }),
      [],
      {},
      "dryRunDriver",
    ],
    [
      "the fingerprint is an older release's",
      stored("RUNNING", { engine: { fingerprint: "0:old" } }),
      [driver()],
      {},
      "RUNNING",
    ],
    ["pods are to be released", stored("SUSPENDING"), [driver(), executor(1)], {}, "deletePods e1, deletePods d1"],
    [
      "pods are terminating",
      stored("SUSPENDING"),
      [executor(1, { deletedAt: ago(10) }), executor(2, { deletedAt: ago(290) })],
      {},
      "wake in 10",
    ],
    [
      "a driver is stuck terminating",
      stored("SUSPENDING"),
      [driver({ heldBy: undefined, deletedAt: ago(300) })],
      {},
      "deletePods d1 force",
    ],
    ["the snapshot shows no pods", stored("SUSPENDING"), [], {}, "readPods"],
    [
      "no list shows the driver, which may have lost its labels",
      stored("SUSPENDING"),
      [],
      { pods: true },
      "readDriver",
    ],
    [
      "the API server shows only an executor past its deadline",
      stored("SUSPENDING"),
      [executor(1, { deletedAt: ago(300) })],
      { pods: true, driver: true },
      "SUSPENDED",
    ],
    [
      "the snapshot has a later attempt's pods",
      stored("INVALIDATING"),
      [driver({ uid: "d2", attempt: 2 })],
      {},
      "confirmUnchanged",
    ],
    [
      "a driver runs that the current status does not record",
      stored("COMPLETED", ended),
      [driver({ uid: "d2", attempt: 2 }), executor(1, { attempt: 2, driver: "d2" })],
      { unchanged: true },
      "deletePods e1, deletePods d2",
    ],
    [
      "a namesake's executor is about",
      stored("INVALIDATING"),
      [executor(1, { application: "other", driver: "x" })],
      { pods: true, driver: true },
      "PENDING_RERUN",
    ],
    [
      "a gated driver repeats the recorded attempt",
      stored("FAILED", ended),
      [driver({ ...gated, attempt: 1 })],
      {},
      "deletePods d2",
    ],
    ["a gated driver may belong to a newer status", stored("FAILED", ended), [driver(gated)], {}, "idle"],
    [
      "an older attempt's executor turns up",
      stored("RUNNING"),
      [driver(), executor(1, { attempt: 0, driver: "d0" })],
      {},
      "deletePods e1",
    ],
    ["the end is in status", stored("SUCCEEDING", ended), [driver({ phase: "Succeeded" })], {}, "removeFinalizer"],
    [
      "a sidecar has just outlived Spark",
      stored("COMPLETED", ended),
      [driver({ heldBy: undefined })],
      {},
      "wake in 590",
    ],
    [
      "a sidecar's grace period is longer than its timeout",
      stored("COMPLETED", ended),
      [driver({ heldBy: undefined, gracePeriodSeconds: 900 })],
      {},
      "wake in 890",
    ],
    [
      "a sidecar has long outlived Spark",
      stored("COMPLETED", { status: { terminationTime: ago(600) } }),
      [driver({ heldBy: undefined })],
      {},
      "stopSidecars",
    ],
    [
      "executors are to be kept",
      stored("COMPLETED", { ...ended, spec: { suspend: true, executor: { deleteOnTermination: false } } }),
      [executor(1)],
      {},
      "wake in 50",
    ],
    [
      "the time to live is running",
      stored("COMPLETED", { ...ended, spec: { timeToLiveSeconds: 30 } }),
      [],
      {},
      "wake in 20",
    ],
    [
      "the time to live is negative",
      stored("COMPLETED", { ...ended, spec: { timeToLiveSeconds: -1 } }),
      [],
      {},
      "deleteApplication",
    ],
  ])("when %s", ([, application, pods, read, expected]) => {
    expect(gist(decide(application, pods, read))).toBe(expected);
  });

  test("falls back on the operator's time to live and start deadline", () => {
    expect(gist(decide(stored("COMPLETED", ended), [], {}, { defaultTimeToLiveSeconds: 10 }))).toBe(
      "deleteApplication",
    );
    const pending = [driver({ phase: "Pending" })];
    const submitted = stored("SUBMITTED", { engine: { since: ago(5) } });
    expect(gist(decide(submitted, pending, {}, { defaultStartDeadlineSeconds: 8 }))).toBe("wake in 3");
    expect(gist(decide(submitted, pending, {}, { defaultStartDeadlineSeconds: 5 }))).toBe("readDriver");
  });
});

test.for([
  [{ type: "Never", onFailureRetries: 3 }, 1, undefined],
  [{ type: "OnFailure" }, 1, undefined],
  [{ type: "OnFailure", onFailureRetries: 2 }, 1, 5],
  [{ type: "OnFailure", onFailureRetries: 2, onFailureRetryInterval: 7 }, 2, 14],
  [{ type: "OnFailure", onFailureRetries: 2 }, 3, undefined],
  [{ type: "Always" }, 1000, 300],
  [{ type: "Always", onFailureRetryInterval: 3600 }, 1000, 3600],
])("under %j, failure %i is retried after %s seconds", ([restartPolicy, failedRuns, seconds]) => {
  const application = stored("FAILING", { spec: { restartPolicy }, engine: { failedRuns, since: ago(0) } });
  expect(retryAt(application, "run")).toBe(seconds && NOW + seconds * 1000);
});

describe("the fingerprint", () => {
  test("keeps its stored form", () =>
    expect(fingerprintOf({ ...SPEC, mainClass: undefined })).toBe("1:pMY_pBzqZVcltE2L8azIHi"));

  test.for([
    { suspend: true, timeToLiveSeconds: 5, startDeadlineSeconds: 5 },
    { mode: "cluster", executor: { instances: 1 } },
    { deps: {}, arguments: [], restartPolicy: {}, driver: { template: { metadata: { creationTimestamp: null } } } },
  ])("ignores %j", (edit) => expect(fingerprintOf({ ...edit, ...SPEC, ...edit })).toBe(fingerprintOf(SPEC)));

  test.for([
    { image: "other" },
    { arguments: [""] },
    { executor: { instances: 2 } },
    { sparkConf: { "spark.a": "" } },
    { driver: { hostNetwork: false } },
  ])("changes with %j", (edit) => expect(fingerprintOf({ ...SPEC, ...edit })).not.toBe(fingerprintOf(SPEC)));
});

test.for([
  [
    {
      phase: "Failed",
      containerStatuses: [
        { name: "proxy", state: { terminated: { exitCode: 1 } } },
        { name: "spark-kubernetes-driver", state: { terminated: { exitCode: 0 } } },
      ],
    },
    { state: "SUCCEEDING" },
  ],
  [
    { phase: "Running", containerStatuses: [{ name: "proxy", state: { terminated: { exitCode: 1 } } }] },
    { state: "RUNNING" },
  ],
  [
    { phase: "Failed", initContainerStatuses: [{ name: "fetch", state: { terminated: { exitCode: 2 } } }] },
    { message: "init container fetch failed with ExitCode: 2" },
  ],
  [
    { phase: "Failed", conditions: [{ type: "DisruptionTarget", status: "True", reason: "PreemptionByScheduler" }] },
    { state: "FAILING", reason: "PreemptionByScheduler" },
  ],
])("the driver status %j means %j", ([status, verdict]) => {
  expect(driverVerdict({ status })).toMatchObject(verdict);
});

describe("executor states", () => {
  test("stay bounded through 50,000 executors and keep the newest", () => {
    let states: Record<string, string> | undefined;
    for (let first = 1; first <= 50_000; first += 500) {
      states = trackExecutors(
        states,
        Array.from({ length: 500 }, (_, index) => executor(first + index)),
        { limit: 1000 },
      );
    }
    const final = trackExecutors(states, [], { limit: 1000, outcome: "COMPLETED" });
    expect(Object.keys(final)).toHaveLength(1000);
    expect([final["job-exec-50000"], final["job-exec-49001"], final["job-exec-49000"]]).toEqual([
      "COMPLETED",
      "COMPLETED",
      undefined,
    ]);
  });

  test("always list the live executors, and settle when nothing changes", () => {
    const phases = fc.constantFrom("Pending", "Running", "Succeeded", "Failed");
    const rounds = fc.array(fc.array(phases, { maxLength: 8 }), { maxLength: 6 });
    const property = fc.property(rounds, fc.nat(6), (rounds, limit) => {
      let states: Record<string, string> | undefined;
      for (const [round, list] of rounds.entries()) {
        const pods = list.map((phase, index) => executor(round * 10 + index, { phase }));
        states = trackExecutors(states, pods, { limit });
        const live = pods.filter(({ phase }) => phase === "Pending" || phase === "Running");
        for (const { name, phase } of live) expect(states[name]).toBe(phase.toUpperCase());
        expect(Object.keys(states ?? {}).length).toBeLessThanOrEqual(Math.max(limit, live.length));
        expect(trackExecutors(states, pods, { limit })).toEqual(states);
      }
    });
    fc.assert(property, { seed: 1 });
  });
});

describe("a driver that exits with 0", () => {
  const exitedAt = (seconds: number, status = {}) => ({
    phase: "Succeeded",
    containerStatuses: [
      { name: "spark-kubernetes-driver", state: { terminated: { exitCode: 0, finishedAt: ago(seconds) } } },
    ],
    ...status,
  });
  const drained = (seconds: number) => ({
    conditions: [
      { type: "DisruptionTarget", status: "True", reason: "EvictionByEvictionAPI", lastTransitionTime: ago(seconds) },
    ],
  });
  const deletedAt = (seconds: number, more = {}) => ({ deletionRequestedAt: NOW - seconds * 1000, ...more });
  test.for([
    ["after a drain", { status: exitedAt(5, drained(9)), ...deletedAt(9) }, "EvictionByEvictionAPI"],
    ["before a drain", { status: exitedAt(20, drained(9)), ...deletedAt(9) }, undefined],
    ["marked for a drain that never came", { status: exitedAt(5, drained(9)) }, undefined],
    ["under node pressure", { status: exitedAt(5, { phase: "Failed", reason: "Evicted" }) }, "Evicted"],
    ["after its deletion", { status: exitedAt(5), ...deletedAt(9) }, "DriverDeleted"],
    [
      "in the second of its deletion, within the grace period",
      { status: exitedAt(9), ...deletedAt(9) },
      "DriverDeleted",
    ],
    ["and is deleted in the same second", { status: exitedAt(9), ...deletedAt(9, { forced: true }) }, undefined],
  ])("%s", ([, pod, reason]) => {
    expect(driverVerdict(pod)).toMatchObject(reason ? { state: "FAILING", reason } : { state: "SUCCEEDING" });
  });
});

test("the start latency is measured once, though the node is lost and found", () => {
  const latency = (state: string) =>
    decide(stored(state), [driver()]).steps[0].change.measures.spark_application_start_latency_seconds;
  expect([latency("SUBMITTED"), latency("UNKNOWN")]).toEqual([expect.any(Number), undefined]);
});

test("a change of the operator's defaults is no edit", () => {
  const spec = { ...SPEC, driver: { memory: "1g" } };
  const defaultConf = { "spark.driver.memory": "8g" };
  expect(isEdited(spec, specRecord(spec), defaultConf)).toBe(false);
  expect(isEdited(spec, { fingerprint: fingerprintOf(spec) }, defaultConf)).toBe(false);
  expect([{}, defaultConf].map((conf) => isEdited(spec, specRecord(SPEC), conf))).toEqual([false, true]);
});
