import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { defaultsOf } from "../../cli/flags/flag.ts";
import { admissionWorks } from "../../cli/install/admission-probe.ts";
import { manifestFlags } from "../../cli/manifest/flags.ts";
import { createJudge } from "../../cli/manifest/judge.ts";
import { offlineKinds } from "../../cli/manifest/specs.ts";
import { statusReport } from "../../cli/status/report.ts";
import { SUBMISSION_GATE } from "../../lib/job/names.ts";
import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import { Kube } from "../../lib/kube/client.ts";
import { PODS, pathOf, resourceOf } from "../../lib/kube/resources.ts";
import { QUEUE_LABEL } from "../../lib/kueue/names.ts";
import { TEMPLATE_KEY } from "../../lib/spark/step-files.ts";
import { ensureTools } from "../../local/tools.ts";
import { apacheApplication } from "../support/apache.ts";
import { eventually, localNode, useCluster } from "../support/cluster.ts";
import { application } from "../support/jobs.ts";
import { startOperator } from "../support/operator.ts";
import { startProxy } from "../support/proxy.ts";
import { BAD_PODS, verdictCases } from "../support/verdict-cases.ts";

const cluster = await useCluster();
const { kube } = cluster;
const operator = await startOperator({ args: ["--apis=kubeflow,apache"] });
const { operatorNamespace } = operator;
const namespace = await operator.namespace();
afterAll(() => operator.stop());

const settings = defaultsOf(manifestFlags);
const offline = createJudge(await offlineKinds(settings), settings);
const judge = (object) => offline(JSON.parse(JSON.stringify(object)));
const dryRun = (object) => kube.create(object, { dryRun: true });
const { admitted, refused, withPod, kubeflow, schedule } = verdictCases(namespace);

/** What an attempt creates, with the driver gated, and the executor that Spark would make of its template. */
function objectsOf({ kind, admitted }) {
  const [driver, ...others] = kind.render(admitted);
  driver.spec.schedulingGates = [...(driver.spec.schedulingGates ?? []), { name: SUBMISSION_GATE }];
  const templates = others.flatMap(({ data }) => (data?.[TEMPLATE_KEY] ? [JSON.parse(data[TEMPLATE_KEY])] : []));
  const executors = templates.map(({ metadata, spec, ...pod }) => ({
    ...pod,
    metadata: { ...metadata, namespace, name: "executor" },
    spec: { ...spec, containers: spec.containers.map((one) => ({ image: "spark", ...one })) },
  }));
  return [driver, ...others, ...executors];
}

describe.concurrent("validate and the API server", () => {
  test.for(admitted)("both admit %s, and its objects can be created", async ([, object]) => {
    const judgement = judge(object);
    expect(judgement.problems).toEqual([]);
    await dryRun(object);
    await Promise.all(objectsOf(judgement).map(dryRun));
  });

  test.for(refused)("both refuse a fault in %s", async ([field, object]) => {
    expect(judge(object).problems.map((problem) => problem.field.replace(/(?<=finalizers).*/, ""))).toContain(field);
    await expect(dryRun(object)).rejects.toMatchObject({ code: 422, message: expect.stringContaining(field) });
  });

  test.for(Object.entries(BAD_PODS))("find the fault that Kubernetes finds in a pod: %s", async ([words, spec]) => {
    const found = [{ field: expect.any(String), message: expect.stringContaining(words) }];
    const kubernetesRefuses = (judgement) => {
      const pods = objectsOf(judgement).filter(({ kind }) => kind === "Pod");
      return expect(Promise.all(pods.map(dryRun))).rejects.toSatisfy(({ code }) => code === 422 || code === 403);
    };
    for (const object of withPod("driver", spec)) {
      expect(judge(object).problems).toEqual(found);
      await Promise.all([expect(dryRun(object)).rejects.toThrow(words), kubernetesRefuses(judge(object))]);
    }
    for (const object of withPod("executor", spec)) {
      expect(judge(object)).toMatchObject({ problems: [], warnings: found });
      await Promise.all([dryRun(object), kubernetesRefuses(judge(object))]);
    }
  });
});

