import { afterAll, describe, expect, type TestContext, test } from "vitest";
import { APPLICATION_FINALIZER } from "../../lib/kinds/apache-application/names.ts";
import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import { SCHEDULED_SPARK_APPLICATIONS } from "../../lib/kinds/schedule/names.ts";
import { CRDS, EVENTS, PODS, pathOf, resourceOf, SERVICES } from "../../lib/kube/resources.ts";
import { apacheApplication, watchApacheJobs } from "../support/apache.ts";
import { consistently, eventually, found, useCluster } from "../support/cluster.ts";
import { application, watchJobs } from "../support/jobs.ts";
import { neighbours } from "../support/neighbours.ts";
import { startOperator } from "../support/operator.ts";

const { kube, tell } = await useCluster();
const operator = await startOperator({
  args: ["--apis=kubeflow,apache", "--enable-batch-scheduler", '--default-spark-conf={"spark.driver.memory":"2g"}'],
});
afterAll(() => operator.stop());

async function setUp({ onTestFinished }: TestContext) {
  const namespace = await operator.namespace();
  const [kubeflow, apache] = await Promise.all([watchJobs(kube, namespace), watchApacheJobs(kube, namespace)]);
  onTestFinished(() => [kubeflow, apache].forEach((jobs) => void jobs.stop()));
  const add = async (kind: string, operation: string, resource: string, ...more: unknown[]) => {
    const remove = await neighbours(kube)[kind]({ namespace, operations: [operation], resources: [resource] }, ...more);
    onTestFinished(remove);
    return remove;
  };
  return { namespace, kubeflow, apache, add };
}

const diagnosisOf = (job) => job.current()?.status?.sparkshard?.diagnosis;
const blockedOf = (object) => object?.status?.conditions?.find(({ type }) => type === "Blocked");
const isBlocked = (job, reason: string, message: RegExp) =>
  eventually(() => expect(blockedOf(job.current())).toMatchObject({ reason, message: expect.stringMatching(message) }));
const isClear = (job) => eventually(() => expect(blockedOf(job.current())).toBeUndefined());
const eventsOf = async (job, reason: string) => (await job.events()).filter((event) => event.reason === reason);
const apacheLimit = (driverStartTimeoutMillis: number) => ({
  applicationTolerations: { applicationTimeoutConfig: { driverStartTimeoutMillis } },
});

