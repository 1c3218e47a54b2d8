import { afterAll, describe, expect, test } from "vitest";
import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import { CONFIG_MAPS, NAMESPACES, PODS, SERVICES } from "../../lib/kube/resources.ts";
import { consistently, eventually, found, simulate, useCluster } from "../support/cluster.ts";
import { application, watchJobs } from "../support/jobs.ts";
import { startOperator } from "../support/operator.ts";

const { kube, tell, kubectl } = await useCluster();
const operator = await startOperator({ args: ["--pod-release-deadline=2s", "--max-tracked-executor-per-app=4"] });
const jobs = await watchJobs(kube, await operator.namespace());
const { namespace } = jobs;
afterAll(async () => {
  jobs.stop();
  await operator.stop();
});

const retryOnFailure = (retries: number) => ({
  restartPolicy: { type: "OnFailure", onFailureRetries: retries, onFailureRetryInterval: 1 },
});
const running = (status) => status?.conditions?.find(({ type }) => type === "Running");

describe.concurrent("a job", () => {
  test("runs to completion, keeping its driver for the logs and nothing else", async () => {
    const job = await jobs.submit("plain", "run=forever", { executor: { instances: 2 } });
    await job.hasRunningExecutors(2);
    const { metadata, status } = job.current();
    const ui = await kube.get(SERVICES, { namespace, name: "plain-ui-svc" });
    expect(status).toMatchObject({
      submissionAttempts: 1,
      executionAttempts: 1,
      sparkApplicationId: job.pods("driver")[0].metadata.labels["spark-app-selector"],
      driverInfo: {
        podName: "plain-driver",
        webUIServiceName: "plain-ui-svc",
        webUIAddress: `${ui.spec.clusterIP}:4040`,
      },
    });
    for (const pod of job.pods()) {
      expect(pod.metadata.labels).toMatchObject({
        "spark-operator-label": metadata.labels["spark-operator-label"],
        "sparkoperator.k8s.io/submission-id": status.submissionID,
      });
    }

    await tell(job.driverName, "run=0");
    await kubectl("wait", "-n", namespace, "--for=condition=Completed", "sparkapplications.sparkoperator.k8s.io/plain");
    const final = await job.reaches("COMPLETED", { terminationTime: expect.any(String) });
    expect(job.states()).toEqual(["SUBMITTED", "RUNNING", "COMPLETED"]);
    expect(Object.values(final.executorState)).toEqual(["COMPLETED", "COMPLETED"]);
    await eventually(() =>
      expect(job.pods().map(({ metadata }) => [metadata.name, metadata.finalizers])).toEqual([
        ["plain-driver", undefined],
      ]),
    );
    expect(await kube.get(SERVICES, ui.metadata)).toBeUndefined();
    await eventually(async () =>
      expect((await job.events()).map(({ reason }) => reason)).toEqual(["SparkApplicationCompleted"]),
    );
    const changes = operator.logs.filter((line) => line.msg === "state changed" && line.application === "plain");
    expect(changes.map(({ to }) => to)).toEqual(job.states());
    for (const line of changes) expect(line).toMatchObject({ namespace, attempt: 1, event: expect.any(String) });
  });

  test.for([
    ["evicted", "start=forever evict", /status missing; pod Evicted/],
    ["sidecar-fails", "run=0 exit=1 sidecar=forever", /ExitCode: 1,/],
  ] as const)("that ends as %s fails and says why", async ([name, script, message]) => {
    const sidecars = name === "sidecar-fails" ? [{ name: "proxy", image: "proxy" }] : undefined;
    const job = await jobs.submit(name, script, { driver: { sidecars } });
    const status = await job.reaches("FAILED", { terminationTime: expect.any(String) });
    expect(status.applicationState.errorMessage).toMatch(message);
  });

  // A driver that is killed cannot delete its executors, so only the operator can have removed them.
  test.for([
    ["evicted-while-running", "evict", /Evicted/],
    ["out-of-memory", "run=0 oom", /ExitCode: 137, Reason: OOMKilled/],
  ] as const)("that ends as %s fails, says why and leaves no executor", async ([name, script, message]) => {
    const job = await jobs.submit(name, "run=forever", { executor: { instances: 2 } });
    await job.hasRunningExecutors(2);
    await eventually(() => expect(job.pods("executor")).toHaveLength(2));
    await tell(job.driverName, script);
    const status = await job.reaches("FAILED", { terminationTime: expect.any(String) });
    expect(status.applicationState.errorMessage).toMatch(message);
    await eventually(() => expect(job.pods("executor")).toEqual([]));
    // The garbage collector would have removed them with their driver.
    expect(job.pods("driver")).toHaveLength(1);
  });

  test("completes when the Spark container does, though a sidecar keeps the pod running", async () => {
    const job = await jobs.submit("sidecar", "run=0 sidecar=forever", {
      driver: { sidecars: [{ name: "proxy", image: "proxy" }] },
    });
    await job.reaches("COMPLETED", { terminationTime: expect.any(String) });
    expect(job.pods("driver")[0].status.phase).toBe("Running");
  });

  test("fails when someone deletes its driver", async () => {
    const job = await jobs.submit("killed");
    await job.reaches("RUNNING");
    await kube.delete(PODS, job.driverName);
    expect((await job.reaches("FAILED")).applicationState.errorMessage).toMatch(/ExitCode: 143/);
    await eventually(() => expect(job.pods()).toEqual([]));
  });

  test("is retried as often as its policy allows, with no outside event", async () => {
    const job = await jobs.submit("retried", "run=0 exit=1", retryOnFailure(2));
    await job.reaches("FAILED", { executionAttempts: 3, submissionAttempts: 3 });
    expect(job.driversRun()).toHaveLength(3);
    expect(job.attemptsOverlapped()).toBe(false);
  });

  test("runs again after succeeding under Always", async () => {
    const job = await jobs.submit("always", "run=0", { restartPolicy: { type: "Always" } });
    await eventually(() => job.driversRun().length >= 3);
    await kube.delete(SPARK_APPLICATIONS, job);
    expect(job.states()).not.toContain("COMPLETED");
    expect(job.attemptsOverlapped()).toBe(false);
  });

  test("whose submissions are refused is retried, fails with the reason, and expires", async () => {
    const restartPolicy = { type: "OnFailure", onSubmissionFailureRetries: 2, onSubmissionFailureRetryInterval: 1 };
    const job = await jobs.submit("refused", "", {
      restartPolicy,
      timeToLiveSeconds: 1,
      driver: { serviceAccount: "missing" },
    });
    await eventually(() => job.states().includes("FAILED") && !job.current());
    const { status } = job.history().at(-1);
    expect(status).toMatchObject({ submissionAttempts: 3, terminationTime: expect.any(String) });
    expect(status.applicationState.errorMessage).toMatch(/serviceaccount "missing" not found/);
    expect(job.driversRun()).toEqual([]);
  });

  test("stored as FAILED with no termination time still expires", async () => {
    const job = await jobs.submit("stored", "", { suspend: true, timeToLiveSeconds: 1 });
    await job.reaches("SUSPENDED");
    const status = { applicationState: { state: "FAILED" }, driverInfo: {} };
    await kube.patch(SPARK_APPLICATIONS, job, [{ op: "replace", path: "/status", value: status }], {
      subresource: "status",
    });
    await eventually(() => !job.current());
    expect(job.history().at(-1).status.terminationTime).toBeDefined();
  });

  test("that cannot start says why, and is given up at its deadline", async () => {
    const job = await jobs.submit("no-image", "wait=ImagePullBackOff");
    await eventually(() =>
      expect(running(job.current()?.status)).toMatchObject({ status: "False", reason: "ImagePullBackOff" }),
    );
    expect(job.current().status.applicationState).toEqual({ state: "SUBMITTED" });
    await job.edit({ startDeadlineSeconds: 1 });
    expect((await job.reaches("FAILED")).applicationState.errorMessage).toMatch(/start deadline; ImagePullBackOff/);
    await eventually(() => expect(job.pods()).toEqual([]));
    expect(job.driversRun()).toHaveLength(1);
  });

  test("that fits no node says so", async () => {
    const job = await jobs.submit("nowhere", "", { driver: { nodeSelector: { planet: "mars" } } });
    await eventually(() => expect(running(job.current()?.status)).toMatchObject({ reason: "Unschedulable" }));
  });

  test("that no scheduler takes says so, with its condition and its diagnosis in one write", async () => {
    const job = await jobs.submit("untaken", "", { driver: { schedulerName: "absent" } });
    const isExplained = ({ status }) => running(status)?.reason === "Unschedulable";
    const { status } = await found(() => job.history().find(isExplained));
    expect(status.sparkshard.diagnosis).toMatchObject({ cause: "Unschedulable" });
    expect(status.conditions).toContainEqual(expect.objectContaining({ type: "Blocked", reason: "Unschedulable" }));
  });

  test("whose volume will not mount shows the kubelet's warning", async () => {
    const job = await jobs.submit("no-mount", "", {
      driver: { configMaps: [{ name: "absent", path: "/etc/absent" }] },
    });
    const { metadata } = await found(() => job.pods("driver")[0]);
    await kube.create({
      apiVersion: "v1",
      kind: "Event",
      metadata: { namespace, name: "no-mount-warning" },
      involvedObject: { kind: "Pod", namespace, name: metadata.name, uid: metadata.uid },
      type: "Warning",
      reason: "FailedMount",
      message: 'configmap "absent" not found',
    });
    await eventually(() =>
      expect(running(job.current().status)).toMatchObject({
        reason: "FailedMount",
        message: expect.stringMatching(/absent/),
      }),
    );
  });

  test("lists a bounded number of executors, the live ones among them", async () => {
    const job = await jobs.submit("churn", "run=forever churn=400", { executor: { instances: 2 } });
    await eventually(
      () => new Set(job.history().flatMap(({ status }) => Object.keys(status?.executorState ?? {}))).size > 6,
    );
    await tell(job.driverName, "run=forever");
    await eventually(() => {
      const listed = Object.entries(job.current().status.executorState);
      expect(listed).toHaveLength(4);
      const live = job.pods("executor").map(({ metadata }) => metadata.name);
      expect(
        listed
          .filter(([, state]) => state === "RUNNING")
          .map(([name]) => name)
          .sort(),
      ).toEqual(live.sort());
      expect(live).toHaveLength(2);
    });
  });

  test("with a long name runs, apart from one that differs only at the end", async () => {
    const names = ["n".repeat(57), `${"n".repeat(62)}a`, `${"n".repeat(62)}b`];
    const all = await Promise.all(names.map((name) => jobs.submit(name)));
    for (const job of all) await job.hasRunningExecutors(1);
    expect(new Set(all.map((job) => job.current().status.driverInfo.webUIServiceName)).size).toBe(3);
  });
});

