import { describe, expect, test } from "vitest";
import { podRequests } from "../../../../lib/job/pod-resources.ts";
import { lockQueueLabel } from "../../../../webhooks/apache-application/queue-label.ts";
import {
  app,
  at,
  decide,
  driver,
  executors,
  HEALTHY,
  iso,
  pendingDriver,
  REQUESTED,
  terminating,
} from "../../../support/apache-decisions.ts";

const KUEUE = "kueue.x-k8s.io";
const QUEUE = { [`${KUEUE}/queue-name`]: "team" };
const settings = { kueue: true };
const queued = (states = [], options = {}) =>
  app(states, { ...options, labels: { ...QUEUE, ...options.labels }, engine: { workload: "w", ...options.engine } });
const request = (options = {}) => decide(queued([], options), { settings });

const condition = (type: string, reason = type, status = "True") => ({
  type,
  status,
  reason,
  message: "why",
  lastTransitionTime: iso(0),
});
const ADMITTED = [condition("QuotaReserved"), condition("Admitted")];
const evicted = (reason = "Preempted") => [...ADMITTED, condition("Evicted", reason)];

/** The Workload that the operator would create, as Kueue has left it. */
function stored(conditions = [], { options, status = {}, spec = {}, metadata = {} } = {}) {
  const { workload } = request(options).step;
  const podSetAssignments = [
    { name: "driver", flavors: { cpu: "small" } },
    { name: "executor", flavors: { cpu: "spot", memory: "spot" } },
  ];
  return {
    metadata: { ...workload.metadata, uid: "w", resourceVersion: "1", ...metadata },
    spec: { ...workload.spec, ...spec },
    status: { conditions, admission: { clusterQueue: "cluster", podSetAssignments }, ...status },
  };
}

