import jsonPatch from "fast-json-patch";
import { describe, expect, test } from "vitest";
import { carriedSettingsPatch, POD_SETTINGS_ANNOTATION, POD_SETTINGS_LABEL } from "../../../../../lib/job/pod-patch.ts";
import { chargesOf, chargesOfPods, summarizeQuota } from "../../../../../lib/job/quota.ts";
import * as rules from "../../../../../lib/job/quota-rules.ts";
import { containerEnvironment } from "../../../../../local/spark/environment.ts";
import { applyCarriedSettings } from "../../../../../webhooks/pod-settings.ts";
import { apiWith, app, built, everyFieldApplications } from "../../../../support/kubeflow.ts";

const MARK = `spark.kubernetes.executor.label.${POD_SETTINGS_LABEL}`;
const patched = (pod, patch) => jsonPatch.applyPatch(structuredClone(pod), structuredClone(patch)).newDocument;

/** As Spark makes it, with a field that we know nothing of. */
const sparkExecutor = (annotations = {}) => ({
  metadata: { annotations },
  spec: {
    futureField: { kept: true },
    priority: 0,
    tolerations: [{ key: "node.kubernetes.io/not-ready", operator: "Exists" }],
    containers: [
      { name: "first", image: "sidecar" },
      {
        name: "spark-kubernetes-executor",
        env: [{ name: "SPARK_USER", value: "spark" }],
        resources: { limits: { memory: "1408Mi" }, requests: { memory: "1408Mi" } },
      },
    ],
  },
});

describe("what Spark would overwrite in the template rides on the pod", () => {
  const lifecycle = { preStop: { exec: { command: ["flush"] } } };
  const ports = [{ name: "debug", protocol: "TCP", containerPort: 5005 }];
  const variable = (name: string, value: string) => ({ name, value });

  test.each([
    ["a memory limit", { memoryLimit: "2G" }, {}, { container: { limits: { memory: "2Gi" } } }],
    [
      "a lifecycle, with decommissioning",
      { lifecycle },
      { sparkConf: { "spark.decommission.enabled": "true" } },
      { container: { lifecycle } },
    ],
    ["ports, before Spark 3.4", { ports }, { sparkVersion: "3.3.2" }, { container: { ports } }],
    [
      "variables that override or refer to Spark's",
      {
        env: [
          variable("A", "a"),
          variable("SPARK_USER", "me"),
          variable("B", "$(SPARK_EXECUTOR_ID)"),
          variable("C", "$(B)"),
        ],
      },
      {},
      {
        container: {
          env: [variable("SPARK_USER", "me"), variable("B", "$(SPARK_EXECUTOR_ID)"), variable("C", "$(B)")],
        },
      },
    ],
    [
      "a node selector and scheduler that sparkConf contradicts",
      { nodeSelector: { pool: "field", zone: "a" }, schedulerName: "field" },
      { sparkConf: { "spark.kubernetes.node.selector.pool": "conf", "spark.kubernetes.scheduler.name": "conf" } },
      { pod: { nodeSelector: { pool: "field" }, schedulerName: "field" } },
    ],
  ])("%s", (_, executor, spec, expected) => {
    const { carried, conf } = built(app({ executor, ...spec }));
    expect([carried, conf[MARK]]).toEqual([{ container: {}, pod: {}, ...expected }, "true"]);
  });

  test("and nothing else does, so other executors never meet the webhook", () => {
    const executor = { lifecycle, ports, env: [variable("A", "a")], terminationGracePeriodSeconds: 90 };
    const { carried, conf } = built(app({ sparkVersion: "4.1.2", sparkConfigMap: "files", executor }));
    expect([carried, conf[MARK]]).toEqual([undefined, undefined]);
    expect(conf["spark.kubernetes.executor.terminationGracePeriodSeconds"]).toBe("90s");
  });

  test("everything does for Spark 2, which reads no template", () => {
    const { conf } = built(app({ sparkVersion: "2.4.8", executor: { tolerations: [{ key: "a" }] } }));
    expect(JSON.parse(conf[`spark.kubernetes.executor.annotation.${POD_SETTINGS_ANNOTATION}`]).pod).toEqual({
      tolerations: [{ key: "a" }],
    });
  });

  test("the patch changes only those settings, and only once", () => {
    const { template } = built(app({ executor: { memoryLimit: "2g", env: [variable("SPARK_USER", "me")] } }));
    const pod = sparkExecutor(template.metadata.annotations);
    const patch = carriedSettingsPatch(pod);
    expect(patch).toEqual([
      { op: "replace", path: "/spec/containers/1/resources/limits/memory", value: "2Gi" },
      { op: "add", path: "/spec/containers/1/env/1", value: variable("SPARK_USER", "me") },
    ]);
    expect(carriedSettingsPatch(patched(pod, patch))).toEqual([]);
  });

  test.each([
    "SPARK_USER",
    "SPARK_EXECUTOR_ID",
    "SPARK_DRIVER_POD_IP",
    "SPARK_EXECUTOR_ATTRIBUTE_APP_ID",
    "SPARK_LOCAL_DIRS",
  ])("variables that refer to %s resolve as if all came after Spark's", (name) => {
    const env = [variable("A", "first"), variable("B", `$(A) $(${name})`), variable("A", "second")];
    const { template, containers } = built(app({ executor: { env } }));
    const pod = sparkExecutor(template.metadata.annotations);
    pod.spec.containers[1].env = [...containers.executor.env, variable(name, "spark's")];
    const container = patched(pod, carriedSettingsPatch(pod)).spec.containers[1];
    expect(containerEnvironment({}, container)).toEqual({ [name]: "spark's", A: "second", B: "first spark's" });
  });

  test.each(["{s3cret", "[]", '{"container":{"env":7},"pod":{}}'])(
    "a damaged annotation %s refuses the pod",
    (text) => {
      const outcome = applyCarriedSettings.admit({
        operation: "CREATE",
        object: sparkExecutor({ [POD_SETTINGS_ANNOTATION]: text }),
      });
      expect(outcome).toEqual({
        problems: [
          { field: `metadata.annotations[${POD_SETTINGS_ANNOTATION}]`, message: expect.not.stringContaining("s3cret") },
        ],
      });
    },
  );
});

