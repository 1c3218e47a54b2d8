import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { SPARK_APPLICATIONS } from "../../../lib/kinds/kubeflow-application/names.ts";
import { BUNDLE, consistently, eventually, useCluster } from "../../support/cluster.ts";
import { startOperator } from "../../support/operator.ts";
import { teamIn } from "../../support/team.ts";

const { kube, kubeconfig } = await useCluster();
const args = [
  "--apis=kubeflow,apache",
  "--enable-resource-quota-enforcement",
  '--default-spark-conf={"spark.driver.memory":"512m","spark.kubernetes.driver.label.from":"operator"}',
];
const operator = await startOperator({ args });
afterAll(() => operator.stop());

const team = async (policy, hard?: object) => teamIn(kube, await operator.namespace("team"), policy, hard);
const conf = (values: object) => ({ "default-spark-conf": JSON.stringify(values) });
const memoryOf = (pod) => pod.spec.containers[0].resources.requests.memory;
/** Resolves with the stored object once admission has seen the namespace as it is now. */
const tryOut = (job) => kube.create(job, { dryRun: true });

describe.concurrent("a namespace's defaults", () => {
  test.for(["kubeflow", "apache"])("reach a job of the API %s, and a change restarts nothing", async (api) => {
    const jobs = await team({
      ...conf({ "spark.driver.memory": "2g", "spark.executor.memory": "3g" }),
      "default-service-account": "team",
    });
    await kube.create({
      apiVersion: "v1",
      kind: "ServiceAccount",
      metadata: { namespace: jobs.namespace, name: "team" },
    });
    await eventually(async () => expect((await tryOut(jobs.manifest("x"))).spec.executor.memory).toBeUndefined());
    await jobs.submit("job", { api, executors: 1 });
    await eventually(async () => expect((await jobs.pods("executor")).map(memoryOf)).toEqual(["3456Mi"]));
    const [driver] = await jobs.pods("driver");
    expect([memoryOf(driver), driver.spec.serviceAccountName, driver.metadata.labels.from]).toEqual([
      "2432Mi",
      "team",
      "operator",
    ]);

    await jobs.annotate({
      ...conf({ "spark.driver.memory": "1g", "spark.driver.cores": "2" }),
      "default-service-account": null,
    });
    await eventually(async () => expect((await tryOut(jobs.manifest("x"))).spec.executor.memory).toBe("1g"));
    await jobs.submit("next", { api, executors: 1 });
    await jobs.shows({ Running: ["job", "next"] });
    expect((await jobs.pods("driver")).map(memoryOf)).toEqual(["2432Mi", "1408Mi"]);
    expect((await jobs.pods("driver"))[0].metadata.uid).toBe(driver.metadata.uid);
  });

  test("do not turn an earlier, harmless edit into a restart", async () => {
    const jobs = await team({});
    const { metadata } = await jobs.submit("job");
    await jobs.shows({ Running: ["job"] });
    await kube.patch(SPARK_APPLICATIONS, metadata, { spec: { executor: { cores: 1 } } });
    await eventually(async () => (await kube.get(SPARK_APPLICATIONS, metadata)).status.observedGeneration === 2);
    await jobs.annotate(conf({ "spark.executor.cores": "4" }));
    await consistently(
      async () => expect(await jobs.view("job")).toMatchObject({ state: "RUNNING", attemptCount: 1 }),
      { forMs: 3000 },
    );
  });

  test("are shown by render, which also says what is ignored", async () => {
    const jobs = await team({ ...conf({ "spark.driver.memory": "2g" }), "max-running": "many" });
    async function render(...more: string[]) {
      const running = promisify(execFile)(process.execPath, [BUNDLE, "render", "-f", "-", "-o", "json", ...more]);
      running.child.stdin.end(JSON.stringify(jobs.manifest("job")));
      const { stdout, stderr } = await running;
      return [
        memoryOf(JSON.parse(stdout).items.find(({ kind }) => kind === "Pod")),
        stderr.includes("max-running is ignored"),
      ];
    }
    expect(await render()).toEqual(["1408Mi", false]);
    expect(await render("--from-cluster", `--kubeconfig=${kubeconfig}`)).toEqual(["2432Mi", true]);
  });
});

describe.concurrent("quota enforcement", () => {
  test("counts the executors that jobs of both APIs have yet to create", async () => {
    const jobs = await team({}, { cpu: "9" });
    for (const [index, api] of ["kubeflow", "apache", "kubeflow"].entries())
      await jobs.submit(`job-${index}`, { api, script: "start=forever" });
    await eventually(async () => expect(await jobs.pods("driver")).toHaveLength(3));
    await expect(jobs.submit("fourth")).rejects.toThrow(
      "needs 3 of cpu, and ResourceQuota team has 0 of 9 free, counting 6 for pods that other jobs have yet to create",
    );
    await jobs.tell("job-1", "run=0");
    await eventually(() => jobs.submit("fourth"));
  });

  test("in a namespace with a queue refuses only what can never fit, as sized by the defaults", async () => {
    const jobs = await team({ queue: "true", ...conf({ "spark.executor.memory": "2g" }) }, { memory: "6Gi" });
    await eventually(() =>
      expect(tryOut(jobs.manifest("large", { executors: 3 }))).rejects.toThrow(
        "needs 8192Mi of memory, and ResourceQuota team allows 6144Mi in all",
      ),
    );
    await jobs.submit("first");
    await jobs.shows({ Running: ["first"] });
    await jobs.submit("second");
    await jobs.shows({ Queued: ["second"] });
  });
});
