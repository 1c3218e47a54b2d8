import { Type } from "@sinclair/typebox";
import type { FastifyInstance } from "fastify";
import { readTenantsReport } from "../../../lib/access/tenants.ts";
import { readRelays } from "../../../lib/sharding/read-relays.ts";
import { lossesWithout } from "../../../lib/shuffle/report.ts";
import { queuesOf } from "../jobs/queues.ts";
import { Scope } from "../protocol/jobs.ts";
import { Queue, Relays, Tenants, TenantsQuery } from "../protocol/platform.ts";
import type { Context } from "./context.ts";

export function addPlatformRoutes(api: FastifyInstance, { accessOf, feeds }: Context, operatorNamespace: string): void {
  api.get(
    "/relays",
    { schema: { summary: "List the relays, with their shard labels and load", response: { 200: Relays } } },
    (request): Promise<Relays> => readRelays(accessOf(request).kube, operatorNamespace),
  );

  api.get<{ Querystring: Scope }>(
    "/queues",
    { schema: { summary: "List the namespaces' queues", querystring: Scope, response: { 200: Type.Array(Queue) } } },
    async (request): Promise<Queue[]> => {
      const access = accessOf(request);
      const { namespace } = request.query;
      const { feed } = await feeds.open(access, namespace);
      return queuesOf(access.kube, await feed.views(), namespace);
    },
  );

  api.get<{ Querystring: TenantsQuery }>(
    "/tenants",
    { schema: { summary: "Set tenants against node groups", querystring: TenantsQuery, response: { 200: Tenants } } },
    async (request): Promise<Tenants> => {
      const report = await readTenantsReport(accessOf(request).kube);
      return { ...report, losses: lossesWithout(report, request.query.without?.split(",") ?? []) };
    },
  );
}
