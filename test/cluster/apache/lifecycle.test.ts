import { afterAll, describe, expect, test } from "vitest";
import { uninstall } from "../../../cli/install/uninstall.ts";
import { APACHE_APPLICATIONS, APPLICATION_FINALIZER } from "../../../lib/kinds/apache-application/names.ts";
import { SPARK_APPLICATIONS } from "../../../lib/kinds/kubeflow-application/names.ts";
import { SCHEDULED_SPARK_APPLICATIONS } from "../../../lib/kinds/schedule/names.ts";
import { CONFIG_MAPS, NAMESPACES, PODS, pathOf, resourceOf, SERVICES } from "../../../lib/kube/resources.ts";
import { apacheApplication, scripted, statesIn, watchApacheJobs } from "../../support/apache.ts";
import { consistently, eventually, found, simulate, useCluster } from "../../support/cluster.ts";
import { application, watchJobs } from "../../support/jobs.ts";
import { scrape } from "../../support/metrics.ts";
import { startOperator } from "../../support/operator.ts";
import { startProxy, WRITES } from "../../support/proxy.ts";

const { kube, kubeconfig, tell, kubectl } = await useCluster();
const proxy = await startProxy(kubeconfig);
const operator = await startOperator({
  kubeconfig: proxy.kubeconfig,
  args: [
    "--apis=kubeflow,apache",
    "--suspend-hold-interval=2s",
    "--enable-resource-quota-enforcement",
    "--progress-events",
  ],
});
const jobs = await watchApacheJobs(kube, await operator.namespace());
const { namespace } = jobs;
afterAll(async () => {
  jobs.stop();
  await operator.stop();
  await proxy.stop();
});

const STARTED = ["Submitted", "DriverRequested", "DriverStarted", "DriverReady", "RunningHealthy"];
const tolerating = (applicationTolerations: object) => ({ applicationTolerations });
const INGRESSES = resourceOf({ apiVersion: "networking.k8s.io/v1", kind: "Ingress" });

