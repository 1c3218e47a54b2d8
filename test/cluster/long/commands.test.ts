import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { LogReader } from "../../../lib/access/log-reader.ts";
import { APACHE_APPLICATIONS } from "../../../lib/kinds/apache-application/names.ts";
import { SPARK_APPLICATIONS } from "../../../lib/kinds/kubeflow-application/names.ts";
import { SCHEDULED_SPARK_APPLICATIONS } from "../../../lib/kinds/schedule/names.ts";
import { CONFIG_MAPS, PODS } from "../../../lib/kube/resources.ts";
import { LOG_ANNOTATION } from "../../../local/simulated/script.ts";
import { apacheApplication } from "../../support/apache.ts";
import { consistently, eventually, found, useCluster } from "../../support/cluster.ts";
import { useTerminal } from "../../support/commands.ts";
import { application } from "../../support/jobs.ts";
import { startOperator } from "../../support/operator.ts";
import { createPerson } from "../../support/person.ts";
import { teamIn } from "../../support/team.ts";

const { kube, kubeconfig, kubectl, tell } = await useCluster();
const operator = await startOperator({ args: ["--apis=kubeflow,apache"] });
afterAll(() => operator.stop());
const terminal = useTerminal({ "etl.py": "import helpers\n", "helpers.py": "x = 1\n" });

const READ = ["get", "list", "watch"];
const QUICK = "-c spark.kubernetes.driver.annotation.sparkshard.io/simulate=run=500 --num-executors 1";
const SMALL = "-c spark.kubernetes.driver.request.cores=10m -c spark.kubernetes.executor.request.cores=10m";

/** Somebody with rights to one namespace and one API. */
async function userOf({ apiVersion }, core = ["pods", "pods/log", "events"]) {
  const namespace = await operator.namespace("commands");
  const person = await createPerson(kube, namespace, "user", [
    { apiGroups: [apiVersion.split("/")[0]], resources: ["*"], verbs: [...READ, "create", "patch", "delete"] },
    { apiGroups: [""], resources: core, verbs: READ },
    { apiGroups: [""], resources: ["configmaps"], verbs: ["create"] },
  ]);
  const env = { KUBECONFIG: person.kubeconfig };
  const start = (line: string) => terminal.start(line, env);
  const run = (line: string) => start(line).ended;
  async function succeed(line: string) {
    const result = await run(line);
    expect(result.code, `${line}: ${result.stderr}`).toBe(0);
    return result;
  }
  return {
    namespace,
    start,
    run,
    succeed,
    json: async (line) => JSON.parse((await succeed(`${line} -o json`)).stdout),
  };
}

