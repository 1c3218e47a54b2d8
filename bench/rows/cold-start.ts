import { spawn } from "node:child_process";
import { once } from "node:events";
import { pino } from "pino";
import { KUBEFLOW_FUNCTION } from "../../functions/kubeflow-application/labels.ts";
import { openCredential } from "../../lib/http/credential.ts";
import { PODS } from "../../lib/kube/resources.ts";
import type { Pod } from "../../lib/kube/types.ts";
import { freePort } from "../../local/ports.ts";
import { FunctionClient } from "../../services/relay/client.ts";
import { Jobs, piJob } from "../lab/jobs.ts";
import type { Row } from "../lab/lab.ts";
import { OPERATOR_NAMESPACE, serveArgs } from "../lab/operator.ts";
import { buildBareFastify } from "../peers/bare-fastify.ts";
import { type Measure, median } from "../report/results.ts";

const START_LIMIT_MS = 30_000;

/** From `spawn` to the reply. The request goes out when the process says that it listens. */
async function timeStart(args: (port: number) => string[], ask: (url: string) => Promise<void>): Promise<number> {
  const port = await freePort();
  const startedAt = performance.now();
  const options = { timeout: START_LIMIT_MS, killSignal: "SIGKILL" } as const;
  const child = spawn(process.execPath, args(port), { ...options, stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  try {
    await Promise.race([once(child.stdout, "data"), exited]);
    await ask(`http://127.0.0.1:${port}`);
    return performance.now() - startedAt;
  } finally {
    child.kill("SIGKILL");
    await exited;
  }
}

export const coldStart: Row = async (lab) => {
  const { kube, kubeconfig } = await lab.cluster({ nodes: "none" });
  const { namespace } = await Jobs.open(lab, kube);
  await Jobs.open(lab, kube, OPERATOR_NAMESPACE);
  const credential = openCredential(kube, { operatorNamespace: OPERATOR_NAMESPACE, log: pino({ level: "error" }) });
  await credential.token();

  async function timeFunction(name: string, submits: boolean): Promise<number> {
    const object = submits ? await kube.create(piJob(namespace, name)) : undefined;
    const ms = await timeStart(
      (port) => serveArgs(kubeconfig, "functions", port),
      async (url) => {
        const courier = new FunctionClient(url, "/bench", credential);
        const { error } = await courier.send(KUBEFLOW_FUNCTION, { namespace, name, object, dependents: { pods: [] } });
        await courier.close();
        if (error !== undefined) throw new Error(`The function failed: ${error}`);
      },
    );
    const driver = await kube.get<Pod>(PODS, { namespace, name: `${name}-driver` });
    if (submits && (!driver || driver.spec?.schedulingGates)) throw new Error(`${name} was not submitted.`);
    return ms;
  }
  const timeBare = (script: string) =>
    timeStart(
      (port) => [script, String(port)],
      async (url) => {
        const body = JSON.stringify({ request: { uid: "first" } });
        const response = await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body });
        if (!(await response.text()).includes('"first"')) throw new Error("The bare server did not answer.");
      },
    );

  const [plainScript, bundledScript] = [await buildBareFastify(lab, false), await buildBareFastify(lab, true)];
  const rounds: Record<"plain" | "bundled" | "replies" | "submits", number>[] = [];
  for (let round = 0; round <= lab.sizes.coldStarts; round++) {
    rounds.push({
      plain: await timeBare(plainScript),
      bundled: await timeBare(bundledScript),
      replies: await timeFunction("gone", false),
      submits: await timeFunction(`job-${round}`, true),
    });
  }
  // The first round warms the disk's cache and the API server.
  const typical = (key: keyof (typeof rounds)[number]) => median(rounds.slice(1).map((round) => round[key]));
  const beside = (name: string, key: "plain" | "bundled") => ({
    unit: "ms",
    beside: { name, value: typical(key) },
    target: { atMost: 2 },
  });
  const measures = [beside("bare Fastify", "plain"), beside("bare Fastify, bundled", "bundled")].flatMap(
    (baseline): Measure[] => [
      { name: "Start to first reply", value: typical("replies"), ...baseline },
      { name: "Start to first reply, having submitted a job", value: typical("submits"), ...baseline },
    ],
  );
  return { measures };
};
