import type { ServerOptions } from "node:https";
import Fastify, { type FastifyBaseLogger, type FastifyError, type FastifyInstance, LogController } from "fastify";
import { drainOnClose } from "./drain.ts";
import { limitJsonValues } from "./json-limit.ts";
import { shedWhileLagging } from "./lag.ts";
import { takeTurns } from "./turns.ts";

/** A review carries two objects of up to 3 MiB each. */
export const BODY_LIMIT_BYTES = 8 * 1024 * 1024;

/** Go clients reuse a connection for 90 s; closing ours sooner would reset their requests. */
const KEEP_ALIVE_MS = 120_000;
const REQUEST_TIMEOUT_MS = 60_000;

export interface ServerSettings {
  log: FastifyBaseLogger;
  tls?: ServerOptions;
  /** Requests are shed with 503 while the event loop lags by more than this. 0 never sheds. */
  maxEventLoopDelayMs: number;
  /** False spares a server whose routes have no schemas from loading Fastify's compilers. */
  hasSchemas?: boolean;
}

/** Route options for probes and metrics, which must answer however busy the process is. */
export const NEVER_SHED = { config: { pressureHandler: () => {} } };

/** The Fastify base that every role's server starts from. */
export async function createServer(settings: ServerSettings): Promise<FastifyInstance> {
  const { log, tls, maxEventLoopDelayMs, hasSchemas = true } = settings;
  const server = Fastify({
    loggerInstance: log,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: BODY_LIMIT_BYTES,
    keepAliveTimeout: KEEP_ALIVE_MS,
    requestTimeout: REQUEST_TIMEOUT_MS,
    forceCloseConnections: "idle",
    return503OnClosing: false,
    // Fastify's defaults would coerce and strip the very object under admission.
    ajv: { customOptions: { coerceTypes: false, removeAdditional: false, useDefaults: false } },
    schemaController: hasSchemas
      ? undefined
      : { compilersFactory: { buildValidator: noCompiler, buildSerializer: noCompiler } },
    // The longest name of an object.
    routerOptions: { maxParamLength: 253 },
    https: tls ?? null,
  }) as unknown as FastifyInstance;

  limitJsonValues(server);
  await shedWhileLagging(server, maxEventLoopDelayMs);
  if (maxEventLoopDelayMs > 0) takeTurns(server);
  drainOnClose(server, tls !== undefined);

  server.setErrorHandler((error: FastifyError, request, reply) => {
    const code = error.statusCode ?? 500;
    if (code !== 500) return reply.code(code).send({ message: error.message });
    request.log.error({ err: error, url: request.url }, "request failed");
    return reply.code(500).send({ message: "internal error" });
  });
  return server;
}

function noCompiler(): never {
  throw new Error("a route has a schema, on a server that was created with hasSchemas false");
}