describe.concurrent("an edit", () => {
  test("restarts the job only if it changes what runs, and then once", async () => {
    const job = await jobs.submit("edited", "run=forever stop=1500");
    const first = await job.reaches("RUNNING");
    const manifest = application(namespace, "edited", "run=forever stop=1500");
    await kube.apply(manifest);
    await eventually(() => kube.replace(SPARK_APPLICATIONS, { ...manifest, metadata: job.current().metadata }));
    await kube.patch(SPARK_APPLICATIONS, job, { metadata: { annotations: { note: "harmless" } } });
    const { metadata } = await job.edit({ timeToLiveSeconds: 3600, deps: {} });
    await job.reaches("RUNNING", { observedGeneration: metadata.generation, submissionID: first.submissionID });

    await job.edit({ image: "spark:next" });
    await eventually(() => job.driversRun().length === 2);
    const second = await job.reaches("RUNNING", { submissionAttempts: 1, sparkshard: { serial: 2 } });
    expect(second.submissionID).not.toBe(first.submissionID);
    expect(job.pods("driver")[0].spec.containers[0].image).toBe("spark:next");
    expect(job.states()).toEqual(["SUBMITTED", "RUNNING", "INVALIDATING", "PENDING_RERUN", "SUBMITTED", "RUNNING"]);
    expect(job.attemptsOverlapped()).toBe(false);
  });

  test("runs a finished job again", async () => {
    const job = await jobs.submit("rerun", "run=0");
    await job.reaches("COMPLETED");
    await job.edit({ arguments: ["again"] });
    await job.reaches("COMPLETED", { sparkshard: { serial: 2 } });
    expect(job.driversRun()).toHaveLength(2);
  });
});

