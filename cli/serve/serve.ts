import { type Logger, pino } from "pino";
import { openCredential } from "../../lib/http/credential.ts";
import { createServer, NEVER_SHED } from "../../lib/http/server.ts";
import { Kube } from "../../lib/kube/client.ts";
import { ApiError } from "../../lib/kube/errors.ts";
import type { RoleName, ServeFlags } from "./flags.ts";
import { listen } from "./listen.ts";
import { lazyRegistry } from "./metrics.ts";
import type { Runtime } from "./runtime.ts";

export interface Operator {
  /** Serves the functions, `/healthz`, `/readyz` and `/metrics`. */
  url: string;
  /** The checks that do not hold yet; empty when ready. */
  waitingFor(): Promise<string[]>;
  stop(): Promise<void>;
}

/** Starts the chosen roles in this process. Each role's code is loaded only if it is chosen. */
export async function serve(flags: ServeFlags, log: Logger = pino({ level: flags.logLevel })): Promise<Operator> {
  const has = (role: RoleName) => flags.roles.includes(role);
  if (has("relay") && !has("functions") && !flags.functionsUrl) {
    throw new Error("A relay without the functions role needs --functions-url.");
  }
  const { runtime, waitingFor, stop } = await createRuntime(flags, log);
  // The port opens before the relay has added its own checks.
  let hasStarted = false;
  runtime.readyWhen("every role to start", () => hasStarted);
  try {
    if (flags.register || has("relay")) await (await import("./install.ts")).prepareCluster(runtime);
    if (flags.manageCertificate || flags.manageFrontCredential) {
      await (await import("./secrets.ts")).keepSecretsOfOthers(runtime);
    }
    if (has("front")) await (await import("./front.ts")).startFront(runtime);
    if (has("webhooks")) await (await import("./webhooks.ts")).startWebhooks(runtime);
    if (has("gateway")) await (await import("./gateway.ts")).startGateway(runtime);
    if (has("functions")) await (await import("./functions.ts")).addFunctions(runtime);
    const url = await runtime.listen(runtime.http, flags.port, "--port");
    if (has("relay")) await (await import("./relay.ts")).startRelay(runtime, url);
    hasStarted = true;
    log.info({ roles: flags.roles, url }, "started");
    return { url, waitingFor, stop };
  } catch (error) {
    await stop();
    throw explained(error, runtime.kube.connection.server);
  }
}

async function createRuntime(flags: ServeFlags, log: Logger) {
  const kube = await Kube.connect(flags.kubeconfig);
  const credential = openCredential(kube, { operatorNamespace: flags.operatorNamespace, log });
  const hasSchemas = flags.behindFront && flags.roles.includes("webhooks");
  const http = await createServer({ log, maxEventLoopDelayMs: flags.maxEventLoopDelay, hasSchemas });
  const stops: (() => unknown)[] = [() => kube.close(), () => credential.stop()];
  const checks = new Map<string | (() => string), () => boolean | Promise<boolean>>();

  const runtime: Runtime = {
    flags,
    kube,
    log,
    http,
    credential,
    metrics: lazyRegistry(kube),
    listen(server, port, flagName) {
      stops.push(() => server.close());
      return listen(server, port, flagName, flags);
    },
    readyWhen: (name, check) => checks.set(name, check),
    onStop: (stop) => stops.push(stop),
  };
  async function waitingFor(): Promise<string[]> {
    const results = await Promise.all([...checks].map(async ([name, check]) => ((await check()) ? [] : [name])));
    return results.flat().map((name) => (typeof name === "string" ? name : name()));
  }
  async function stop(): Promise<void> {
    runtime.readyWhen("a restart, as this process is stopping", () => false);
    for (let next = stops.pop(); next; next = stops.pop()) await next();
  }

  http.get("/healthz", NEVER_SHED, async () => "ok\n");
  http.get("/readyz", NEVER_SHED, async (_request, reply) => {
    const pending = await waitingFor();
    return pending.length === 0 ? "ok\n" : reply.code(503).send(`waiting for ${pending.join(", ")}\n`);
  });
  http.get("/metrics", NEVER_SHED, async (_request, reply) => {
    const metrics = await runtime.metrics();
    return reply.type(metrics.contentType).send(await metrics.metrics());
  });
  return { runtime, waitingFor, stop };
}

function explained(error: unknown, server: string): unknown {
  const { code, syscall } = error as NodeJS.ErrnoException;
  const unreachable = syscall === "connect" || syscall === "getaddrinfo" || code === "UND_ERR_CONNECT_TIMEOUT";
  if (unreachable) return new Error(`The API server at ${server} cannot be reached (${code}). Check the kubeconfig.`);
  return error instanceof ApiError ? new Error(`The API server answered ${error.code}: ${error.message}`) : error;
}