describe("the Workload", () => {
  test("has Apache's name, a controller reference and no finalizer, and copies the limit and provisioning annotations", () => {
    const annotations = { [`provreq.${KUEUE}/time`]: "1", other: "2" };
    const labels = { [`${KUEUE}/max-exec-time-seconds`]: "60", "spark-operator-label": "7" };
    const { metadata, spec } = request({ labels, metadata: { annotations } }).step.workload;
    expect(metadata).toEqual({
      namespace: "data",
      name: "sparkapplication-job",
      labels: { "spark.operator/spark-app-name": "job", [`${KUEUE}/job-uid`]: "job-uid", "spark-operator-label": "7" },
      annotations: { [`provreq.${KUEUE}/time`]: "1", "sparkshard.io/demand": expect.any(String) },
      ownerReferences: [
        expect.objectContaining({ apiVersion: "spark.apache.org/v1", uid: "job-uid", controller: true }),
      ],
    });
    expect(spec).toMatchObject({ queueName: "team", maximumExecutionTimeSeconds: 60, priority: 0 });
  });

  test("asks for what the real pods request, overheads and sidecars included, and holds no variables", () => {
    const sidecar = {
      name: "logs",
      image: "x",
      env: [{ name: "TOKEN", value: "secret" }],
      resources: { requests: { cpu: "100m" } },
    };
    const spec = {
      jars: undefined,
      pyFiles: "local:///main.py",
      driverSpec: { podTemplateSpec: { spec: { containers: [{ name: "spark" }, sidecar] } } },
      sparkConf: {
        "spark.executor.instances": "3",
        "spark.executor.cores": "2",
        "spark.executor.memory": "2g",
        "spark.executor.pyspark.memory": "100m",
        "spark.kubernetes.executor.node.selector.pool": "big",
      },
    };
    const { workload } = request({ spec }).step;
    const [forDriver, forExecutors] = workload.spec.podSets;
    expect(podRequests(forDriver.template.spec)).toEqual(
      podRequests(decide(app([], { spec })).step.submission.driver.spec),
    );
    expect(forExecutors).toMatchObject({
      name: "executor",
      count: 3,
      template: { spec: { nodeSelector: { pool: "big" } } },
    });
    expect(forExecutors.template.spec.containers[0].resources.requests).toEqual({
      cpu: "2",
      memory: `${2048 + 819 + 100}Mi`,
    });
    expect(JSON.stringify(workload)).not.toContain("secret");
  });

  test.each([{ "spark.kubernetes.driver.master": "local[2]" }, { "spark.master": "spark://master:7077" }])(
    "asks for no executors under %j",
    (sparkConf) => {
      expect(request({ spec: { sparkConf } }).step.workload.spec.podSets).toMatchObject([{ name: "driver", count: 1 }]);
    },
  );

  const classed = (priorityClassName: string) => ({ podTemplateSpec: { spec: { priorityClassName } } });
  test.each([
    [{ [`${KUEUE}/priority-class`]: "label" }, { driverSpec: classed("driver") }, "WorkloadPriorityClass label"],
    [{}, { driverSpec: classed("driver"), executorSpec: classed("executor") }, "PriorityClass driver"],
    [{}, { executorSpec: classed("executor") }, "PriorityClass executor"],
    [{}, {}, undefined],
  ])("takes its priority from the label, the driver, the executor or the default: %j %j", (labels, spec, expected) => {
    const { from } = request({ labels, spec }).reads.find((step) => step.do === "readPriority");
    expect(from && `${from.resource.kind} ${from.name}`).toBe(expected);
  });

  test.each(["0", "2"])("reserves the maximum of dynamic allocation whose minimum is %s", (min) => {
    const dynamic = { enabled: "true", "shuffleTracking.enabled": "true", minExecutors: min, maxExecutors: "7" };
    const conf = Object.entries(dynamic).map(([key, value]) => [`spark.dynamicAllocation.${key}`, value]);
    const { podSets } = request({ spec: { sparkConf: Object.fromEntries(conf) } }).step.workload.spec;
    expect(podSets.map(({ name, count }) => `${count} ${name}`)).toEqual(["1 driver", "7 executor"]);
  });

  test("is not made for dynamic allocation with no maximum, which is a scheduling failure", () => {
    expect(request({ spec: { sparkConf: { "spark.dynamicAllocation.enabled": "true" } } }).state).toBe(
      "SchedulingFailure",
    );
  });

  test("is not made during a hold or a backoff, and a hold or a removed label deletes it", () => {
    expect(request({ spec: { suspend: true } }).does).toEqual([]);
    expect(decide(queued(["ScheduledToRestart"]), { settings })).toMatchObject({ steps: [], wakeAt: at(30) });
    for (const application of [queued([], { spec: { suspend: true } }), app()]) {
      expect(decide(application, { settings, workload: stored() }).does).toEqual(["deleteWorkload"]);
    }
  });

  test("is made anew after an edit that changes it, or once finished, and stays deactivated", () => {
    const edited = (sparkConf: object, workload = stored()) =>
      decide(queued([], { spec: { sparkConf } }), { settings, workload });
    expect(edited({ "spark.sql.shuffle.partitions": "5" }).does).toEqual([]);
    expect(edited({}, stored([condition("Finished")])).does).toEqual(["deleteWorkload"]);
    const shrunk = stored([], { spec: { podSets: [{ name: "driver", count: 1 }] } });
    expect(edited({}, shrunk).does).toEqual(["deleteWorkload"]);
    const { steps } = edited({ "spark.executor.instances": "5" }, stored([], { spec: { active: false } }));
    expect(steps).toMatchObject([
      { do: "deleteWorkload" },
      { workload: { spec: { active: false, podSets: [{}, { count: 5 }] } } },
    ]);
  });

  test.each([[[]], [ADMITTED], [evicted()]])(
    "gives up its place before the priority class of an edit is read, as that class may not exist: %#",
    (conditions) => {
      const application = queued([], { labels: { [`${KUEUE}/priority-class`]: "typo" } });
      const { does, reads } = decide(application, { settings, workload: stored(conditions) });
      expect([reads.map((step) => step.do), does]).toEqual([["readWorkload"], ["deleteWorkload"]]);
    },
  );

  test("of another owner is neither used nor deleted", () => {
    const workload = stored(ADMITTED, { metadata: { ownerReferences: [{ uid: "other", controller: true }] } });
    expect(decide(queued(), { settings, workload })).toMatchObject({
      does: [],
      events: ["Normal KueueAdmissionPending"],
    });
    expect(decide(queued([...HEALTHY, "Suspended"]), { settings, workload }).state).toBe("Submitted");
  });
});

