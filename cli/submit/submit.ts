import { randomBytes } from "node:crypto";
import { type Access, type Job, kindName, titleOf } from "../../lib/access/job.ts";
import type { KindSpec } from "../../lib/job/kind-spec.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { hasCode } from "../../lib/kube/errors.ts";
import { mayDo } from "../../lib/kube/rights.ts";
import type { Manifest } from "../../lib/kube/types.ts";
import { describeProblem } from "../../lib/schema/problem.ts";
import { defaultsOf } from "../flags/flag.ts";
import { deadline, waitForEnd } from "../jobs/wait.ts";
import { defaultSpecOf, KINDS, specFlags } from "../kinds/kinds.ts";
import { createJudge } from "../manifest/judge.ts";
import { readManifests } from "../manifest/read.ts";
import { offlineKinds } from "../manifest/specs.ts";
import { toYaml } from "../manifest/yaml.ts";
import { print, printJson, tell, write } from "../output/print.ts";
import { type CommandLine, manifestsOf, readCommandLine } from "./command-line.ts";
import { createJob, createStrictly } from "./create.ts";
import { applyShorthands, chooseAccount, hasImage, useDefaultImage } from "./defaults.ts";
import { FILES_LABEL } from "./files.ts";
import type { SubmitFlags } from "./flags.ts";
import type { Given } from "./options.ts";

type Manifests = [job: Manifest, ...files: Manifest[]];

type WithAccess = (flags: SubmitFlags, use: (access: Access, namespace: string) => Promise<void>) => Promise<void>;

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

export async function submitFile(path: string, flags: SubmitFlags, withAccess: WithAccess): Promise<void> {
  const sources = await readManifests([path]);
  for (const { name, error, notes } of sources) {
    if (error) throw new Error(`${name}: ${error}`);
    tell(...notes.map((note) => `${name}: warning: ${note}`));
  }
  const objects = sources.flatMap((source): object[] => source.objects) as Manifest[];
  const isFiles = ({ kind, metadata }: Manifest) => kind === "ConfigMap" && metadata?.labels?.[FILES_LABEL];
  const [job, ...others] = objects.filter((object) => !isFiles(object));
  const kinds = await offlineKinds(defaultsOf(specFlags));
  const kind = kinds.find(({ resource }) => resource.apiVersion === job?.apiVersion && resource.kind === job.kind);
  if (!job || !kind || others.length > 0) {
    const held =
      objects
        .map(({ apiVersion, kind }) => `${apiVersion} ${kind}`)
        .slice(0, 5)
        .join(", ") || "nothing";
    throw new Error(`-f takes one Spark job, and ${path} holds ${held}. Apply anything else with kubectl.`);
  }
  if (flags.wait && !kind.specOf) throw new Error(`A ${job.kind} does not end by itself. Leave out --wait.`);
  const own = job.metadata?.namespace;
  if (own && flags.namespace && own !== flags.namespace) {
    throw new Error(`The manifest's namespace is ${own}, and not ${flags.namespace}. Leave out -n, or change it.`);
  }
  const placed = (namespace: string | undefined): Manifests => {
    const labels = flags.labels ? { ...job.metadata?.labels, ...flags.labels } : job.metadata?.labels;
    const files = objects.filter(isFiles).map((one) => ({ ...one, metadata: { ...one.metadata, namespace } }));
    return [{ ...job, metadata: { ...job.metadata, namespace, labels } }, ...files];
  };
  if (flags.dryRun) return printDryRun(placed(own || flags.namespace), flags);
  await withAccess(flags, async ({ kube }, namespace) => {
    showWarnings(kube);
    const created = await createJob(kube, kind, placed(own || namespace)).catch((error) => {
      throw hasCode(error, 409)
        ? new Error(`${error.message}. Rerun or delete the job, or give it metadata.generateName.`)
        : error;
    });
    await report(kube, created, flags);
  });
}

function showWarnings(kube: Kube): void {
  const shown = new Set<string>();
  kube.connection.onWarning = (text) => {
    if (!shown.has(text)) tell(`Warning: ${text}`);
    shown.add(text);
  };
}

/** What is wrong is said, and the manifest is printed all the same, to be mended by hand. */
async function printDryRun(manifests: Manifests, { output, namespace = "default" }: SubmitFlags): Promise<void> {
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

async function report(kube: Kube, job: Job, { wait, timeout, output }: SubmitFlags): Promise<void> {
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
