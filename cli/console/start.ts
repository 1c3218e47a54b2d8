import { randomBytes } from "node:crypto";
import type { AddressInfo } from "node:net";
import { type Logger, pino } from "pino";
import { Kube } from "../../lib/kube/client.ts";
import manifest from "../../package.json" with { type: "json" };
import { type Callers, localCallers, tokenCallers } from "../../services/console/http/callers.ts";
import { createConsole } from "../../services/console/server.ts";
import { type SparkUiProxy, startSparkUiProxy } from "../../services/console/spark-ui/proxy.ts";
import type { ConsoleFlags } from "../flags/console.ts";
import { defaultSpecOf, KINDS } from "../kinds/kinds.ts";
import { packageFile } from "../manifest/package-file.ts";
import { listen } from "../serve/listen.ts";

export interface RunningConsole {
  /** With the secret, if there is one. */
  url: string;
  stop(): Promise<void>;
}

export async function startConsole(
  flags: ConsoleFlags,
  log: Logger = pino({ level: "warn" }),
  portFlag = "--port",
): Promise<RunningConsole> {
  const { passTokens, bindAddress, tokenHeader, sparkUiPort, sparkUiUrl } = flags;
  if (!passTokens && (bindAddress || tokenHeader)) {
    throw new Error(
      `${bindAddress ? "--bind-address" : "--token-header"} needs --pass-tokens. A console that acts with your kubeconfig is for you alone, on loopback.`,
    );
  }
  const pages = packageFile("dist/console");
  const { callers, kube, fragment } = await callersFor(flags);
  let sparkUi: SparkUiProxy | undefined;
  const kinds = await Promise.all(KINDS.map(defaultSpecOf));
  const server = await createConsole({
    ...flags,
    callers,
    kinds,
    log,
    pages,
    version: manifest.version,
    sparkUi: () => sparkUi,
  });
  async function stop(): Promise<void> {
    sparkUi?.close();
    // Closing the connection first ends any request that is still waiting for the API server.
    await Promise.all([kube.close(), server.close()]);
  }
  try {
    const url = await listen(server, flags.port, portFlag, { bindAddress: passTokens ? bindAddress : "127.0.0.1" });
    const host = (server.server.address() as AddressInfo).address;
    sparkUi = await startSparkUiProxy({ host, port: sparkUiPort, url: sparkUiUrl });
    return { url: `${url}/${fragment}`, stop };
  } catch (error) {
    await stop();
    const isTaken = (error as NodeJS.ErrnoException).code === "EADDRINUSE";
    throw isTaken ? new Error(`Port ${sparkUiPort} is in use. Choose another with --spark-ui-port.`) : error;
  }
}

async function callersFor(flags: ConsoleFlags): Promise<{ callers: Callers; kube: Kube; fragment: string }> {
  const { kubeconfig, context, passTokens, tokenHeader } = flags;
  if (!passTokens) {
    const kube = await Kube.connect(kubeconfig, context);
    const secret = randomBytes(24).toString("base64url");
    return { callers: localCallers(kube, secret), kube, fragment: `#secret=${secret}` };
  }
  // Nothing is sent on this one. It finds a bad kubeconfig at the start, and fixes the context.
  const kube = await Kube.connect(kubeconfig, context, "");
  const { server, context: chosen } = await kube.connection.credentials();
  if (!server.startsWith("https:")) {
    // Such a server is usually `kubectl proxy`, which would add its own credentials.
    throw new Error("--pass-tokens needs an https:// server in the kubeconfig.");
  }
  return { callers: tokenCallers((token) => Kube.connect(kubeconfig, chosen, token), tokenHeader), kube, fragment: "" };
}
