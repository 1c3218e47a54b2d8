import { afterAll, describe, expect, test } from "vitest";
import { PODS, resourceOf } from "../../lib/kube/resources.ts";
import { watchApacheJobs } from "../support/apache.ts";
import { eventually, found, useCluster } from "../support/cluster.ts";
import { watchJobs } from "../support/jobs.ts";
import { startOperator } from "../support/operator.ts";

/** The Gateway API's own CRD file for HTTPRoutes, which is not in this repository. */
const ROUTE_CRD = process.env.SPARKSHARD_TEST_HTTPROUTE_CRD;
const POLICIES = resourceOf({ apiVersion: "networking.k8s.io/v1", kind: "NetworkPolicy" });
const ROUTES = resourceOf({ apiVersion: "gateway.networking.k8s.io/v1", kind: "HTTPRoute" });

const { kube, kubectl } = await useCluster();
if (ROUTE_CRD) {
  await kubectl("apply", "--server-side", "-f", ROUTE_CRD);
  await eventually(() => kube.list(ROUTES));
}
const operator = await startOperator({
  args: [
    "--apis=kubeflow,apache",
    "--progress-events",
    "--http-route-url-format=https://spark.example.com/{{$appName}}",
    '--http-route-parent-refs=[{"name":"public","namespace":"gateways"}]',
  ],
});
const [open, closed] = await Promise.all([operator.namespace(), operator.namespace()]);
const watched = await Promise.all(
  [open, closed].flatMap((name) => [watchJobs(kube, name), watchApacheJobs(kube, name)]),
);
const [kubeflow, apache, kubeflowClosed, apacheClosed] = watched;
afterAll(async () => {
  for (const jobs of watched) jobs.stop();
  await operator.stop();
});

const warningOf = (job, words: string) =>
  found(async () => (await job.events()).find(({ type, message }) => type === "Warning" && message.includes(words)));

describe.concurrent("the executors' NetworkPolicy", () => {
  test("belongs to the driver and selects the executors, in both APIs", async () => {
    const prometheus = { jmxExporterJar: "/jmx.jar" };
    const monitoring = { exposeDriverMetrics: false, exposeExecutorMetrics: true, prometheus };
    const jobs = [
      await kubeflow.submit("new", undefined, { sparkVersion: "4.3.0", monitoring }),
      await apache.submit("any"),
    ];
    for (const job of jobs) {
      const executor = await found(() => job.pods("executor")[0]);
      const policies = await kube.list(POLICIES, { namespace: open });
      const { spec } = policies.find(
        ({ metadata }) => metadata.ownerReferences[0].uid === job.pods("driver")[0].metadata.uid,
      );
      const labelSelector = Object.entries(spec.podSelector.matchLabels)
        .map((label) => label.join("="))
        .join();
      const selected = await kube.list(PODS, { namespace: open, labelSelector });
      expect(selected.map(({ metadata }) => metadata.name)).toEqual([executor.metadata.name]);
      expect(spec.ingress[1]).toEqual(job.name === "new" ? { ports: [{ protocol: "TCP", port: 8090 }] } : undefined);
    }
  });

  test("is skipped with a Warning where the API server forbids it, and the job runs", async () => {
    const spec = { hard: { "count/networkpolicies.networking.k8s.io": "0" } };
    await kube.create({ apiVersion: "v1", kind: "ResourceQuota", metadata: { namespace: closed, name: "none" }, spec });
    const probe = {
      apiVersion: POLICIES.apiVersion,
      kind: POLICIES.kind,
      metadata: { namespace: closed, name: "probe" },
      spec: {},
    };
    await eventually(() => expect(kube.create(probe, { dryRun: true })).rejects.toMatchObject({ code: 403 }));

    const jobs = [
      await kubeflowClosed.submit("new", undefined, { sparkVersion: "4.3.0" }),
      await apacheClosed.submit("any"),
    ];
    await Promise.all([jobs[0].reaches("RUNNING"), jobs[1].reaches("RunningHealthy")]);
    for (const job of jobs) expect((await warningOf(job, "NetworkPolicy")).reason).toBe("ObjectNotCreated");
  });
});

test("--progress-events records the usual steps of Kubeflow's application", async () => {
  const job = await kubeflow.submit("told");
  const steps = ["SparkApplicationSubmitted", "SparkDriverRunning", "SparkExecutorRunning"];
  await eventually(async () =>
    expect((await job.events()).map(({ reason }) => reason)).toEqual(expect.arrayContaining(steps)),
  );
});

describe.concurrent("the UI's HTTPRoute", () => {
  test.runIf(ROUTE_CRD)(
    "is accepted by the Gateway API's CRD, named in status, and released with the attempt",
    async () => {
      const job = await kubeflow.submit("routed");
      await job.reaches("RUNNING", { driverInfo: { webUIIngressAddress: "https://spark.example.com/routed" } });
      const route = () => kube.get(ROUTES, { namespace: open, name: "routed-ui-route" });
      expect((await route()).spec).toMatchObject({
        parentRefs: [{ kind: "Gateway", name: "public" }],
        rules: [
          { filters: [{ type: "URLRewrite" }], backendRefs: [{ kind: "Service", name: "routed-ui-svc", port: 4040 }] },
        ],
      });
      await job.edit({ suspend: true });
      await eventually(async () => expect(await route()).toBeUndefined());
    },
  );

  test.skipIf(ROUTE_CRD)("does not hold a job up on a cluster without the Gateway API", async () => {
    const job = await kubeflow.submit("unrouted");
    const { driverInfo } = await job.reaches("RUNNING", { driverInfo: { webUIServiceName: "unrouted-ui-svc" } });
    expect(driverInfo).not.toHaveProperty("webUIIngressAddress");
    expect((await warningOf(job, "HTTPRoute")).message).toContain("install its CRD");
  });
});
