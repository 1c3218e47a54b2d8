import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { LIMIT_RANGES } from "../../../lib/job/quota.ts";
import { APACHE_APPLICATIONS } from "../../../lib/kinds/apache-application/names.ts";
import { SPARK_APPLICATIONS } from "../../../lib/kinds/kubeflow-application/names.ts";
import { PODS } from "../../../lib/kube/resources.ts";
import { QUEUE_LEDGERS, QUEUE_TICKETS } from "../../../lib/queue/names.ts";
import { readQueue } from "../../../lib/queue/read.ts";
import { BUNDLE, consistently, eventually, simulate, useCluster } from "../../support/cluster.ts";
import { startOperator } from "../../support/operator.ts";
import { startProxy, WRITES } from "../../support/proxy.ts";
import { teamIn } from "../../support/team.ts";

const { kube, kubeconfig } = await useCluster();
const proxy = await startProxy(kubeconfig);
const operator = await startOperator({
  kubeconfig: proxy.kubeconfig,
  args: ["--apis=kubeflow,apache", "--shards=0-50"],
});
await operator.add("--roles=functions,relay", "--shards=51-100");
afterAll(() => operator.stop().then(proxy.stop));

const team = async (policy, hard?: object) => teamIn(kube, await operator.namespace("team"), policy, hard);
const QUEUE = { queue: "true" };
const TEN = Array.from({ length: 10 }, (_, index) => `job-${index}`);
const inTurn = (index: number) => ({
  api: index % 2 ? "apache" : "kubeflow",
  labels: { "spark-operator-label": String((index * 37) % 101) },
});

describe.concurrent("ten jobs of 3 cores under a quota of 9", () => {
  test("deadlock without a queue, and the operator asks nothing about one", async () => {
    const jobs = await team({}, { cpu: "9" });
    for (const name of TEN) await jobs.submit(name, { script: "start=forever" });
    await eventually(async () => expect(await jobs.pods("driver")).toHaveLength(9));
    for (const { metadata } of await jobs.pods("driver"))
      await kube.patch(PODS, metadata, { metadata: { annotations: simulate("run=forever") } });
    await eventually(async () => (await jobs.views()).filter(({ running }) => running).length === 9);
    await consistently(async () => expect(await jobs.pods("executor")).toEqual([]));
    const asked = proxy.seen({ namespace: jobs.namespace }).map(({ resource }) => resource);
    expect(asked).toContain("pods");
    expect(asked.filter((resource) => /queue|quota|limitrange/.test(resource))).toEqual([]);
  });

  test("all run with one, in order, across two relays and both APIs", async () => {
    const jobs = await team(QUEUE, { cpu: "9" });
    // The first three hold their executors back, so that the quota itself shows room for six more drivers.
    await jobs.annotate({ "max-running": "0" });
    for (const [index, name] of TEN.entries()) {
      await jobs.submit(name, { ...inTurn(index), script: index < 3 ? "start=forever" : "run=forever" });
      await eventually(async () => expect(await jobs.tickets()).toHaveLength(index + 1));
    }
    await jobs.annotate({ "max-running": null });
    await jobs.shows({ Pending: TEN.slice(0, 3), Queued: TEN.slice(3) });
    await eventually(async () => expect(await jobs.pods("driver")).toHaveLength(3));
    const summary =
      "Waiting in the namespace's queue for room under ResourceQuotas for its driver and 2 executors (cpu 3, memory 4224Mi).";
    for (const name of TEN.slice(3))
      await eventually(async () => (await jobs.view(name)).diagnosis.summary === summary);
    const queue = await readQueue(kube, jobs.namespace, await jobs.views());
    expect(queue).toMatchObject({ running: 3, reserved: { cpu: "9" }, limits: [{ resource: "cpu", hard: "9" }] });
    expect(queue.waiting.map(({ job, place }) => [place, job.name])).toEqual(
      TEN.slice(3).map((name, i) => [i + 1, name]),
    );

    const list = [BUNDLE, "list", "-n", jobs.namespace, `--kubeconfig=${kubeconfig}`];
    expect((await promisify(execFile)(process.execPath, list)).stdout).toMatch(/job-9 .*Queued, place 7/);

    const versionOfLast = async () =>
      (await kube.get(APACHE_APPLICATIONS, { namespace: jobs.namespace, name: "job-9" })).metadata.resourceVersion;
    const version = await versionOfLast();
    for (const name of TEN.slice(0, 3)) await jobs.tell(name, "run=forever");
    for (const first of [0, 3, 6]) {
      const running = TEN.slice(first, first + 3);
      await jobs.shows({ Running: running, Queued: TEN.slice(first + 3) });
      await eventually(async () => expect(await jobs.pods("executor")).toHaveLength(6));
      expect(await versionOfLast()).toBe(version);
      for (const name of running) await jobs.tell(name, "run=0");
    }
    await jobs.shows({ Running: ["job-9"] });
    await jobs.tell("job-9", "run=0");
    await jobs.shows({ Succeeded: TEN });
    await eventually(async () => expect((await jobs.ledger()).spec.reservations).toEqual([]));
    expect(await jobs.tickets()).toEqual([]);
  });
});

