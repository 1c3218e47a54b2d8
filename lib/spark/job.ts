import type { Manifest, Pod, PodTemplateSpec, StringMap } from "../kube/types.ts";

/** The client library's type calls `from` by another name. */
export interface NetworkPolicy extends Manifest {
  spec: { podSelector: object; ingress: { from?: object[]; ports?: { protocol: string; port: number }[] }[] };
}

export type Role = "driver" | "executor";

/** Everything `spark-submit --deploy-mode cluster` would be told. Both APIs translate to this. */
export interface SparkJob {
  /** Chooses between behaviours where Spark versions differ. */
  sparkVersion?: string;
  /** The effective conf: dedicated flags (`--name`, `--master`, `--jars`, ...) are already under their conf keys. */
  conf: StringMap;
  /** Absent when the class is already in the image. */
  mainResource?: string;
  mainClass?: string;
  arguments: string[];
  proxyUser?: string;
  /** Asks for the executors' NetworkPolicy although the job's Spark is older than 4.2. */
  alwaysIsolatesExecutors?: boolean;
  /** The content that `spark.kubernetes.<role>.podTemplateFile` would name. */
  templates: Partial<Record<Role, PodTemplateSpec>>;
}

/** What Spark draws from the clock or at random. Passing it in makes a repeated build identical. */
export interface DriverIdentity {
  /** `spark.app.id`, and the label `spark-app-selector`. */
  applicationId: string;
  /** 16 hex digits that stand where Spark puts a random id in a name. */
  uniqueId: string;
  /** Replaces Spark's `<app name>-<unique id>` at the start of resource names. */
  resourcePrefix?: string;
  /** Replaces Spark's name for the ConfigMap that holds `spark.properties`. */
  confMapName?: string;
  submitTime: number;
  /** The job is only checked, so its ConfigMap may be left empty. */
  isTrial?: boolean;
}

export interface DriverResources {
  pod: Manifest<Pod>;
  /** What Spark would make the driver pod own: ConfigMaps, the headless Service, claims. */
  owned: Manifest[];
  /** Owned in the same way, but apart, as the job can run without it. */
  networkPolicy?: NetworkPolicy;
}

/** Why a job cannot be submitted. Each API maps the subject back to the field its user wrote. */
export interface JobProblem {
  subject: { conf: string } | { template: Role } | "mainResource" | "mainClass" | "sparkVersion";
  /** What is wrong and what to do instead. Never quotes a value that could be a secret. */
  message: string;
}
