import { describe, expect, type TestContext, test } from "vitest";
import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import { NAMESPACES, PODS, SERVICES } from "../../lib/kube/resources.ts";
import { consistently, eventually, found, useCluster } from "../support/cluster.ts";
import { watchJobs } from "../support/jobs.ts";
import { startOperator } from "../support/operator.ts";
import { startProxy } from "../support/proxy.ts";

const { kube, kubeconfig, tell, namespace: plainNamespace } = await useCluster();

/** An operator that reaches the API server through its own proxy. */
async function setUp({ onTestFinished }: TestContext, ...args: string[]) {
  const proxy = await startProxy(kubeconfig);
  const operator = await startOperator({ kubeconfig: proxy.kubeconfig, args });
  const jobs = await watchJobs(kube, await operator.namespace());
  onTestFinished(async () => {
    jobs.stop();
    proxy.clearRules();
    await operator.stop();
    await proxy.stop();
  });
  const { namespace } = jobs;
  /** Kills the operator just after the API server has carried out a matching request. */
  async function crashAfter(match: object, act: () => Promise<unknown>) {
    proxy.rule({ namespace, ...match }, { times: 1, after: () => operator.main.stop("SIGKILL") });
    await act();
    await eventually(() => !operator.main.running);
  }
  return { proxy, operator, jobs, namespace, crashAfter };
}

