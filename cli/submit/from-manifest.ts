import { hasCode } from "../../lib/kube/errors.ts";
import type { Manifest } from "../../lib/kube/types.ts";
import { defaultsOf } from "../flags/flag.ts";
import { specFlags } from "../kinds/kinds.ts";
import { readManifests } from "../manifest/read.ts";
import { offlineKinds } from "../manifest/specs.ts";
import { tell } from "../output/print.ts";
import { createJob, type Manifests } from "./create.ts";
import { FILES_LABEL } from "./files.ts";
import type { SubmitFlags, WithAccess } from "./flags.ts";
import { printDryRun, report, showWarnings } from "./report.ts";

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
