import { type Access, AccessError, type Job, titleOf } from "../../lib/access/job.ts";
import { runsOf } from "../../lib/access/list.ts";
import { type LogOptions, logsOf } from "../../lib/access/logs.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { print, tell, write } from "../output/print.ts";

/** A schedule stands for its latest run. */
export async function latestRunOf(access: Access, job: Job): Promise<Job> {
  if (!job.kind.handling.runs) return job;
  const runs = await runsOf(access, job);
  const run = runs.find(({ view }) => view.name === job.view.schedule?.lastRunName) ?? runs[0];
  if (!run) throw new AccessError("NotFound", `${titleOf(job.view)} has no run. \`trigger\` starts one now.`);
  tell(`Its latest run is ${run.view.name}.`);
  return run;
}

/** `quiet` is for a caller that reports the job's progress itself. */
export async function printLogs(
  kube: Kube,
  job: Job,
  options: LogOptions & { json?: boolean; quiet?: boolean; onLines?(isPrinting: boolean): void },
) {
  let source: { pod: string; attempt?: number } | undefined;
  for await (const part of logsOf(kube, job, options)) {
    if (part.type === "lines") {
      options.onLines?.(true);
      if (!options.json) await print(part.lines);
      else await write(part.lines.map((line) => `${JSON.stringify({ ...source, line })}\n`).join(""));
      options.onLines?.(false);
    } else if (part.type === "pod") {
      if (source) tell(`--- ${part.name}${part.attempt ? `, attempt ${part.attempt}` : ""} ---`);
      source = { pod: part.name, attempt: part.attempt };
    } else if (!options.quiet) tell(part.message);
  }
}