describe.concurrent("beside another party's admission", () => {
  test("the start deadline holds while our finalizer is refused", async (context) => {
    const { namespace, apache, add } = await setUp(context);
    await add("deadWebhook", "UPDATE", "sparkapplications");
    // Admission leaves a finalizer that is there already, so the function must claim it.
    const manifest = apacheApplication(namespace, "job", "run=0", apacheLimit(4000));
    await kube.create({ ...manifest, metadata: { ...manifest.metadata, finalizers: [APPLICATION_FINALIZER] } });
    const job = apache.job("job");
    await job.reaches("ResourceReleased");
    expect(job.states()).toContain("DriverStartTimedOut");
  });

  test("a dead pod webhook is quoted, with no state and one Event, until the deadline or its end", async (context) => {
    const { kubeflow, apache, add } = await setUp(context);
    const remove = await add("deadWebhook", "CREATE", "pods");
    const waiting = [await kubeflow.submit("waits", "run=0"), await apache.submit("waits-too", "run=0")];
    const late = await kubeflow.submit("late", "run=0", { startDeadlineSeconds: 8 });
    const lateToo = await apache.submit("late-too", "run=0", apacheLimit(8000));

    for (const job of waiting) {
      await isBlocked(job, "SubmissionBlocked", /^Cannot create the driver pod: .*failed calling webhook.*"absent"/);
      expect(diagnosisOf(job)).toMatchObject({ cause: "SubmissionBlocked", blame: "Infrastructure" });
      await eventually(async () => (await eventsOf(job, "SubmissionBlocked")).at(0)?.count > 1);
      expect(await eventsOf(job, "SubmissionBlocked")).toHaveLength(1);
      expect(Object.keys(job.current().status).filter((key) => key.endsWith("State"))).toEqual([]);
    }
    expect((await late.reaches("FAILED")).applicationState.errorMessage).toMatch(
      /start deadline.*failed calling webhook/,
    );
    await lateToo.reaches("ResourceReleased");
    expect(lateToo.states()).toEqual(["Submitted", "DriverStartTimedOut", "ResourceReleased"]);

    await remove();
    await waiting[0].reaches("COMPLETED", { submissionAttempts: 1 });
    await waiting[1].reaches("ResourceReleased");
    for (const job of waiting) expect([blockedOf(job.current()), diagnosisOf(job)]).toEqual([undefined, undefined]);
  });

  test("a pod webhook that hangs is reported before it answers", async (context) => {
    const { kubeflow, add } = await setUp(context);
    let answer: () => void;
    const answered = new Promise<void>((resolve) => (answer = resolve));
    await add("webhook", "CREATE", "pods", () => answered);
    const job = await kubeflow.submit("job", "run=0");
    await isBlocked(job, "SubmissionBlocked", /has not answered/);
    answer();
    await job.reaches("COMPLETED", { submissionAttempts: 1 });
    await isClear(job);
  });

  test("a policy that refuses pod updates is quoted, and is not taken for a replaced pod", async (context) => {
    const { kubeflow, apache, add } = await setUp(context);
    const [ending, deleted] = [await kubeflow.submit("ending"), await kubeflow.submit("deleted")];
    await Promise.all([ending.hasRunningExecutors(1), deleted.hasRunningExecutors(1)]);
    const remove = await add("refusingPolicy", "UPDATE", "pods", "containers must not run as UID 0");
    const gated = [await kubeflow.submit("uid-backfill", "run=0"), await apache.submit("gated", "run=0")];
    const late = await kubeflow.submit("late", "run=0", { startDeadlineSeconds: 7 });

    await kube.delete(SPARK_APPLICATIONS, deleted);
    await eventually(() => deleted.pods("driver")[0].status.phase === "Failed");
    await kube.delete(PODS, { namespace: ending.namespace, name: "ending-driver" });
    expect((await ending.reaches("FAILED")).applicationState.errorMessage).toMatch(/DriverDeleted/);
    await isBlocked(ending, "StepFailing", /remove the finalizer .* must not run as UID 0/);
    await eventually(() => expect(ending.pods("executor")).toEqual([]));
    for (const job of gated) await isBlocked(job, "SubmissionBlocked", /scheduling gate: .* must not run as UID 0/);
    expect((await late.reaches("FAILED")).applicationState.errorMessage).toMatch(/start deadline/);

    await remove();
    await gated[0].reaches("COMPLETED", { executionAttempts: 1 });
    await gated[1].reaches("ResourceReleased");
    await isClear(ending);
    await eventually(() => expect([...ending.pods(), ...deleted.pods(), ...late.pods()]).toEqual([]));
  });

  test("another controller's scheduling gate is named", async (context) => {
    const { kubeflow, apache } = await setUp(context);
    const template = { spec: { schedulingGates: [{ name: "example.test/budget" }] } };
    const jobs = [
      await kubeflow.submit("job", "run=forever", { driver: { template } }),
      await apache.submit("job", "run=forever", { driverSpec: { podTemplateSpec: template } }),
    ];
    for (const job of jobs) await isBlocked(job, "SchedulingGated", /example.test\/budget/);
    for (const job of jobs) await kube.patch(PODS, job.pods("driver")[0].metadata, { spec: { schedulingGates: null } });
    for (const job of jobs) await isClear(job);
  });

  test("a UI Service that cannot be created holds up neither the driver nor its outcome", async (context) => {
    const { kubeflow, namespace, add } = await setUp(context);
    let hangs = true;
    const isUi = ({ metadata }) => metadata.name.endsWith("-ui-svc");
    await add("webhook", "CREATE", "services", async (service) => {
      if (isUi(service)) await eventually(() => !hangs);
    });
    const [short, long] = [await kubeflow.submit("short", "run=0"), await kubeflow.submit("long")];
    await Promise.all([short.reaches("COMPLETED"), long.reaches("RUNNING")]);
    await isBlocked(long, "StepFailing", /Services and Ingresses of the UI/);
    expect((await kube.list(SERVICES, { namespace })).filter(isUi)).toEqual([]);
    await kube.delete(SPARK_APPLICATIONS, short);
    hangs = false;
    await long.reaches("RUNNING", {
      driverInfo: { webUIServiceName: "long-ui-svc", webUIAddress: expect.any(String) },
    });
    await isClear(long);
  });

  test("a PodGroup exists before its driver is created, and goes with the attempt", async (context) => {
    const { kubeflow, namespace, add } = await setUp(context);
    const [group, version, kind] = ["scheduling.volcano.sh", "v1beta1", "PodGroup"];
    const groups = resourceOf({ apiVersion: `${group}/${version}`, kind });
    const openAPIV3Schema = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
    const versions = [{ name: version, served: true, storage: true, schema: { openAPIV3Schema } }];
    const spec = { group, scope: "Namespaced", names: { kind, plural: groups.plural }, versions };
    const metadata = { name: `${groups.plural}.${group}` };
    await kube.apply({ apiVersion: CRDS.apiVersion, kind: CRDS.kind, metadata, spec });
    context.onTestFinished(() => kube.delete(CRDS, metadata));
    await eventually(() => kube.list(groups, { namespace }));
    await add("webhook", "CREATE", "pods", async ({ metadata: { annotations } }) => {
      const name = annotations["scheduling.k8s.io/group-name"];
      return (await kube.get(groups, { namespace, name })) ? undefined : "no PodGroup";
    });

    const job = await kubeflow.submit("gang", "run=0", { batchScheduler: "volcano" });
    await job.reaches("SUBMITTED", { submissionAttempts: 1 });
    await job.edit({ suspend: true });
    await job.reaches("SUSPENDED");
    expect(await kube.list(groups, { namespace })).toEqual([]);
  });

  test("a submission that is refused again and again raises the count of one Event", async (context) => {
    const { kubeflow, add } = await setUp(context);
    await add("refusingPolicy", "CREATE", "pods", "not yet ready to handle request");
    const restartPolicy = { type: "OnFailure", onSubmissionFailureRetries: 2, onSubmissionFailureRetryInterval: 1 };
    const job = await kubeflow.submit("job", "run=0", { restartPolicy });
    await job.reaches("FAILED", { submissionAttempts: 3 });
    await eventually(async () =>
      expect(await eventsOf(job, "SparkApplicationSubmissionFailed")).toMatchObject([{ count: 3 }]),
    );
  });

  test("a schedule names the run that keeps it waiting, and a run that cannot be created", async (context) => {
    const { namespace, add } = await setUp(context);
    const { apiVersion, kind } = SCHEDULED_SPARK_APPLICATIONS;
    const { spec: template } = application(namespace, "", "wait=ImagePullBackOff");
    const spec = { schedule: "@every 1s", concurrencyPolicy: "Forbid", template };
    const { metadata } = await kube.create({ apiVersion, kind, metadata: { namespace, name: "nightly" }, spec });
    const read = () => kube.get(SCHEDULED_SPARK_APPLICATIONS, metadata);
    const { status } = await found(async () => blockedOf(await read()) && read());
    expect(status.sparkshard.diagnosis).toMatchObject({ cause: "ScheduleBlocked", since: status.nextRun });
    expect(status.sparkshard.diagnosis.summary).toContain(`waits for ${status.lastRunName}`);

    const remove = await add("deadWebhook", "CREATE", "sparkapplications");
    await kube.delete(SPARK_APPLICATIONS, { namespace, name: status.lastRunName });
    await eventually(async () =>
      expect(blockedOf(await read())?.message).toMatch(/^Cannot create the run: .*"absent"/),
    );
    await remove();
    await eventually(async () => (await read()).status.lastRunName !== status.lastRunName);
    const events = await kube.list(EVENTS, { namespace, fieldSelector: "involvedObject.name=nightly" });
    expect(events.map(({ reason }) => reason)).toEqual(["ScheduleBlocked", "StepFailing"]);
  });
});

