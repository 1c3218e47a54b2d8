import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { installCrds } from "../../cli/install/crds.ts";
import { SPARK_CONNECTS } from "../../lib/kinds/spark-connect/names.ts";
import { isAsleep } from "../../lib/kinds/spark-connect/use.ts";
import { PODS } from "../../lib/kube/resources.ts";
import { startCluster } from "../../local/cluster/cluster.ts";
import { createJobAccounts } from "../../local/cluster/job-accounts.ts";
import { freePort } from "../../local/ports.ts";
import { ensureConnectClient, type SparkRelease } from "../../local/tools.ts";
import { BUNDLE, consistently, eventually } from "../support/cluster.ts";
import { scrape } from "../support/metrics.ts";
import { startOperator } from "../support/operator.ts";

const PATIENT = { timeoutMs: 300_000, intervalMs: 500 };

const cluster = await startCluster({
  nodes: "spark",
  nodeCount: 1,
  beforeControllers: (kube) => installCrds(kube, ["kubeflow"]),
});
const { kube, kubeconfig } = cluster;
const operator = await startOperator({ kubeconfig });
afterAll(() => operator.stop().finally(cluster.stop));
const gatewayPort = await freePort();
const gateway = await operator.add("--roles=gateway", `--gateway-port=${gatewayPort}`);
const namespace = await operator.namespace();
await createJobAccounts(kube, namespace);
const metadata = { namespace, name: "notebooks" };

async function startNotebook(version: SparkRelease, onTestFinished) {
  const { python, env } = await ensureConnectClient(version);
  const child = spawn(python, [join(import.meta.dirname, "notebook.py")], { env, stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async run(cell: string) {
      child.stdin.write(`${cell}\n`);
      return JSON.parse((await lines.next()).value);
    },
    exit: () => once(child.stdin.end() && child, "exit"),
  };
}

const roles = async () => (await kube.list(PODS, { namespace })).map(({ metadata }) => metadata.labels["spark-role"]);
const sleeps = async () => isAsleep(await kube.get(SPARK_CONNECTS, metadata)) && (await roles()).length === 0;

test("a notebook queries, outlives a gateway, lets its server sleep, and wakes it", async ({ onTestFinished }) => {
  const serviceAccountName = "spark";
  await kube.create({
    apiVersion: SPARK_CONNECTS.apiVersion,
    kind: SPARK_CONNECTS.kind,
    metadata: { ...metadata, annotations: { "sparkshard.io/idle-timeout": "30s" } },
    spec: {
      sparkVersion: "4.0.1",
      image: "spark:4.0.1",
      server: { template: { spec: { serviceAccountName, containers: [] } } },
      executor: { instances: 1, cores: 1, memory: "512m" },
    },
  });
  const args = ["connect", metadata.name, "-n", namespace, `--kubeconfig=${kubeconfig}`];
  const { stdout } = await promisify(execFile)(process.execPath, [
    BUNDLE,
    ...args,
    `--address=127.0.0.1:${gatewayPort}`,
  ]);
  const getOrCreate = `(spark := SparkSession.builder.remote("${stdout.trim()}").getOrCreate()).session_id`;
  const sum = "spark.range(1000).selectExpr('sum(id)').first()[0]";
  const [notebook, newer] = await Promise.all(
    ["4.0.1", "4.3.0"].map((version) => startNotebook(version, onTestFinished)),
  );

  // The first query is held while the server starts.
  await notebook.run(getOrCreate);
  expect(await notebook.run(sum)).toEqual({ value: 499_500 });
  expect((await roles()).sort()).toEqual(["connect-server", "executor"]);
  await newer.run(getOrCreate);
  expect(await newer.run(sum)).toEqual({ value: 499_500 });

  const slowly = `selectExpr("id", "reflect('java.lang.Thread', 'sleep', 1000L)", "repeat('x', 1000000)")`;
  const running = notebook.run(`[row.id for row in spark.range(8, numPartitions=8).${slowly}.collect()]`);
  const passedOn = async () => (await scrape(gateway))("sparkshard_gateway_bytes_total", { direction: "response" });
  await eventually(async () => (await passedOn()) > 1e6, PATIENT);
  expect(await passedOn()).toBeLessThan(8e6);
  await gateway.stop("SIGKILL");
  await gateway.start();
  expect(await running).toEqual({ value: [0, 1, 2, 3, 4, 5, 6, 7] });
  expect(await passedOn()).toBeGreaterThan(1e6);

  await eventually(sleeps, PATIENT);
  await newer.exit();
  expect((await scrape(gateway))("sparkshard_gateway_calls_total", { outcome: "goodbye" })).toBeGreaterThan(0);
  await consistently(sleeps, { forMs: 2000, intervalMs: 500 });

  expect((await notebook.run(sum)).error).toMatch(/SESSION_CHANGED.*Call getOrCreate/);
  await notebook.run(getOrCreate);
  expect(await notebook.run(sum)).toEqual({ value: 499_500 });
  expect(await notebook.run("spark.stop()")).toEqual({ value: null });
});