describe("admission", () => {
  test.each([
    ["no condition", []],
    ["quota without passed checks", [condition("QuotaReserved")]],
    ["a deletion", ADMITTED, { metadata: { deletionTimestamp: iso(0) } }],
    ["a deactivation", ADMITTED, { spec: { active: false } }],
  ])("is not given by %s", (_, conditions, more) => {
    expect(decide(queued(), { settings, workload: stored(conditions, more) })).toMatchObject({
      does: [],
      events: ["Normal KueueAdmissionPending"],
    });
  });

  test("is confirmed with the API server, and an eviction found there returns the quota", () => {
    expect(
      decide(queued(), { settings, workload: stored(ADMITTED), live: { workload: stored(evicted()) } }).does,
    ).toEqual(["returnQuota"]);
  });

  const spot = { key: "spot", operator: "Exists" };
  const flavors = [
    { metadata: { name: "small" }, spec: { nodeLabels: { size: "small" } } },
    { metadata: { name: "spot" }, spec: { nodeLabels: { type: "spot" }, tolerations: [spot] } },
  ];

  test("puts each pod set's flavors, check updates and Kueue's own kindLabels on its pods, tolerations once", () => {
    const options = { spec: { executorSpec: { podTemplateSpec: { spec: { tolerations: [spot] } } } } };
    const update = {
      name: "executor",
      labels: { l: "1" },
      annotations: { a: "2" },
      nodeSelector: { n: "3" },
      tolerations: [{ key: "t" }],
    };
    const workload = stored(ADMITTED, { options, status: { admissionChecks: [{ podSetUpdates: [update] }] } });
    workload.status.admission.podSetAssignments[1].topologyAssignment = {};
    const { driver, driverOwned } = decide(queued([], options), { settings, workload, flavors }).step.submission;
    const labels = { [`${KUEUE}/local-queue-name`]: "team", [`${KUEUE}/cluster-queue-name`]: "cluster" };
    const annotations = { [`${KUEUE}/workload`]: "sparkapplication-job" };
    expect(driver.metadata).toMatchObject({ labels: { ...labels, [`${KUEUE}/podset`]: "driver" }, annotations });
    expect(driver.metadata.labels).not.toHaveProperty([`${KUEUE}/queue-name`]);
    expect([driver.spec.nodeSelector, driver.spec.tolerations]).toEqual([{ size: "small" }, undefined]);
    expect(
      JSON.parse(driverOwned.find(({ data }) => data?.["podspec-configmap-key"]).data["podspec-configmap-key"]),
    ).toMatchObject({
      metadata: {
        labels: { ...labels, [`${KUEUE}/podset`]: "executor", l: "1" },
        annotations: { ...annotations, a: "2" },
      },
      spec: {
        nodeSelector: { type: "spot", n: "3" },
        tolerations: [spot, { key: "t" }],
        schedulingGates: [{ name: `${KUEUE}/topology` }],
      },
    });
  });

  test("that contradicts the application's own selector is a scheduling failure", () => {
    const options = { spec: { sparkConf: { "spark.kubernetes.node.selector.type": "reserved" } } };
    const { status } = decide(queued([], options), { settings, workload: stored(ADMITTED, { options }), flavors });
    expect(status.currentState).toMatchObject({
      currentStateSummary: "SchedulingFailure",
      message: expect.stringMatching(/ResourceFlavor spot.*type/),
    });
  });

  test.each([
    ["evicted", stored(evicted())],
    ["deleted", undefined],
    ["made for another spec", stored(ADMITTED, { options: { spec: { sparkConf: { "spark.driver.cores": "2" } } } })],
  ])("whose Workload was %s takes a gated driver with it, unless status has recorded that since", (_, workload) => {
    const pods = [pendingDriver({ gated: true, generation: 1 })];
    expect(decide(queued(), { settings, pods, workload }).does).toEqual(["confirmUnchanged", "deletePods"]);
  });
});