describe.concurrent("an application of Apache's API", () => {
  test("runs to ResourceReleased, with its objects owned by its driver and an Event for each state", async () => {
    const job = await jobs.submit("plain", "run=forever", {
      configMapSpecs: [{ name: "plain-extra", data: { a: "b" } }],
      driverServiceIngressList: [
        {
          serviceMetadata: { name: "plain-ui" },
          serviceSpec: { ports: [{ port: 80 }] },
          ingressMetadata: { name: "plain-ui" },
        },
      ],
    });
    await job.reaches("RunningHealthy");
    await job.hasPods(2);
    const { metadata } = job.current();
    const [driver] = job.pods("driver");
    for (const version of [job.stored.metadata, metadata]) expect(version.finalizers).toEqual([APPLICATION_FINALIZER]);
    expect(driver.metadata).toMatchObject({
      name: "plain-0-driver",
      ownerReferences: [{ uid: metadata.uid, blockOwnerDeletion: true }],
    });
    expect(job.pods().map((pod) => pod.metadata.labels["spark-operator-label"])).toEqual(
      [0, 1].map(() => metadata.labels["spark-operator-label"]),
    );
    const objects = [
      [CONFIG_MAPS, "plain-extra"],
      [CONFIG_MAPS, "plain-0-spark-drv-conf-map"],
      [SERVICES, "plain-0-driver-svc"],
      [SERVICES, "plain-ui"],
      [INGRESSES, "plain-ui"],
    ];
    const read = () => Promise.all(objects.map(([resource, name]) => kube.get(resource, { namespace, name })));
    for (const object of await read())
      expect(object.metadata.ownerReferences).toMatchObject([{ uid: driver.metadata.uid }]);
    expect(await kubectl("get", "-n", namespace, "sparkapplications.spark.apache.org", "plain")).toMatch(
      /CURRENT STATE +AGE +REASON\nplain +RunningHealthy/,
    );

    await tell(job.driverOf(0), "run=0");
    await job.reaches("ResourceReleased");
    expect(job.states()).toEqual([...STARTED, "Succeeded", "ResourceReleased"]);
    await job.hasPods(0);
    await eventually(async () => expect((await read()).filter(Boolean)).toEqual([]));
    await eventually(async () =>
      expect((await job.events()).map(({ reason }) => reason).sort()).toEqual(job.states().slice(1).sort()),
    );
  });

  test("lives beside a Kubeflow application of the same name", async () => {
    const kubeflowJobs = await watchJobs(kube, namespace);
    await kube.create(application(namespace, "twin"));
    const [job, twin] = [await jobs.submit("twin"), kubeflowJobs.job("twin")];
    await Promise.all([job.reaches("RunningHealthy"), twin.hasRunningExecutors(1)]);
    await kube.delete(APACHE_APPLICATIONS, job.target);
    await job.isGone();
    await job.hasPods(0);
    expect(twin.pods()).toHaveLength(2);
    expect(job.history().at(-1).status.currentState.currentStateSummary).toBe("ResourceReleased");
    kubeflowJobs.stop();
  });

  test("is checked at admission in either version, and takes Java's largest long", async () => {
    const older = { ...apacheApplication(namespace, "older", "run=0"), apiVersion: "spark.apache.org/v1beta1" };
    await expect(kube.create({ ...older, spec: { ...older.spec, deploymentMode: "ClientMode" } })).rejects.toThrow(
      /spec.deploymentMode: must be ClusterMode/,
    );
    await kube.create({ ...older, spec: { ...older.spec, suspend: true } });
    const patch =
      '{"spec":{"suspend":false,"applicationTolerations":{"restartConfig":{"maxRestartAttempts":9223372036854775807}}}}';
    await kubectl("patch", "-n", namespace, "sparkapplications.spark.apache.org/older", "--type=merge", "-p", patch);
    await jobs.job("older").reaches("ResourceReleased");
    expect(jobs.job("older").states()).toContain("Succeeded");
    expect(jobs.job("older").current().spec.applicationTolerations).toMatchObject({
      ttlAfterStopMillis: -1,
      restartConfig: { restartCounterResetMillis: -1 },
    });
  });

  test("restarts under fixed names until its cap, keeps the last driver, and goes after its time to live", async () => {
    const job = await jobs.submit("again", "run=200 exit=3", {
      sparkConf: { "spark.app.id": "again" },
      configMapSpecs: [{ name: "again-extra" }],
      ...tolerating({
        restartConfig: { restartPolicy: "OnFailure", maxRestartAttempts: 1, restartBackoffMillis: 100 },
        resourceRetainPolicy: "OnFailure",
      }),
    });
    const status = await job.reaches("TerminatedWithoutReleaseResources", 1);
    expect(status.currentAttemptSummary.attemptInfo).toEqual({
      id: 1,
      restartCounter: 1,
      failureRestartCounter: 1,
      schedulingFailureRestartCounter: 0,
    });
    expect([statesIn(status.previousAttemptSummary.stateTransitionHistory).at(-1), job.states()[0]]).toEqual([
      "Failed",
      "ScheduledToRestart",
    ]);
    expect(
      Object.values(status.stateTransitionHistory).at(-2).lastObservedDriverStatus.containerStatuses,
    ).toMatchObject([{ state: { terminated: { exitCode: 3 } } }]);
    expect([job.driversRun().length, job.attemptsOverlapped(), job.pods("driver").length]).toEqual([2, false, 1]);
    await eventually(async () => expect(await job.event("Failed")).toMatchObject({ type: "Warning", count: 2 }));

    await job.edit(tolerating({ ttlAfterStopMillis: 500 }));
    await job.isGone();
    await job.hasPods(0);
  });

  test("times out by a wake-up, and says what kept the driver", async () => {
    const job = await jobs.submit(
      "late",
      "wait=ImagePullBackOff",
      tolerating({ applicationTimeoutConfig: { driverStartTimeoutMillis: 3000 } }),
    );
    const { stateTransitionHistory } = await job.reaches("ResourceReleased");
    expect(job.states()).toEqual(["Submitted", "DriverRequested", "DriverStartTimedOut", "ResourceReleased"]);
    expect(stateTransitionHistory[2].message).toContain("driverStartTimeoutMillis (3000)");
  });

  test("follows its executors across the thresholds", async () => {
    const job = await jobs.submit("levels", "run=forever", {
      sparkConf: { "spark.executor.instances": "3" },
      ...tolerating({ instanceConfig: { initExecutors: 3, minExecutors: 2, maxExecutors: 3 } }),
    });
    await job.reaches("RunningHealthy");
    await job.hasPods(4);
    const [first, second] = job.pods("executor");
    await kube.delete(PODS, first.metadata);
    await job.reaches("RunningWithPartialCapacity");
    await kube.delete(PODS, second.metadata);
    await job.reaches("RunningWithBelowThresholdExecutors");
  });

  test.each([
    ["evicted", "evict start=500 run=0", {}, "DriverEvicted", /evicted/],
    [
      "refused",
      "run=0",
      { sparkConf: { "spark.kubernetes.authenticate.driver.serviceAccountName": "nobody" } },
      "SchedulingFailure",
      /nobody/,
    ],
    [
      "unrouted",
      "run=0",
      {
        driverHttpRouteList: [
          {
            serviceMetadata: { name: "unrouted" },
            serviceSpec: { ports: [{ port: 80 }] },
            httpRouteMetadata: { name: "ui" },
            httpRouteSpec: { parentRefs: [{ name: "g" }] },
          },
        ],
      },
      "SchedulingFailure",
      /does not serve gateway/,
    ],
  ])("that is %s says so and leaves no pod", async (name, script, spec, state, message) => {
    const job = await jobs.submit(name, script, spec);
    const { stateTransitionHistory } = await job.reaches("ResourceReleased");
    expect(Object.values(stateTransitionHistory).at(-2)).toMatchObject({
      currentStateSummary: state,
      message: expect.stringMatching(message),
    });
    await job.hasPods(0);
  });

  test("waits for what a deleted namesake's driver left, and does not fail on it", async () => {
    const holder = await kube.create({
      apiVersion: "v1",
      kind: "Pod",
      metadata: { namespace, name: "namesake-holder" },
      spec: { containers: [{ name: "main", image: "x" }] },
    });
    const ownerReferences = [{ apiVersion: "v1", kind: "Pod", name: holder.metadata.name, uid: holder.metadata.uid }];
    const name = "namesake-0-spark-drv-conf-map";
    await kube.create({
      apiVersion: "v1",
      kind: "ConfigMap",
      metadata: { namespace, name, ownerReferences, labels: { "spark.operator/spark-app-name": "namesake" } },
    });
    const job = await jobs.submit("namesake");
    await found(() => proxy.seen({ verb: "get", name }).length > 0);
    await kube.delete(PODS, holder.metadata);
    await job.reaches("RunningHealthy");
  });

  test("that Apache's operator left running is taken over with its pods", async () => {
    const job = await jobs.submit("adopted", "run=forever", { suspend: true });
    await job.isTold("SuspendHeld");
    const labels = { "spark.operator/spark-app-name": "adopted", "spark-role": "driver" };
    const ownerReferences = [
      { apiVersion: "spark.apache.org/v1", kind: "SparkApplication", name: "adopted", uid: job.current().metadata.uid },
    ];
    // Hidden from the operator until it looks as the other one would have left it.
    const blocked = proxy.rule({ verb: WRITES, name: "adopted", subresource: "status" }, { respond: { code: 503 } });
    const metadata = { ...job.driverOf(0), labels, ownerReferences, annotations: simulate("run=forever") };
    const pod = await kube.create({
      apiVersion: "v1",
      kind: "Pod",
      metadata,
      spec: { containers: [{ name: "spark", image: "x" }], restartPolicy: "Never" },
    });
    const entries = STARTED.map((currentStateSummary) => ({
      currentStateSummary,
      lastTransitionTime: new Date().toISOString(),
    }));
    const status = {
      currentState: entries.at(-1),
      stateTransitionHistory: { ...entries },
      currentAttemptSummary: { attemptInfo: { id: 0 } },
    };
    await kube.patch(APACHE_APPLICATIONS, job.target, { status }, { subresource: "status" });
    await job.edit({ suspend: false });
    blocked.remove();

    await eventually(() => expect(job.current().status.sparkshard?.driver?.uid).toBe(pod.metadata.uid));
    await tell(job.driverOf(0), "run=0");
    await job.reaches("ResourceReleased");
    expect([job.states(), job.driversRun()]).toEqual([
      [...STARTED, "Succeeded", "ResourceReleased"],
      [pod.metadata.uid],
    ]);
  });

  test("with a queue label runs unqueued, with a warning, when the integration is off", async () => {
    const job = await jobs.submit("unqueued", "run=0", {}, { "kueue.x-k8s.io/queue-name": "team" });
    await job.reaches("ResourceReleased");
    expect(await job.isTold("KueueDisabled")).toMatchObject({ type: "Warning" });
    expect(proxy.seen({ resource: "workloads" })).toEqual([]);
  });

  test("is held to a ResourceQuota when it would start, and counted in the metrics", async () => {
    const small = await operator.namespace();
    const metadata = { namespace: small, name: "quota" };
    await kube.create({ apiVersion: "v1", kind: "ResourceQuota", metadata, spec: { hard: { pods: "1" } } });
    await expect(kube.create(apacheApplication(small, "large"))).rejects.toThrow(/needs 2 of pods/);
    await kube.create(apacheApplication(small, "large", "run=0", { suspend: true }));
    const resume = () =>
      kube.patch(APACHE_APPLICATIONS, { namespace: small, name: "large" }, { spec: { suspend: false } });
    await expect(resume()).rejects.toThrow(/needs 2 of pods/);

    await kube.delete(resourceOf({ apiVersion: "v1", kind: "ResourceQuota" }), metadata);
    const successes = async () => (await scrape(operator.main))("spark_application_success_count");
    const before = await successes();
    await resume();
    await eventually(async () => expect(await successes()).toBeGreaterThan(before));
  });

  test("is in its namespace's metrics of usage, failures and waits, as are Kubeflow's kinds", async () => {
    const [spent, held] = await Promise.all([operator.namespace(), operator.namespace()]);
    const metric = async (name: string, labels: object) => (await scrape(operator.main))(name, labels);
    const { apiVersion, kind } = SCHEDULED_SPARK_APPLICATIONS;
    const template = application(held, "often", "wait=ImagePullBackOff").spec;
    const [often] = await Promise.all([
      kube.create({
        apiVersion,
        kind,
        metadata: { namespace: held, name: "often" },
        spec: { schedule: "@every 1s", concurrencyPolicy: "Forbid", template },
      }),
      kube.create(apacheApplication(held, "unpulled", "wait=ImagePullBackOff")),
      kube.create(apacheApplication(spent, "apache", "run=4000 oom")),
      // Its executors cause writes that change no state.
      kube.create(application(spent, "kubeflow", "run=4000 churn=500 oom")),
    ]);

    const failures = { namespace: spent, cause: "DriverOutOfMemory" };
    await eventually(async () => expect(await metric("sparkshard_attempts_failed_total", failures)).toBe(2));
    const lists = [APACHE_APPLICATIONS, SPARK_APPLICATIONS].map((api) => kube.list(api, { namespace: spent }));
    const [apache, kubeflow] = (await Promise.all(lists)).map(([{ status }]) => status.sparkshard.usage);
    for (const [name, field] of [
      ["sparkshard_cpu_core_seconds_total", "cpuCoreSeconds"],
      ["sparkshard_memory_gib_seconds_total", "memoryGibSeconds"],
    ]) {
      expect(Math.min(apache[field], kubeflow[field])).toBeGreaterThan(0.01);
      expect(await metric(name, { namespace: spent })).toBeCloseTo(apache[field] + kubeflow[field], 2);
    }

    const waits = { namespace: held, cause: "ImagePullBackOff" };
    await eventually(async () => expect(await metric("sparkshard_applications_blocked", waits)).toBe(2));
    expect(await metric("sparkshard_longest_blocked_seconds", waits)).toBeGreaterThanOrEqual(10);
    const overdue = () => metric("sparkshard_schedule_overdue_seconds", { namespace: held, schedule: "often" });
    expect(await overdue()).toBeGreaterThan(0);
    await kube.patch(SCHEDULED_SPARK_APPLICATIONS, often.metadata, { spec: { suspend: true } });
    await eventually(async () => expect(await overdue()).toBe(0));
  });

  test("loses our finalizer when its namespace is deselected", async () => {
    const other = await operator.namespace();
    await kube.create(apacheApplication(other, "left", "run=forever", { suspend: true }));
    const finalizers = async () =>
      (await kube.get(APACHE_APPLICATIONS, { namespace: other, name: "left" })).metadata.finalizers;
    await found(finalizers);
    await kube.patch(NAMESPACES, { name: other }, { metadata: { labels: { "test/operator": null } } });
    await eventually(async () => expect(await finalizers()).toBeUndefined());
  });
});