describe.concurrent("the operator", () => {
  test("killed after any write of a submission finishes it with the same driver", async (context) => {
    const { operator, jobs, namespace, crashAfter } = await setUp(context);
    const writes = {
      driver: { verb: "create", resource: "pods" },
      conf: { verb: "create", resource: "configmaps" },
      service: { verb: "create", resource: "services" },
      status: { subresource: "status", name: "status" },
    };
    for (const [name, write] of Object.entries(writes)) {
      await crashAfter(write, () => jobs.submit(name, "run=0"));
      await operator.main.start();
      await jobs.job(name).reaches("COMPLETED", { submissionAttempts: 1 });
      expect(
        new Set(
          jobs
            .job(name)
            .podChanges("driver")
            .map(({ pod }) => pod.metadata.uid),
        ).size,
      ).toBe(1);
    }
    expect((await kube.list(SERVICES, { namespace })).map(({ spec }) => spec.clusterIP)).toEqual(Array(4).fill("None"));
  });

  test("never runs a driver that it made for an older spec, and leaves nothing of it", async (context) => {
    const { operator, jobs, namespace, crashAfter } = await setUp(context);
    await crashAfter({ verb: "create", resource: "services" }, () => jobs.submit("job"));
    const job = jobs.job("job");
    await found(() => job.pods("driver")[0]);
    await operator.add("--roles=webhooks", `--webhook-port=${new URL(operator.webhookUrl).port}`);
    await job.edit({ suspend: true });
    await operator.add("--roles=functions,relay");
    await job.reaches("SUSPENDED");
    await eventually(async () => expect([...job.pods(), ...(await kube.list(SERVICES, { namespace }))]).toEqual([]));
    expect(job.driversRun()).toEqual([]);
  });

  test("spends no attempt on throttling, failures, lost replies or a rejected token", async (context) => {
    const { proxy, jobs, namespace } = await setUp(context);
    const create = (resource: string) => ({ namespace, verb: "create", resource });
    const status = { namespace, subresource: "status" };
    const rules = [
      proxy.rule(create("pods"), { times: 1, respond: { code: 429, body: "Too many requests", retryAfter: 1 } }),
      proxy.rule(create("pods"), { skip: 1, times: 2, respond: { code: 401 } }),
      proxy.rule(create("pods"), { skip: 3, times: 1, loseReply: true }),
      proxy.rule(create("configmaps"), { times: 1, respond: { code: 500 } }),
      proxy.rule(create("services"), { times: 1, loseReply: 504 }),
      proxy.rule(status, { times: 1, respond: { code: 409 } }),
      proxy.rule(status, { skip: 1, times: 1, loseReply: true }),
      proxy.rule({ namespace, verb: "patch", resource: "pods" }, { times: 1, drop: true }),
    ];
    const job = await jobs.submit("job", "run=0");
    await job.reaches("COMPLETED", { submissionAttempts: 1, executionAttempts: 1 });
    expect(rules.map(({ hits }) => hits)).toEqual([1, 2, 1, 1, 1, 1, 1, 1]);
    expect(job.driversRun()).toHaveLength(1);
  });

  test("deletes the driver, never having run it, when its ConfigMap is refused", async (context) => {
    const { proxy, jobs, namespace } = await setUp(context);
    const body = { kind: "Status", reason: "Forbidden", message: "exceeded quota: configmaps" };
    proxy.rule({ namespace, verb: "create", resource: "configmaps" }, { respond: { code: 403, body } });
    const job = await jobs.submit("job");
    expect((await job.reaches("FAILED")).applicationState.errorMessage).toMatch(/ConfigMap .* exceeded quota/);
    await eventually(async () => expect([...job.pods(), ...(await kube.list(SERVICES, { namespace }))]).toEqual([]));
    expect(job.driversRun()).toEqual([]);
  });

  test("believes the API server and not a pod watch that lags", async (context) => {
    const { proxy, jobs } = await setUp(context);
    const ending = await jobs.submit("ending");
    await ending.reaches("RUNNING");
    const release = proxy.holdWatches({ resource: "pods" });

    const unseen = await jobs.submit("unseen");
    await tell(ending.driverName, "run=0");
    await eventually(() => ending.pods("driver")[0].status.phase === "Succeeded");
    await ending.edit({ suspend: true });
    await ending.reaches("COMPLETED");
    await unseen.reaches("RUNNING");
    release();
    await unseen.hasRunningExecutors(1);
    // A success that only a read of the driver showed is recorded before it is made final.
    expect(ending.states()).toEqual(["SUBMITTED", "RUNNING", "SUCCEEDING", "COMPLETED"]);
    expect(unseen.states()).toEqual(["SUBMITTED", "RUNNING"]);
    expect(ending.pods("driver")[0].metadata.deletionTimestamp).toBeUndefined();
  });

  test("loses no outcome and no deadline while it is down", async (context) => {
    const { operator, jobs } = await setUp(context);
    const finishing = await jobs.submit("finishing");
    const restartPolicy = { type: "OnFailure", onFailureRetries: 1, onFailureRetryInterval: 4 };
    await finishing.reaches("RUNNING");
    const retrying = await jobs.submit("retrying", "run=0 exit=1", { restartPolicy });
    await eventually(() => retrying.states().includes("FAILING"));
    await operator.main.stop("SIGKILL");

    await tell(finishing.driverName, "run=0");
    await eventually(() => finishing.pods("driver")[0].status.phase === "Succeeded");
    await kube.delete(PODS, finishing.driverName);
    await operator.main.start();
    await finishing.reaches("COMPLETED");
    await retrying.reaches("FAILED", { executionAttempts: 2 });
    await eventually(() => expect(finishing.pods()).toEqual([]));
  });

  test("shows no state before the driver exists, reads nothing on the usual path, and is silent when idle", async (context) => {
    const { proxy, jobs, namespace } = await setUp(context);
    const slowCreate = async () => {
      await consistently(async () =>
        expect((await kube.get(SPARK_APPLICATIONS, { namespace, name: "job" })).status).toBeUndefined(),
      );
    };
    proxy.rule({ namespace, verb: "create", resource: "pods" }, { before: slowCreate });
    const job = await jobs.submit("job");
    await job.hasRunningExecutors(1);
    expect(job.pods("driver")[0].spec.containers.map(({ name }) => name)).toEqual(["spark-kubernetes-driver"]);
    const [firstStatusWrite] = proxy.seen({ namespace, subresource: "status" });
    expect(firstStatusWrite).toMatchObject({ verb: "update", code: 200 });

    await tell(job.driverName, "run=0");
    await job.reaches("COMPLETED");
    await eventually(async () => (await job.events()).some(({ reason }) => reason === "SparkApplicationCompleted"));
    await eventually(() => job.pods().length === 1);
    const requests = proxy.seen({ namespace }).length;
    await consistently(() => expect(proxy.seen({ namespace })).toHaveLength(requests), { forMs: 2000 });
    expect(proxy.seen({ namespace, verb: "list" })).toEqual([]);
  });

  test("fails a bad application that admission never saw, naming the field, and runs the others", async (context) => {
    const { operator, jobs } = await setUp(context);
    const unserved = await watchJobs(kube, await plainNamespace());
    context.onTestFinished(() => unserved.stop());
    const containers = [{ name: "spark-kubernetes-driver", resources: { limits: { cpu: { nested: "map" } } } }];
    const bad = await unserved.submit("bad", "", { driver: { template: { spec: { containers } } } });
    const good = await unserved.submit("good", "run=0");
    await kube.patch(NAMESPACES, { name: unserved.namespace }, { metadata: { labels: operator.namespaceLabels } });
    expect((await bad.reaches("FAILED")).applicationState.errorMessage).toMatch(/spec\.driver\.template.*limits.*cpu/);
    await good.reaches("COMPLETED");
    await kube.patch(SPARK_APPLICATIONS, bad, { metadata: { labels: { still: "editable" } } });
    await kube.delete(SPARK_APPLICATIONS, bad);
    await (await jobs.submit("after", "run=0")).reaches("COMPLETED");
  });

  test("submits once when two relays deliver every event", async (context) => {
    const { operator, jobs } = await setUp(context);
    await operator.add("--roles=functions,relay");
    const restartPolicy = { type: "OnFailure", onFailureRetries: 1, onFailureRetryInterval: 1 };
    const all = await Promise.all([1, 2, 3, 4].map((n) => jobs.submit(`job-${n}`, "run=0 exit=1", { restartPolicy })));
    for (const job of all) {
      await job.reaches("FAILED", { executionAttempts: 2, submissionAttempts: 2 });
      expect(job.driversRun()).toHaveLength(2);
      expect(job.attemptsOverlapped()).toBe(false);
    }
  });
});
