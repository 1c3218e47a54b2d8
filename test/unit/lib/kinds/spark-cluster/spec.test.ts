import { describe, expect, test } from "vitest";
import { diagnoseDaemon } from "../../../../../lib/kinds/spark-cluster/diagnosis.ts";
import { namedCluster } from "../../../../../lib/kinds/spark-cluster/named.ts";
import { workloadPodSets } from "../../../../../lib/kinds/spark-cluster/pod-sets.ts";
import { clusterSpec } from "../../../../../lib/kinds/spark-cluster/spec.ts";
import { QUEUE_LABEL } from "../../../../../lib/kueue/names.ts";
import { describeProblems } from "../../../../../lib/schema/problem.ts";
import { sparkCluster, templated, workers } from "../../../../support/spark-cluster.ts";

const kind = clusterSpec({ apacheOperatorName: "operator", kueue: true });
const cluster = (spec?: object, labels?: object) => sparkCluster("data", "c", spec, labels);
const rendered = (spec: object, type: string, name: string) =>
  kind.render(cluster(spec)).find((one) => one.kind === type && one.metadata.name === name);
const workerOf = (spec: object) => rendered(spec, "StatefulSet", "c-worker").spec.template.spec.containers[0];
const worker = (container: object) => templated("worker", { containers: [{ name: "worker", ...container }] });
const env = (variables: object) => ({ env: Object.entries(variables).map(([name, value]) => ({ name, value })) });

describe("a cluster's objects", () => {
  test("have Apache's names and labels, and select this cluster alone", () => {
    const objects = kind.render(cluster(workers(2, 2, 3)));
    expect(objects.map(({ kind, metadata }) => `${kind} ${metadata.name}`)).toEqual([
      "Service c-master-svc",
      "Service c-worker-svc",
      "NetworkPolicy c-worker",
      "StatefulSet c-master",
      "StatefulSet c-worker",
      "HorizontalPodAutoscaler c-worker-hpa",
      "PodDisruptionBudget c-worker-pdb",
    ]);
    const own = { "spark.operator/spark-cluster-name": "c" };
    for (const { metadata } of objects) {
      expect(metadata.labels).toMatchObject({ ...own, "spark.operator/name": "operator", "spark-version": "4.0.1" });
    }
    expect(objects[4].spec.selector).toEqual({ matchLabels: { ...own, "spark-role": "worker" } });
  });

  test("let the only worker be drained", () => {
    expect(rendered({}, "PodDisruptionBudget", "c-worker-pdb").spec.maxUnavailable).toBe(1);
    expect(rendered(workers(0), "PodDisruptionBudget", "c-worker-pdb")).toBeUndefined();
  });

  test("leave a metrics port open", () => {
    const { ingress } = rendered(
      worker({ ports: [{ name: "metrics", containerPort: 9090 }] }),
      "NetworkPolicy",
      "c-worker",
    ).spec;
    expect(ingress[1]).toEqual({ ports: [{ protocol: "TCP", port: 9090 }] });
  });

  test("keep the template's image, command, ports and options", () => {
    expect(workerOf({}).image).toBe("apache/spark:4.0.1");
    const ports = [{ name: "web", containerPort: 9000 }];
    const own = workerOf(worker({ image: "own", command: ["run"], ports, ...env({ SPARK_WORKER_OPTS: "-Da=b" }) }));
    expect([own.image, own.command, own.args, own.ports]).toEqual(["own", ["run"], undefined, ports]);
    expect(own.env).toEqual([{ name: "SPARK_WORKER_OPTS", value: expect.stringMatching(/^-Da=b "-Dspark/) }]);
  });

  test.for([
    ['a " b', String.raw`"-Dk=a \" b"`],
    [String.raw`c:\d`, String.raw`"-Dk=c:\\d"`],
    ["-Xmx1g", String.raw`"-Dk=-X\mx1g"`],
    ["$$ $(NAME)", '"-Dk=$$$$ $(NAME)"'],
  ])("escape the conf value %s", ([k, expected]) => {
    expect(workerOf({ sparkConf: { k } }).env[0].value).toContain(expected);
  });
});

test.for([
  [{}, "1", "1408Mi"],
  [{ resources: { limits: { cpu: "3", memory: "2Gi" }, requests: { cpu: "2" } } }, "2", "2Gi"],
  [env({ SPARK_WORKER_CORES: "4", SPARK_WORKER_MEMORY: "9g" }), "4", "11264Mi"],
  [env({ SPARK_DAEMON_MEMORY: String(2 ** 29) }), "1", "896Mi"],
])("Kueue charges a worker with %j for %s cores and %s", ([container, cpu, memory]) => {
  const [, { template }] = workloadPodSets(namedCluster(cluster(worker(container))));
  expect(template.spec.containers[0].resources.requests).toEqual({ cpu, memory });
});

test.for([
  [workers(-1, 1, 1), "initWorkers: must be 0 or more"],
  [workers(1, 2, 1), "maxWorkers: must be at least minWorkers"],
  [workers(1, 0, 1), "minWorkers: must be 1 or more"],
  [{ sparkConf: { "a=b": "c" } }, "the key must not be empty"],
  [{ sparkConf: { a: "x".repeat(130_000) } }, "more than 120 KiB"],
  [{ masterSpec: { serviceSpec: { type: "NodePort" } } }, "must be ClusterIP"],
  [{ masterSpec: { serviceSpec: { ports: [{ port: 1 }] } } }, "ports[0].name: is required"],
  [templated("master", { restartPolicy: "Never" }), "must be Always"],
  [worker({ volumeMounts: [{ name: "absent", mountPath: "/a" }] }), "absent is mounted but is no volume"],
  [worker({ image: 1 }), "must be a string"],
])("refusal %#: $1", ([spec, text]) => {
  expect(describeProblems(kind.validate(cluster(spec)).problems)).toContain(text);
});

test.for([
  [workers(5, 1, 2), {}, "is not between minWorkers and maxWorkers"],
  [{ sparkConf: { "spark.kubernetes.executor.label.a": "b" } }, {}, "does not reach a cluster's pods"],
  [
    { ...worker({ image: "a" }), sparkConf: { "spark.kubernetes.container.image": "b" } },
    {},
    "image of container worker is ignored",
  ],
  [{}, { [QUEUE_LABEL]: "q" }, "offers all of its node's cpu"],
])("warning %#: $2", ([spec, labels, text]) => {
  const { problems, warnings } = kind.validate(cluster(spec, labels));
  expect([problems, describeProblems(warnings)]).toEqual([[], expect.stringContaining(text)]);
});

test.for([
  [
    { crash: { container: "worker", exitCode: 1 }, waiting: { reason: "CrashLoopBackOff" } },
    "CrashLoopBackOff",
    "--previous",
  ],
  [{ crash: { container: "worker", exitCode: 137, reason: "OOMKilled" } }, "CrashLoopBackOff", "memory limit"],
  [{ crash: { container: "worker", exitCode: 127 } }, "ContainerCannotRun", "spark.kubernetes.container.image"],
  [{ waiting: { reason: "Unschedulable" } }, "Unschedulable", "spec.workerSpec.statefulSetSpec.template"],
  [{ waiting: { reason: "Unhealthy" } }, "PodsNotReady", "reached the master"],
])("a worker with %j is diagnosed as %s", ([pod, cause, remedy]) => {
  const finding = diagnoseDaemon({ name: "c-worker-0", daemon: "worker", ...pod });
  expect(finding).toMatchObject({ cause, remedy: expect.stringContaining(remedy) });
});