describe.concurrent("what is admitted runs", () => {
  test("a driver with a nodeName runs there, though the node is tainted", async ({ onTestFinished }) => {
    const taints = [{ key: "reserved", effect: "NoSchedule" }];
    const node = await kube.create({ ...localNode(`${namespace}-node`), spec: { taints } });
    onTestFinished(() => kube.delete(resourceOf(node), node.metadata));
    const template = { spec: { nodeName: node.metadata.name } };
    await kube.create(application(namespace, "pinned", undefined, { driver: { template } }));
    await kube.create(apacheApplication(namespace, "pinned", undefined, { driverSpec: { podTemplateSpec: template } }));
    for (const name of ["pinned-driver", "pinned-0-driver"]) {
      const running = { spec: template.spec, status: { phase: "Running" } };
      await eventually(async () => expect(await kube.get(PODS, { namespace, name })).toMatchObject(running));
    }
  });

  test.for([
    ["field", { driver: { podName: "by-field" } }],
    ["conf", { sparkConf: { "spark.kubernetes.driver.pod.name": "by-conf" } }],
  ])("each run of a schedule whose %s fixes the driver's name completes", async ([name, spec], { onTestFinished }) => {
    const manifest = schedule(kubeflow(spec).spec, { schedule: "@every 2s", successfulRunHistoryLimit: 9 });
    const created = await kube.create({ ...manifest, metadata: { namespace, name } });
    onTestFinished(() => kube.delete(resourceOf(created), created.metadata));
    await eventually(async () => {
      const labelSelector = `sparkoperator.k8s.io/scheduled-app-name=${name}`;
      const runs = await kube.list(SPARK_APPLICATIONS, { namespace, labelSelector });
      const completed = runs.filter(({ status }) => status?.applicationState?.state === "COMPLETED");
      const pods = completed.map(({ status }) => status.driverInfo.podName);
      expect(new Set(pods.filter((pod) => pod.startsWith(`by-${name}-`))).size).toBeGreaterThan(1);
    });
  });

  test("the largest object that is admitted gets its status", async () => {
    const [, object] = admitted.at(-1);
    const { metadata } = await kube.create({ ...object, metadata: { namespace, name: "large" } });
    await eventually(async () => {
      expect((await kube.get(SPARK_APPLICATIONS, metadata)).status?.applicationState?.state).toBe("COMPLETED");
    });
  });

  test("an edit of labels alone is judged too", async () => {
    const { metadata } = await kube.create(kubeflow({ suspend: true }, { name: "relabelled" }));
    const label = (labels: object) => kube.patch(SPARK_APPLICATIONS, metadata, { metadata: { labels } });
    await expect(label({ "spark-role": "mine" })).rejects.toThrow("metadata.labels[spark-role]");
    expect((await label({ team: "a" })).metadata.labels.team).toBe("a");
  });

  test("a queue label that no Kueue acts on gets a warning", async () => {
    const warningsOf = async (spec: object) => {
      const object = kubeflow(spec, { labels: { [QUEUE_LABEL]: "main" } });
      const program = join(await ensureTools("kubernetes"), "kubectl");
      const path = `${pathOf(SPARK_APPLICATIONS, { namespace })}?dryRun=All`;
      const run = promisify(execFile)(program, [
        `--kubeconfig=${cluster.kubeconfig}`,
        "create",
        `--raw=${path}`,
        "-f",
        "-",
      ]);
      run.child.stdin.end(JSON.stringify(object));
      return (await run).stderr;
    };
    expect(await warningsOf({})).toContain("no Kueue has taken the application");
    expect(await warningsOf({ suspend: true })).toBe("");
  });
});

