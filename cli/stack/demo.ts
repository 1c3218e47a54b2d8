import { readFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { parse as parseYaml } from "yaml";
import { ROLE_LABEL } from "../../lib/job/names.ts";
import { driverPodName, SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import type { SparkApplication } from "../../lib/kinds/kubeflow-application/schema.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { Informer, keyOf } from "../../lib/kube/informer.ts";
import { PODS, pathOf } from "../../lib/kube/resources.ts";
import type { Manifest, Pod, Stored } from "../../lib/kube/types.ts";
import { SHARD_LABEL } from "../../lib/sharding/names.ts";
import { defaultsOf } from "../flags/flag.ts";
import { createPatiently, examplePath } from "./examples.ts";
import { upFlags } from "./flags.ts";
import { type Stack, withStack } from "./stack.ts";

const JOB_LIMIT_MINUTES = 10;

type Application = Stored<SparkApplication>;

export async function demo(nodes: "spark" | "simulated"): Promise<void> {
  const example = parseYaml(await readFile(examplePath(), "utf8")) as Manifest<SparkApplication>;
  if (nodes === "simulated")
    console.log("The nodes are SIMULATED: the cluster and operator are real, but no Spark runs.");
  await withStack({ ...defaultsOf(upFlags), dir: undefined, nodes }, async (stack) => {
    console.log(`Applying ${examplePath()}\n`);
    const finished = await runToEnd(stack, example);
    const log = await driverLog(stack.cluster.kube, finished);
    const { state, errorMessage } = finished.status?.applicationState ?? {};
    if (state !== "COMPLETED") throw new Error(`The job failed: ${errorMessage}\n${lastLines(log)}`);
    console.log(nodes === "spark" ? resultOf(log) : "\nSIMULATED run complete. No Spark ran, so there is no result.\n");
  });
}

/** Prints each change of the application's state and of its pods' phases until it ends. */
async function runToEnd({ cluster: { kube }, log, signal }: Stack, example: Manifest<SparkApplication>) {
  const startedAt = Date.now();
  const seconds = () => ((Date.now() - startedAt) / 1000).toFixed(1);
  const show = (line: string | undefined, before?: string) => {
    if (line && line !== before) console.log(`${seconds().padStart(6)} s  ${line}`);
  };
  const { namespace } = example.metadata;
  const pods = new Informer<Pod, string | undefined>(kube, {
    resource: PODS,
    namespace,
    log,
    keep: describePod,
    onChange: show,
  });
  const applications = new Informer<SparkApplication>(kube, {
    resource: SPARK_APPLICATIONS,
    namespace,
    log,
    keep: (application) => application,
    onChange: (current, previous) => show(describeApplication(current), describeApplication(previous)),
  });
  try {
    await Promise.all([pods.ready, applications.ready]);
    await createPatiently(kube, example, signal);
    while (Date.now() - startedAt < JOB_LIMIT_MINUTES * 60_000) {
      const current = applications.get(keyOf(example.metadata));
      if (current && ["COMPLETED", "FAILED"].includes(current.status?.applicationState?.state ?? "")) return current;
      await sleep(100, undefined, { signal });
    }
    throw new Error(
      `The job has not ended after ${JOB_LIMIT_MINUTES} minutes. \`sparkshard up\` lets you look into it.`,
    );
  } finally {
    pods.stop();
    applications.stop();
  }
}

function describeApplication(application: Application | undefined): string | undefined {
  if (!application) return undefined;
  const { name, labels } = application.metadata;
  return `${name}: ${application.status?.applicationState?.state || `admitted with ${SHARD_LABEL}=${labels?.[SHARD_LABEL]}`}`;
}

function describePod({ metadata, spec, status }: Stored<Pod>): string | undefined {
  if (status?.phase !== "Running" || metadata.deletionTimestamp) return undefined;
  return `  ${metadata.labels?.[ROLE_LABEL]} pod ${metadata.name} is running on ${spec?.nodeName}`;
}

async function driverLog(kube: Kube, application: Application): Promise<string> {
  const path = pathOf(PODS, { namespace: application.metadata.namespace, name: driverPodName(application) }, "log");
  // A job that failed at submission has no driver.
  return kube.connection.send({ method: "GET", path, accept: "*/*" }).then(
    (body) => body.text(),
    () => "",
  );
}

function resultOf(log: string): string {
  const [result] = /^Pi is roughly .*$/m.exec(log) ?? [];
  if (!result) throw new Error(`The driver's log has no result.\n${lastLines(log)}`);
  const tasks = [...log.matchAll(/Finished task .* \(executor (\d+)\)/g)].map(([, executor]) => executor);
  return `\nSpark ran ${tasks.length} tasks on ${new Set(tasks).size} executor pod(s). Its driver printed:\n\n  ${result}\n`;
}

function lastLines(log: string): string {
  return log.trim().split("\n").slice(-30).join("\n");
}