describe.concurrent("suspending", () => {
  test("reports SUSPENDED only once the pods are gone, and resuming uses the current spec even under Never", async () => {
    const job = await jobs.submit("paused", "run=forever stop=forever");
    await job.hasRunningExecutors(1);
    await job.edit({ suspend: true });
    await eventually(() => job.pods("driver")[0].metadata.deletionTimestamp !== undefined);
    await consistently(() => expect(job.states().at(-1)).toBe("SUSPENDING"));
    await tell(job.driverName, "stop=0");
    const suspended = await job.reaches("SUSPENDED");
    expect(await kube.list(PODS, { namespace, labelSelector: "sparkoperator.k8s.io/app-name=paused" })).toEqual([]);
    expect(suspended.executorState).toBeUndefined();

    await job.edit({ suspend: false, executor: { instances: 2 } });
    await job.hasRunningExecutors(2);
    await job.reaches("RUNNING", { executionAttempts: 2 });
    expect(job.states()).toEqual([
      "SUBMITTED",
      "RUNNING",
      "SUSPENDING",
      "SUSPENDED",
      "RESUMING",
      "SUBMITTED",
      "RUNNING",
    ]);
  });

  test("uses up no retry", async () => {
    const job = await jobs.submit("budget", "run=forever", retryOnFailure(1));
    await job.reaches("RUNNING");
    await job.edit({ suspend: true });
    await job.reaches("SUSPENDED");
    await job.edit({ suspend: false, driver: { annotations: simulate("run=0 exit=1") } });
    await job.reaches("FAILED", { executionAttempts: 3 });
  });

  test("force-deletes a driver, and stops waiting for an executor, that is stuck past its deadline", async () => {
    const stuck = { terminationGracePeriodSeconds: 1, annotations: simulate("run=forever stop=never") };
    const job = await jobs.submit("stuck", "", { driver: stuck, executor: stuck });
    await job.hasRunningExecutors(1);
    await job.edit({ suspend: true });
    await job.reaches("SUSPENDED");
    await eventually(() =>
      expect(job.pods().map(({ metadata }) => metadata.labels["spark-role"])).toEqual(["executor"]),
    );
    await tell(job.pods()[0].metadata, "stop=0");
  });

  test("from the start creates nothing until it is cleared", async () => {
    const job = await jobs.submit("held", "run=0", { suspend: true });
    await job.reaches("SUSPENDED");
    expect(job.podChanges()).toEqual([]);
    await job.edit({ suspend: false });
    await job.reaches("COMPLETED", { executionAttempts: 1 });
  });
});

