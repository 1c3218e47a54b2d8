import { Type } from "@sinclair/typebox";
import type { FastifyInstance } from "fastify";
import { dump } from "js-yaml";
import { eventsOf } from "../../../lib/access/events.ts";
import { listJobs } from "../../../lib/access/list.ts";
import { podsOf } from "../../../lib/access/pods.ts";
import { hasCode } from "../../../lib/kube/errors.ts";
import { detailOf } from "../jobs/detail.ts";
import { followLog, logText } from "../jobs/log.ts";
import { forbiddenKinds, rowOf } from "../jobs/rows.ts";
import { jsonLines } from "../protocol/common.ts";
import {
  JobDetail,
  JobEvent,
  JobList,
  JobManifest,
  JobName,
  JobsMessage,
  LogMessage,
  LogQuery,
  Scope,
} from "../protocol/jobs.ts";
import { type Context, JOB_PATH, jobNamed } from "./context.ts";

export function addJobRoutes(api: FastifyInstance, { accessOf, streams, feeds }: Context): void {
  const ofAll = (summary: string, result: object) => ({
    schema: { summary, querystring: Scope, response: { 200: result } },
  });
  const ofOne = (summary: string, result: object, querystring?: object) => ({
    schema: { summary, params: JobName, ...(querystring && { querystring }), response: { 200: result } },
  });

  api.get<{ Querystring: Scope }>("/jobs", ofAll("List jobs of every kind, newest first", JobList), async (request) => {
    const { jobs, gaps } = await listJobs(accessOf(request), { namespace: request.query.namespace });
    return { jobs: jobs.map(rowOf), forbidden: forbiddenKinds(gaps) };
  });

  api.get<{ Querystring: Scope }>(
    "/watch/jobs",
    ofAll("Get every job, and then each change", jsonLines(JobsMessage)),
    async (request, reply) => {
      const access = accessOf(request);
      const { feed, kinds } = await feeds.open(access, request.query.namespace);
      return streams.jsonLines(reply, access.kube, (signal) => feed.read(kinds, signal));
    },
  );

  api.get<{ Params: JobName }>(JOB_PATH, ofOne("Read a job, with its pods or runs", JobDetail), async (request) => {
    const access = accessOf(request);
    return detailOf(access, await jobNamed(access, request.params));
  });

  api.get<{ Params: JobName }>(
    `${JOB_PATH}/events`,
    ofOne("List a job's Events and its pods' warnings, oldest first", Type.Array(JobEvent)),
    async (request) => {
      const access = accessOf(request);
      const job = await jobNamed(access, request.params);
      const pods = await podsOf(access.kube, job).catch((error) => (hasCode(error, 403) ? [] : Promise.reject(error)));
      return eventsOf(access.kube, job, pods);
    },
  );

  api.get<{ Params: JobName }>(`${JOB_PATH}/manifest`, ofOne("Read a job as YAML", JobManifest), async (request) => {
    const { object } = await jobNamed(accessOf(request), request.params);
    const { managedFields: _, ...metadata } = object.metadata;
    return { yaml: dump({ ...object, metadata }, { lineWidth: -1 }) };
  });

  api.get<{ Params: JobName; Querystring: LogQuery }>(
    `${JOB_PATH}/log`,
    ofOne("Follow a job's log", jsonLines(LogMessage), LogQuery),
    async (request, reply) => {
      const access = accessOf(request);
      const job = await jobNamed(access, request.params);
      return streams.jsonLines(reply, access.kube, (signal) => followLog(access.kube, job, request.query, signal));
    },
  );

  const plainText = { description: "The log so far.", content: { "text/plain": { schema: Type.String() } } };
  api.get<{ Params: JobName; Querystring: LogQuery }>(
    `${JOB_PATH}/log.txt`,
    ofOne("Download a job's log", plainText, LogQuery),
    async (request, reply) => {
      const access = accessOf(request);
      const job = await jobNamed(access, request.params);
      return streams.text(reply, access.kube, (signal) => logText(access.kube, job, request.query, signal));
    },
  );
}
