import { existsSync } from "node:fs";
import { join } from "node:path";
import { isObject } from "../../lib/kube/json.ts";
import type { PodTemplateSpec, StringMap } from "../../lib/kube/types.ts";
import type { Role } from "../../lib/spark/job.ts";
import { readSparkProperties } from "../../lib/spark/properties.ts";
import { parseYaml } from "../manifest/yaml.ts";
import { localPathOf, readSmallFile } from "./files.ts";
import { CONF_OPTIONS, type Given, IGNORED_OPTIONS, REFUSED_OPTIONS } from "./options.ts";

export type Note = (text: string) => void;

/** These tell `spark-submit` how to reach the cluster and where to upload, and some hold credentials. */
const FOR_THE_SUBMITTER = /^spark\.kubernetes\.(authenticate\.submission\.|file\.upload\.path$)/;

/** Spark's order: the options, then `--conf`, then the properties file, then `spark-defaults.conf`. */
export async function readConf(given: Given, note: Note, env = process.env): Promise<StringMap> {
  for (const [usage, remedy] of Object.entries(REFUSED_OPTIONS)) {
    if (given(usage) !== undefined) throw new Error(`${usage.split(" ")[0]} submits nothing. ${remedy}`);
  }
  for (const usage of IGNORED_OPTIONS.filter((one) => given(one) !== undefined)) {
    note(`${usage.split(" ")[0]} has no effect on Kubernetes.`);
  }
  const propertiesFile = given("--properties-file");
  const confDir = env.SPARK_CONF_DIR || (env.SPARK_HOME && join(env.SPARK_HOME, "conf"));
  const defaultsFile =
    confDir && (!propertiesFile || given("--load-spark-defaults")) && join(confDir, "spark-defaults.conf");
  const conf: Partial<StringMap> = {};
  if (defaultsFile && existsSync(defaultsFile)) {
    note(`Reading ${defaultsFile}, as spark-submit would.`);
    Object.assign(conf, readSparkProperties(String(await readSmallFile(defaultsFile))));
  }
  if (propertiesFile) Object.assign(conf, readSparkProperties(String(await readSmallFile(propertiesFile))));
  Object.assign(conf, Object.fromEntries(given<[string, string][]>("--conf") ?? []));
  for (const [usage, key] of CONF_OPTIONS) conf[key] = given(usage) ?? conf[key];
  return Object.fromEntries(
    Object.entries(conf).filter((entry): entry is [string, string] => {
      const [key, value] = entry;
      if (value === undefined) return false;
      if (!key.startsWith("spark.")) note(`${key} is left out, as it does not start with "spark.".`);
      else if (FOR_THE_SUBMITTER.test(key)) note(`${key} is left out, as only spark-submit itself reads it.`);
      else return true;
      return false;
    }),
  );
}

/** Reads a role's template from this machine, as `spark-submit` does, and gives Spark's container its usual name. */
export async function takeTemplate(conf: StringMap, role: Role): Promise<PodTemplateSpec | undefined> {
  const [fileKey, nameKey] = [
    `spark.kubernetes.${role}.podTemplateFile`,
    `spark.kubernetes.${role}.podTemplateContainerName`,
  ];
  const [uri, containerName] = [conf[fileKey], conf[nameKey]];
  if (!uri) return undefined;
  delete conf[fileKey];
  delete conf[nameKey];
  const path = localPathOf(uri.replace(/^local:/, "file:"));
  if (!path) throw new Error(`${fileKey} must name a file on this machine. Download ${uri} first.`);
  const [pod] = parseYaml(String(await readSmallFile(path)), () => {});
  const listed = (isObject(pod) && isObject(pod.spec) && pod.spec.containers) || [];
  if (!isObject(pod) || !Array.isArray(listed) || !listed.every(isObject))
    throw new Error(`${path} is not a pod's manifest.`);
  const { metadata, spec } = pod as PodTemplateSpec;
  const all = spec?.containers ?? [];
  const spark = all.find(({ name }) => name === containerName) ?? all[0];
  const containers = [{ ...spark, name: `spark-kubernetes-${role}` }, ...all.filter((one) => one !== spark)];
  return { metadata: { labels: metadata?.labels, annotations: metadata?.annotations }, spec: { ...spec, containers } };
}