describe.concurrent("a namespace's queue", () => {
  test("lets later jobs pass one that can never fit, and starts it when the quota grows", async () => {
    const jobs = await team(QUEUE, { cpu: "3" });
    await jobs.submit("large", { executors: 5 });
    await jobs.submit("small");
    await jobs.shows({ Running: ["small"], Queued: ["large"] });
    await eventually(async () =>
      expect((await jobs.view("large")).diagnosis.summary).toContain(
        "can never fit: it needs 6 of cpu, and ResourceQuota team allows 3 in all",
      ),
    );
    await jobs.limit({ cpu: "9" });
    await jobs.shows({ Running: ["large", "small"] });
  });

  test("caps jobs with no quota, runs no start deadline, and sends retries and resumes to the back", async () => {
    const jobs = await team({ ...QUEUE, "max-running": "1" });
    const target = (name: string) => ({ namespace: jobs.namespace, name });
    const restartPolicy = { type: "OnFailure", onFailureRetries: 1, onFailureRetryInterval: 1 };
    await jobs.submit("a", { executors: 1, spec: { restartPolicy } });
    await jobs.shows({ Running: ["a"] });
    await jobs.submit("b", { executors: 1, spec: { startDeadlineSeconds: 20 } });
    await jobs.shows({ Queued: ["b"] });
    await jobs.tell("a", "run=0 exit=1");
    await jobs.shows({ Running: ["b"], Queued: ["a"] });
    expect((await kube.get(SPARK_APPLICATIONS, target("b"))).status.sparkshard.dueAt).toBeUndefined();
    await kube.patch(SPARK_APPLICATIONS, target("b"), { spec: { suspend: true } });
    await jobs.shows({ Running: ["a"], Suspended: ["b"] });
    await kube.patch(SPARK_APPLICATIONS, target("b"), { spec: { suspend: false } });
    await jobs.shows({ Running: ["a"], Queued: ["b"] });
    await kube.delete(SPARK_APPLICATIONS, target("a"), { propagationPolicy: "Orphan" });
    await jobs.shows({ Running: ["b"] });
  });

  test("counts the jobs that ran before it, leaves Kueue's alone, and lets all go when it is removed", async () => {
    const jobs = await team({}, { cpu: "5" });
    await jobs.submit("earlier", { api: "apache", script: "start=forever" });
    await eventually(async () => expect(await jobs.pods("driver")).toHaveLength(1));
    await jobs.annotate(QUEUE);
    await eventually(async () => expect((await jobs.ledger()).spec.reserved.cpu).toBe("3"));
    await jobs.submit("later");
    await jobs.submit("kueues", { script: "start=forever", labels: { "kueue.x-k8s.io/queue-name": "main" } });
    await jobs.shows({ Queued: ["later"] });
    await eventually(async () => expect(await jobs.pods("driver")).toHaveLength(2));

    // Neither object is the only record.
    await kube.delete(QUEUE_LEDGERS, { namespace: jobs.namespace, name: "queue" });
    await eventually(async () => expect((await jobs.ledger()).spec.running).toBe(1));
    const waiting = (await jobs.tickets()).find(({ spec }) => spec.application === "later");
    await kube.delete(QUEUE_TICKETS, waiting.metadata);
    await eventually(async () =>
      expect((await kube.get(QUEUE_TICKETS, waiting.metadata)).spec.order).toBe(waiting.spec.order),
    );

    await jobs.annotate({ queue: null });
    await jobs.shows({ Running: ["later"] });
    await eventually(async () => expect([await jobs.tickets(), await jobs.ledger()]).toEqual([[], undefined]));
  });

  test("sizes a job with its namespace's defaults and LimitRange, and with one executor at least", async () => {
    const conf = JSON.stringify({ "spark.executor.memory": "2g" });
    const jobs = await team({ "max-running": "0", "default-spark-conf": conf });
    const spec = { limits: [{ type: "Container", default: { cpu: "2" } }] };
    await kube.create({
      apiVersion: "v1",
      kind: "LimitRange",
      metadata: { namespace: jobs.namespace, name: "all" },
      spec,
    });
    await jobs.submit("dynamic", { spec: { executor: {}, dynamicAllocation: { enabled: true, maxExecutors: 9 } } });
    const executors = async () => (await jobs.tickets()).map(({ spec }) => [spec.order, spec.charges[1]]);
    const sized = (memory: string) => ({ count: 1, usage: { "limits.cpu": "2", "requests.memory": memory } });
    await eventually(async () => expect(await executors()).toMatchObject([[expect.any(Number), sized("2432Mi")]]));
    const [[order]] = await executors();
    await jobs.annotate({ "default-spark-conf": null });
    await eventually(async () => expect(await executors()).toMatchObject([[order, sized("1408Mi")]]));
    await kube.delete(LIMIT_RANGES, { namespace: jobs.namespace, name: "all" });
    await jobs.annotate({ "max-running": "1" });
    await jobs.shows({ Running: ["dynamic"] });
    expect(await executors()).toMatchObject([[order, { usage: { "limits.cpu": "10m" } }]]);
  });

  test("keeps a job waiting, with no attempt used, when another pod takes its room", async () => {
    const jobs = await team(QUEUE, { cpu: "3" });
    const { namespace } = jobs;
    const other = {
      apiVersion: "v1",
      kind: "Pod",
      metadata: { namespace, name: "other", annotations: simulate("run=forever") },
      spec: { containers: [{ name: "main", image: "other", resources: { requests: { cpu: "3" } } }] },
    };
    proxy.rule({ namespace, resource: "pods", verb: "create" }, { times: 1, before: () => kube.create(other) });
    await jobs.submit("job");
    await eventually(async () =>
      expect((await jobs.view("job")).diagnosis.summary).toContain("other pods have since taken"),
    );
    await kube.delete(QUEUE_TICKETS, (await jobs.tickets())[0].metadata);
    await eventually(async () =>
      expect((await jobs.view("job")).diagnosis.summary).toContain(
        "outside the queue leave too little cpu in ResourceQuota team",
      ),
    );
    await kube.delete(PODS, other.metadata);
    await jobs.shows({ Running: ["job"] });
    expect((await jobs.view("job")).attemptCount).toBe(1);
  });

  test("says which right it lacks, and moves once it has it", async () => {
    const jobs = await team(QUEUE);
    const body = { message: "cannot create resource queueledgers" };
    const match = { namespace: jobs.namespace, resource: "queueledgers", verb: WRITES };
    const rule = proxy.rule(match, { respond: { code: 403, body } });
    await jobs.submit("job");
    await eventually(async () => expect((await jobs.view("job")).diagnosis.summary).toContain(body.message));
    expect(await jobs.pods("driver")).toEqual([]);
    rule.remove();
    await jobs.shows({ Running: ["job"] });
  });

  test("that is not installed holds up only the namespaces that ask for it, and says so", async ({
    onTestFinished,
  }) => {
    const lacking = await startProxy(kubeconfig);
    const body = "404 page not found";
    for (const { plural } of [QUEUE_TICKETS, QUEUE_LEDGERS])
      lacking.rule({ resource: plural }, { respond: { code: 404, body } });
    const bare = await startOperator({ kubeconfig: lacking.kubeconfig });
    onTestFinished(() => bare.stop().then(lacking.stop));
    const plain = await teamIn(kube, await bare.namespace(), {});
    const queued = await teamIn(kube, await bare.namespace(), QUEUE);
    await Promise.all([plain.submit("job"), queued.submit("job")]);
    await plain.shows({ Running: ["job"] });
    await eventually(async () =>
      expect((await queued.view("job")).diagnosis).toMatchObject({
        summary: expect.stringContaining("queuetickets cannot be watched"),
        remedy: expect.stringContaining("install-crds"),
      }),
    );
    lacking.clearRules();
    await queued.shows({ Running: ["job"] });
  });
});