describe.concurrent.for([
  ["Kubeflow's", SPARK_APPLICATIONS, application],
  ["Apache's", APACHE_APPLICATIONS, apacheApplication],
])("a user of %s API", ([, resource, manifest]) => {
  test("submits local files, which the job owns, and runs it again once", async () => {
    const { namespace, run, succeed, json } = await userOf(resource);
    const line = `submit etl.py --py-files helpers.py ${QUICK} ${SMALL}`;
    expect((await run("submit --master k8s://elsewhere.example etl.py")).stderr).toContain("Choose a cluster");
    const first = await succeed(`${line} --wait`);
    expect(first.stdout).toContain("Simulated container spark-kubernetes-driver started");
    expect(first.stderr).toContain("SparkApplication etl: Succeeded");
    const job = await kube.get(resource, { namespace, name: "etl" });
    const [files] = await kube.list(CONFIG_MAPS, { namespace, labelSelector: "sparkshard.io/submitted-files" });
    expect(files).toMatchObject({
      data: { "helpers.py": "x = 1\n" },
      metadata: { ownerReferences: [{ uid: job.metadata.uid }] },
    });

    const again = await json("rerun etl --wait");
    expect(again).toMatchObject({ phase: "Succeeded", attempts: [{ serial: 1 }, { serial: 2 }] });
    expect((await succeed(`${line} -o name`)).stdout).toMatch(/^sparkapplication\.[\w.]+\/etl-\w{5}\n$/);
    expect((await kube.get(resource, job.metadata)).status.sparkshard.serial).toBe(2);
  });

  test("suspends, resumes, reruns and deletes a running job", async () => {
    const { namespace, start, run, succeed } = await userOf(resource);
    const watching = start("list --watch");
    const { metadata } = await kube.create(manifest(namespace, "stream"));
    const reaches = (phase: string) =>
      eventually(() => expect(watching.result.stdout.trim().split("\n").at(-1)).toContain(phase));
    const record = async () => (await kube.get(resource, metadata)).status.sparkshard;
    await reaches("Running");
    await succeed("suspend stream");
    await reaches("Suspended");
    expect(await run("rerun stream")).toMatchObject({ code: 1, stderr: expect.stringContaining("resume it") });
    await succeed("resume stream");
    await reaches("Running");
    await succeed("rerun stream");
    await eventually(async () => expect((await record()).serial).toBe(3));
    expect((await record()).attempts.map(({ outcome }) => outcome)).toEqual(["Suspended", "Rerun"]);
    expect((await run("wait stream --timeout 1s")).code).toBe(2);
    const waiting = start("wait stream");
    await eventually(() => expect(waiting.result.stderr).toContain("stream: "));
    await succeed("delete stream");
    expect((await waiting.ended).code).toBe(1);
    await reaches("Deleted");
  });

  test("has a job that an earlier release stored with the annotation, which runs again only for a new value", async () => {
    const namespace = await operator.namespace("commands");
    const job = manifest(namespace, "old", "run=0");
    const { metadata } = await kube.create({
      ...job,
      metadata: { ...job.metadata, annotations: { "sparkshard.io/rerun": "a" } },
    });
    const record = async () => (await kube.get(resource, metadata)).status?.sparkshard;
    const hasEnded = (count: number) => eventually(async () => expect((await record()).attempts).toHaveLength(count));
    await hasEnded(1);
    await kube.patch(resource, metadata, { status: { sparkshard: { rerun: null } } }, { subresource: "status" });
    await eventually(async () => expect((await record()).rerun).toBe("a"));
    await consistently(async () => expect((await record()).serial).toBe(1), { forMs: 1500 });
    await kube.patch(resource, metadata, { metadata: { annotations: { "sparkshard.io/rerun": "b" } } });
    await hasEnded(2);
  });
});