test.each([
  [undefined, 1, "False WaitForStart"],
  [["False", "WaitForStart"], 1, undefined],
  [["False", "WaitForStart"], 2, "True Started"],
  [["True", "Started"], 2, undefined],
  [["True", "Started"], 1, "False WaitForRecovery"],
  [["False", "WaitForRecovery"], 2, "True Recovered"],
])("PodsReady %j with %i of 2 executors becomes %s, although the job is healthy", (before, ready, expected) => {
  const workload = stored([...ADMITTED, ...(before ? [condition("PodsReady", before[1], before[0])] : [])]);
  const written = decide(queued(HEALTHY), { settings, workload, pods: [driver(), ...executors(ready)] }).step?.status
    .conditions;
  expect(written && `${written[2].status} ${written[2].reason}`).toBe(expected);
  expect(written?.slice(0, 2)).toEqual(expected && ADMITTED);
});

test.each([
  [0, "False"],
  [1, "True"],
])("with dynamic allocation of 1 to 2 executors and %i ready, PodsReady is %s", (ready, expected) => {
  const application = queued(HEALTHY, { engine: { current: { sizes: { minExecutors: 1 } } } });
  const { step } = decide(application, { settings, workload: stored(ADMITTED), pods: [driver(), ...executors(ready)] });
  expect(step.status.conditions[2]).toMatchObject({ type: "PodsReady", status: expected });
});

describe("eviction", () => {
  const pods = [driver(), ...executors(2)];
  test.each([
    ["evicted", stored(evicted())],
    ["deactivated", stored(ADMITTED, { spec: { active: false } })],
    ["no longer admitted", stored()],
    ["finished by Kueue", stored([...ADMITTED, condition("Finished")])],
    ["replaced", stored(ADMITTED, { metadata: { uid: "another" } })],
    ["gone", undefined],
  ])("a running job whose Workload is %s is suspended, or only warned when evictions are ignored", (_, workload) => {
    expect(decide(queued(HEALTHY), { settings, pods, workload })).toMatchObject({
      state: "Suspended",
      does: ["setStatus"],
    });
    const ignoring = { ...settings, kueueEvictions: "ignore" };
    expect(decide(queued(HEALTHY), { settings: ignoring, pods, workload })).toMatchObject({
      does: [],
      events: ["Warning KueueEvictionIgnored"],
    });
    expect(decide(queued(HEALTHY, { spec: { suspend: true } }), { settings: ignoring, pods, workload }).events).toEqual(
      ["Normal Suspended"],
    );
  });

  test("is not believed from an old snapshot, and does not undo a driver's success", () => {
    const workload = stored(evicted());
    expect(
      decide(queued(HEALTHY), { settings, pods, workload, live: { workload: stored(ADMITTED) } }).state,
    ).toBeUndefined();
    expect(
      decide(queued(HEALTHY), { settings, pods, workload, live: { pods: [driver({ phase: "Succeeded" })] } }).state,
    ).toBe("Succeeded");
  });

  test("an edit to the spec of a running job leaves its Workload alone", () => {
    const application = queued(HEALTHY, { spec: { sparkConf: { "spark.executor.instances": "9" } } });
    expect(
      decide(application, { settings, pods, workload: stored([...ADMITTED, condition("PodsReady")]) }).steps,
    ).toEqual([]);
  });

  test.each([
    ["Preempted", "True"],
    ["NodeFailures", "True"],
    ["PodsReadyTimeout", "False"],
    ["AdmissionCheck", "False"],
    ["ClusterQueueStopped", "False"],
    ["Deactivated", "False"],
  ])("after %s the pods go, then the quota in one write with Requeued %s, and no retry is used", (reason, requeued) => {
    const workload = stored(evicted(reason), { status: { accumulatedPastExecutionTimeSeconds: 5 } });
    const suspended = decide(queued(HEALTHY), { settings, pods, workload }).after;
    expect(decide(suspended, { settings, workload, pods: executors(1, terminating(30)) }).steps).toEqual([]);
    const { after, counters } = decide(suspended, { settings, workload });
    expect(counters).toMatchObject({ id: 1, restartCounter: 0, failureRestartCounter: 0 });
    expect(decide(after, { settings, workload, seconds: 60 }).step.status).toMatchObject({
      admission: null,
      accumulatedPastExecutionTimeSeconds: 65,
      conditions: [
        { type: "QuotaReserved", status: "False", reason: "PendingEvaluation" },
        { type: "Admitted", status: "False", reason: "NoReservation" },
        condition("Evicted", reason),
        { type: "Requeued", status: requeued, reason, message: "why" },
        { type: "PodsReady", status: "False", reason: "WaitForStart" },
      ],
    });
  });
});

