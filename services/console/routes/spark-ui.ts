import type { FastifyInstance } from "fastify";
import { HttpError } from "../http/errors.ts";
import { isLoopback } from "../http/guards.ts";
import { JobName, SparkUiLink, WriteHeaders } from "../protocol/jobs.ts";
import type { SparkUiProxy } from "../spark-ui/proxy.ts";
import { viewingOf } from "../spark-ui/viewing.ts";
import { type Context, JOB_PATH, jobNamed } from "./context.ts";

export interface SparkUiSettings {
  /** It listens where the console does, so it starts second. */
  sparkUi(): SparkUiProxy | undefined;
  sparkUiUrl?: string;
}

export function addSparkUiRoute(api: FastifyInstance, { accessOf }: Context, settings: SparkUiSettings) {
  const summary = "Get an address that shows a job's live Spark UI with the caller's rights";
  api.post<{ Params: JobName }>(
    `${JOB_PATH}/spark-ui`,
    { schema: { summary, headers: WriteHeaders, params: JobName, response: { 200: SparkUiLink } } },
    async (request): Promise<SparkUiLink> => {
      // The default address would lead to the viewer's own machine.
      if (!settings.sparkUiUrl && !isLoopback(request.headers.host)) {
        throw new HttpError(
          409,
          "Spark UIs have no address here. Set the chart's console.sparkUi.url, or --spark-ui-url.",
        );
      }
      const proxy = settings.sparkUi();
      if (!proxy) throw new HttpError(503, "The console is still starting.");
      const access = accessOf(request);
      return { url: await proxy.open(viewingOf(access.kube, await jobNamed(access, request.params))) };
    },
  );
}
