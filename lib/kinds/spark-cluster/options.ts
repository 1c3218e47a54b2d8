import type { StringMap } from "../../kube/types.ts";
import type { NamedCluster } from "./schema.ts";

export const IMAGE_KEY = "spark.kubernetes.container.image";
export const SCHEDULER_KEY = "spark.kubernetes.scheduler.name";
export const NAMESPACE_KEY = "spark.kubernetes.namespace";

const DEFAULT_CONF = {
  "spark.shuffle.service.enabled": "true",
  // A master that is replaced has a new address, and only its Service's name leads a worker there.
  "spark.worker.preferConfiguredMasterAddress": "true",
};

export function withVersion(image: string, { spec }: NamedCluster): string {
  return image.replaceAll("{{SPARK_VERSION}}", () => spec.runtimeVersions.sparkVersion);
}

/** The JVM options that give both daemons the cluster's conf. */
export function daemonOptions(cluster: NamedCluster): string {
  const conf: StringMap = { ...DEFAULT_CONF, ...cluster.spec.sparkConf, [NAMESPACE_KEY]: cluster.namespace };
  if (conf[IMAGE_KEY]) conf[IMAGE_KEY] = withVersion(conf[IMAGE_KEY], cluster);
  return Object.entries(conf)
    .map(([key, value]) => quoted(`-D${key}=${value}`))
    .join(" ");
}

/**
 * The kubelet reads the text first and makes `$` of `$$`; it still fills in `$(NAME)`, which keeps a Secret out of the
 * spec. Spark's launcher then drops each backslash, but refuses text that has `Xmx` anywhere.
 */
function quoted(option: string): string {
  const forLauncher = option.replace(/["\\]/g, "\\$&").replaceAll("Xmx", "X\\mx");
  return `"${forLauncher.replaceAll("$$", () => "$$$$")}"`;
}
