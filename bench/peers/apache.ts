import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { freePort } from "../../local/ports.ts";
import type { Lab } from "../lab/lab.ts";
import { until } from "../lab/wait.ts";

/** Within a built checkout of Apache's operator. */
export const APACHE_JARS = "spark-operator/build/libs";
export const APACHE_CRDS = "build-tools/helm/spark-kubernetes-operator/crds";

/** Its chart's collector and object headers. The chart would also claim 1.6 GiB of heap at the start. */
const JVM_FLAGS = [
  "-XX:+UseParallelGC",
  "-XX:+IgnoreUnrecognizedVMOptions",
  "-XX:+UseCompactObjectHeaders",
  "-Xmx512m",
];

/** Each spares it work that it does by default. */
const TUNING = {
  "metrics.josdkMetricsEnabled": false,
  "metrics.clientMetricsEnabled": false,
  "reconciler.intervalSeconds": 3600,
};
const WARNINGS_ONLY = `rootLogger.level = WARN
rootLogger.appenderRef.console.ref = console
appender.console.type = Console
appender.console.name = console
`;

/** Run by the Java of `JAVA_HOME`, or else the one on `PATH`. */
export async function startApache(lab: Lab, checkout: string, kubeconfig: string, namespace: string) {
  const { JAVA_HOME, PATH } = process.env;
  const logging = lab.path("log4j2.properties");
  await writeFile(logging, WARNINGS_ONLY);
  const probePort = await freePort();
  const settings = {
    ...TUNING,
    watchedNamespaces: namespace,
    "health.probePort": probePort,
    "metrics.port": await freePort(),
  };
  const commandLine = [
    JAVA_HOME ? join(JAVA_HOME, "bin/java") : "java",
    ...JVM_FLAGS,
    `-Dlog4j.configurationFile=${logging}`,
    ...Object.entries(settings).map(([key, value]) => `-Dspark.kubernetes.operator.${key}=${value}`),
    ...["-cp", join(checkout, APACHE_JARS, "*"), "org.apache.spark.k8s.operator.SparkOperator"],
  ];
  const env = { PATH, KUBECONFIG: kubeconfig, SPARK_USER: "spark", SPARK_LOCAL_IP: "127.0.0.1" };
  const operator = lab.start("apache", commandLine, env);
  const isReady = () => {
    operator.assertRunning();
    return fetch(`http://127.0.0.1:${probePort}/readyz`, { signal: AbortSignal.timeout(5000) }).then(
      (response) => response.text().then(() => response.ok),
      () => false,
    );
  };
  await until("Apache's operator", isReady, { limitMs: 120_000, everyMs: 200 });
  return operator;
}