describe.concurrent("what is not the application's", () => {
  const containers = [{ name: "main", image: "other" }];

  test("is neither adopted nor deleted, even with the driver's name and labels", async () => {
    const labels = { "sparkoperator.k8s.io/app-name": "taken", "spark-role": "driver", "spark-operator-label": "1" };
    const metadata = { namespace, name: "taken-driver", labels, annotations: simulate("run=forever") };
    const other = await kube.create({ apiVersion: "v1", kind: "Pod", metadata, spec: { containers } });
    const job = await jobs.submit("taken");
    expect((await job.reaches("FAILED")).applicationState.errorMessage).toMatch(
      /taken-driver exists and is not this application's/,
    );
    await job.edit({ arguments: ["again"] });
    await job.reaches("FAILED", { sparkshard: { serial: 2 } });
    await kube.delete(SPARK_APPLICATIONS, job);
    await consistently(async () => {
      const { uid, deletionTimestamp, finalizers } = (await kube.get(PODS, metadata)).metadata;
      expect([uid, deletionTimestamp, finalizers]).toEqual([other.metadata.uid, undefined, undefined]);
    });
  });

  test("keeps the UI Service's name, while the job runs without one", async () => {
    const metadata = { namespace, name: "no-ui-ui-svc" };
    const other = await kube.create({ apiVersion: "v1", kind: "Service", metadata, spec: { clusterIP: "None" } });
    const job = await jobs.submit("no-ui");
    await eventually(async () =>
      expect((await job.events()).map(({ reason }) => reason)).toContain("SparkUIUnavailable"),
    );
    await tell(job.driverName, "run=0");
    expect((await job.reaches("COMPLETED")).driverInfo).toEqual({ podName: "no-ui-driver" });
    expect((await kube.get(SERVICES, metadata)).metadata.resourceVersion).toBe(other.metadata.resourceVersion);
  });
});

describe.concurrent("deleting", () => {
  test.for(["Background", "Foreground"] as const)(
    "an application (%s) releases its pods",
    async (propagationPolicy) => {
      const job = await jobs.submit(propagationPolicy.toLowerCase());
      await job.hasRunningExecutors(1);
      const { uid } = job.pods("driver")[0].metadata;
      await kube.delete(SPARK_APPLICATIONS, job, { propagationPolicy });
      await eventually(() => expect(job.pods()).toEqual([]));
      const isDrivers = ({ metadata }) => metadata.ownerReferences?.[0].uid === uid;
      await eventually(async () => expect((await kube.list(CONFIG_MAPS, { namespace })).filter(isDrivers)).toEqual([]));
    },
  );

  test("an application as an orphan lets its pods go and leaves them running", async () => {
    const job = await jobs.submit("orphan");
    await job.hasRunningExecutors(1);
    await kube.delete(SPARK_APPLICATIONS, job, { propagationPolicy: "Orphan" });
    await eventually(() => !job.current() && !job.pods("driver")[0].metadata.finalizers);
    await consistently(() =>
      expect(job.pods().map(({ metadata }) => metadata.deletionTimestamp)).toEqual([undefined, undefined]),
    );
  });

  test("an application and creating its namesake at once runs the new one", async () => {
    const job = await jobs.submit("again", "run=forever stop=1000");
    await job.reaches("RUNNING");
    await kube.delete(SPARK_APPLICATIONS, job);
    await jobs.submit("again", "run=0");
    await job.reaches("COMPLETED", { submissionAttempts: 1 });
    expect(job.driversRun()).toHaveLength(2);
  });

  test("a namespace is not held up by a running job", async () => {
    const doomed = await watchJobs(kube, await operator.namespace("doomed"));
    await (await doomed.submit("job")).reaches("RUNNING");
    doomed.stop();
    await kube.delete(NAMESPACES, { name: doomed.namespace });
    await eventually(async () => !(await kube.get(NAMESPACES, { name: doomed.namespace })));
  });
});
