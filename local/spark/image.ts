// Every container gets this stand-in for the apache/spark image, whichever image it names.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { SERVER_CLASS } from "../../lib/kinds/spark-connect/names.ts";
import type { Container, StringMap } from "../../lib/kube/types.ts";
import type { SparkTools } from "../tools.ts";
import { expandVariables } from "./environment.ts";

const SPARK_HOME = "/opt/spark";
export const WORK_DIR = `${SPARK_HOME}/work-dir`;
const ENTRY_POINT = "/opt/entrypoint.sh";
const SPARK_FOLDERS = ["bin", "sbin", "jars", "python", "examples", "data"];

/** Several JVMs start at once on one machine, where the optimising compiler would take half of the processor. */
const QUICK_START = "-XX:TieredStopAtLevel=1";

export function imageMounts({ sparkHome, javaHome, pythonBin }: SparkTools): string[] {
  const prefixes = [join(javaHome, "../.."), join(pythonBin, "..")];
  const folders = SPARK_FOLDERS.filter((folder) => existsSync(join(sparkHome, folder)));
  return [
    ...prefixes.flatMap((prefix) => ["--ro-bind", prefix, prefix]),
    ...folders.flatMap((folder) => ["--ro-bind", join(sparkHome, folder), `${SPARK_HOME}/${folder}`]),
  ];
}

export function imageEnvironment({ javaHome, pythonBin }: SparkTools, apiServer: URL, podIp: string): StringMap {
  return {
    PATH: `${pythonBin}:${javaHome}/bin:/usr/local/bin:/usr/bin:/bin`,
    HOME: WORK_DIR,
    LANG: "C.UTF-8",
    JAVA_HOME: javaHome,
    SPARK_HOME,
    // Pods share the host's network, so each must be told which address is its own.
    SPARK_LOCAL_IP: podIp,
    // Spark's default is port 443 of kubernetes.default.svc. A system property yields to the job's own conf.
    SPARK_SUBMIT_OPTS: `-Dspark.kubernetes.driver.master=${apiServer.origin} ${QUICK_START}`,
    SPARK_DAEMON_JAVA_OPTS: QUICK_START,
    KUBERNETES_SERVICE_HOST: apiServer.hostname,
    KUBERNETES_SERVICE_PORT: apiServer.port,
  };
}

/** Returns the command that the image's entry point would run for this container. */
export function commandLine(container: Container, env: StringMap): string[] {
  const command = container.command?.length ? container.command : [ENTRY_POINT];
  const words = [...command, ...(container.args ?? [])].map((word) => expandVariables(word, env));
  const [program, role, ...rest] = words;
  if (words.some((word) => word.includes(SERVER_CLASS))) return [...words, ...onOwnAddress(env)];
  if (program !== ENTRY_POINT) return words;
  if (role === "driver") return [...driverCommand(env), ...rest];
  if (role === "executor") return executorCommand(env);
  return role === undefined ? ["true"] : [role, ...rest];
}

/** A Connect server binds every address, and here those are the host's. */
function onOwnAddress({ SPARK_LOCAL_IP: address }: StringMap): string[] {
  return ["spark.driver.bindAddress", "spark.connect.grpc.binding.address"].flatMap((key) => [
    "--conf",
    `${key}=${address}`,
  ]);
}

function driverCommand({ SPARK_DRIVER_BIND_ADDRESS: address }: StringMap): string[] {
  return [
    `${SPARK_HOME}/bin/spark-submit`,
    ...["--conf", `spark.driver.bindAddress=${address}`],
    ...["--conf", `spark.executorEnv.SPARK_DRIVER_POD_IP=${address}`],
    ...["--deploy-mode", "client"],
  ];
}

function executorCommand(env: StringMap): string[] {
  const javaOptions = Object.keys(env)
    .filter((name) => /^SPARK_JAVA_OPT_\d+$/.test(name))
    .sort((a, b) => a.localeCompare(b, "en", { numeric: true }))
    .map((name) => env[name] ?? "");
  const classPath = [
    env.SPARK_CONF_DIR,
    env.HADOOP_CONF_DIR,
    env.SPARK_CLASSPATH,
    `${SPARK_HOME}/jars/*`,
    env.SPARK_EXTRA_CLASSPATH,
    ".",
  ];
  const options = {
    "--driver-url": env.SPARK_DRIVER_URL,
    "--executor-id": env.SPARK_EXECUTOR_ID,
    "--cores": env.SPARK_EXECUTOR_CORES,
    "--app-id": env.SPARK_APPLICATION_ID,
    "--hostname": env.SPARK_EXECUTOR_POD_IP,
    "--resourceProfileId": env.SPARK_RESOURCE_PROFILE_ID,
    "--podName": env.SPARK_EXECUTOR_POD_NAME,
  };
  return [
    "java",
    QUICK_START,
    ...javaOptions,
    `-Xmx${env.SPARK_EXECUTOR_MEMORY}`,
    ...["-cp", classPath.filter(Boolean).join(":")],
    "org.apache.spark.scheduler.cluster.k8s.KubernetesExecutorBackend",
    ...Object.entries(options).flatMap(([option, value]) => [option, value ?? ""]),
  ];
}
