import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import {
  AUTOSCALERS,
  CLUSTER_FINALIZER,
  DISRUPTION_BUDGETS,
  NETWORK_POLICIES,
  SPARK_CLUSTERS,
  STATEFUL_SETS,
} from "../../../lib/kinds/spark-cluster/names.ts";
import { NAMESPACES, PODS, resourceOf, SERVICES } from "../../../lib/kube/resources.ts";
import { QUEUE_LABEL, RESOURCE_FLAVORS, WORKLOADS } from "../../../lib/kueue/names.ts";
import { SHARD_LABEL } from "../../../lib/sharding/names.ts";
import { BUNDLE, consistently, eventually, found, simulate, useCluster } from "../../support/cluster.ts";
import { application, watchJobs } from "../../support/jobs.ts";
import { playKueue } from "../../support/kueue.ts";
import { scrape } from "../../support/metrics.ts";
import { startOperator } from "../../support/operator.ts";
import { startProxy } from "../../support/proxy.ts";
import { apacheObjects, clusterAt, sparkCluster, templated, workers } from "../../support/spark-cluster.ts";

const { kube, kubeconfig, kubectl, namespace: unservedNamespace } = await useCluster();
const kueue = await playKueue(kube);
const proxy = await startProxy(kubeconfig);
const operator = await startOperator({ kubeconfig: proxy.kubeconfig, args: ["--apis=apache", "--kueue"] });
const namespace = await operator.namespace();
const flavor = { name: namespace };
const ZONE = { "topology.kubernetes.io/zone": "zone-a" };
await kube.create({ ...RESOURCE_FLAVORS, plural: undefined, metadata: flavor, spec: { nodeLabels: ZONE } });
afterAll(async () => {
  await operator.stop();
  await Promise.all([kube.delete(RESOURCE_FLAVORS, flavor), proxy.stop()]);
});

const PATIENCE = { timeoutMs: 50_000 };
async function create(name: string, spec?: object, labels?: object, where = namespace) {
  await kube.create(sparkCluster(where, name, spec, labels));
  return clusterAt(kube, where, name, PATIENCE);
}
const queue = (name: string, spec?: object) => create(name, spec, { [QUEUE_LABEL]: "team" });
async function runQueued(name: string) {
  const cluster = await queue(name);
  await kueue.admit(cluster.workload, flavor.name);
  await cluster.isReady();
  return cluster;
}
const isGone = (resource, name) => eventually(async () => (await kube.get(resource, name)) === undefined, PATIENCE);

