import type { FastifyRequest } from "fastify";
import { findJob } from "../../../lib/access/find.ts";
import type { Access, Job } from "../../../lib/access/job.ts";
import type { Streams } from "../http/streams.ts";
import type { Feeds } from "../jobs/feeds.ts";
import type { JobName } from "../protocol/jobs.ts";

/** What the API's routes share. */
export interface Context {
  /** The connection of whoever sent the request. */
  accessOf(request: FastifyRequest): Access;
  streams: Streams;
  feeds: Feeds;
}

export const JOB_PATH = "/jobs/:kind/:namespace/:name";

export function jobNamed(access: Access, { kind, namespace, name }: JobName): Promise<Job> {
  return findJob(access, namespace, `${kind}/${name}`);
}