async function clientWith(namespace: string, name: string, rule: string[], { onTestFinished }) {
  await cluster.kubectl("create", "serviceaccount", name, "-n", namespace);
  const token = (await cluster.kubectl("create", "token", name, "-n", namespace)).trim();
  const role = `${namespace}-${name}`;
  await cluster.kubectl("create", "clusterrole", role, ...rule);
  await cluster.kubectl(
    "create",
    "clusterrolebinding",
    role,
    `--clusterrole=${role}`,
    `--serviceaccount=${namespace}:${name}`,
  );
  const proxy = await startProxy(cluster.kubeconfig);
  const client = await Kube.connect(await proxy.kubeconfigFor({ token }));
  onTestFinished(async () => {
    await Promise.all([client.close(), cluster.kubectl("delete", "clusterrole,clusterrolebinding", role)]);
    await proxy.stop();
  });
  return client;
}

describe.concurrent("status", () => {
  test("names an application in a namespace that is not served, and says why", async () => {
    const outside = await cluster.namespace("outside");
    const places = [outside, "kube-public", await operator.namespace()];
    const created = await Promise.all(
      places.map((place) => kube.create(application(place, "lost", undefined, { suspend: true }))),
    );
    const { text } = await statusReport({ kube, operatorNamespace, namespaces: places });
    await kube.delete(SPARK_APPLICATIONS, created[1].metadata);
    expect(text.match(/SparkApplication .*/g)).toEqual([
      `SparkApplication ${outside}/lost (kubeflow) is not served: its namespace does not match --namespace-selector: test/operator in (${operatorNamespace}).`,
      expect.stringMatching(/kube-public\/lost .* the system's are never served/),
    ]);
  });

  test("knows which APIs are served, and misses no other", async (context) => {
    const other = await startOperator({ roles: "webhooks" });
    context.onTestFinished(() => other.stop());
    const own = await other.namespace();
    const scope = { operatorNamespace: other.operatorNamespace, namespaces: [own] };
    await kube.create(apacheApplication(own, "lost"));
    expect((await statusReport({ ...scope, kube })).text).toContain(
      `${own}/lost (apache) is not served: --apis lacks apache`,
    );

    const kinds = "sparkapplications.sparkoperator.k8s.io,sparkconnects.sparkoperator.k8s.io";
    const rule = ["--verb=list", `--resource=${kinds},mutatingwebhookconfigurations`];
    const client = await clientWith(own, "reader", rule, context);
    await eventually(async () => {
      expect((await statusReport({ ...scope, kube: client })).text).toMatch(/Applications\n {2}There are none.$/);
    });
  });

  test("shows one API's applications to a caller who may not list the other's", async (context) => {
    const own = await operator.namespace();
    await kube.create(application(own, "seen", undefined, { suspend: true }));
    const rule = ["--verb=list", "--resource=sparkapplications.sparkoperator.k8s.io"];
    const client = await clientWith(own, "reader", rule, context);
    await eventually(async () => {
      const { text } = await statusReport({ kube: client, operatorNamespace, namespaces: [own] });
      expect(text).toMatch(
        /Applications\n {2}Not shown: sparkapplications.spark.apache.org is forbidden.*kubeflow +\S+ +1/s,
      );
    });
  });
});

describe.concurrent("the probe of admission", () => {
  const scope = (name: string) => ({ operatorNamespace, namespaces: [name], apis: ["kubeflow"] });

  test("passes where a quota refuses its application", async () => {
    const full = await operator.namespace();
    const hard = { "count/sparkapplications.sparkoperator.k8s.io": "0" };
    await kube.create({
      apiVersion: "v1",
      kind: "ResourceQuota",
      metadata: { namespace: full, name: "none" },
      spec: { hard },
    });
    await eventually(() => expect(dryRun(application(full, "any"))).rejects.toMatchObject({ code: 403 }));
    expect(await admissionWorks(kube, scope(full))).toBe(true);
    expect(await admissionWorks(kube, { ...scope(full), operatorNamespace: "unregistered" })).toBe(false);
  });

  test("fails for a caller who may not create one", async (context) => {
    const rule = [
      "--verb=get,list",
      "--resource=namespaces,mutatingwebhookconfigurations,validatingwebhookconfigurations",
    ];
    const client = await clientWith(namespace, "prober", rule, context);
    await eventually(() => client.list(resourceOf({ apiVersion: "v1", kind: "Namespace" })));
    expect(await admissionWorks(client, scope(namespace))).toBe(false);
  });
});
