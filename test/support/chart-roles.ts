import { once } from "node:events";
import { createServer } from "node:http";
import { Command } from "commander";
import { pino } from "pino";
import { addFlags } from "../../cli/flags/flag.ts";
import { admissionWorks } from "../../cli/install/admission-probe.ts";
import { register } from "../../cli/install/register.ts";
import { type ServeFlags, serveFlags } from "../../cli/serve/flags.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { retryOnConflict } from "../../lib/kube/conflict.ts";
import { parseSelector } from "../../lib/kube/selector.ts";
import { freePort } from "../../local/ports.ts";
import { advanceCertificate } from "../../webhooks/certificates/store.ts";
import { isAboutRights, launchOf, podSpecOf, renderChart } from "./chart.ts";
import { startGateway } from "./gateway.ts";
import { ServeProcess } from "./serve-process.ts";

const log = pino({ level: "silent" });
/** Flags that the chart sets from values of its own, or that stand for being in the cluster. */
const NOT_PASSED_ON =
  /^--(kubeconfig|register|roles|operator-namespace|namespaces|namespace-selector|apis|shuffle-sharding)\b/;

/**
 * Stands in for one `serve` process, as a process for each of its roles. Each has the arguments, the environment
 * and the service account that the chart gives it, so a missing right or a wrong flag fails the test.
 */
export class ChartRoles {
  private constructor(
    readonly port: number,
    private readonly processes: Map<string, ServeProcess>,
    private readonly flags: ServeFlags,
  ) {}

  /** `kube` is an administrator, who does what `helm install` would. */
  static async prepare(kube: Kube, args: string[]): Promise<ChartRoles> {
    const command = new Command().exitOverride();
    const read = addFlags(command, serveFlags);
    command.parse(args, { from: "user" });
    const flags = read();
    const namespace = flags.operatorNamespace;
    if (flags.register) {
      await retryOnConflict(() => kube.apply({ apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } }));
      const hosts = [new URL(flags.register).hostname, `sparkshard-admission.${namespace}.svc`];
      await advanceCertificate(kube, { operatorNamespace: namespace, hosts, log });
      await register(kube, { ...flags, url: flags.register, log });
    }
    const values = {
      "knative.enabled": false,
      "spark.serviceAccount.create": false,
      "shuffleSharding.enabled": flags.shuffleSharding,
      "gateway.enabled": flags.roles.includes("gateway"),
      apis: flags.apis,
      namespaces: flags.namespaces,
      "namespaceSelector.matchExpressions": parseSelector(flags.namespaceSelector ?? ""),
      extraArgs: args.filter((arg) => !NOT_PASSED_ON.test(arg)),
    };
    const objects = await renderChart(namespace, values, "--no-hooks");
    await Promise.all(objects.filter(isAboutRights).map((object) => retryOnConflict(() => kube.apply(object))));

    const gateway = await startGateway();
    const processes = new Map<string, ServeProcess>();
    for (const role of flags.roles) {
      const surroundings = { kube, kubeconfig: flags.kubeconfig, namespace, gatewayPort: gateway.port };
      const launch = await launchOf(podSpecOf(objects, role), surroundings);
      const port = await freePort();
      processes.set(role, new ServeProcess(port, [...launch.args.slice(1), `--port=${port}`], launch.env));
    }
    const functions = processes.get("functions");
    if (functions) {
      gateway.routes.set(`sparkshard-reconcile.${namespace}.svc.cluster.local`, {
        acquire: async () => functions.port,
      });
    }
    return new ChartRoles(await joinedPort([...processes.values()], functions), processes, flags);
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get logs() {
    return [...this.processes.values()].flatMap(({ logs }) => logs);
  }

  get running(): boolean {
    return [...this.processes.values()].some(({ running }) => running);
  }

  /** The process that tests pause and signal: the relay's, where there is one. */
  get child() {
    return (this.processes.get("relay") ?? [...this.processes.values()][0]).child;
  }

  /** What `/readyz` tells of a process that registered itself. */
  async admits(kube: Kube): Promise<boolean> {
    return admissionWorks(kube, this.flags);
  }

  async start(): Promise<this> {
    const relay = this.processes.get("relay");
    await Promise.all([...this.processes.values()].filter((other) => other !== relay).map((other) => other.start()));
    await relay?.start();
    return this;
  }

  async stop(signal?: NodeJS.Signals): Promise<void> {
    await Promise.all([...this.processes.values()].map((process) => process.stop(signal)));
  }
}

/** One address for all the roles, as a single process would have. */
async function joinedPort(processes: ServeProcess[], functions?: ServeProcess): Promise<number> {
  if (processes.length === 1) return processes[0].port;
  const server = createServer(async (request, response) => {
    const { url, method, headers } = request;
    const body = method === "POST" ? Buffer.concat(await request.toArray()) : undefined;
    const asked = body ? [functions ?? processes[0]] : processes;
    try {
      const answers = await Promise.all(asked.map((process) => fetch(process.url + url, { method, headers, body })));
      const texts = await Promise.all(answers.map((answer) => answer.text()));
      response.writeHead(Math.max(...answers.map(({ status }) => status))).end(texts.join(""));
    } catch {
      response.destroy();
    }
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return server.address().port;
}
