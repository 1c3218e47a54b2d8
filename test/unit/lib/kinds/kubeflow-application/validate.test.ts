import fc from "fast-check";
import jsonPatch from "fast-json-patch";
import { describe, expect, test } from "vitest";
import { validateApplication } from "../../../../../webhooks/application.ts";
import { ATTEMPT, apiWith, app, EVERYTHING_ON, everyFieldApplications } from "../../../../support/kubeflow.ts";

const api = apiWith(EVERYTHING_ON);
const fieldsRefused = (object, judge = api) => judge.validate(object).problems.map(({ field }) => field);
const conf = (key: string, value = "x") => ({ sparkConf: { [key]: value } });
const driver = (fields) => ({ driver: fields });
const ingress = (fields) => ({ servicePort: 81, servicePortName: "a", ingressURLFormat: "a.example.com", ...fields });
const volumes = [{ name: "data", emptyDir: {} }];
const mount = (mountPath: string, name = "data") => ({ name, mountPath });

describe("one fault gives one problem, at the field that the user wrote", () => {
  test.each([
    ["spec.image", { image: undefined }, "is required"],
    ["spec.image", { image: undefined, driver: { image: "only-driver" } }, "is required"],
    ["spec.mainApplicationFile", { mainApplicationFile: undefined }, "is required"],
    ["spec.mainApplicationFile", { mainApplicationFile: "" }, "is required"],
    ["spec.mainApplicationFile", { mainApplicationFile: "/home/me/job.jar" }, "local:///path"],
    ["spec.mainClass", { mainClass: undefined }, "is required"],
    ["spec.mode", { mode: "client" }, "must be cluster"],
    ["spec.type", { type: "python" }, '"Python"'],
    ["spec.imagePullPolicy", { imagePullPolicy: "Sometimes" }, "IfNotPresent"],
    ["spec.memoryOverheadFactor", { memoryOverheadFactor: "lots" }, "such as 0.2"],
    ["spec.deps.jars", { deps: { jars: ["lib.jar"] } }, "does not upload"],
    ["spec.arguments[1]", { arguments: ["a", 5] }, "put the value in quotes"],
    ["spec.sparkConf[spark.a]", conf("spark.a", true), "put the value in quotes"],
    ["spec.sparkConf[spark.master]", conf("spark.master", "local"), "remove it"],
    ["spec.sparkConf[spark.kubernetes.driver.master]", conf("spark.kubernetes.driver.master"), "kubernetesMaster"],
    ["spec.sparkConf[spark.kubernetes.namespace]", conf("spark.kubernetes.namespace", "other"), "own namespace"],
    ["spec.sparkConf[spark.executor.memory]", conf("spark.executor.memory", "2Gi"), "JVM size"],
    [
      "spec.sparkConf[spark.kubernetes.driver.podTemplateFile]",
      conf("spark.kubernetes.driver.podTemplateFile"),
      "spec.driver.template",
    ],
    [
      "spec.sparkConf[spark.kubernetes.executor.podTemplateFile]",
      conf("spark.kubernetes.executor.podTemplateFile"),
      "spec.executor.template",
    ],
    ["spec.driver.memory", driver({ memory: "1.5g" }), "JVM size"],
    ["spec.driver.memoryLimit", driver({ memoryLimit: "much" }), "such as 2g"],
    ["spec.driver.memoryLimit", driver({ memoryLimit: "1g" }), "1408Mi"],
    ["spec.driver.cores", driver({ cores: "2" }), "remove the quotes"],
    ["spec.driver.cores", driver({ cores: 0 }), "1 or more"],
    ["spec.driver.coreLimit", driver({ cores: 2, coreLimit: "1" }), "below the CPU request"],
    ["spec.driver.podName", driver({ podName: "Not_A_Name" }), "lower-case"],
    ["spec.driver.labels.team", driver({ labels: { team: "two words" } }), "63"],
    ["spec.driver.labels[spark-role]", driver({ labels: { "spark-role": "x" } }), "Spark sets"],
    ["spec.driver.nodeSelector", driver({ nodeSelector: { pool: "two words" } }), "pool"],
    ["spec.driver.gpu.quantity", driver({ gpu: { name: "example.com/gpu" } }), "is required"],
    ["spec.driver.env[0]", driver({ env: [{ name: "A", value: "a", valueFrom: {} }] }), "keep one"],
    [
      "spec.driver.ports[0].name",
      driver({ ports: [{ name: "SSH", protocol: "TCP", containerPort: 22 }] }),
      "lower-case",
    ],
    ["spec.driver.sidecars", driver({ sidecars: [{ name: "proxy" }] }), "needs an image"],
    [
      "spec.driver.sidecars[0].name",
      driver({ sidecars: [{ name: "spark-kubernetes-driver", image: "a" }] }),
      "Spark's container",
    ],
    ["spec.driver.volumeMounts[0].name", driver({ volumeMounts: [mount("/a", "spark-local-dir-1")] }), "spec.volumes"],
    [
      "spec.driver.volumeMounts[1].mountPath",
      { volumes, driver: { volumeMounts: [mount("/a"), mount("/a")] } },
      "the same as",
    ],
    [
      "spec.driver.volumeMounts[0].mountPath",
      { volumes, driver: { volumeMounts: [mount("/opt/spark/conf")] } },
      "Spark uses itself",
    ],
    [
      "spec.executor.configMaps[0]",
      { executor: { configMaps: [{ name: "a", path: "/opt/spark/conf" }] } },
      "sparkConfigMap",
    ],
    [
      "spec.driver.sidecars[0].volumeMounts[0].name",
      driver({ sidecars: [{ name: "a", image: "a", volumeMounts: [mount("/a")] }] }),
      "spec.volumes",
    ],
    [
      "spec.driver.configMaps[0]",
      {
        volumes: [{ name: "app-vol", emptyDir: {} }],
        driver: { configMaps: [{ name: "app", path: "/a" }], volumeMounts: [mount("/b", "app-vol")] },
      },
      "rename that one",
    ],
    ["spec.driver.template", { sparkVersion: "2.4.8", driver: { template: {} } }, "Spark 3.0"],
    [
      "spec.executor.template.metadata.namespace",
      { executor: { template: { metadata: { namespace: "other" } } } },
      "own namespace",
    ],
    [
      "spec.driver.template.spec.containers[0].resources.limits.cpu",
      driver({ template: { spec: { containers: [{ name: "a", resources: { limits: { cpu: { value: 1 } } } }] } } }),
      "quantity",
    ],
    ["spec.nodeSelector", { nodeSelector: { a: "b" }, executor: { nodeSelector: { c: "d" } } }, "both roles"],
    ["spec.executor.instances", { executor: { instances: 2 ** 31 } }, "2147483647 or less"],
    [
      "spec.dynamicAllocation.minExecutors",
      { dynamicAllocation: { enabled: true, minExecutors: 5, maxExecutors: 2 } },
      "raise spec.dynamicAllocation.maxExecutors",
    ],
    ["spec.batchScheduler", { batchScheduler: "other" }, "volcano, yunikorn"],
    ["spec.sparkUIOptions.servicePort", { sparkUIOptions: { servicePort: 70000 } }, "65535"],
    [
      "spec.driverIngressOptions[0].ingressURLFormat",
      { driverIngressOptions: [ingress({ ingressURLFormat: "" })] },
      "is required",
    ],
    [
      "spec.driverIngressOptions[1].servicePort",
      { driverIngressOptions: [ingress(), ingress({ ingressURLFormat: "b" })] },
      "the same as",
    ],
    [
      "spec.driverIngressOptions[1].ingressURLFormat",
      { driverIngressOptions: [ingress(), ingress({ servicePort: 82 })] },
      "the same as",
    ],
  ])("%s in %j", (field, spec, remedy) => {
    expect(api.validate(app(spec)).problems).toEqual([{ field, message: expect.stringContaining(remedy) }]);
  });

  test.each(["", "driver.", "executor."].flatMap((role) => [`${role}oauthToken`, `${role}oauthTokenFile`]))(
    "the key %s",
    (end) => {
      const key = `spark.kubernetes.authenticate.${end}`;
      expect(fieldsRefused(app(conf(key)))).toEqual([`spec.sparkConf[${key}]`]);
    },
  );

  test.each([
    ["metadata.name", { name: "n".repeat(64) }, "at most 63"],
    ["metadata.name", { name: "7-day-report" }, "starting with a letter"],
    ["metadata.name", { name: "a.b" }, "lower-case letters, digits and '-'"],
    ["metadata.name", { name: undefined }, "generateName"],
    ["metadata.generateName", { name: undefined, generateName: "7-" }, "starting with a letter"],
  ])("%s in %j", (field, metadata, remedy) => {
    expect(api.validate(app({}, metadata)).problems).toEqual([{ field, message: expect.stringContaining(remedy) }]);
  });
});

