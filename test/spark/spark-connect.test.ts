import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { pipeline } from "node:stream";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { installCrds } from "../../cli/install/crds.ts";
import { askServer } from "../../functions/spark-connect/activity.ts";
import { portForward } from "../../lib/kube/port-forward.ts";
import { NAMESPACES } from "../../lib/kube/resources.ts";
import { startCluster } from "../../local/cluster/cluster.ts";
import { createJobAccounts } from "../../local/cluster/job-accounts.ts";
import { watchServers } from "../support/connect.ts";
import { connectServer } from "../support/connect-manifests.ts";
import { eventually } from "../support/eventually.ts";
import { startOperator } from "../support/operator.ts";
import { startNotebook } from "./connect/notebook.ts";
import { ensureKubeflowSdk } from "./connect/sdk.ts";

const python = await ensureKubeflowSdk();
const cluster = await startCluster({ nodes: "spark", beforeControllers: (kube) => installCrds(kube, ["kubeflow"]) });
const { kube, kubeconfig } = cluster;
const operator = await startOperator({ kubeconfig });
const namespace = await operator.namespace("connect");
await createJobAccounts(kube, namespace);
await kube.patch(
  NAMESPACES,
  { name: namespace },
  { metadata: { annotations: { "sparkshard.io/idle-timeout": "30s" } } },
);
const servers = await watchServers(kube, namespace);
afterAll(async () => {
  servers.stop();
  await operator.stop();
  await cluster.stop();
});

const START_MS = 300_000;

/** Prints the server's status and log if the test fails. */
function explained({ onTestFailed }, name: string) {
  const server = servers.server(name);
  onTestFailed(async () => {
    const { stdout } = await promisify(execFile)(cluster.kubectl, [
      `--kubeconfig=${kubeconfig}`,
      "logs",
      "-n",
      namespace,
      server.pod.name,
      "--tail=40",
    ]).catch((error) => error);
    console.log(JSON.stringify(server.current()?.status), stdout);
  });
  return server;
}

function notebook({ onTestFinished }, env?: Record<string, string>) {
  const started = startNotebook(python, env);
  onTestFinished(started.kill);
  return started;
}

/** Waits until the operator has found the server due to sleep, asked it, and left it awake. */
async function isSpared(server): Promise<void> {
  const { activeAt, serial } = server.current().status.sparkshard;
  await eventually(
    () => server.current().status.sparkshard.activeAt !== activeAt || server.current().status.state !== "Ready",
    { timeoutMs: 90_000 },
  );
  expect(server.current().status).toMatchObject({ state: "Ready", sparkshard: { serial } });
}

