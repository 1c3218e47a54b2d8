import { once } from "node:events";
import { dirname } from "node:path";
import { JOB_ACCOUNTS } from "../../local/cluster/job-accounts.ts";
import { startConsole } from "../console/start.ts";
import { consoleFlags } from "../flags/console.ts";
import { defaultsOf } from "../flags/flag.ts";
import { createExamples, examplePath } from "./examples.ts";
import type { UpFlags } from "./flags.ts";
import { withStack } from "./stack.ts";

export async function up(flags: UpFlags): Promise<void> {
  if (flags.examples && (flags.namespaces.length > 0 || flags.namespaceSelector)) {
    throw new Error("--examples makes namespaces of its own, so leave out --namespaces and --namespace-selector.");
  }
  const pods = {
    spark: `Every pod runs real Spark ${flags.sparkVersion}, whichever image it names.`,
    simulated: "The nodes are SIMULATED: pods go through their phases and run no Spark.",
    none: "There are no nodes, so pods stay Pending.",
  };
  return withStack(flags, async ({ cluster, operator, log, logPath, signal }) => {
    if (flags.examples) await createExamples(cluster.kube, flags.apis, signal);
    const { operatorNamespace, consolePort: port } = flags;
    const own = { kubeconfig: cluster.kubeconfig, operatorNamespace, port };
    const webConsole = await startConsole({ ...defaultsOf(consoleFlags), ...own }, log, "--console-port");
    console.log(`
Ready. ${pods[flags.nodes]} In another terminal:

  export KUBECONFIG=${quoted(cluster.kubeconfig)} PATH=${quoted(dirname(cluster.kubectl))}:"$PATH"
  kubectl apply -f ${quoted(examplePath())}
  kubectl get sparkapplications --watch
  kubectl logs spark-pi-driver

Console: ${webConsole.url}
Service accounts for jobs: ${JOB_ACCOUNTS.join(", ")}
Operator log: ${logPath}
Metrics: ${operator.url}/metrics
Ctrl-C stops the cluster. The next start is empty.`);
    if (!signal.aborted) await once(signal, "abort");
    await webConsole.stop();
  });
}

function quoted(word: string): string {
  return /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