test("faults of type and of meaning are reported together, and no value is quoted", () => {
  const spec = {
    image: undefined,
    sparkConf: {
      "spark.kubernetes.authenticate.oauthToken": "s3cret",
      "spark.number": 1,
      "spark.executor.cores": "s3cret",
    },
    driver: { cores: "s3cret", memory: "s3cret", env: [{ name: "A", value: { s: "s3cret" } }] },
    executor: "s3cret",
  };
  const verdict = api.validate(app(spec, { name: "7" }));
  expect(verdict.problems.map(({ field }) => field).sort()).toEqual([
    "metadata.name",
    "spec.driver.cores",
    "spec.driver.env[0].value",
    "spec.driver.memory",
    "spec.executor",
    "spec.image",
    "spec.sparkConf[spark.executor.cores]",
    "spec.sparkConf[spark.kubernetes.authenticate.oauthToken]",
    "spec.sparkConf[spark.number]",
  ]);
  expect(JSON.stringify(verdict)).not.toContain("s3cret");
});

describe("is accepted", () => {
  test.each([
    ["an application as Flyte writes it", { sparkVersion: "", driver: { template: { spec: { containers: null } } } }],
    ["one with no type or version", { type: undefined, sparkVersion: undefined }],
    ["its own namespace in sparkConf", conf("spark.kubernetes.namespace", "jobs")],
    [
      "a fraction of a CPU in a template",
      driver({ template: { spec: { containers: [{ name: "a", resources: { requests: { cpu: 0.5 } } }] } } }),
    ],
    [
      "a sidecar on Spark's own scratch volume",
      driver({ sidecars: [{ name: "a", image: "a", volumeMounts: [mount("/a", "spark-local-dir-1")] }] }),
    ],
  ])("in silence: %s", (_, spec) => {
    expect(api.validate(app(spec))).toEqual({ problems: [], warnings: [] });
  });

  test.each([
    ["spec.failureRetries", { failureRetries: 1 }],
    ["spec.driver.volumeMounts[0].name", driver({ volumeMounts: [mount("/opt/spark/conf")] })],
    ["spec.volumes[0]", { volumes: [{ name: "data", hostPath: { path: "/a" } }, ...volumes] }],
    ["spec.batchSchedulerOptions", { batchSchedulerOptions: { queue: "batch" } }],
    [
      "spec.dynamicAllocation",
      { ...conf("spark.dynamicAllocation.enabled", "true"), dynamicAllocation: { maxExecutors: 5 } },
    ],
    [
      "spec.driver.secrets[0]",
      driver({ secrets: ["/a", "/b"].map((path) => ({ name: "s", path, secretType: "Generic" })) }),
    ],
    ["spec.labels", { labels: { sent: "by Airflow" } }],
    ["spec.sparkConf[fs.defaultFS]", conf("fs.defaultFS")],
    [
      "spec.sparkConf[spark.executor.instances]",
      { ...conf("spark.executor.instances", "4"), executor: { instances: 1 } },
    ],
    ["spec.driver.template.spec.toleration", driver({ template: { spec: { toleration: [] } } })],
    ["spec.driver.schedulerName", { batchScheduler: "volcano", driver: { schedulerName: "other" } }],
  ])("with a warning: %s", (field, spec) => {
    expect(api.validate(app(spec))).toEqual({ problems: [], warnings: [{ field, message: expect.any(String) }] });
  });

  test.each(["spark.kubernetes.container.image", "spark.kubernetes.authenticate.driver.serviceAccountName"])(
    "with a warning unless the administrator refuses it: %s",
    (key) => {
      expect(api.validate(app(conf(key)))).toEqual({
        problems: [],
        warnings: [{ field: `spec.sparkConf[${key}]`, message: expect.any(String) }],
      });
      expect(fieldsRefused(app(conf(key)), apiWith({ refuseImageAndServiceAccountConf: true }))).toEqual([
        `spec.sparkConf[${key}]`,
      ]);
    },
  );
});

