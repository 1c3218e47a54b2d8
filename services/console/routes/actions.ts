import { Type } from "@sinclair/typebox";
import type { FastifyInstance } from "fastify";
import { act } from "../../../lib/access/actions.ts";
import { titleOf } from "../../../lib/access/job.ts";
import { PODS } from "../../../lib/kube/resources.ts";
import { mayDo } from "../../../lib/kube/rights.ts";
import { HttpError } from "../http/errors.ts";
import { rowOf } from "../jobs/rows.ts";
import { text } from "../protocol/common.ts";
import { Action, JobName, JobRow, Rights, WriteHeaders } from "../protocol/jobs.ts";
import { type Context, JOB_PATH, jobNamed } from "./context.ts";

export function addActionRoutes(api: FastifyInstance, { accessOf }: Context): void {
  api.get<{ Params: JobName }>(
    `${JOB_PATH}/rights`,
    { schema: { summary: "Ask what the caller may do with a job", params: JobName, response: { 200: Rights } } },
    async (request): Promise<Rights> => {
      const access = accessOf(request);
      const { kind, view } = await jobNamed(access, request.params);
      const [patch, remove, ...forwarding] = await Promise.all([
        mayDo(access.kube, "patch", kind.resource, view),
        mayDo(access.kube, "delete", kind.resource, view),
        ...["get", "create"].map((verb) =>
          mayDo(access.kube, verb, PODS, { namespace: view.namespace }, "portforward"),
        ),
      ]);
      return { patch, delete: remove, sparkUi: forwarding.every(Boolean) };
    },
  );

  api.post<{ Params: JobName & { action: Action }; Querystring: { uid?: string } }>(
    `${JOB_PATH}/actions/:action`,
    {
      schema: {
        summary: "Suspend, resume, rerun, trigger or delete a job",
        headers: WriteHeaders,
        params: Type.Object({ ...JobName.properties, action: Action }),
        querystring: Type.Object({ uid: Type.Optional(text("Refuse if the name is now another object's.")) }),
        response: { 200: JobRow },
      },
    },
    async (request) => {
      const access = accessOf(request);
      const job = await jobNamed(access, request.params);
      const { uid = job.view.uid } = request.query;
      if (uid !== job.view.uid) throw new HttpError(409, `${titleOf(job.view)} was replaced. Look at it again.`);
      return rowOf((await act(access.kube, job, request.params.action)).view);
    },
  );
}
