import { afterAll, expect, test } from "vitest";
import { installCrds } from "../../cli/install/crds.ts";
import { PODS, pathOf } from "../../lib/kube/resources.ts";
import { startCluster } from "../../local/cluster/cluster.ts";
import { eventually } from "../support/eventually.ts";
import { startOperator } from "../support/operator.ts";
import { clusterAt, sparkCluster } from "../support/spark-cluster.ts";

const local = await startCluster({ nodes: "spark", beforeControllers: (kube) => installCrds(kube, ["apache"]) });
const { kube, kubeconfig } = local;
const operator = await startOperator({ kubeconfig, args: ["--apis=apache"] });
const namespace = await operator.namespace("standalone");
afterAll(async () => {
  await operator.stop();
  await local.stop();
});

const PATIENCE = { timeoutMs: 90_000 };
const JOB = `
import socket
from pyspark import SparkContext
numbers = SparkContext().parallelize(range(100), 2)
print("RESULT", numbers.map(lambda n: (socket.gethostname(), n)).reduceByKey(lambda a, b: a + b, 1).collect())
`;

const logOf = async (name: string) =>
  (await kube.connection.send({ method: "GET", path: pathOf(PODS, { namespace, name }, "log") })).text();

/** Runs a job in client mode from a pod, and resolves with its output. */
async function submit(name: string, master: string): Promise<string> {
  // The workers cannot resolve a bare pod's name.
  const options = '--master "$0" --conf "spark.driver.host=$POD_IP" --executor-memory 512m';
  const script = `echo "$JOB" > job.py && /opt/spark/bin/spark-submit ${options} job.py`;
  const env = [
    { name: "JOB", value: JOB },
    { name: "POD_IP", valueFrom: { fieldRef: { fieldPath: "status.podIP" } } },
  ];
  const container = { name, image: "spark", command: ["bash", "-c", script, master], env };
  const metadata = { namespace, name, labels: { "spark-role": "driver" } };
  await kube.create({
    apiVersion: "v1",
    kind: "Pod",
    metadata,
    spec: { restartPolicy: "Never", containers: [container] },
  });
  await eventually(async () => {
    const { phase } = (await kube.get(PODS, metadata)).status;
    expect(phase, (await logOf(name)).slice(-2000)).toMatch(/Succeeded|Failed/);
  }, PATIENCE);
  return logOf(name);
}

test("an application runs on a cluster's worker, suspend leaves no pod, and after resume another runs", async () => {
  const sparkConf = {
    "spark.master.ui.title": 'an odd " a \\ -Xmx $$ $(HOME_TEAM)',
    // It would listen on every address of this machine.
    "spark.shuffle.service.enabled": "false",
  };
  const env = [{ name: "HOME_TEAM", value: "data" }];
  const masterSpec = { statefulSetSpec: { template: { spec: { containers: [{ name: "master", env }] } } } };
  await kube.create(sparkCluster(namespace, "demo", { sparkConf, masterSpec }));
  const cluster = clusterAt(kube, namespace, "demo", PATIENCE);
  await cluster.isReady();

  const { podIP } = (await kube.get(PODS, cluster.part("master-0"))).status;
  const page = (path: string) => fetch(`http://${podIP}:8080${path}`);
  expect(await (await page("/json/")).json()).toMatchObject({ status: "ALIVE", aliveworkers: 1 });
  expect(await (await page("/")).text()).toContain("an odd &quot; a \\ -Xmx $$ data");
  expect(await logOf("demo-worker-0")).toContain("Successfully registered with master");
  const { masterUrl } = (await cluster.get()).status.sparkshard;
  expect(await submit("first", masterUrl)).toContain("RESULT [('demo-worker-0', 4950)]");

  await cluster.edit({ suspend: true });
  await cluster.hasPods(0);
  await cluster.edit({ suspend: false });
  await cluster.isReady();
  expect(await submit("second", masterUrl)).toContain("RESULT [('demo-worker-0', 4950)]");
});
