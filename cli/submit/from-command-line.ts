import { randomBytes } from "node:crypto";
import { type Job, kindName } from "../../lib/access/job.ts";
import type { KindSpec } from "../../lib/job/kind-spec.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { hasCode } from "../../lib/kube/errors.ts";
import { mayDo } from "../../lib/kube/rights.ts";
import { defaultSpecOf, KINDS } from "../kinds/kinds.ts";
import { tell } from "../output/print.ts";
import { type CommandLine, manifestsOf, readCommandLine } from "./command-line.ts";
import { createJob, createStrictly } from "./create.ts";
import { applyShorthands, chooseAccount, hasImage, useDefaultImage } from "./defaults.ts";
import type { SubmitFlags, WithAccess } from "./flags.ts";
import type { Given } from "./options.ts";
import { printDryRun, report, showWarnings } from "./report.ts";

const suffix = () => randomBytes(3).toString("hex").slice(1);

export async function submitCommandLine(
  given: Given,
  words: string[],
  flags: SubmitFlags,
  withAccess: WithAccess,
): Promise<void> {
  const line = await readCommandLine(given, words, tell);
  const { request } = line;
  applyShorthands(request, flags);
  request.sparkVersion = flags.sparkVersion;
  const specs = await Promise.all(KINDS.filter(({ api }) => api === (flags.api ?? api)).map(defaultSpecOf));
  const kinds = specs.filter(({ specOf }) => specOf);
  const { labels, namespace = line.namespace, context = line.context } = flags;
  if (flags.dryRun && kinds[0]) {
    if (!hasImage(request)) useDefaultImage(request, tell);
    await chooseAccount(request, tell);
    const placing = { name: line.name, namespace, labels, filesName: `${line.name}-files` };
    return printDryRun(manifestsOf(kinds[0], line, placing), flags);
  }
  await withAccess({ ...flags, namespace, context }, async ({ kube }, chosen) => {
    if (!context && !flags.kubeconfig) checkMaster(line.master, kube.connection.server);
    const job = await submitTo(kube, await usableKind(kube, kinds, chosen), line, { namespace: chosen, labels });
    await report(kube, job, { ...flags, wait: flags.wait || line.waits });
  });
}

/** A line that was written for one cluster must not run in whichever the kubeconfig points at just now. */
function checkMaster(master: string | undefined, server: string): void {
  const hostOf = (url: string) => url.replace(/^(k8s:\/\/)?(https?:\/\/)?|(:443)?\/*$/g, "");
  if (!master?.startsWith("k8s:") || hostOf(master) === hostOf(server) || /^kubernetes\.default\b/.test(hostOf(master)))
    return;
  throw new Error(
    `The master is ${master}, but the kubeconfig's cluster is ${server}. Choose a cluster with --context or --kubeconfig, or leave out the master.`,
  );
}

async function submitTo(
  kube: Kube,
  kind: KindSpec,
  line: CommandLine,
  metadata: { namespace: string; labels?: Record<string, string> },
): Promise<Job> {
  const { request } = line;
  // The files of a job that was just deleted may still be there.
  const named = (name: string) =>
    manifestsOf(kind, line, { ...metadata, name, filesName: `${name}-files-${suffix()}` });
  await chooseAccount(request, tell, { kube, namespace: metadata.namespace });
  if (!hasImage(request)) {
    // Only the operator knows whether it, or the namespace, has a default image.
    const [trial] = named(`${line.name}-${suffix()}`);
    await createStrictly(kube, trial, true).catch((error) => {
      if (!hasCode(error, 422) || !error.fields.some((field) => /\.image\W*$/.test(field))) throw error;
      useDefaultImage(request, tell);
    });
  }
  showWarnings(kube);
  // A command line can be run again and again, whatever name it gives.
  return createJob(kube, kind, named(line.name)).catch((error) => {
    if (!hasCode(error, 409)) throw error;
    tell(`The name ${line.name} is taken, so this job gets a suffix.`);
    return createJob(kube, kind, named(`${line.name}-${suffix()}`));
  });
}

/** The first API that is installed and that the caller may use. With none, the first gives the refusal. */
async function usableKind(kube: Kube, kinds: KindSpec[], namespace: string): Promise<KindSpec> {
  const installed: KindSpec[] = [];
  for (const kind of kinds) {
    const discovery = kube.request({ method: "GET", path: `/apis/${kind.resource.apiVersion}` });
    if (await discovery.catch((error) => (hasCode(error, 404) ? undefined : Promise.reject(error))))
      installed.push(kind);
  }
  for (const kind of installed) if (await mayDo(kube, "create", kind.resource, { namespace })) return kind;
  if (installed[0]) return installed[0];
  throw new Error(
    `The cluster has no ${kinds.map(({ resource }) => kindName(resource)).join(" or ")}. Install sparkshard.`,
  );
}
