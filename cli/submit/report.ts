import { type Job, kindName, titleOf } from "../../lib/access/job.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { describeProblem } from "../../lib/schema/problem.ts";
import { defaultsOf } from "../flags/flag.ts";
import { deadline, waitForEnd } from "../jobs/wait.ts";
import { specFlags } from "../kinds/kinds.ts";
import { createJudge } from "../manifest/judge.ts";
import { offlineKinds } from "../manifest/specs.ts";
import { toYaml } from "../manifest/yaml.ts";
import { print, printJson, tell, write } from "../output/print.ts";
import type { Manifests } from "./create.ts";
import type { SubmitFlags } from "./flags.ts";

export function showWarnings(kube: Kube): void {
  const shown = new Set<string>();
  kube.connection.onWarning = (text) => {
    if (!shown.has(text)) tell(`Warning: ${text}`);
    shown.add(text);
  };
}

/** What is wrong is said, and the manifest is printed all the same, to be mended by hand. */
export async function printDryRun(manifests: Manifests, { output, namespace = "default" }: SubmitFlags): Promise<void> {
  const objects = JSON.parse(JSON.stringify(manifests));
  const judge = createJudge(await offlineKinds(defaultsOf(specFlags)), { namespace, validate: "strict" });
  const { problems, warnings } = judge(objects[0]);
  tell(
    ...warnings.map((one) => `Warning: ${describeProblem(one)}`),
    ...problems.map((one) => `Invalid: ${describeProblem(one)}`),
  );
  if (problems.length > 0) process.exitCode = 1;
  if (output === "json")
    await printJson(objects.length > 1 ? { apiVersion: "v1", kind: "List", items: objects } : objects[0]);
  else if (output === "name") await print([`${kindName(manifests[0])}/${manifests[0].metadata.name}`]);
  else await write(objects.map(toYaml).join("---\n"));
}

export async function report(kube: Kube, job: Job, { wait, timeout, output }: SubmitFlags): Promise<void> {
  const { view, object } = job;
  const submitted = `${titleOf(view)} submitted`;
  if (output === "name") await print([`${kindName(view)}/${view.name}`]);
  if (output === "yaml") await write(toYaml({ ...object, metadata: { ...object.metadata, managedFields: undefined } }));
  if (wait) {
    tell(`${submitted}. Ctrl-C leaves it running.`);
    await waitForEnd(kube, job, { signal: deadline(timeout), output, logFrom: output === "text" ? 1 : undefined });
  } else if (output === "json") await printJson(view);
  else if (output === "text") {
    await print([submitted]);
    if (job.kind.specOf)
      tell(`Not waiting for its end; \`logs -f ${view.name}\` and \`wait ${view.name}\` follow it, as --wait does.`);
  }
}
