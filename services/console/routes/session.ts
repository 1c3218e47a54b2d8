import type { FastifyInstance } from "fastify";
import { whoAmI } from "../../../lib/kube/who-am-i.ts";
import { Session } from "../protocol/session.ts";
import type { Context } from "./context.ts";

export function addSessionRoute(api: FastifyInstance, { accessOf }: Context, namespace?: string): void {
  api.get(
    "/session",
    { schema: { summary: "Ask who the caller is", response: { 200: Session } } },
    async (request): Promise<Session> => {
      const { kube } = accessOf(request);
      const user = await whoAmI(kube);
      const credentials = await kube.connection.credentials();
      const accountNamespace = /^system:serviceaccount:([^:]+):/.exec(user)?.[1];
      const fromContext = credentials.namespace === "default" ? undefined : credentials.namespace;
      return {
        user,
        cluster: credentials.context,
        namespace: namespace ?? fromContext ?? accountNamespace ?? "default",
      };
    },
  );
}