describe("limits", () => {
  const nested = Array.from({ length: 100_000 }).reduce((inner) => ({ inner }), {});
  test.each([
    ["1 MiB", conf("spark.a", "x".repeat(1024 * 1024))],
    ["50000 values", { arguments: Array(50_000).fill("") }],
    ["32 levels", driver({ template: nested })],
  ])("a spec past %s is refused", (limit, spec) => {
    expect(api.validate(app(spec)).problems).toEqual([{ field: "spec", message: expect.stringContaining(limit) }]);
  });

  test("a large real spec is not", () => {
    const sparkConf = Object.fromEntries(Array.from({ length: 5000 }, (_, index) => [`spark.key${index}`, "value"]));
    expect(fieldsRefused(app({ sparkConf, arguments: Array(20_000).fill("file") }))).toEqual([]);
  });

  test("a flood of problems is cut short", () => {
    const { problems } = api.validate(app({ arguments: Array(5000).fill(1) }));
    expect([problems.length, problems.at(-1).message]).toEqual([101, expect.stringContaining("4900 more")]);
  });
});

describe("stored defaults", () => {
  const stored = (spec, judge = api) => jsonPatch.applyPatch(app(spec), judge.defaults(app(spec))).newDocument.spec;

  test("are the mode, the count and the memory, and a second admission adds nothing", () => {
    expect(stored({})).toEqual({
      ...app().spec,
      mode: "cluster",
      driver: { memory: "1g" },
      executor: { instances: 1, memory: "1g" },
    });
    expect(stored({ driver: undefined, executor: undefined })).toEqual(stored({}));
    expect(api.defaults(app(stored({})))).toEqual([]);
  });

  test.each([
    [conf("spark.executor.instances", "3"), {}],
    [conf("spark.dynamicAllocation.enabled", "true"), {}],
    [{ dynamicAllocation: { enabled: true } }, {}],
    [{}, { defaultSparkConf: { "spark.dynamicAllocation.enabled": "true" } }],
  ])("leave the count to %j %j", (spec, settings) => {
    expect(stored(spec, apiWith(settings)).executor).not.toHaveProperty("instances");
  });
});