describe("an executor of a job that Kubeflow's operator submitted", () => {
  const api = apiWith();
  const [orders] = everyFieldApplications();
  const executor = patched(sparkExecutor(), api.adoptedExecutorPatch(sparkExecutor(), orders).patch);

  test("gets the settings that our own template would have given it", () => {
    const { template, containers } = built(orders);
    const { containers: _, tolerations, enableServiceLinks: __, ...podFields } = template.spec;
    expect(executor.spec).toMatchObject({ ...podFields, futureField: { kept: true } });
    expect(executor.spec.tolerations).toEqual([...sparkExecutor().spec.tolerations, ...tolerations]);
    expect(executor.spec).not.toHaveProperty("priority");
    expect(executor.spec.containers).toMatchObject([
      { name: "first" },
      { ...containers.executor, env: [{ name: "SPARK_USER" }, ...containers.executor.env] },
      { name: "shipper" },
    ]);
  });

  test("gets no mount of a volume that it lacks", () => {
    const application = app({ executor: { volumeMounts: [{ name: "data", mountPath: "/data" }] } });
    const withDefault = apiWith({ defaultExecutorTemplate: { spec: { volumes: [{ name: "data", emptyDir: {} }] } } });
    for (const judge of [api, withDefault]) {
      expect(judge.adoptedExecutorPatch(sparkExecutor(), application)).toEqual({ patch: [], problems: [] });
    }
  });

  test("is left alone the second time, after the API server's defaulting too", () => {
    const defaulted = structuredClone(executor);
    defaulted.spec.volumes[0].configMap.defaultMode = 420;
    defaulted.spec.containers[1].env[1].valueFrom.fieldRef.apiVersion = "v1";
    defaulted.spec.containers[2].imagePullPolicy = "IfNotPresent";
    expect(api.adoptedExecutorPatch(defaulted, orders)).toEqual({ patch: [], problems: [] });
  });
});

describe("resource quotas", () => {
  // Three pods of 896Mi and half a CPU, with a sidecar of 100m and 64Mi on the driver.
  const sidecars = [{ name: "proxy", image: "proxy", resources: { limits: { cpu: "100m", memory: "64Mi" } } }];
  const size = { memory: "512m", coreRequest: "500m", coreLimit: "2" };
  const wanted = apiWith().podSets(
    app({ driver: { ...size, sidecars }, executor: { ...size, instances: 2, memoryLimit: "1g" } }),
  );
  const quota = (hard, used = {}, more = {}) => [
    { metadata: { name: "team" }, spec: { hard, ...more }, status: { hard, used } },
  ];

  test.each([
    ["cpu", "1600m", "1599m"],
    ["requests.cpu", "1600m", "1.5"],
    ["limits.cpu", "6100m", "6"],
    ["memory", "2752Mi", "2751Mi"],
    ["requests.memory", "2752Mi", "2Gi"],
    ["limits.memory", "3008Mi", "3007Mi"],
    ["pods", "3", "2"],
  ])("%s is counted as exactly %s", (name, exact, less) => {
    expect(quotaProblems(wanted, quota({ [name]: exact }))).toEqual([]);
    expect(quotaProblems(wanted, quota({ [name]: less }))).toEqual([
      { field: "spec", message: expect.stringContaining(`needs ${exact} of ${name}, and ResourceQuota team`) },
    ]);
  });

  test("the application's own live pods count as free, and its finished ones do not", () => {
    const full = quota({ cpu: "2" }, { cpu: "1" });
    const own = (phase: string) => [
      { spec: { containers: [{ resources: { requests: { cpu: "1" } } }] }, status: { phase } },
    ];
    expect([[], own("Running"), own("Succeeded")].map((pods) => quotaProblems(wanted, full, pods).length)).toEqual([
      1, 0, 1,
    ]);
  });

  test("an init container counts only where it is the larger", () => {
    const container = (cpu: string, more = {}) => ({ resources: { requests: { cpu } }, ...more });
    const spec = {
      containers: [container("1")],
      initContainers: [container("1", { restartPolicy: "Always" }), container("3")],
    };
    expect(quotaProblems([{ template: { spec }, count: 1 }], quota({ cpu: "1" }))[0].message).toContain(
      "needs 4 of cpu",
    );
  });

  test("scoped quotas and other resources are not judged", () => {
    expect(
      quotaProblems(wanted, [...quota({ cpu: "0" }, {}, { scopes: ["BestEffort"] }), ...quota({ secrets: "0" })]),
    ).toEqual([]);
  });
});

function quotaProblems(podSets, quotas, ownPods = []) {
  const pods = chargesOfPods(ownPods, 0).map((pod) => ({ ...pod, application: "uid" }));
  return rules.quotaProblems({ application: "uid", charges: chargesOf(podSets) }, quotas.map(summarizeQuota), { pods });
}
