import { posix } from "node:path";
import type { KindSpec } from "../../lib/job/kind-spec.ts";
import type { SubmitRequest } from "../../lib/job/submit-request.ts";
import { FILE_LISTS } from "../../lib/spark/submit-conf.ts";
import { type Note, readConf, takeTemplate } from "./conf.ts";
import type { Manifests } from "./create.ts";
import { localPathOf, SubmittedFiles } from "./files.ts";
import type { Given } from "./options.ts";

/** Leaves room for a suffix, and for the names that are made from it. */
const MAX_NAME_LENGTH = 40;

/** A `spark-submit` command line, with its files read. */
export interface CommandLine {
  request: SubmitRequest;
  files: SubmittedFiles;
  name: string;
  /** What its conf says of the submission itself. */
  namespace?: string;
  context?: string;
  master?: string;
  waits: boolean;
}

export async function readCommandLine(given: Given, [main = "", ...args]: string[], note: Note): Promise<CommandLine> {
  const {
    "spark.app.name": appName,
    "spark.master": master,
    "spark.submit.deployMode": deployMode,
    "spark.kubernetes.namespace": namespace,
    "spark.kubernetes.context": context,
    "spark.kubernetes.submission.waitAppCompletion": waits,
    ...conf
  } = await readConf(given, note);
  if (master && !master.startsWith("k8s:")) note(`The master ${master} is not used: the job runs on Kubernetes.`);
  if (deployMode && deployMode !== "cluster") note("The driver runs in the cluster, and --wait shows its output here.");

  const files = new SubmittedFiles();
  const mainPath = main === "spark-internal" ? undefined : localPathOf(main);
  const mainResource = mainPath === undefined ? main : await files.add(mainPath);
  for (const key of FILE_LISTS) if (conf[key]) conf[key] = await files.addList(conf[key]);
  const templates = { driver: await takeTemplate(conf, "driver"), executor: await takeTemplate(conf, "executor") };
  const mainClass = given("--class");
  const name = nameFrom(appName ?? mainClass?.split(".").at(-1) ?? posix.parse(main).name);
  const request = { mainResource, mainClass, arguments: args, proxyUser: given("--proxy-user"), conf, templates };
  return { request, files, name, namespace, context, master, waits: waits?.trim().toLowerCase() === "true" };
}

/** Spark takes any text for a name, and Kubernetes does not. */
function nameFrom(text: string): string {
  const words = text
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .replace(/^-/, "");
  const name = (/^[a-z]/.test(words) ? words : `spark-${words}`).slice(0, MAX_NAME_LENGTH);
  return name.replace(/-$/, "");
}

/** From an image such as `apache/spark:4.0.1-python3`. The tag of another image is its own version, and not Spark's. */
function versionOf(image = ""): string | undefined {
  return /(?:^|\/)(?:py)?spark(?:-py|-r)?:v?([34]\.\d+\.\d+)/.exec(image)?.[1];
}

export interface Placing {
  name: string;
  namespace?: string;
  labels?: Record<string, string>;
  filesName: string;
}

export function manifestsOf(kind: KindSpec, { request, files }: CommandLine, placing: Placing): Manifests {
  const { filesName, ...metadata } = placing;
  const { apiVersion, kind: kindName } = kind.resource;
  const { conf } = request;
  const image = conf["spark.kubernetes.driver.container.image"] ?? conf["spark.kubernetes.container.image"];
  const sparkVersion = request.sparkVersion ?? versionOf(image);
  const spec = kind.specOf?.({ ...request, sparkVersion, filesConfigMap: files.isEmpty ? undefined : filesName });
  const job = { apiVersion, kind: kindName, metadata, spec };
  return files.isEmpty ? [job] : [job, files.configMap(filesName, metadata.namespace)];
}
