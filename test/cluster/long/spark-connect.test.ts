import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { SPARK_CONNECTS } from "../../../lib/kinds/spark-connect/names.ts";
import { CONFIG_MAPS, NAMESPACES, PODS, SERVICES } from "../../../lib/kube/resources.ts";
import { SHARD_LABEL } from "../../../lib/sharding/names.ts";
import { LOG_ANNOTATION } from "../../../local/simulated/script.ts";
import { BUNDLE, consistently, eventually, found, simulate, useCluster } from "../../support/cluster.ts";
import { watchServers } from "../../support/connect.ts";
import { connectServer, leftByKubeflow } from "../../support/connect-manifests.ts";
import { startOperator } from "../../support/operator.ts";

const cluster = await useCluster();
const { kube, tell } = cluster;
const operator = await startOperator();
const stops = [];
afterAll(async () => {
  for (const stop of stops) stop();
  await operator.stop();
});

const IDLE = { "sparkshard.io/idle-timeout": "30s" };

async function watched(namespace: string) {
  const servers = await watchServers(kube, namespace);
  stops.push(servers.stop);
  return {
    ...servers,
    namespace,
    async create(name: string, options?: object) {
      await kube.create(connectServer(namespace, name, options));
      return servers.server(name);
    },
  };
}
const servers = await watched(await operator.namespace("connect"));
const { namespace, create } = servers;

