import { pino } from "pino";
import { afterAll, describe, expect, test } from "vitest";
import { scheduleFunction } from "../../functions/schedule/function.ts";
import { DRIVER_FINALIZER } from "../../lib/job/names.ts";
import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import { SCHEDULED_SPARK_APPLICATIONS } from "../../lib/kinds/schedule/names.ts";
import { NAMESPACES, PODS, resourceOf, SERVICES } from "../../lib/kube/resources.ts";
import { timestamp } from "../../lib/kube/time.ts";
import { SCHEDULED_APP_NAME_LABEL, SHARD_LABEL } from "../../lib/sharding/names.ts";
import { consistently, eventually, simulate, useCluster } from "../support/cluster.ts";
import { application, watchJobs } from "../support/jobs.ts";
import {
  LONG_AGO,
  ownedBy,
  SUBMISSION_ID,
  theirDriver,
  theirExecutor,
  theirStatus,
  withTheirDefaults,
} from "../support/kubeflow-leftovers.ts";
import { startOperator } from "../support/operator.ts";

const cluster = await useCluster();
const { kube, tell } = cluster;
const [operator, namespace, unmoved] = await Promise.all([
  startOperator(),
  cluster.namespace("moved"),
  cluster.namespace("unmoved"),
]);
const jobs = await watchJobs(kube, namespace);
afterAll(async () => {
  jobs.stop();
  await operator.stop();
});

async function store(object, status?: object) {
  const stored = await kube.create(object);
  return status ? kube.replace(resourceOf(object), { ...stored, status }, { subresource: "status" }) : stored;
}

/** One job as Kubeflow's operator left it. `driver` is the script of the pod that it had submitted. */
async function leave(name: string, state: string, { driver = "", spec = {}, status = {}, metadata = {} } = {}) {
  const manifest = application(namespace, name, "run=forever", spec);
  const stored = await store(
    { ...manifest, metadata: { ...manifest.metadata, ...metadata }, spec: withTheirDefaults(manifest.spec) },
    state ? theirStatus(name, state, status) : undefined,
  );
  const pod = driver ? await kube.create(theirDriver(stored, simulate(driver))) : undefined;
  if (pod) await eventually(async () => (await kube.get(PODS, pod.metadata)).status.phase !== "Pending");
  return { ...jobs.job(name), manifest, stored, driver: pod };
}

async function leaveRunning(name: string, spec = {}) {
  const job = await leave(name, "RUNNING", { driver: "run=forever", spec });
  const executor = await kube.create(theirExecutor(job.stored, job.driver, 1));
  const ui = await kube.create({
    apiVersion: "v1",
    kind: "Service",
    metadata: { namespace, name: `${name}-ui-svc`, ownerReferences: ownedBy(job.stored) },
    spec: { ports: [{ port: 4040 }] },
  });
  return { ...job, executor, ui };
}

/** A schedule with one finished run, whose next tick is `nextRun`. */
async function leaveSchedule(name: string, nextRun: number, within = namespace) {
  const template = application(namespace, name).spec;
  const schedule = await store(
    {
      apiVersion: SCHEDULED_SPARK_APPLICATIONS.apiVersion,
      kind: SCHEDULED_SPARK_APPLICATIONS.kind,
      metadata: { namespace: within, name },
      spec: { schedule: "@every 24h", concurrencyPolicy: "Allow", template },
    },
    { scheduleState: "Scheduled", lastRun: LONG_AGO, lastRunName: `${name}-1`, nextRun: timestamp(nextRun) },
  );
  const labels = { [SCHEDULED_APP_NAME_LABEL]: name };
  const metadata = { namespace: within, labels, ownerReferences: ownedBy(schedule, false) };
  await leave(`${name}-1`, "COMPLETED", { metadata });
  return {
    schedule,
    metadata,
    status: async () => (await kube.get(SCHEDULED_SPARK_APPLICATIONS, schedule.metadata)).status,
    runs: async () =>
      (
        await kube.list(SPARK_APPLICATIONS, { namespace: within, labelSelector: `${SCHEDULED_APP_NAME_LABEL}=${name}` })
      ).map(({ metadata }) => metadata.name),
  };
}

