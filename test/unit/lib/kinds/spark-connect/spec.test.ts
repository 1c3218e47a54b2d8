import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { defaultsOf } from "../../../../../cli/flags/flag.ts";
import { kubeflowFlags } from "../../../../../cli/kinds/kubeflow-application-flags.ts";
import { admissionVerdict } from "../../../../../lib/job/verdict.ts";
import { connectSpec } from "../../../../../lib/kinds/spark-connect/spec.ts";
import { expandVariables } from "../../../../../local/spark/environment.ts";

const kindWith = (settings = {}) => connectSpec({ ...defaultsOf(kubeflowFlags), ...settings });
const kind = kindWith();
const serverWith = (spec = {}, metadata = {}) => ({
  kind: "SparkConnect",
  metadata: { namespace: "data", name: "books", ...metadata },
  spec: { ...kind.example, ...spec },
});
const inContainer = (container: object, more = {}) => ({
  template: { spec: { containers: [{ name: "main", ...container }] } },
  ...more,
});

function rendered(spec?: object, metadata?: object, of = kind) {
  const server = serverWith(spec, metadata);
  expect(of.validate(server).problems).toEqual([]);
  const [service, pod, confMap] = of.render(server);
  const [container] = pod.spec.containers;
  const conf = Object.fromEntries(container.args.filter((_, index) => index % 2).map((text) => text.split(/=(.*)/s)));
  return { service, pod, container, conf, executor: JSON.parse(confMap.data["executor-pod-template.yaml"]) };
}

describe("admission", () => {
  test.each([
    [{ image: undefined }, "spec.image"],
    [{ image: undefined, server: inContainer({ image: "spark" }) }, "spec.image"],
    [{ sparkVersion: "3.3.0" }, "spec.sparkVersion"],
    [{ server: { memory: "1Gi" } }, "spec.server.memory"],
    [{ server: { cores: 0 } }, "spec.server.cores"],
    [{ executor: { instances: 0 } }, "spec.executor.instances"],
    [{ dynamicAllocation: { enabled: true, minExecutors: 3, maxExecutors: 2 } }, "spec.dynamicAllocation.minExecutors"],
    [{ sparkConf: { "spark.master": "local" } }, "spec.sparkConf[spark.master]"],
    [{ sparkConf: { "spark.submit.deployMode": "cluster" } }, "spec.sparkConf[spark.submit.deployMode]"],
    [{ sparkConf: { "spark.kubernetes.namespace": "other" } }, "spec.sparkConf[spark.kubernetes.namespace]"],
    [{ sparkConf: { "spark.ui.port": "15002" } }, "spec.sparkConf[spark.ui.port]"],
    [{ sparkConf: { "spark.master=local": "" } }, "spec.sparkConf[spark.master=local]"],
    [{ server: { service: { metadata: { name: "No" } } } }, "spec.server.service.metadata.name"],
    [{ server: { service: { spec: { ports: [{ port: 80 }] } } } }, "spec.server.service.spec.ports"],
    [{ server: { template: { spec: { volumes: [{ name: "spark-conf" }] } } } }, "spec.server.template"],
    [{ server: inContainer({ imagePullPolicy: "Sometimes" }) }, "spec.server.template"],
  ])("refuses %j at %s", (spec, field) => {
    expect(kind.validate(serverWith(spec)).problems.map((problem) => problem.field)).toEqual([field]);
  });

  test("names every error at once, in this API's fields", () => {
    const spec = {
      image: 1,
      server: { memory: "1Gi" },
      sparkConf: { "spark.kubernetes.authenticate.oauthToken": "t" },
    };
    const annotations = { "sparkshard.io/idle-timeout": "29s" };
    const { problems } = admissionVerdict(kind, serverWith(spec, { name: "n".repeat(57), annotations }));
    expect(problems).toHaveLength(5);
    expect(JSON.stringify(problems)).not.toContain("spec.driver");
  });

  test.each([
    [{ sparkVersion: "3.5.5" }, {}, "spec.sparkConf[spark.jars.packages]"],
    [{ sparkConf: { "spark.kubernetes.driverEnv.A": "b" } }, {}, "spec.sparkConf[spark.kubernetes.driverEnv.A]"],
    [{ server: inContainer({ resources: { limits: { memory: "1Gi" } } }, { memory: "1g" }) }, {}, "spec.server.memory"],
    [{}, { "sparkshard.io/max-run-time": "1h" }, "metadata.annotations[sparkshard.io/max-run-time]"],
  ])("warns of %j with the annotations %j", (spec, annotations, field) => {
    expect(admissionVerdict(kind, serverWith(spec, { annotations }))).toMatchObject({
      problems: [],
      warnings: [{ field }],
    });
  });

  test("stores the list of containers without which Kubeflow's SDK cannot read a template", () => {
    const server = serverWith({ server: { template: { spec: {} } }, executor: inContainer({}) });
    expect(kind.defaults(server)).toEqual([{ op: "add", path: "/spec/server/template/spec/containers", value: [] }]);
  });

  test("takes what Kubeflow's SDK sends, and files on the server's own disk", () => {
    const { pod, conf } = rendered({
      sparkConf: { "spark.connect.grpc.binding.address": "0.0.0.0", "spark.jars": "/opt/a.jar" },
      server: { cores: 1, memory: "512m", template: { spec: { containers: [], serviceAccountName: "spark" } } },
    });
    expect([pod.spec.serviceAccountName, conf["spark.jars"]]).toEqual(["spark", "/opt/a.jar"]);
  });
});

