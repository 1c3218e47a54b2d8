import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { installCrds } from "../../cli/install/crds.ts";
import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import { CONFIG_MAPS } from "../../lib/kube/resources.ts";
import { startCluster } from "../../local/cluster/cluster.ts";
import { createJobAccounts } from "../../local/cluster/job-accounts.ts";
import { useTerminal } from "../support/commands.ts";
import { eventually } from "../support/eventually.ts";
import { startOperator } from "../support/operator.ts";

const APIS = ["kubeflow", "apache"];
const cluster = await startCluster({ nodes: "spark", beforeControllers: (kube) => installCrds(kube, APIS) });
const { kube, kubeconfig } = cluster;
const operator = await startOperator({ kubeconfig, args: [`--apis=${APIS}`] });
afterAll(async () => {
  await operator.stop();
  await cluster.stop();
});

const terminal = useTerminal({
  "etl.py": `
import sys
from pyspark import SparkContext

def task(word):
    import helpers
    return helpers.describe(word)

context = SparkContext.getOrCreate()
print("result:", context.parallelize(sys.argv[1:], 1).map(task).collect())
context.stop()
`,
  "helpers.py": `
import os
from pyspark import SparkFiles

def describe(word):
    with open(SparkFiles.get("greeting.txt")) as file:
        return f"{file.read()} {word} on executor {os.environ['SPARK_EXECUTOR_ID']}"
`,
  "greeting.txt": "hello",
  "greedy.py": /```python\n(.*?)```/s.exec(readFileSync("docs/tasks/find-out-why.md", "utf8"))[1],
});

test.for(APIS)("local files are imported and read on an executor, and go with the job, in %s's API", async (api) => {
  const namespace = await operator.namespace("submit");
  await createJobAccounts(kube, namespace);
  const env = { KUBECONFIG: kubeconfig, SPARKSHARD_NAMESPACE: namespace, SPARKSHARD_API: api };
  const sizes = "--num-executors 1 --driver-memory 512m --executor-memory 512m";
  const line = `submit etl.py --py-files helpers.py --files greeting.txt ${sizes} --wait world`;
  const { stdout, stderr, code } = await terminal.run(line, env);
  expect(stdout, stderr).toContain("result: ['hello world on executor 1']");
  expect(code).toBe(0);

  const files = () => kube.list(CONFIG_MAPS, { namespace, labelSelector: "sparkshard.io/submitted-files" });
  expect(await files()).toHaveLength(1);
  await terminal.run("delete etl", env);
  await eventually(async () => expect(await files()).toEqual([]));
});

test("a job that ran out of heap says so, and its rerun gets more", async () => {
  const namespace = await operator.namespace("submit");
  await createJobAccounts(kube, namespace);
  const env = { KUBECONFIG: kubeconfig, SPARKSHARD_NAMESPACE: namespace };
  const sizes = "--driver-memory 512m --executor-memory 512m --num-executors 1";
  const failed = await terminal.run(`submit ${sizes} --wait greedy.py`, env);
  expect(failed).toMatchObject({ code: 1, stderr: expect.stringMatching(/Cause +DriverOutOfMemory/) });
  const annotations = { "sparkshard.io/max-memory-factor": "2" };
  await kube.patch(SPARK_APPLICATIONS, { namespace, name: "greedy" }, { metadata: { annotations } });
  expect((await terminal.run("rerun greedy --wait", env)).code).toBe(0);
  expect((await terminal.run("why greedy", env)).stdout).toMatch(/MemoryRaised.*to 768m/);
});
