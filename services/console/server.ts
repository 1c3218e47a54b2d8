import swagger from "@fastify/swagger";
import type { FastifyBaseLogger, FastifyInstance, FastifyRequest } from "fastify";
import type { Access } from "../../lib/access/job.ts";
import { createServer } from "../../lib/http/server.ts";
import type { KindSpec } from "../../lib/job/kind-spec.ts";
import { hasCode } from "../../lib/kube/errors.ts";
import type { Callers } from "./http/callers.ts";
import { asHttpError, HttpError } from "./http/errors.ts";
import { requireLoopbackHost, requireSameOrigin } from "./http/guards.ts";
import { addPages } from "./http/pages.ts";
import { Streams } from "./http/streams.ts";
import { Feeds } from "./jobs/feeds.ts";
import { Problem } from "./protocol/common.ts";
import { API_PREFIX } from "./protocol/names.ts";
import { Mode } from "./protocol/session.ts";
import { addActionRoutes } from "./routes/actions.ts";
import type { Context } from "./routes/context.ts";
import { addJobRoutes } from "./routes/jobs.ts";
import { addPlatformRoutes } from "./routes/platform.ts";
import { addSessionRoute } from "./routes/session.ts";
import { addSparkUiRoute, type SparkUiSettings } from "./routes/spark-ui.ts";

export interface ConsoleSettings extends SparkUiSettings {
  callers: Callers;
  kinds: KindSpec[];
  log: FastifyBaseLogger;
  /** The folder of the bundled UI. */
  pages: string;
  version: string;
  operatorNamespace: string;
  /** Where to look for a caller who may not list jobs everywhere. */
  namespace?: string;
}

export async function createConsole(settings: ConsoleSettings): Promise<FastifyInstance> {
  const { callers, log, pages, version } = settings;
  const server = await createServer({ log, maxEventLoopDelayMs: 0 });
  if (callers.mode === "local") server.addHook("onRequest", requireLoopbackHost);
  await addPages(server, pages);
  await server.register(swagger, {
    openapi: {
      openapi: "3.1.0",
      info: { title: "sparkshard console", version, description: "Every call acts with its caller's own rights." },
      components: { securitySchemes: { bearer: { type: "http", scheme: "bearer" } } },
      security: [{ bearer: [] }],
    },
  });
  server.get("/healthz", { schema: { hide: true } }, async () => "ok\n");

  // These two say nothing of the cluster.
  server.get(`${API_PREFIX}/openapi.json`, { schema: { hide: true } }, async () => server.swagger());
  server.get(
    `${API_PREFIX}/mode`,
    { schema: { summary: "Ask which token to send", security: [], response: { 200: Mode } } },
    async () => ({ mode: callers.mode }),
  );

  const feeds = new Feeds();
  server.addHook("preClose", async () => feeds.close());
  const shared = { feeds, streams: new Streams(server) };
  await server.register(async (api) => addApi(api, settings, shared), { prefix: API_PREFIX });
  return server;
}

function addApi(api: FastifyInstance, settings: ConsoleSettings, shared: Omit<Context, "accessOf">): void {
  const { callers, kinds } = settings;
  api.decorateRequest("access");
  api.addHook("onRequest", requireSameOrigin);
  api.addHook("onRequest", async (request, reply) => {
    reply.header("cache-control", "no-store");
    request.setDecorator<Access>("access", { kube: await callers.of(request.headers), kinds });
  });
  api.addHook("onRoute", ({ schema }) => {
    if (schema) schema.response = { ...(schema.response as object), default: Problem };
  });
  api.setErrorHandler((error, request, reply) => {
    // To the UI a 401 means that its own token is wrong, and a local console's is not the one that the cluster saw.
    const { statusCode, message } =
      callers.mode === "local" && hasCode(error, 401)
        ? new HttpError(502, "The cluster no longer accepts the kubeconfig's credentials. Log in to it again.")
        : asHttpError(error);
    if (statusCode === 500) request.log.error({ err: error, route: request.routeOptions.url }, "request failed");
    return reply.code(statusCode).type("application/json").send({ message });
  });

  const context: Context = { ...shared, accessOf: (request: FastifyRequest) => request.getDecorator("access") };
  addSessionRoute(api, context, settings.namespace);
  addJobRoutes(api, context);
  addActionRoutes(api, context);
  addSparkUiRoute(api, context, settings);
  addPlatformRoutes(api, context, settings.operatorNamespace);
}
