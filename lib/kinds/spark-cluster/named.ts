import { nameOnCreation } from "../../job/trial.ts";
import { compact } from "../../kube/json.ts";
import type { NamedCluster, SparkCluster } from "./schema.ts";

/** Takes a valid cluster, which need not be stored yet. */
export function namedCluster({ metadata = {}, spec }: SparkCluster): NamedCluster {
  const { namespace = "default", labels = {} } = metadata;
  return { name: nameOnCreation(metadata) ?? "", namespace, labels, spec: compact(spec) };
}