describe.concurrent("a cluster", { timeout: 120_000 }, () => {
  test("gets Apache's objects and states, says what is ready, and is then left alone", async () => {
    const cluster = await create("plain", workers(2, 2, 3));
    await cluster.isReady(2);
    expect(await cluster.states()).toEqual(["Submitted", "RunningHealthy"]);
    expect((await cluster.condition("WorkersReady")).message).toBe("2 of 2 workers are ready.");
    const { metadata } = await cluster.get();
    const parts = {
      "master-svc": SERVICES,
      worker: NETWORK_POLICIES,
      "worker-hpa": AUTOSCALERS,
      "worker-pdb": DISRUPTION_BUDGETS,
    };
    for (const [suffix, resource] of [...Object.entries(parts), ["worker-0", PODS]]) {
      const { labels } = (await kube.get(resource, cluster.part(suffix))).metadata;
      expect(labels[SHARD_LABEL]).toBe(metadata.labels[SHARD_LABEL]);
    }
    expect(await kubectl("get", "sparkcluster", "plain", `-n=${namespace}`)).toMatch(/RunningHealthy +\w+ +True +2/);
    expect((await scrape(operator.main))("sparkshard_cluster_workers", { cluster: "plain", ready: "true" })).toBe(2);

    const writes = [];
    proxy.rule(({ verb, name }) => name?.startsWith("plain") && verb !== "get", {
      before: async (request) => writes.push(request),
    });
    await kube.patch(SPARK_CLUSTERS, cluster.target, { metadata: { annotations: { touched: "yes" } } });
    await consistently(() => expect(writes).toEqual([]));
    await kube.delete(SPARK_CLUSTERS, cluster.target);
    await cluster.hasPods(0);
  });

  test("is refused with every error at once", async () => {
    const spec = { ...workers(1, 0, 2), ...templated("worker", { containers: [{ name: "sidecar" }] }) };
    const refusal = await create("x".repeat(46), spec).catch((error) => error.message);
    for (const text of ["metadata.name", "instanceConfig.minWorkers", "in container sidecar, image is required"]) {
      expect(refusal).toContain(text);
    }
  });

  test("follows edits and is repaired, but stays as kubectl scaled it", async () => {
    const cluster = await create("edited");
    await cluster.isReady();
    const first = await cluster.podUids();
    await kubectl("scale", "statefulset/edited-worker", "--replicas=3", `-n=${namespace}`);
    await cluster.isReady(3);
    await cluster.edit(workers(2, 1, 4));
    await cluster.isReady(2);
    await found(() => kube.get(AUTOSCALERS, cluster.part("worker-hpa")));
    expect(await cluster.podUids()).toEqual(expect.arrayContaining(first));

    await kube.delete(SERVICES, cluster.part("master-svc"));
    await found(() => kube.get(SERVICES, cluster.part("master-svc")));
    await kubectl("scale", "statefulset/edited-worker", "--replicas=3", `-n=${namespace}`);
    await cluster.edit({ sparkConf: { "spark.kubernetes.container.image": "other:{{SPARK_VERSION}}" } });
    await cluster.isReady(3);
    expect((await cluster.pods()).map(({ spec }) => spec.containers[0].image)).toEqual(Array(4).fill("other:4.0.1"));
    await cluster.edit(workers(2));
    await isGone(AUTOSCALERS, cluster.part("worker-hpa"));
  });

  test("is held, suspended and resumed", async () => {
    const cluster = await create("paused", { suspend: true });
    await cluster.isTold("SuspendHeld");
    expect([(await cluster.get()).status, await cluster.statefulSet("master")]).toEqual([undefined, undefined]);
    await cluster.edit({ suspend: false });
    await cluster.isReady();
    await cluster.edit({ suspend: true });
    await cluster.reaches("Suspended");
    await cluster.hasPods(0);
    await isGone(DISRUPTION_BUDGETS, cluster.part("worker-pdb"));
    expect(await kube.get(SERVICES, cluster.part("master-svc"))).toBeDefined();
    await cluster.edit({ suspend: false, ...workers(2) });
    await cluster.isReady(2);
    expect(Object.keys((await cluster.get()).status.stateTransitionHistory)).toEqual(["3", "4"]);
  });

  test("answers to the commands", async () => {
    const cluster = await create("commanded");
    const sparkshard = async (...args: string[]) =>
      (await promisify(execFile)(process.execPath, [BUNDLE, ...args, `--kubeconfig=${kubeconfig}`, "-n", namespace]))
        .stdout;
    await cluster.isReady();
    const [list, why, logs] = await Promise.all([
      sparkshard("list"),
      sparkshard("why", "commanded"),
      sparkshard("logs", "commanded"),
    ]);
    expect(list).toMatch(/commanded .*Running/);
    expect(why).toContain("1 of 1 workers are ready");
    expect(logs).toContain("Simulated container master started");
    await expect(sparkshard("wait", "commanded", "--timeout=100ms")).rejects.toMatchObject({ code: 2 });
    await sparkshard("suspend", "commanded");
    await cluster.hasPods(0);
    await sparkshard("resume", "commanded");
    await cluster.isReady();
  });

  test("fails on an object that is not valid, keeps no pod, and recovers with its spec", async () => {
    const cluster = await create("mended", { workerSpec: { statefulSetSpec: { minReadySeconds: -1 } } });
    await cluster.isBlocked("SubmissionFailed", "minReadySeconds");
    await isGone(STATEFUL_SETS, cluster.part("master"));
    expect(await cluster.states()).toEqual(["Submitted", "SchedulingFailure", "Failed"]);
    await cluster.edit({ workerSpec: null });
    await cluster.isReady();
    expect((await cluster.get()).status.sparkshard.diagnosis).toBeUndefined();
  });

  test("leaves another's Service alone, and starts once that is gone", async () => {
    const metadata = { namespace, name: "taken-master-svc" };
    const theirs = await kube.create({ apiVersion: "v1", kind: "Service", metadata, spec: { ports: [{ port: 1 }] } });
    const cluster = await create("taken");
    await cluster.isBlocked("SubmissionBlocked", "Service taken-master-svc exists and is not this SparkCluster's");
    expect(await kube.get(SERVICES, metadata)).toEqual(theirs);
    await kube.delete(SERVICES, metadata);
    await cluster.isReady();
  });

  test("says why its workers do not start", async () => {
    const cluster = await create(
      "pulling",
      templated("worker", {}, { annotations: simulate("wait=ImagePullBackOff") }),
    );
    await cluster.isBlocked("ImagePullBackOff", "Pod pulling-worker-0 has not started");
    expect((await cluster.condition("MasterReady")).status).toBe("True");
    await cluster.edit({ workerSpec: null });
    await cluster.isReady();
    await eventually(async () => (await cluster.condition("Blocked")) === undefined);
  });

  test("says why its pods cannot be created", async () => {
    const cluster = await create("refused", templated("master", { serviceAccountName: "absent" }));
    await cluster.isBlocked("FailedCreate", 'serviceaccount "absent" not found');
  });

  test("is taken over from Apache's operator with no pod restarted", async () => {
    const theirs = await unservedNamespace("apache");
    const manifest = sparkCluster(theirs, "old", workers(2));
    const stored = await kube.create({
      ...manifest,
      metadata: { ...manifest.metadata, finalizers: [CLUSTER_FINALIZER] },
    });
    const history = ["Submitted", "RunningHealthy"].map((currentStateSummary) => ({
      currentStateSummary,
      lastTransitionTime: "2026-01-01T00:00:00.123456Z",
    }));
    const status = { currentState: history[1], stateTransitionHistory: { ...history } };
    await kube.patch(SPARK_CLUSTERS, stored.metadata, { status }, { subresource: "status" });
    const objects = await Promise.all(apacheObjects(stored).map((object) => kube.create(object)));
    const cluster = clusterAt(kube, theirs, "old", PATIENCE);
    await cluster.hasPods(3);
    const uids = await cluster.podUids();

    await kube.patch(NAMESPACES, { name: theirs }, { metadata: { labels: operator.namespaceLabels } });
    await cluster.isReady(2);
    for (const object of objects)
      expect((await kube.get(resourceOf(object), object.metadata)).spec).toEqual(object.spec);
    expect(await cluster.states()).toEqual(["Submitted", "RunningHealthy"]);
    const neighbour = await create("new", {}, {}, theirs);
    await cluster.edit(workers(3));
    await Promise.all([cluster.isReady(3), neighbour.isReady(1)]);
    expect(await cluster.podUids()).toEqual(expect.arrayContaining(uids));

    await cluster.edit({ sparkConf: { "spark.master.ui.title": "ours" } });
    await cluster.isReady(3);
    expect((await cluster.pods()).map(({ spec }) => spec.containers[0].command[0])).not.toContain("bash");
    await kube.delete(SPARK_CLUSTERS, cluster.target);
    await isGone(SPARK_CLUSTERS, cluster.target);
  });
});