const WITH_SETTINGS = {
  volumes: [{ name: "data", emptyDir: {} }],
  executor: { env: [{ name: "REGION", value: "north" }], volumeMounts: [{ name: "data", mountPath: "/data" }] },
};
const RETRY_ONCE = { restartPolicy: { type: "OnFailure", onFailureRetries: 1, onFailureRetryInterval: 1 } };
const [anHourAgo, inAnHour] = [Date.now() - 3_600_000, Date.now() + 3_600_000];

const [running, scaling, edited, unrecorded, endedUnseen, completed, retrying, suspended, elsewhere, ...schedules] =
  await Promise.all([
    leaveRunning("running"),
    leaveRunning("scaling", WITH_SETTINGS),
    leaveRunning("edited"),
    leave("unrecorded", "PENDING_RERUN", { driver: "run=forever", spec: RETRY_ONCE }),
    leave("ended-unseen", "RUNNING", { driver: "run=0" }),
    leave("completed", "COMPLETED", { driver: "run=0", spec: RETRY_ONCE }),
    leave("retrying", "FAILING", { driver: "run=0 exit=1", spec: RETRY_ONCE }),
    leave("suspended", "SUSPENDED", { spec: { suspend: true } }),
    leave("elsewhere", "RUNNING", { driver: "run=forever", metadata: { namespace: unmoved } }),
    leaveSchedule("waiting", inAnHour),
    leaveSchedule("missed", anHourAgo),
    leaveSchedule("fired", anHourAgo),
  ]);
const [waiting, missed, fired] = schedules;
await leave("fired-2", "", { metadata: fired.metadata });

const serve = (labels) => kube.patch(NAMESPACES, { name: namespace }, { metadata: { labels } });
await serve(operator.namespaceLabels);

const ADOPTED = { sparkshard: expect.any(Object) };
const isUntouched = (job) => job.driversRun().length === 1 && job.podChanges().every(({ gone }) => !gone);