describe.concurrent("a Spark Connect server", () => {
  test("sleeps by its namespace's timeout with no pod left, and 50 calls at once wake one", async () => {
    const sleepy = await watched(await operator.namespace("sleepy"));
    await kube.patch(NAMESPACES, { name: sleepy.namespace }, { metadata: { annotations: IDLE } });
    const server = await sleepy.create("sleeps");
    const sleepless = await sleepy.create("sleepless", {
      metadata: { annotations: { "sparkshard.io/idle-timeout": "never" } },
    });
    await server.is("ready", { executors: { running: 1 } });
    const service = await kube.get(SERVICES, server.pod);

    const asleep = await server.is("asleep", { state: "NotReady" });
    expect(asleep.server.podIp).toBeUndefined();
    await eventually(() => expect([server.pods(), server.current().status.executors]).toEqual([[], undefined]));
    await eventually(async () => !(await kube.get(CONFIG_MAPS, { ...server.pod, name: "sleeps-conf" })));
    await Promise.all(Array.from({ length: 50 }, (_, index) => server.reportUse(Date.now() + index)));

    await server.is("ready", { sparkshard: { serial: 2, attempts: [{ outcome: "Suspended" }] } });
    expect(server.serversRun()).toHaveLength(2);
    expect(server.attemptsOverlapped()).toBe(false);
    expect((await kube.get(SERVICES, server.pod)).metadata.uid).toBe(service.metadata.uid);
    expect(sleepless.serversRun()).toHaveLength(1);
    await sleepless.is("ready");
    const metrics = await (await fetch(`${operator.main.url}/metrics`)).text();
    expect(metrics).toContain(`sparkshard_connect_servers{namespace="${sleepy.namespace}",availability="ready"} 2`);
    expect(metrics).toMatch(/^sparkshard_connect_wakes_total [1-9]/m);
    expect(metrics).not.toMatch(/^spark_application_running_count.* [1-9]/m);
  });

  test("stays awake while it has work, a gateway uses it, or it cannot be asked", async () => {
    const metadata = { annotations: IDLE };
    const busy = await create("busy", { metadata, script: "busy" });
    const used = await create("used", { metadata });
    const unknown = await create("unknown", {
      metadata,
      spec: { sparkConf: { "spark.sql.streaming.ui.enabled": "false" } },
    });
    const { sparkshard } = await busy.is("ready");
    const reporting = setInterval(() => void used.reportUse().catch(() => {}), 5000);
    stops.push(() => clearInterval(reporting));

    await eventually(() => busy.current().status.sparkshard.activeAt > sparkshard.activeAt);
    await unknown.is("ready", { sparkshard: { diagnosis: { cause: "ActivityUnknown" } } });
    for (const server of [busy, used, unknown]) {
      expect(server.pods("connect-server").map(({ metadata }) => metadata.deletionTimestamp)).toEqual([undefined]);
      expect(server.current().status.sparkshard.serial).toBe(1);
    }
  });

  test("starts with its requests, restarts for an edit or a rerun, and has its Service changed in place", async () => {
    const server = await create("edited", { spec: { server: { memory: "2g" } } });
    const status = await server.is("ready", { executors: { running: 1 } });
    expect(status.server).toEqual({
      podName: "edited-server",
      podIp: expect.any(String),
      serviceName: "edited-server",
    });
    expect(server.pods("connect-server")[0].spec.containers[0].resources.requests).toEqual({
      cpu: "10m",
      memory: "2432Mi",
    });
    const shard = server.current().metadata.labels[SHARD_LABEL];
    expect(server.pods().map(({ metadata }) => metadata.labels[SHARD_LABEL])).toEqual([shard, shard]);

    await server.edit({ server: { service: { metadata: { name: "renamed" } } } });
    await server.is("ready", { server: { serviceName: "renamed" }, sparkshard: { serial: 1 } });
    await eventually(async () => !(await kube.get(SERVICES, server.pod)));
    await kube.delete(SERVICES, { namespace, name: "renamed" });
    await found(() => kube.get(SERVICES, { namespace, name: "renamed" }));

    await server.edit({ executor: { instances: 2 } });
    await server.is("ready", { executors: { running: 2 }, sparkshard: { serial: 2 } });
    await server.annotate({ "sparkshard.io/rerun": "1" });
    await server.is("ready", { executors: { running: 2 }, sparkshard: { serial: 3 } });
    expect(server.attemptsOverlapped()).toBe(false);

    await kube.delete(SPARK_CONNECTS, server);
    await eventually(() => expect(server.pods()).toEqual([]));
  });

  test("is replaced when it is evicted or deleted, and never says Failed for that", async () => {
    const server = await create("evicted");
    await server.is("ready");
    await tell(server.pod, "evict");
    await server.is("ready", { sparkshard: { serial: 2, attempts: [{ diagnosis: { cause: "Disrupted" } }] } });
    await kube.delete(PODS, server.pod);
    await server.is("ready", { executors: { running: 1 }, sparkshard: { serial: 3 } });
    expect(server.history().map(({ status }) => status?.state)).not.toContain("Failed");
  });

  test("reports a refused pod, and starts once the cause is gone", async () => {
    const template = { spec: { serviceAccountName: "late", containers: [] } };
    const server = await create("refused", { spec: { server: { template } } });
    const { sparkshard } = await server.is("failed");
    expect(sparkshard.diagnosis.summary).toContain('serviceaccount "late" not found');
    await kube.create({ apiVersion: "v1", kind: "ServiceAccount", metadata: { namespace, name: "late" } });
    expect((await server.is("ready")).sparkshard.diagnosis).toBeUndefined();
  });

  test("fails with a diagnosis when its image is missing, and an edit mends it", async () => {
    const server = await create("unpulled", { script: "wait=ImagePullBackOff" });
    await server.is("failed", { sparkshard: { diagnosis: { cause: "ImagePullBackOff" } } });
    await server.edit({ server: { template: null } });
    await server.is("ready", { sparkshard: { serial: 2 } });
  });

  test("keeps the pod of a start that failed, and says why from its log", async () => {
    const annotations = {
      ...simulate("run=0 exit=101 unready"),
      [LOG_ANNOTATION]: "Error: Failed to load class org.example.Server.",
    };
    const server = await create("crashes", { spec: { server: { template: { metadata: { annotations } } } } });
    await server.is("failed", { sparkshard: { diagnosis: { cause: "MainNotFound" } } });
    expect(server.pods("connect-server")).toHaveLength(1);
  });

  test("answers to the commands", async () => {
    const sparkshard = async (...args: string[]) => {
      const flags = [`--kubeconfig=${cluster.kubeconfig}`, `--namespace=${namespace}`];
      const { stdout, stderr } = await promisify(execFile)(process.execPath, [BUNDLE, ...args, ...flags]).catch(
        (error) => error,
      );
      return stdout + stderr;
    };
    const server = await create("commanded", { metadata: { annotations: IDLE } });
    await server.is("ready");
    expect(await sparkshard("logs", "commanded")).toContain("Simulated container spark-kubernetes-driver started");
    await server.is("asleep");
    expect(await sparkshard("list")).toMatch(/commanded +SparkConnect +Suspended/);
    expect(await sparkshard("why", "commanded")).toMatch(/asleep/i);
    await sparkshard("resume", "commanded");
    await server.is("ready", { sparkshard: { serial: 2 } });
    await sparkshard("delete", "commanded");
    await eventually(() => expect(server.pods()).toEqual([]));
  });

  test("is refused with every error at once", async () => {
    const spec = { image: undefined, server: { memory: "2Gi" }, sparkConf: { "spark.master": "local" } };
    const metadata = { annotations: { "sparkshard.io/idle-timeout": "5s" } };
    const { message } = await kube.create(connectServer(namespace, "bad", { spec, metadata })).catch((error) => error);
    for (const field of ["spec.image", "spec.server.memory", "spark.master", "idle-timeout"])
      expect(message).toContain(field);
  });

  test("is taken over from Kubeflow's operator with no pod restarted", async () => {
    const theirs = await watched(await cluster.namespace("theirs"));
    const stored = await kube.create(connectServer(theirs.namespace, "moved"));
    const left = leftByKubeflow(stored);
    const [, pod, service] = await Promise.all([left.confMap, left.pod, left.service].map((one) => kube.create(one)));
    const executor = await kube.create(left.executorOf(pod.metadata));
    await kube.replace(SPARK_CONNECTS, { ...stored, status: left.status }, { subresource: "status" });
    const server = theirs.server("moved");
    await eventually(() => expect(server.pods().map(({ status }) => status.phase)).toEqual(["Running", "Running"]));
    await kube.patch(NAMESPACES, { name: theirs.namespace }, { metadata: { labels: operator.namespaceLabels } });

    await server.is("ready", {
      executors: { running: 1 },
      startTime: left.status.startTime,
      sparkshard: { serial: 0 },
    });
    const alive = () => server.pods().filter(({ metadata }) => !metadata.deletionTimestamp);
    await consistently(() =>
      expect(alive().map(({ metadata }) => metadata.uid)).toEqual([pod, executor].map(({ metadata }) => metadata.uid)),
    );
    expect(new Set(server.history().flatMap(({ status }) => status?.state ?? []))).toEqual(new Set(["Ready"]));

    await server.edit({ sparkVersion: "4.1.0" });
    await server.is("ready", { executors: { running: 1 }, sparkshard: { serial: 1 } });
    const { spec } = await kube.get(SERVICES, service.metadata);
    expect(spec.clusterIP).toBe(service.spec.clusterIP);
    expect(server.pods("connect-server")[0].metadata.labels).toMatchObject(spec.selector);
  });
});
