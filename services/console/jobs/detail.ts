import { actionsOf } from "../../../lib/access/actions.ts";
import { listIfAllowed } from "../../../lib/access/forbidden.ts";
import type { Access, Job } from "../../../lib/access/job.ts";
import { runsOf } from "../../../lib/access/list.ts";
import { podsOf } from "../../../lib/access/pods.ts";
import { reasonOf } from "../../../lib/access/stuck.ts";
import type { JobDetail } from "../protocol/jobs.ts";
import { podRowOf, rowOf } from "./rows.ts";
import { usageUntil } from "./usage.ts";

const MAX_PODS = 500;

/** The right to read a job implies none to its pods or runs, so the rest is shown without them. */
export async function detailOf(access: Access, job: Job): Promise<JobDetail> {
  const { kind, view } = job;
  const forbidden: JobDetail["forbidden"] = [];
  const pods = kind.handling.pods && (await listIfAllowed("pods", podsOf(access.kube, job), forbidden));
  const runs = kind.handling.runs && (await listIfAllowed("runs", runsOf(access, job), forbidden));
  return {
    job: { ...rowOf(view), usage: usageUntil(Date.now(), job, pods ?? []) },
    actions: actionsOf(job),
    attempts: view.attempts,
    links: view.links,
    message: view.message,
    diagnosis: reasonOf(view),
    pods: pods?.slice(0, MAX_PODS).map(podRowOf),
    podCount: pods?.length,
    runs: runs?.map((run) => rowOf(run.view)),
    forbidden,
  };
}