describe("quota is returned, after the pods", () => {
  const workload = stored(ADMITTED);
  const always = { resourceRetainPolicy: "Always" };
  test.each([
    ["on success", queued([...HEALTHY, "Succeeded"])],
    [
      "before a restart",
      queued([...HEALTHY, "Failed"], { tolerations: { restartConfig: { restartPolicy: "Always" } } }),
    ],
    ["with resources retained", queued([...HEALTHY, "Failed"], { tolerations: always })],
    ["on suspension", queued([...HEALTHY, "Suspended"], { spec: { suspend: true } })],
    [
      "on suspension of an evicted job",
      queued([...HEALTHY, "Suspended"], { spec: { suspend: true }, engine: { evicted: true } }),
    ],
    ["before a resume, although the label is gone", app([...HEALTHY, "Suspended"])],
    ["on deletion", queued(HEALTHY, { metadata: { deletionTimestamp: iso(0) } })],
    ["when a late pass has queued a finished job", queued([...HEALTHY, "Succeeded", "ResourceReleased"])],
  ])("%s", (_, application) => {
    expect(decide(application, { settings, workload, live: { pods: executors(1, terminating(30)) } }).steps).toEqual(
      [],
    );
    expect(decide(application, { settings, workload }).does).toEqual(["deleteWorkload"]);
  });

  test("a retained driver that still runs is stopped first, and kept for its logs", () => {
    const application = queued([...REQUESTED, "DriverReadyTimedOut"], { tolerations: always });
    const after = (pod: object) =>
      decide(application, { settings, workload, pods: [{ ...pod, heldBy: undefined }] }).does;
    expect([driver(), driver({}, { hasDeadline: true }), driver({ phase: "Failed" })].map(after)).toEqual([
      ["stopSidecars"],
      [],
      ["deleteWorkload"],
    ]);
  });

  test("by name, even if the relay never saw the Workload", () => {
    expect(decide(queued([...HEALTHY, "Suspended"]), { settings, live: { workload } }).does).toEqual([
      "deleteWorkload",
    ]);
  });
});

test("with the integration off, pods are still waited for and no Workload is read or deleted", () => {
  const suspended = queued([...HEALTHY, "Suspended"]);
  expect(decide(suspended, { pods: executors(1, terminating(30)) }).steps).toEqual([]);
  expect(decide(suspended, { workload: stored(ADMITTED) })).toMatchObject({
    state: "Submitted",
    reads: [{ do: "readPods" }, { do: "readDriver" }],
  });
  expect(decide(queued())).toMatchObject({ does: ["createDriver"], reads: [] });
});

test.each([
  [[], true],
  [["Submitted"], true],
  [["ScheduledToRestart"], true],
  [["Suspended"], true],
  [["ResourceReleased"], true],
  [["DriverRequested"], false],
  [["RunningHealthy"], false],
  [["Failed"], false],
])("in %j the queue label may be changed, added or removed: %s", (states, allowed) => {
  const kind = { group: "spark.apache.org", version: "v1", kind: "SparkApplication" };
  const admits = (oldObject: object, object: object) =>
    !lockQueueLabel.admit({ kind, oldObject, object }).problems?.length;
  const [none, team, other] = [
    app(states),
    queued(states),
    queued(states, { labels: { [`${KUEUE}/queue-name`]: "other" } }),
  ];
  expect([admits(team, other), admits(none, team), admits(team, none), admits(team, team)]).toEqual([
    allowed,
    allowed,
    allowed,
    true,
  ]);
});

test("labels written as null count as none", () => {
  const kind = { group: "spark.apache.org", version: "v1", kind: "SparkApplication" };
  const running = queued(["RunningHealthy"]);
  const unlabelled = { ...running, metadata: { ...running.metadata, labels: null } };
  expect(lockQueueLabel.admit({ kind, oldObject: unlabelled, object: unlabelled })).toEqual({});
  expect(lockQueueLabel.admit({ kind, oldObject: running, object: unlabelled }).problems).toHaveLength(1);
});