/** Local nodes forward ports, but not by kubectl's protocol. So this takes kubectl's place, and records its arguments. */
async function standInForPortForward({ onTestFinished }, server) {
  const relay = createServer(async (client) => {
    pipeline(client, await portForward(kube, server.pod, 15002), client, () => {});
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void relay.close());
  const bin = join(cluster.dir, "bin");
  await mkdir(bin);
  await writeFile(join(bin, "kubectl"), '#!/bin/sh\necho "$@" > "$0.args"\nexec sleep 3600\n', { mode: 0o755 });
  return {
    env: {
      PATH: `${bin}:${process.env.PATH}`,
      SPARK_CONNECT_LOCAL_PORT: String(relay.address().port),
      KUBERNETES_SERVICE_HOST: "",
    },
    args: () => readFile(join(bin, "kubectl.args"), "utf8"),
  };
}

test.concurrent("Kubeflow's SDK creates a server and queries it, and its session keeps the server awake", async (context) => {
  const server = explained(context, "sdk");
  const forward = await standInForPortForward(context, server);
  const { run } = notebook(context, forward.env);
  const sum = await run(`
from kubeflow.common.types import KubernetesBackendConfig
from kubeflow.spark import Driver, Name, SparkClient
client = SparkClient(KubernetesBackendConfig(namespace="${namespace}", config_file="${kubeconfig}"))
def offline(server, backend):
    # The SDK asks for a jar from Maven Central, which Spark 4 already has.
    del server.spec.spark_conf["spark.jars"]
spark = client.connect(driver=Driver(service_account="spark"), options=[Name("sdk"), offline])
out = spark.range(1000).selectExpr("sum(id)").first()[0]`);
  expect(sum).toBe(499500);
  expect(await forward.args()).toContain("port-forward pod/sdk-server");
  await server.is("ready", { executors: { running: 1 } });
  expect(await run("out = [[one.name, one.state] for one in client.list_sessions()]")).toContainEqual(["sdk", "Ready"]);
  expect(await run('out = "\\n".join(client.get_session_logs("sdk"))')).toContain("Spark Connect server started");

  await isSpared(server);
  const { isBusy, newestSessionMs } = await askServer(server.current().status.server.podIp, 4040);
  expect([isBusy, newestSessionMs > 0]).toEqual([false, true]);
  await run("spark.stop()");
  await server.is("asleep");
  await eventually(() => expect(server.pods()).toEqual([]));
  expect(await run('out = client.get_session("sdk").state')).toBe("NotReady");

  await server.annotate({ "sparkshard.io/wake": "1" });
  await server.is("ready", { sparkshard: { serial: 2 } }, START_MS);
  await run('client.delete_session("sdk")');
  await eventually(() => expect([server.current(), server.pods()]).toEqual([undefined, []]));
});

test.concurrent("work that no client waits for keeps a server awake: a job, and a streaming query between batches", async (context) => {
  const template = { spec: { serviceAccountName: "spark" } };
  const spec = { server: { memory: "600m", template }, executor: { memory: "512m" } };
  await kube.create(connectServer(namespace, "work", { spec }));
  const server = explained(context, "work");
  await eventually(() => ["Ready", "Failed"].includes(server.current()?.status?.state), { timeoutMs: START_MS });
  const { podIp } = (await server.is("ready", {}, 0)).server;
  expect(await askServer(podIp, 4040)).toEqual({ isBusy: false, lastAt: 0 });
  const open = `from pyspark.sql import SparkSession\nspark = SparkSession.builder.remote("sc://${podIp}").getOrCreate()`;
  const jobs = async (status: string) => {
    const { applicationId } = server.current().status.sparkshard.current;
    return (await fetch(`http://${podIp}:4040/api/v1/applications/${applicationId}/jobs?status=${status}`)).json();
  };

  const [killed, streamer] = [notebook(context), notebook(context)];
  await Promise.all([killed.run(open), streamer.run(open)]);
  killed
    .run(`spark.range(1).selectExpr("reflect('java.lang.Thread', 'sleep', id + 3600000)").collect()`)
    .catch(() => {});
  await eventually(async () => (await jobs("running")).length > 0, { timeoutMs: START_MS });
  // As if the clients had come through a gateway, so that their sessions alone keep nothing awake.
  await server.reportUse();
  killed.kill();
  await isSpared(server);
  const [{ jobId }] = await jobs("running");
  await fetch(`http://${podIp}:4040/jobs/job/kill/?id=${jobId}`, { method: "POST", redirect: "manual" });

  await streamer.run(`
query = spark.readStream.format("rate").load().writeStream.format("noop").trigger(processingTime="1 hour").start()`);
  await server.reportUse();
  await eventually(() => streamer.run("out = query.lastProgress is not None"));
  // Until the batch is older than the timeout, it would keep the server awake by itself.
  const batchEndedAt = Date.now();
  while (Date.parse(server.current().status.sparkshard.activeAt) < batchEndedAt + 30_000) await isSpared(server);
  expect(await jobs("running")).toEqual([]);

  await streamer.run("query.stop()");
  await server.is("asleep");
  await eventually(() => expect(server.pods()).toEqual([]));
});
