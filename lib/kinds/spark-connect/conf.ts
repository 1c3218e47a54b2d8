import { type AdministratorDefaults, administratorTemplate, defaultAccountConf } from "../../job/administrator.ts";
import type { Attempt } from "../../job/application.ts";
import type { Identity } from "../../job/identity.ts";
import { sparkContainer } from "../../job/pod-settings.ts";
import { type FullTemplate, resolveTemplate } from "../../job/pod-template.ts";
import { IVY_FOLDER, IVY_KEY, needsIvyFolder } from "../../spark/ivy.ts";
import type { Role, SparkJob } from "../../spark/job.ts";
import { statedVersion } from "../../spark/version.ts";
import { ADMINISTRATOR, addDynamicAllocation, isInherited } from "../kubeflow-application/conf.ts";
import { isPassedOn } from "../kubeflow-application/conf-rules.ts";
import { ROLES } from "../kubeflow-application/named-spec.ts";
import { LAUNCHED_BY_LABEL } from "../kubeflow-application/names.ts";
import type { KubeflowSettings } from "../kubeflow-application/settings.ts";
import { TracedConf } from "../kubeflow-application/traced-conf.ts";
import { ROLE_FIELDS } from "./field-names.ts";
import { CONNECT_NAME_LABEL, SERVER_CLASS, serverPodName } from "./names.ts";
import type { SparkConnect, SparkConnectSpec } from "./schema.ts";

export type ConnectSettings = AdministratorDefaults &
  Pick<KubeflowSettings, "excludePodLabels" | "refuseImageAndServiceAccountConf">;

export interface NamedServer extends Identity {
  spec: SparkConnectSpec;
}

const HADOOP = "spark.hadoop.";
export const EXECUTOR_TEMPLATE_FILE = "executor-pod-template.yaml";
export const EXECUTOR_TEMPLATE_PATH = `/tmp/spark/${EXECUTOR_TEMPLATE_FILE}`;

export function namedServerOf({ metadata, spec }: SparkConnect): NamedServer {
  const { name = "", namespace = "default", labels = {} } = metadata ?? {};
  return { name, namespace, labels, spec };
}

const containerName = (role: Role) => `spark-kubernetes-${role}`;

export function templateOf({ spec }: NamedServer, role: Role, settings: ConnectSettings): FullTemplate {
  return resolveTemplate(containerName(role), spec[ROLE_FIELDS[role]].template, administratorTemplate(settings, role));
}

/** Later steps win: the administrator's defaults, `sparkConf`, then the fields. */
export function confOf(server: NamedServer, settings: ConnectSettings): TracedConf {
  const { name, namespace, labels, spec } = server;
  const conf = new TracedConf();
  for (const [key, value] of Object.entries(settings.defaultSparkConf)) conf.put(key, value, ADMINISTRATOR);
  conf.set("spark.app.name", name, "metadata.name");
  for (const [key, value] of Object.entries(spec.sparkConf ?? {})) {
    if (isPassedOn(key)) conf.put(key, value, "spec.sparkConf", key);
  }
  for (const [key, value] of Object.entries(spec.hadoopConf ?? {})) {
    conf.put(key.startsWith(HADOOP) ? key : HADOOP + key, value, "spec.hadoopConf", key);
  }
  conf.set("spark.kubernetes.namespace", namespace, "metadata.namespace");
  // This makes the server's pod the owner of its executors.
  conf.set("spark.kubernetes.driver.pod.name", serverPodName(name), "metadata.name");
  conf.set("spark.kubernetes.container.image", spec.image, "spec.image");

  for (const role of ROLES) {
    const field = `spec.${ROLE_FIELDS[role]}`;
    const { cores, memory } = spec[ROLE_FIELDS[role]];
    const { image } = sparkContainer(templateOf(server, role, settings).spec, containerName(role));
    const prefix = `spark.kubernetes.${role}.`;
    conf.set(`spark.${role}.cores`, cores, field, "cores");
    conf.set(`spark.${role}.memory`, memory, field, "memory");
    conf.set(`${prefix}container.image`, spec.image, "spec.image");
    conf.set(`${prefix}container.image`, image, field, "template");
    conf.set(`${prefix}podTemplateContainerName`, containerName(role), field);
    for (const [key, value] of Object.entries(labels)) {
      if (isInherited(key, settings)) conf.put(`${prefix}label.${key}`, value, "metadata.labels", key);
    }
  }
  conf.set("spark.executor.instances", spec.executor.instances, "spec.executor.instances");
  addDynamicAllocation(conf, spec.dynamicAllocation);
  if (needsIvyFolder(conf.values)) conf.set(IVY_KEY, IVY_FOLDER, "spec.sparkConf");
  conf.putAll("", defaultAccountConf(conf.values, spec.server.template, settings), "--default-service-account");
  return conf;
}

/** What the operator adds for one pod of the server. */
export function addAttemptConf(conf: TracedConf, { name }: NamedServer, attempt: Attempt): void {
  const digits = attempt.id.replaceAll("-", "");
  conf.set("spark.master", `k8s://${attempt.master}`, "spec");
  conf.set("spark.submit.deployMode", "client", "spec");
  conf.set("spark.app.id", `spark-${digits}`, "spec");
  conf.setIfAbsent("spark.driver.bindAddress", "0.0.0.0", "spec");
  conf.set("spark.kubernetes.executor.podTemplateFile", EXECUTOR_TEMPLATE_PATH, "spec");
  // Spark numbers executors from 1 at each start, and one of the last start may still be terminating.
  conf.setIfAbsent("spark.kubernetes.executor.podNamePrefix", `${name}-${digits.slice(0, 6)}`, "spec");
  const labels = { [LAUNCHED_BY_LABEL]: "true", [CONNECT_NAME_LABEL]: name, ...attempt.podLabels };
  for (const role of ROLES) conf.putAll(`spark.kubernetes.${role}.label.`, labels, "metadata.labels");
}

export function jobOf(server: NamedServer, conf: TracedConf, settings: ConnectSettings): SparkJob {
  return {
    sparkVersion: statedVersion(server.spec.sparkConf, server.spec.sparkVersion),
    conf: conf.values,
    mainClass: SERVER_CLASS,
    arguments: [],
    templates: { driver: templateOf(server, "driver", settings), executor: templateOf(server, "executor", settings) },
  };
}