describe.concurrent("the commands", () => {
  test("follow a log from before the driver through a retry, and say why the job failed", async () => {
    const { namespace, start, run, succeed } = await userOf(SPARK_APPLICATIONS);
    const restartPolicy = { type: "OnFailure", onFailureRetries: 1, onFailureRetryInterval: 3 };
    const job = application(namespace, "flaky", "wait=ImagePullBackOff", { restartPolicy });
    job.spec.driver.annotations[LOG_ANNOTATION] = "last\u0007\u001b[31mwords";
    await kube.create(job);
    const following = start("logs flaky -f");
    await eventually(() => expect(following.result.stderr).toContain("Waiting for the driver"));
    await eventually(async () => expect((await run("list --stuck")).stdout).toMatch(/flaky .* ImagePullBackOff/));
    for (const attempt of ["1", "2"]) {
      const driver = { namespace, name: "flaky-driver" };
      await eventually(async () =>
        expect((await kube.get(PODS, driver)).metadata.labels["sparkshard.io/attempt"]).toBe(attempt),
      );
      await tell(driver, "run=forever");
      await eventually(() =>
        expect(following.result.stdout.match(/Simulated container/g)).toHaveLength(Number(attempt)),
      );
      await tell(driver, "run=0 exit=1");
    }
    const { stdout, code } = await following.ended;
    expect([code, stdout.match(/^last words$/gm)?.length]).toEqual([0, 2]);
    expect(await run("wait flaky")).toMatchObject({ code: 1, stderr: expect.stringMatching(/Failed.*\n +Cause/) });
    expect((await succeed("why flaky")).stdout).toMatch(/Remedy.*Attempts.*2 +Failed.*Events.*Warning/s);
  });

  test("read on where a log was left, with no line lost or repeated", async () => {
    const namespace = await operator.namespace("commands");
    const pod = { namespace, name: "talker" };
    const metadata = { ...pod, annotations: { [LOG_ANNOTATION]: "same\nsame\nsame" } };
    await kube.create({
      apiVersion: "v1",
      kind: "Pod",
      metadata,
      spec: { containers: [{ name: "main", image: "none" }] },
    });
    const reader = new LogReader(kube, pod, "main");
    const lines = [];
    async function read() {
      for await (const more of reader.read({})) lines.push(...more);
      return lines;
    }
    await eventually(async () => expect(await read()).toHaveLength(1));
    await tell(pod, "run=0");
    await eventually(async () => expect((await read()).slice(1)).toEqual(["same", "same", "same"]));
    expect(await read()).toHaveLength(4);
  });

  test("tell namesakes apart, show places in a queue, and do without the rights that the caller lacks", async () => {
    const { namespace, run, succeed } = await userOf(SPARK_APPLICATIONS, ["services"]);
    const team = await teamIn(kube, namespace, { "max-running": "1" });
    const admin = (line: string) => terminal.run(`${line} -n ${namespace}`, { KUBECONFIG: kubeconfig });
    await kube.create(apacheApplication(namespace, "twin"));
    await team.shows({ Running: ["twin"] });
    await kube.create(application(namespace, "twin"));
    await team.shows({ Queued: ["twin"] });
    expect((await admin("why twin")).stderr).toContain("sparkapplication.spark.apache.org/twin");
    await eventually(async () =>
      expect((await admin("logs sparkapplication.spark.apache.org/twin --executor 1")).stdout).toContain(
        "spark-kubernetes-executor",
      ),
    );
    expect((await succeed("list")).stdout).toMatch(/twin +SparkApplication +Queued .* place 1\n$/);
    expect((await succeed("why twin")).stdout).toMatch(/Queued.*You may not list its pods or Events/s);
    expect(await run("list -A")).toMatchObject({ code: 1, stderr: expect.stringContaining("forbidden") });
  });

  test("trigger a suspended schedule once for each time, within its history limit", async () => {
    const { namespace, succeed, json } = await userOf(SPARK_APPLICATIONS);
    const { apiVersion, kind } = SCHEDULED_SPARK_APPLICATIONS;
    const spec = { schedule: "0 3 1 1 *", template: application(namespace, "nightly", "run=0").spec };
    const metadata = { name: "nightly", annotations: { "sparkshard.io/trigger": "restored" } };
    await writeFile(join(terminal.cwd, "nightly.json"), JSON.stringify({ apiVersion, kind, metadata, spec }));
    await succeed("submit -f nightly.json");
    await eventually(async () =>
      expect(await kubectl("get", "scheduledsparkapp", "-n", namespace)).toMatch(/NEXT RUN.*\d{4}-0?1-01T/s),
    );
    await succeed("suspend nightly");
    const names = [];
    for (const day of ["01", "02", "03"]) names.push((await json(`trigger nightly --time 2026-03-${day} --wait`)).name);

    const runs = async () => (await kube.list(SPARK_APPLICATIONS, { namespace })).map((run) => run.metadata.name);
    await eventually(async () => expect((await runs()).sort()).toEqual(names.slice(1).sort()));
    const { status } = await kube.get(SCHEDULED_SPARK_APPLICATIONS, { namespace, name: "nightly" });
    expect(status.sparkshard.triggerCount).toBe(3);
    const driver = await found(() => kube.get(PODS, { namespace, name: `${names[2]}-driver` }));
    expect(driver.spec.containers[0].env).toContainEqual({
      name: "SPARKSHARD_SCHEDULED_TIME",
      value: "2026-03-03T00:00:00Z",
    });

    const template = application(namespace, "nightly").spec;
    await kube.patch(SCHEDULED_SPARK_APPLICATIONS, { namespace, name: "nightly" }, { spec: { template } });
    const together = await Promise.all([1, 2, 3].map(() => json("trigger nightly")));
    expect(new Set(together.map(({ name }) => name)).size).toBe(3);
  });
});