describe("the objects", () => {
  test.each([
    [{}, { requests: { cpu: "1", memory: "1408Mi" } }],
    [{ cores: 2, memory: "10g" }, { requests: { cpu: "2", memory: "11264Mi" } }],
    [
      inContainer({ resources: { requests: { cpu: "100m" } } }, { cores: 2 }),
      { requests: { cpu: "100m", memory: "1408Mi" } },
    ],
    [
      inContainer({ resources: { limits: { memory: "1Gi" } } }),
      { requests: { cpu: "1", memory: "1Gi" }, limits: { memory: "1Gi" } },
    ],
  ])("the server %j has the resources %j", (server, resources) => {
    expect(rendered({ server }).container.resources).toEqual(resources);
  });

  test("each field reaches Spark, and no queue label does", () => {
    const { conf, executor } = rendered(
      {
        hadoopConf: { "fs.a": "1", "spark.hadoop.fs.b": "2" },
        executor: inContainer({ image: "other" }, { instances: 3, cores: 2, memory: "2g" }),
        dynamicAllocation: { enabled: true, maxExecutors: 5 },
      },
      { labels: { team: "a", "kueue.x-k8s.io/queue-name": "q" } },
    );
    expect(conf).toMatchObject({
      "spark.hadoop.fs.a": "1",
      "spark.hadoop.fs.b": "2",
      "spark.executor.instances": "3",
      "spark.executor.cores": "2",
      "spark.executor.memory": "2g",
      "spark.dynamicAllocation.maxExecutors": "5",
      "spark.dynamicAllocation.shuffleTracking.enabled": "true",
      "spark.kubernetes.executor.container.image": "other",
      "spark.kubernetes.executor.label.team": "a",
      "spark.kubernetes.executor.label.sparkoperator.k8s.io/connect-name": "books",
      "spark.kubernetes.driver.pod.name": "books-server",
    });
    expect(Object.keys(conf).join()).not.toContain("kueue");
    expect(executor.spec.containers[0].name).toBe(conf["spark.kubernetes.executor.podTemplateContainerName"]);
  });

  test("a moved port moves the probes and the Service, whose own ports are kept", () => {
    const ports = [
      { name: "web-ui", port: 80 },
      { name: "metrics", port: 9090 },
    ];
    const { service, container, pod } = rendered({
      sparkConf: { "spark.connect.grpc.binding.port": "9000" },
      server: { service: { spec: { type: "NodePort", ports } } },
    });
    expect(container.readinessProbe.tcpSocket.port).toBe(9000);
    expect(service).toMatchObject({ metadata: { name: "books-server" }, spec: { type: "NodePort" } });
    expect(service.spec.ports.slice(2)).toMatchObject([
      { port: 80, targetPort: 4040 },
      { port: 9000, appProtocol: "grpc" },
      ports[1],
    ]);
    expect(pod.metadata.labels).toMatchObject(service.spec.selector);
  });

  test("the administrator's defaults lie beneath the server's own", () => {
    const withDefaults = kindWith({
      defaultServiceAccount: "spark",
      defaultSparkConf: { "spark.a": "theirs", "spark.b": "theirs" },
      defaultDriverTemplate: { spec: { nodeSelector: { pool: "spark" } } },
    });
    const { pod, conf } = rendered({ sparkConf: { "spark.b": "own" } }, {}, withDefaults);
    expect(pod.spec).toMatchObject({ serviceAccountName: "spark", nodeSelector: { pool: "spark" } });
    expect(conf).toMatchObject({ "spark.a": "theirs", "spark.b": "own" });
  });

  test("conf stays text through the kubelet and the shell, and an IPv6 address gets brackets", () => {
    const home = mkdtempSync(join(tmpdir(), "spark-home-"));
    onTestFinished(() => rmSync(home, { recursive: true }));
    mkdirSync(join(home, "bin"));
    writeFileSync(join(home, "bin/spark-submit"), "#!/bin/sh\nprintf '%s\\0' \"$@\"\n", { mode: 0o755 });
    const text = "a 'b' \"c\" $$ $HOME $(SPARK_HOME) `id`\nd";
    const { container } = rendered({
      sparkConf: { "spark.text": text, "spark.secret": "$(KEY)" },
      server: inContainer({ env: [{ name: "KEY", value: "k" }] }),
    });
    const env = { PATH: process.env.PATH, SPARK_HOME: home, POD_IP: "fd00::1", KEY: "k" };
    const [program, ...args] = [...container.command, ...container.args].map((word) => expandVariables(word, env));
    expect(execFileSync(program, args, { env, encoding: "utf8" }).split("\0")).toEqual(
      expect.arrayContaining([`spark.text=${text}`, "spark.secret=k", "spark.driver.host=[fd00::1]"]),
    );
  });
});
