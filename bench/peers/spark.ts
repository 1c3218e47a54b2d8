import { join } from "node:path";
import { ensureSpark } from "../../local/tools.ts";
import { type Jobs, piJob } from "../lab/jobs.ts";
import type { Lab } from "../lab/lab.ts";
import { until } from "../lab/wait.ts";

/** Where a peer finds the API server. */
export interface Target {
  kubeconfig: string;
  server: string;
}

/** Twenty JVMs on a small machine outlast the default of 10 s, which would fail their jobs. */
const PATIENCE = ["connectionTimeout", "requestTimeout"].map((name) => `-Dspark.kubernetes.submission.${name}=120000`);

async function sparkEnvironment({ kubeconfig, server }: Target) {
  const { sparkHome, javaHome } = await ensureSpark();
  const { hostname, port } = new URL(server);
  return {
    PATH: process.env.PATH,
    KUBECONFIG: kubeconfig,
    KUBERNETES_SERVICE_HOST: hostname,
    KUBERNETES_SERVICE_PORT: port,
    SPARK_HOME: sparkHome,
    JAVA_HOME: javaHome,
    SPARK_LOCAL_IP: "127.0.0.1",
    SPARK_SUBMIT_OPTS: PATIENCE.join(" "),
  };
}

/** Real `spark-submit` of the same job, which ends once the driver and its objects exist. */
export async function sparkSubmit(lab: Lab, target: Target, { namespace }: Jobs) {
  const env = await sparkEnvironment(target);
  return (name: string) => {
    const { spec } = piJob(namespace, name);
    const conf = {
      "spark.kubernetes.namespace": namespace,
      "spark.kubernetes.container.image": spec.image,
      "spark.kubernetes.driver.pod.name": `${name}-driver`,
      "spark.kubernetes.authenticate.driver.serviceAccountName": spec.driver.serviceAccount,
      "spark.kubernetes.submission.waitAppCompletion": false,
      "spark.driver.memory": spec.driver.memory,
      "spark.executor.instances": spec.executor.instances,
    };
    const commandLine = [
      join(env.SPARK_HOME, "bin/spark-submit"),
      ...["--master", `k8s://${target.server}`, "--deploy-mode", "cluster", "--name", name],
      ...["--class", spec.mainClass ?? ""],
      ...Object.entries(conf).flatMap(([key, value]) => ["--conf", `${key}=${value}`]),
      spec.mainApplicationFile ?? "",
    ];
    return lab.start("spark-submit", commandLine, env);
  };
}

/**
 * Kubeflow's controller with its chart's settings. Its webhook is left out, which spares it work; these jobs need
 * nothing from it.
 */
export async function startKubeflow(lab: Lab, binary: string, target: Target, { namespace }: Jobs) {
  const flags = [
    `--namespaces=${namespace}`,
    "--health-probe-bind-address=0",
    "--workqueue-ratelimiter-bucket-qps=50",
    "--workqueue-ratelimiter-bucket-size=500",
    "--workqueue-ratelimiter-max-delay=6h",
    // Ten JVMs on a small machine outlast the default, and it would fail the jobs.
    "--driver-pod-creation-grace-period=5m",
  ];
  const controller = lab.start("kubeflow", [binary, "controller", "start", ...flags], await sparkEnvironment(target));
  const hasStarted = () => {
    controller.assertRunning();
    return controller.log.includes("Starting workers");
  };
  await until("Kubeflow's operator", hasStarted, { limitMs: 60_000, everyMs: 200 });
}