describe.concurrent("an outcome", () => {
  test("is a failure for an evicted driver that exits with 0", async (context) => {
    const { kubeflow, apache, namespace } = await setUp(context);
    const jobs = [
      await kubeflow.submit("job", "run=forever stopExit=0"),
      await apache.submit("job", "run=forever stopExit=0"),
    ];
    await Promise.all([jobs[0].reaches("RUNNING"), jobs[1].reaches("RunningHealthy")]);
    for (const { name } of jobs.map((job) => job.pods("driver")[0].metadata)) {
      const body = { apiVersion: "policy/v1", kind: "Eviction", metadata: { namespace, name } };
      await kube.request({ method: "POST", path: pathOf(PODS, { namespace, name }, "eviction"), body });
    }
    expect((await jobs[0].reaches("FAILED")).applicationState.errorMessage).toMatch(/EvictionByEvictionAPI/);
    await jobs[1].reaches("ResourceReleased");
    expect(jobs[1].states().at(-2)).toBe("Failed");
  });

  test("leaves a sidecar its time, and stops it after sidecar-timeout", async (context) => {
    const { kubeflow, namespace } = await setUp(context);
    const driver = { sidecars: [{ name: "shipper", image: "shipper" }], terminationGracePeriodSeconds: 1 };
    const job = await kubeflow.submit("job", "run=0 sidecar=forever", { driver });
    await job.reaches("COMPLETED");
    await consistently(() => job.pods("driver")[0].spec.activeDeadlineSeconds === undefined, { forMs: 2000 });
    const annotations = { "sparkshard.io/sidecar-timeout": "1s" };
    await kube.patch(SPARK_APPLICATIONS, { namespace, name: "job" }, { metadata: { annotations } });
    await eventually(() => job.pods("driver")[0].status.phase === "Failed");
    expect(job.states().at(-1)).toBe("COMPLETED");
  });
});

