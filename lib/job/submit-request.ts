import type { PodTemplateSpec, StringMap } from "../kube/types.ts";
import type { Role } from "../spark/job.ts";

/** What a `spark-submit` command line asks for, with every file where the driver can read it. */
export interface SubmitRequest {
  mainResource: string;
  mainClass?: string;
  arguments: string[];
  proxyUser?: string;
  sparkVersion?: string;
  conf: StringMap;
  /** Spark's container is the first in each. */
  templates: Partial<Record<Role, PodTemplateSpec>>;
  /** The ConfigMap that holds the submitter's files. */
  filesConfigMap?: string;
}

/** For a command line that names no image. */
export const DEFAULT_SPARK_VERSION = "4.0.1";
