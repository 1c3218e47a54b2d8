import { defaultAccountConf } from "../../job/administrator.ts";
import type { Attempt } from "../../job/application.ts";
import type { StringMap } from "../../kube/types.ts";
import { ENTRY_LABEL, RESOLVED_TENANT_LABEL } from "../../shuffle/names.ts";
import { IVY_FOLDER, IVY_KEY, needsIvyFolder } from "../../spark/ivy.ts";
import type { Role } from "../../spark/job.ts";
import { isPassedOn } from "./conf-rules.ts";
import { addLocalDirConf } from "./local-dirs.ts";
import { addMonitoringConf } from "./monitoring.ts";
import { type NamedSpec, ROLES } from "./named-spec.ts";
import { APP_NAME_LABEL, driverPodName, LAUNCHED_BY_LABEL, MUTATED_BY_LABEL, SUBMISSION_ID_LABEL } from "./names.ts";
import type { SparkApplicationSpec } from "./schema.ts";
import type { KubeflowSettings } from "./settings.ts";
import { TracedConf } from "./traced-conf.ts";

/** Stands where a field's path would for a value that the administrator set. */
export const ADMINISTRATOR = "--default-spark-conf";

export const DEPENDENCY_KEYS = [
  ["jars", "spark.jars"],
  ["files", "spark.files"],
  ["pyFiles", "spark.submit.pyFiles"],
  ["archives", "spark.archives"],
  ["packages", "spark.jars.packages"],
  ["excludePackages", "spark.jars.excludes"],
  ["repositories", "spark.jars.repositories"],
] as const;

/** The fields of a role that are one conf key each. */
const roleKeys = (role: Role) =>
  [
    ["cores", `spark.${role}.cores`],
    ["coreRequest", `spark.kubernetes.${role}.request.cores`],
    ["coreLimit", `spark.kubernetes.${role}.limit.cores`],
    ["memory", `spark.${role}.memory`],
    ["memoryOverhead", `spark.${role}.memoryOverhead`],
    ["image", `spark.kubernetes.${role}.container.image`],
    ["serviceAccount", `spark.kubernetes.authenticate.${role}.serviceAccountName`],
    ["javaOptions", `spark.${role}.extraJavaOptions`],
  ] as const;
const ROLE_KEYS = { driver: roleKeys("driver"), executor: roleKeys("executor") };

export const ENV_PREFIXES = { driver: "spark.kubernetes.driverEnv.", executor: "spark.executorEnv." };

const SECRET_VARIABLES = new Map([
  ["GCPServiceAccount", { variable: "GOOGLE_APPLICATION_CREDENTIALS", file: "key.json" }],
  ["HadoopDelegationToken", { variable: "HADOOP_TOKEN_FILE_LOCATION", file: "hadoop.token" }],
]);

/** The job's conf. Later steps win: the administrator's defaults, a few fields, `sparkConf`, then the other fields. */
export function confOf(app: NamedSpec, settings: KubeflowSettings): TracedConf {
  const { spec } = app;
  const conf = new TracedConf();
  for (const [key, value] of Object.entries(settings.defaultSparkConf)) conf.put(key, value, ADMINISTRATOR);

  conf.set("spark.kubernetes.container.image", spec.image, "spec.image");
  conf.set("spark.kubernetes.container.image.pullPolicy", spec.imagePullPolicy, "spec.imagePullPolicy");
  conf.set("spark.kubernetes.container.image.pullSecrets", spec.imagePullSecrets?.join(), "spec.imagePullSecrets");
  conf.set("spark.kubernetes.pyspark.pythonVersion", spec.pythonVersion, "spec.pythonVersion");
  conf.set("spark.kubernetes.memoryOverheadFactor", spec.memoryOverheadFactor, "spec.memoryOverheadFactor");

  for (const [key, value] of Object.entries(spec.sparkConf ?? {})) {
    if (isPassedOn(key)) conf.put(key, value, "spec.sparkConf", key);
  }

  addIdentity(conf, app);
  addApplicationFields(conf, spec);
  for (const role of ROLES) {
    addRoleFields(conf, spec, role);
    addLabels(conf, app, role, settings);
    addLocalDirConf(conf, spec, role);
  }
  addMonitoringConf(conf, app);
  // A spark-defaults.conf may name a folder, and would lose to ours.
  if (!spec.sparkConfigMap && needsIvyFolder(conf.values)) conf.set(IVY_KEY, IVY_FOLDER, "spec.deps");
  const account = defaultAccountConf(conf.values, spec.driver.template, settings);
  conf.putAll("", account, "--default-service-account");
  return conf;
}

function addIdentity(conf: TracedConf, { name, namespace, spec }: NamedSpec): void {
  conf.set("spark.submit.deployMode", "cluster", "spec.mode");
  conf.set("spark.app.name", name, "metadata.name");
  conf.set("spark.kubernetes.namespace", namespace, "metadata.namespace");
  const key = "spark.kubernetes.driver.pod.name";
  const field = spec.driver.podName ? "spec.driver.podName" : (conf.fieldOf(key) ?? "metadata.name");
  conf.set(key, driverPodName({ metadata: { name }, spec }), field);
}