describe.concurrent("a queued cluster", { timeout: 120_000 }, () => {
  test("has no object until it is admitted, and then runs on its flavor and within its quota", async () => {
    const cluster = await queue("admitted", workers(2));
    const { metadata, spec } = await kueue.waitFor(cluster.workload);
    const asked = spec.podSets.map(({ name, count, template }) => [
      name,
      count,
      template.spec.containers[0].resources.requests,
    ]);
    const requests = { cpu: "1", memory: "1408Mi" };
    expect(asked).toEqual([
      ["master", 1, requests],
      ["worker", 2, requests],
    ]);
    await cluster.isTold("KueueAdmissionPending");
    expect(await kube.get(SERVICES, cluster.part("master-svc"))).toBeUndefined();
    await cluster.relabel({ [QUEUE_LABEL]: "other" });
    const moved = { metadata: { uid: metadata.uid }, spec: { queueName: "other" } };
    await eventually(async () => expect(await kueue.get(cluster.workload)).toMatchObject(moved));

    await kueue.admit(cluster.workload, flavor.name);
    await cluster.isReady(2);
    expect((await cluster.pods()).map((pod) => pod.spec.nodeSelector)).toEqual([ZONE, ZONE, ZONE]);
    await eventually(async () => expect(await kueue.condition(cluster.workload, "PodsReady")).toBe("True Started"));
    await expect(cluster.relabel({ [QUEUE_LABEL]: null })).rejects.toThrow("cannot change while the cluster runs");
    await kubectl("scale", "statefulset/admitted-worker", "--replicas=3", `-n=${namespace}`);
    await eventually(async () => expect((await cluster.statefulSet("worker")).spec.replicas).toBe(2));
    await cluster.edit({ suspend: true });
    await kueue.isGone(cluster.workload);
    expect(await cluster.pods()).toEqual([]);
  });

  test("gives its quota back after an eviction once its pods are gone, and starts again", async () => {
    const cluster = await runQueued("evicted");
    const podsThen = [];
    proxy.rule(({ name, body }) => name === cluster.workload.name && body?.status?.admission === null, {
      before: async () => podsThen.push(...(await cluster.pods())),
    });
    await kueue.evict(cluster.workload, "Preempted");
    await eventually(async () => expect(await kueue.condition(cluster.workload, "Requeued")).toBe("True Preempted"));
    expect([podsThen, (await cluster.get()).spec.suspend]).toEqual([[], undefined]);
    await cluster.reaches("Submitted");
    await kueue.admit(cluster.workload, flavor.name);
    await cluster.isReady();
  });

  test("stays suspended while its Workload is deactivated", async () => {
    const cluster = await runQueued("deactivated");
    await kube.patch(WORKLOADS, cluster.workload, { spec: { active: false } });
    await cluster.isBlocked("Queued", "deactivated");
    expect([await cluster.pods(), (await cluster.states()).at(-1)]).toEqual([[], "Suspended"]);
    await kube.patch(WORKLOADS, cluster.workload, { spec: { active: true } });
    await cluster.isReady();
  });

  test("is queued again by an edit of its size", async () => {
    const cluster = await runQueued("grown");
    await cluster.edit(workers(3));
    await eventually(async () => expect((await kueue.get(cluster.workload)).spec.podSets[1].count).toBe(3));
    expect(await cluster.pods()).toEqual([]);
    await kueue.admit(cluster.workload, flavor.name);
    await cluster.isReady(3);
  });

  test("cannot have an autoscaler, and starts unqueued once the label is removed", async () => {
    const cluster = await queue("elastic", workers(1, 1, 2));
    await cluster.isBlocked("SubmissionFailed", "must equal minWorkers");
    await cluster.relabel({ [QUEUE_LABEL]: null });
    await cluster.isReady();
  });
});

test.concurrent("an operator that may not watch clusters serves applications, and clusters once it may", {
  timeout: 120_000,
}, async () => {
  const own = await startProxy(kubeconfig);
  const rules = ["sparkclusters", "sparkconnects"].map((resource) =>
    own.rule({ resource }, { respond: { code: 403 } }),
  );
  const older = await startOperator({ kubeconfig: own.kubeconfig, args: ["--apis=kubeflow,apache"] });
  try {
    const jobs = await older.namespace();
    const watched = await watchJobs(kube, jobs);
    const cluster = await create("late", {}, {}, jobs);
    await kube.create(application(jobs, "served"));
    await eventually(() => watched.job("served").current()?.status?.applicationState?.state);
    watched.stop();
    expect((await scrape(older.main))("sparkshard_kind_served", { function: "spark-cluster" })).toBe(0);
    expect((await cluster.get()).status).toBeUndefined();
    for (const rule of rules) rule.remove();
    await cluster.isReady();
  } finally {
    await older.stop();
    await own.stop();
  }
});