describe.concurrent("an edit", () => {
  test("whose driver would be refused leaves the job running until it would not", async (context) => {
    const { kubeflow, namespace } = await setUp(context);
    const job = await kubeflow.submit("stream");
    await job.reaches("RUNNING");
    await job.edit({ driver: { serviceAccount: "sprak" } });
    await isBlocked(job, "EditRefused", /serviceaccount "sprak" not found/);
    expect([job.states(), job.driversRun().length]).toEqual([["SUBMITTED", "RUNNING"], 1]);

    await kube.create({ apiVersion: "v1", kind: "ServiceAccount", metadata: { namespace, name: "sprak" } });
    await job.reaches("RUNNING", { sparkshard: { serial: 2 } });
    await isClear(job);
    await tell(job.driverName, "run=0");
    const { conditions } = await job.reaches("COMPLETED");
    expect(conditions.map(({ reason }) => reason)).not.toContain("Invalidating");
  });

  test("that is refused does not replace the job's success", async (context) => {
    const { kubeflow } = await setUp(context);
    const job = await kubeflow.submit("job");
    await job.reaches("RUNNING");
    await job.edit({ driver: { serviceAccount: "sprak" } });
    await isBlocked(job, "EditRefused", /sprak/);
    await tell(job.driverName, "run=0");
    await job.reaches("COMPLETED");
    await isBlocked(job, "EditRefused", /sprak/);
    await consistently(() => expect(job.states().at(-1)).toBe("COMPLETED"), { forMs: 1500 });
    await job.edit({ driver: { serviceAccount: null }, arguments: ["again"] });
    await job.reaches("RUNNING", { sparkshard: { serial: 2 } });
  });

  test("goes ahead under a quota that its own pods fill, but not one that it could never fit", async (context) => {
    const { kubeflow, namespace } = await setUp(context);
    const spec = { hard: { "requests.cpu": "20m" } };
    const quota = await kube.create({
      apiVersion: "v1",
      kind: "ResourceQuota",
      metadata: { namespace, name: "cpu" },
      spec,
    });
    const used = async () => (await kube.get(resourceOf(quota), quota.metadata)).status?.used?.["requests.cpu"];
    await found(used);
    const job = await kubeflow.submit("job");
    await job.hasRunningExecutors(1);
    await job.edit({ driver: { coreRequest: "30m" } });
    await isBlocked(job, "EditRefused", /exceeded quota/);
    await job.edit({ driver: { coreRequest: "9m" } });
    await eventually(() => job.states().includes("INVALIDATING"));
  });

  test("that states Spark's default against the operator's restarts the job", async (context) => {
    const { kubeflow } = await setUp(context);
    const job = await kubeflow.submit("job");
    await job.reaches("RUNNING");
    const memory = () => job.pods("driver")[0].spec.containers[0].resources.requests.memory;
    expect(memory()).toBe("2432Mi");
    await job.edit({ driver: { memory: "1g" } });
    await job.reaches("RUNNING", { sparkshard: { serial: 2 } });
    expect(memory()).toBe("1408Mi");
  });
});

describe.concurrent("after a restore", () => {
  const withoutIdentity = ({ uid, resourceVersion, ownerReferences, managedFields, finalizers, ...metadata }) =>
    metadata;

  test("that writes a finished status late, the driver that started meanwhile is stopped", async (context) => {
    const { kubeflow } = await setUp(context);
    const job = await kubeflow.submit("job", "run=0");
    const status = await job.reaches("COMPLETED");
    await kube.delete(SPARK_APPLICATIONS, job);
    await eventually(() => job.pods().length === 0);
    await kubeflow.submit("job");
    await job.hasRunningExecutors(1);
    const { spec } = job.current();
    const saved = {
      ...status,
      sparkshard: { ...status.sparkshard, fingerprint: job.current().status.sparkshard.fingerprint },
    };
    await kube.patch(SPARK_APPLICATIONS, job, [{ op: "replace", path: "/status", value: saved }], {
      subresource: "status",
    });
    await eventually(() => expect(job.pods()).toEqual([]));
    expect(job.current()).toMatchObject({ spec, status: { applicationState: { state: "COMPLETED" } } });
  });

  test("a copy of the driver is removed, and the job starts with one of its own", async (context) => {
    const { kubeflow } = await setUp(context);
    const job = await kubeflow.submit("job");
    await job.reaches("RUNNING");
    const [{ metadata, spec }] = job.pods("driver");
    await kube.delete(SPARK_APPLICATIONS, job);
    await eventually(() => job.pods().length === 0);
    const copy = await kube.create({ apiVersion: "v1", kind: "Pod", metadata: withoutIdentity(metadata), spec });
    await kubeflow.submit("job");
    const { sparkshard } = await job.reaches("RUNNING", {
      submissionAttempts: 1,
      sparkshard: { driver: { uid: expect.not.stringContaining(metadata.uid) } },
    });
    expect(job.pods("driver").map((pod) => pod.metadata.uid)).toEqual([sparkshard.driver.uid]);
    expect(sparkshard.driver.uid).not.toBe(copy.metadata.uid);
  });
});