function addApplicationFields(conf: TracedConf, spec: SparkApplicationSpec): void {
  const { driver, executor, deps, dynamicAllocation } = spec;
  conf.putAll("spark.hadoop.", spec.hadoopConf, "spec.hadoopConf");
  conf.putAll("spark.kubernetes.node.selector.", spec.nodeSelector, "spec.nodeSelector");
  if (deps) for (const [name, key] of DEPENDENCY_KEYS) conf.set(key, deps[name]?.join(), "spec.deps", name);

  conf.set("spark.kubernetes.driver.master", driver.kubernetesMaster, "spec.driver.kubernetesMaster");
  conf.putAll("spark.kubernetes.driver.service.label.", driver.serviceLabels, "spec.driver.serviceLabels");
  conf.putAll(
    "spark.kubernetes.driver.service.annotation.",
    driver.serviceAnnotations,
    "spec.driver.serviceAnnotations",
  );

  addDynamicAllocation(conf, dynamicAllocation);
  const instances = executor.instances ?? (setsExecutorCount(conf.values) ? undefined : 1);
  conf.set("spark.executor.instances", instances, "spec.executor.instances");
  const { deleteOnTermination } = executor;
  conf.set("spark.kubernetes.executor.deleteOnTermination", deleteOnTermination, "spec.executor.deleteOnTermination");
}

export function addDynamicAllocation(
  conf: TracedConf,
  dynamicAllocation: SparkApplicationSpec["dynamicAllocation"],
): void {
  const field = "spec.dynamicAllocation";
  if (dynamicAllocation?.enabled) {
    conf.set("spark.dynamicAllocation.enabled", true, field, "enabled");
    for (const name of ["initialExecutors", "minExecutors", "maxExecutors"] as const) {
      conf.set(`spark.dynamicAllocation.${name}`, dynamicAllocation[name], field, name);
    }
    const { shuffleTrackingEnabled = true, shuffleTrackingTimeout } = dynamicAllocation;
    conf.set(
      "spark.dynamicAllocation.shuffleTracking.enabled",
      shuffleTrackingEnabled,
      field,
      "shuffleTrackingEnabled",
    );
    conf.set(
      "spark.dynamicAllocation.shuffleTracking.timeout",
      shuffleTrackingTimeout,
      field,
      "shuffleTrackingTimeout",
    );
  }
}

/** True when conf fixes the number of executors or leaves it to Spark, so that no default should. */
export function setsExecutorCount(conf: Record<string, unknown>): boolean {
  const isOn = (value: unknown) => typeof value === "string" && value.trim().toLowerCase() === "true";
  return (
    conf["spark.executor.instances"] !== undefined ||
    isOn(conf["spark.dynamicAllocation.enabled"]) ||
    isOn(conf["spark.streaming.dynamicAllocation.enabled"])
  );
}

function addRoleFields(conf: TracedConf, spec: SparkApplicationSpec, role: Role): void {
  const fields = spec[role];
  const field = `spec.${role}`;
  const prefix = `spark.kubernetes.${role}.`;
  conf.set(`${prefix}container.image`, spec.image, "spec.image");
  for (const [name, key] of ROLE_KEYS[role]) conf.set(key, fields[name], field, name);
  // Spark's own defaults, written out so that a spark-defaults.conf cannot make the JVM outgrow its pod.
  conf.setIfAbsent(`spark.${role}.cores`, 1, field);
  conf.setIfAbsent(`spark.${role}.memory`, "1g", field);
  conf.set(`${prefix}podTemplateContainerName`, `spark-kubernetes-${role}`, field);

  conf.putAll(`${prefix}annotation.`, fields.annotations, `${field}.annotations`);
  conf.putAll(ENV_PREFIXES[role], fields.envVars, `${field}.envVars`);
  for (const [variable, { name, key }] of Object.entries(fields.envSecretKeyRefs ?? {})) {
    conf.put(`${prefix}secretKeyRef.${variable}`, `${name}:${key}`, `${field}.envSecretKeyRefs`, variable);
  }
  for (const [index, { name, path, secretType }] of (fields.secrets ?? []).entries()) {
    conf.put(`${prefix}secrets.${name}`, path, `${field}.secrets`, index);
    const known = SECRET_VARIABLES.get(secretType);
    if (known) conf.put(ENV_PREFIXES[role] + known.variable, `${path}/${known.file}`, `${field}.secrets`, index);
  }
}

function addLabels(conf: TracedConf, app: NamedSpec, role: Role, settings: KubeflowSettings): void {
  const prefix = `spark.kubernetes.${role}.label.`;
  for (const [key, value] of Object.entries(app.labels)) {
    if (isInherited(key, settings)) conf.put(prefix + key, value, "metadata.labels", key);
  }
  conf.putAll(prefix, app.spec[role].labels, `spec.${role}.labels`);
}

/** What the operator adds at submission. Its labels win over the user's, since it finds the pods by them. */
export function addAttemptConf(conf: TracedConf, { name, spec }: NamedSpec, attempt: Attempt): void {
  conf.set("spark.master", `k8s://${attempt.master}`, "spec");
  conf.setIfAbsent("spark.kubernetes.submission.waitAppCompletion", false, "spec");
  for (const role of ROLES) {
    const labels: StringMap = {
      [APP_NAME_LABEL]: name,
      [LAUNCHED_BY_LABEL]: "true",
      [SUBMISSION_ID_LABEL]: attempt.id,
      ...(!spec[role].template && { [MUTATED_BY_LABEL]: "true" }),
      ...attempt.podLabels,
    };
    conf.putAll(`spark.kubernetes.${role}.label.`, labels, "metadata.labels");
  }
}

/**
 * Kueue's labels would make it queue each pod as a workload of its own. Admission finds each pod's shuffle shard
 * anew, and the driver's Service would go on selecting the application's, which is outdated once the tenant has moved.
 */
export function isInherited(key: string, { excludePodLabels }: Pick<KubeflowSettings, "excludePodLabels">): boolean {
  if (key === ENTRY_LABEL || key === RESOLVED_TENANT_LABEL) return false;
  const excludes = (pattern: string) =>
    pattern.endsWith("*") ? key.startsWith(pattern.slice(0, -1)) : key === pattern;
  return !key.startsWith("kueue.x-k8s.io/") && !excludePodLabels.some(excludes);
}