describe.concurrent("in a namespace taken over from Kubeflow's operator", () => {
  test("a running job keeps its pods and is followed to its end", async () => {
    await running.reaches("RUNNING", { ...ADOPTED, submissionID: SUBMISSION_ID, executionAttempts: 1 });
    await running.hasRunningExecutors(1);
    await eventually(() => {
      const shard = running.current().metadata.labels[SHARD_LABEL];
      expect(running.pods().map(({ metadata }) => metadata.labels[SHARD_LABEL])).toEqual([shard, shard]);
      expect(running.pods("driver")[0].metadata.finalizers).toEqual([DRIVER_FINALIZER]);
    });
    expect(isUntouched(running)).toBe(true);

    await tell(running.driverName, "run=0");
    await running.reaches("COMPLETED");
    expect(running.states()).toEqual(["RUNNING", "COMPLETED"]);
    expect(await kube.get(SERVICES, running.ui.metadata)).toBeUndefined();
  });

  test("a running driver's later executors get their settings", async () => {
    const executor = theirExecutor(scaling.stored, scaling.driver, 2);
    // The API server learns of the namespace's new label a moment after the patch.
    await eventually(async () => (await kube.create(executor, { dryRun: true })).spec.containers[0].env !== undefined);
    const { spec } = await kube.create(executor);
    expect(spec.volumes).toContainEqual(WITH_SETTINGS.volumes[0]);
    expect(spec.containers[0].env).toEqual(WITH_SETTINGS.executor.env);
    expect(spec.containers[0].volumeMounts).toContainEqual(WITH_SETTINGS.executor.volumeMounts[0]);
    await scaling.hasRunningExecutors(2);
  });

  test("an edit replaces the other operator's pods and Service with ours", async () => {
    await edited.reaches("RUNNING", ADOPTED);
    await edited.edit({ arguments: ["new"] });
    await edited.reaches("RUNNING", { sparkshard: { serial: 1 } });
    expect(edited.pods().map(({ metadata }) => metadata.uid)).not.toContain(edited.executor.metadata.uid);
    expect(edited.driversRun()).toHaveLength(2);
    expect(edited.attemptsOverlapped()).toBe(false);
    expect((await kube.get(SERVICES, edited.ui.metadata)).metadata.uid).not.toBe(edited.ui.metadata.uid);
  });

  test("a driver that was submitted and never recorded is kept", async () => {
    await unrecorded.reaches("RUNNING", { executionAttempts: 2, driverInfo: { podName: "unrecorded-driver" } });
    expect(isUntouched(unrecorded)).toBe(true);
  });

  test("a job that ended while no operator ran completes", async () => {
    await endedUnseen.reaches("COMPLETED", { executionAttempts: 1 });
    expect(isUntouched(endedUnseen)).toBe(true);
  });

  test("a finished job does not run again, even when its manifest replaces the stored defaults", async () => {
    await completed.reaches("COMPLETED", { ...ADOPTED, terminationTime: LONG_AGO });
    const replace = () =>
      kube.replace(SPARK_APPLICATIONS, { ...completed.manifest, metadata: completed.current().metadata });
    await eventually(replace);
    await completed.reaches("COMPLETED", { observedGeneration: 2 });
    expect(completed.current().spec.driver.cores).toBeUndefined();
    expect(completed.states()).toEqual(["COMPLETED"]);
    expect(isUntouched(completed)).toBe(true);
  });

  test("a failing job gets the retries that it had left, and no more", async () => {
    await retrying.reaches("RUNNING", { executionAttempts: 2 });
    await tell(retrying.driverName, "run=0 exit=1");
    await retrying.reaches("FAILED", { executionAttempts: 2 });
    expect(retrying.driversRun()).toHaveLength(2);
  });

  test("a suspended job waits until it is resumed", async () => {
    await suspended.reaches("SUSPENDED", ADOPTED);
    expect(suspended.pods()).toEqual([]);
    await suspended.edit({ suspend: false });
    await suspended.reaches("RUNNING", { executionAttempts: 2 });
  });

  test("a schedule keeps its next tick", async () => {
    await eventually(async () => expect(await waiting.status()).toMatchObject(ADOPTED));
    expect(await waiting.status()).toMatchObject({ nextRun: timestamp(inAnHour), lastRunName: "waiting-1" });
    expect(await waiting.runs()).toEqual(["waiting-1"]);
  });

  test("a tick that fell between the operators fires once", async () => {
    await eventually(async () => (await missed.status()).lastRunName !== "missed-1");
    const { lastRunName } = await missed.status();
    await jobs.job(lastRunName).reaches("RUNNING");
    expect(await missed.runs()).toEqual(["missed-1", lastRunName]);
  });

  test("a tick that fired and was never recorded does not fire again", async () => {
    await eventually(async () => expect(await fired.status()).toMatchObject({ lastRunName: "fired-2" }));
    await jobs.job("fired-2").reaches("RUNNING");
    expect(await fired.runs()).toEqual(["fired-1", "fired-2"]);
  });

  test("nor does it when the relay shows the schedule before its runs", async () => {
    const early = await leaveSchedule("early", anHourAgo, unmoved);
    await leave("early-2", "", { metadata: early.metadata });
    const snapshot = { namespace: unmoved, name: "early", object: early.schedule, dependents: {} };
    const context = { log: pino({ level: "silent" }), reply: { outdated: [], changes: [] } };
    await scheduleFunction(kube, "nanos")(snapshot, context);
    expect(await early.runs()).toEqual(["early-1", "early-2"]);
    expect(await early.status()).toMatchObject({ lastRunName: "early-2" });
  });
});

describe("afterwards", () => {
  test("a namespace that has not moved is as it was", async () => {
    expect(await kube.get(SPARK_APPLICATIONS, elsewhere.stored.metadata)).toEqual(elsewhere.stored);
    const { labels, finalizers } = (await kube.get(PODS, elsewhere.driver.metadata)).metadata;
    expect({ labels, finalizers }).toEqual({ labels: elsewhere.driver.metadata.labels });
  });

  test("a namespace that moves back keeps its pods, and can be taken over again", async () => {
    const driver = () => suspended.pods("driver")[0].metadata;
    await eventually(() => expect(driver().finalizers).toEqual([DRIVER_FINALIZER]));
    await serve({ "test/operator": null });
    await eventually(() => expect(driver().finalizers).toBeUndefined());

    // Kubeflow's operator drops what it does not know whenever it writes status.
    const { sparkshard, conditions, observedGeneration, ...status } = suspended.current().status;
    await eventually(() =>
      kube.replace(SPARK_APPLICATIONS, { ...suspended.current(), status }, { subresource: "status" }),
    );
    await eventually(() => suspended.current().status.sparkshard === undefined);
    await consistently(() => suspended.current().status.sparkshard === undefined, { forMs: 500 });

    await serve(operator.namespaceLabels);
    await suspended.reaches("RUNNING", { sparkshard: { serial: sparkshard.serial, driver: sparkshard.driver } });
    expect(isUntouched(suspended)).toBe(true);
  });
});