describe.concurrent("suspension", () => {
  const deletesOf = (name: string) => proxy.seen({ verb: "delete", resource: "pods", name: new RegExp(`^${name}-`) });

  test("from creation leaves no status and no driver, repeats one Event, and ends at once with attempt 0", async () => {
    const job = await jobs.submit("held", "run=forever", { suspend: true });
    await eventually(async () => expect((await job.event("SuspendHeld")).count).toBeGreaterThan(1));
    expect([job.current().status, job.podChanges(), (await job.events()).length]).toEqual([undefined, [], 1]);
    await job.edit({ suspend: false });
    await job.reaches("RunningHealthy", 0);
  });

  test("is stored before anything is deleted, and one patch edits and resumes under restartPolicy Never", async () => {
    const job = await jobs.submit("pause", "run=forever straggler stop=300");
    await job.reaches("RunningHealthy");
    await job.hasPods(2);
    const statesAtDelete = new Set();
    const stored = async () =>
      (await kube.get(APACHE_APPLICATIONS, job.target)).status.currentState.currentStateSummary;
    const rule = proxy.rule(
      { verb: "delete", name: /^pause-/ },
      { before: async () => statesAtDelete.add(await stored()) },
    );
    await job.edit({ suspend: true });
    const suspended = await job.reaches("Suspended");
    await eventually(() =>
      job.podChanges("executor").some(({ pod, gone }) => gone && pod.metadata.name.endsWith("-2")),
    );
    await job.hasPods(0);
    rule.remove();
    expect([...statesAtDelete]).toEqual(["Suspended"]);
    await consistently(() => expect(job.current().status).toEqual(suspended), { forMs: 500 });
    expect(await job.event("SuspendHeld")).toBeUndefined();

    await job.edit({ suspend: false, driverArgs: ["edited"] });
    const status = await job.reaches("RunningHealthy", 1);
    expect(status.currentAttemptSummary.attemptInfo.restartCounter).toBe(0);
    expect(statesIn(status.previousAttemptSummary.stateTransitionHistory)).toEqual([...STARTED, "Suspended"]);
    expect((await kube.get(PODS, job.driverOf(1))).spec.containers[0].args.at(-1)).toBe("edited");
    expect(job.attemptsOverlapped()).toBe(false);
    for (const reason of ["Suspended", "Submitted"]) expect(await job.isTold(reason)).toMatchObject({ type: "Normal" });
  });

  test.each([
    ["unwritten", { verb: "update", subresource: "status", name: "unwritten" }, 422, "StatusUpdateFailed"],
    ["unread", { verb: "get", name: "unread-0-driver" }, 503, undefined],
  ])("that is %s leaves the driver and is tried again", async (name, match, code, reason) => {
    const job = await jobs.submit(name);
    await job.reaches("RunningHealthy");
    const rule = proxy.rule(match, { respond: { code } });
    await job.edit({ suspend: true });
    await eventually(() => rule.hits > 1);
    if (reason) await job.isTold(reason);
    const warnings = (await job.events()).filter(({ type }) => type === "Warning").map(({ reason }) => reason);
    expect([job.state(), deletesOf(name), warnings[0]]).toEqual(["RunningHealthy", [], reason]);
    rule.remove();
    await job.reaches("Suspended");
  });

  test("whose release is refused warns and stays Suspended even when cleared; a failed resume is tried again", async () => {
    const job = await jobs.submit("denied");
    await job.reaches("RunningHealthy");
    const rule = proxy.rule({ verb: "delete", name: "denied-0-driver" }, { respond: { code: 403, body: "not today" } });
    await job.edit({ suspend: true });
    expect(await job.isTold("SuspendReleaseFailed")).toMatchObject({
      type: "Warning",
      message: expect.stringContaining("not today"),
    });
    await job.edit({ suspend: false });
    const hits = rule.hits;
    await eventually(() => rule.hits > hits);
    expect(job.state()).toBe("Suspended");
    const resume = proxy.rule({ verb: "update", name: "denied" }, { respond: { code: 500 }, times: 1 });
    rule.remove();
    await job.reaches("RunningHealthy", 1);
    expect([resume.hits, job.attemptsOverlapped()]).toEqual([1, false]);
  });

  test("waits for stuck pods until their deadline, then forces the driver and ignores the executor", async () => {
    const template = { podTemplateSpec: { spec: { terminationGracePeriodSeconds: 1 } } };
    const job = await jobs.submit("stuck", "run=forever stop=never", {
      sparkConf: scripted("executor", "stop=never"),
      driverSpec: template,
      executorSpec: template,
      ...tolerating({ applicationTimeoutConfig: { forceTerminationGracePeriodMillis: 2000 } }),
    });
    await job.reaches("RunningHealthy");
    const executor = await found(() => job.pods("executor").find(({ status }) => status.phase === "Running"));
    await job.edit({ suspend: true });
    await job.reaches("Suspended");
    await job.edit({
      suspend: false,
      sparkConf: { ...scripted("driver", "run=forever"), ...scripted("executor", "") },
    });
    const status = await job.reaches("RunningHealthy", 1);

    const { deletionTimestamp } = (await kube.get(PODS, executor.metadata)).metadata;
    const resumedAt = Date.parse(Object.values(status.stateTransitionHistory)[0].lastTransitionTime);
    expect(resumedAt).toBeGreaterThanOrEqual(Date.parse(deletionTimestamp) + 2000);
    const graces = deletesOf("stuck")
      .filter(({ name }) => name === "stuck-0-driver")
      .map(({ body }) => body.gracePeriodSeconds);
    expect([graces[0], graces.at(-1)]).toEqual([undefined, 0]);
    await tell(executor.metadata, "stop=0");
  });

  test("does not keep a held or a suspended application from being deleted", async () => {
    const [held, suspended] = await Promise.all([
      jobs.submit("drop-held", "run=0", { suspend: true }),
      jobs.submit("drop-suspended"),
    ]);
    await Promise.all([held.isTold("SuspendHeld"), suspended.reaches("RunningHealthy")]);
    await suspended.edit({ suspend: true });
    await suspended.reaches("Suspended");
    for (const job of [held, suspended]) {
      await kube.delete(APACHE_APPLICATIONS, job.target);
      await job.isGone();
    }
    await suspended.hasPods(0);
  });
});

test("uninstalling drops the finalizer from this operator's applications, and from no other's", async () => {
  const job = await jobs.submit("remains", "run=0", { suspend: true });
  await job.isTold("SuspendHeld");
  await operator.main.stop("SIGKILL");
  const settings = { operatorNamespace: operator.operatorNamespace, namespaces: [namespace], report() {} };
  await uninstall(kube, settings);
  const theirs = apacheApplication(namespace, "theirs");
  // The API server takes a moment to stop calling the webhooks.
  const body = { ...theirs, metadata: { ...theirs.metadata, finalizers: [APPLICATION_FINALIZER] } };
  const path = pathOf(APACHE_APPLICATIONS, { namespace });
  await eventually(() => kube.request({ method: "POST", path, query: { fieldManager: "another-operator" }, body }));
  await uninstall(kube, settings);
  const held = (await kube.list(APACHE_APPLICATIONS, { namespace })).filter(({ metadata }) => metadata.finalizers);
  await kube.patch(APACHE_APPLICATIONS, theirs.metadata, { metadata: { finalizers: null } });
  expect(held.map(({ metadata }) => metadata.name)).toEqual(["theirs"]);
});
