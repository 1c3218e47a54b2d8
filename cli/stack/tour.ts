import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import type { SparkApplicationSpec } from "../../lib/kinds/kubeflow-application/schema.ts";
import { SCHEDULED_SPARK_APPLICATIONS } from "../../lib/kinds/schedule/names.ts";
import { SPARK_CLUSTERS } from "../../lib/kinds/spark-cluster/names.ts";
import { SPARK_CONNECTS } from "../../lib/kinds/spark-connect/names.ts";
import type { Resource } from "../../lib/kube/resources.ts";
import type { Manifest, StringMap } from "../../lib/kube/types.ts";
import { OPT_IN_LABEL, OPT_IN_VALUE } from "../../lib/shuffle/names.ts";
import { LOG_ANNOTATION, SCRIPT_ANNOTATION } from "../../local/simulated/script.ts";

const IMAGE = "docker.io/apache/spark:4.0.1";
const SIZE = { cores: 1, memory: "512m" };
const FAILURE = "invoice 40213 has no currency";

const PROGRAM = `import sys, time
from pyspark.sql import SparkSession

if sys.argv[1] == "fail":
    raise ValueError("${FAILURE}")
spark = SparkSession.builder.getOrCreate()
while True:
    print("Counted", spark.range(100000).selectExpr("id % 7 AS day").groupBy("day").count().collect(), flush=True)
    if sys.argv[1] == "finish":
        break
    time.sleep(30)
spark.stop()
`;

/** What the program does with each argument, for a simulated node to act out. */
const SIMULATED: Record<"finish" | "fail" | "repeat", StringMap> = {
  finish: { [SCRIPT_ANNOTATION]: "run=8000" },
  repeat: { [SCRIPT_ANNOTATION]: "run=forever" },
  fail: {
    [SCRIPT_ANNOTATION]: "run=4000 exit=1",
    [LOG_ANNOTATION]: `Traceback (most recent call last):\n  File "/mnt/tour/tour.py", line 5, in <module>\nValueError: ${FAILURE}`,
  },
};

function specOf(argument: keyof typeof SIMULATED, more: Partial<SparkApplicationSpec> = {}): SparkApplicationSpec {
  return {
    type: "Python",
    image: IMAGE,
    sparkVersion: "4.0.1",
    mainApplicationFile: "local:///mnt/tour/tour.py",
    arguments: [argument],
    volumes: [{ name: "tour", configMap: { name: "tour" } }],
    ...more,
    driver: {
      ...SIZE,
      serviceAccount: "spark",
      volumeMounts: [{ name: "tour", mountPath: "/mnt/tour" }],
      annotations: SIMULATED[argument],
      ...more.driver,
    },
    executor: { ...SIZE, instances: 1, ...more.executor },
  };
}

const objectOf = ({ apiVersion, kind }: Resource, name: string, spec: object) => ({
  apiVersion,
  kind,
  metadata: { name },
  spec,
});
const job = (name: string, ...spec: Parameters<typeof specOf>) => objectOf(SPARK_APPLICATIONS, name, specOf(...spec));
const schedule = (name: string, cron: string) =>
  objectOf(SCHEDULED_SPARK_APPLICATIONS, name, { schedule: cron, timeZone: "UTC", template: specOf("finish") });

const NOTEBOOKS = {
  ...objectOf(SPARK_CONNECTS, "notebooks", {
    sparkVersion: "4.0.1",
    image: IMAGE,
    server: { ...SIZE, template: { spec: { serviceAccountName: "spark" } } },
    executor: { ...SIZE, instances: 1 },
  }),
  metadata: { name: "notebooks", annotations: { "sparkshard.io/idle-timeout": "2m" } },
};

const POOL = objectOf(SPARK_CLUSTERS, "ad-hoc", {
  runtimeVersions: { sparkVersion: "4.0.1" },
  clusterTolerations: { instanceConfig: { initWorkers: 1, minWorkers: 1, maxWorkers: 1 } },
  suspend: true,
});

function tenant(namespace: string, objects: Manifest[], annotations?: StringMap) {
  const program = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "tour" }, data: { "tour.py": PROGRAM } };
  return { namespace, labels: { [OPT_IN_LABEL]: OPT_IN_VALUE }, annotations, objects: [program, ...objects] };
}

/** A job in each state that the console shows. Few of them run, as each pod that does is a JVM. */
export const TOUR = [
  tenant("analytics", [
    job("daily-report", "finish"),
    job("clickstream", "repeat", { executor: { instances: 2 } }),
    schedule("nightly-rollup", "0 3 * * *"),
    NOTEBOOKS,
  ]),
  tenant("billing", [
    job("invoice-export", "fail", {
      restartPolicy: { type: "OnFailure", onFailureRetries: 1, onFailureRetryInterval: 3 },
    }),
    job("ledger-backfill", "finish", { suspend: true }),
    schedule("month-end-close", "30 1 1 * *"),
  ]),
  tenant(
    "ml",
    [
      job("train-ranker", "finish", { driver: { nodeSelector: { accelerator: "a100" } } }),
      job("embed-catalog", "finish"),
    ],
    { "sparkshard.io/max-running": "1" },
  ),
  tenant("search", [
    job("index-rebuild", "finish", { driver: { envFrom: [{ secretRef: { name: "index-store" } }] } }),
    POOL,
  ]),
];