test("whatever is put anywhere in an application, admission answers, and what it accepts can be built", () => {
  const pathsOf = (value, path = []) =>
    typeof value === "object"
      ? [path, ...Object.entries(value).flatMap(([key, child]) => pathsOf(child, [...path, key]))]
      : [path];
  const edits = everyFieldApplications().flatMap((application) =>
    pathsOf(application)
      .slice(1)
      .map((path) => ({ application, path })),
  );
  const odd = fc.constantFrom(
    undefined,
    null,
    "",
    " ",
    "__proto__",
    "a/b",
    "x".repeat(300),
    -1,
    0,
    [],
    [null],
    {},
    [{}],
    { constructor: "x" },
  );
  let accepted = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(...edits),
      fc.oneof(odd, odd, fc.jsonValue({ maxDepth: 2 })),
      ({ application, path }, value) => {
        const copy = structuredClone(application);
        path.slice(0, -1).reduce((at, key) => at[key], copy)[path.at(-1)] = value;
        const object = JSON.parse(JSON.stringify(copy));
        jsonPatch.applyPatch(object, api.defaults(object));
        if (api.validate(object).problems.length > 0) return;
        accepted++;
        expect(api.build(object, ATTEMPT).driver.metadata.name).toMatch(/^[a-z0-9.-]+$/);
      },
    ),
    { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 400) },
  );
  expect(accepted).toBeGreaterThan(50);
});

test.each([
  [{}, []],
  [{ suspend: true }, []],
  [{ timeToLiveSeconds: 60 }, []],
  [{ startDeadlineSeconds: 60 }, []],
  [{ image: "another" }, ["spec.mode"]],
])("an invalid application that is already stored, updated with %j, is refused for %j", async (change, fields) => {
  const { problems = [] } = await validateApplication(async () => ({ kinds: [api], annotations: {} })).admit({
    kind: { group: "sparkoperator.k8s.io", kind: "SparkApplication" },
    oldObject: app({ mode: "client" }),
    object: app({ mode: "client", ...change }),
  });
  expect(problems.map(({ field }) => field)).toEqual(fields);
});
