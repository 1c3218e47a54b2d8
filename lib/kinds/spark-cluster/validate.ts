import { checkIdentity } from "../../job/identity.ts";
import { checkOptIn } from "../../job/opt-in-rules.ts";
import type { KubeObject } from "../../kube/types.ts";
import { checkQueueLabels, queueOf } from "../../kueue/labels.ts";
import { MAX_EXECUTION_LABEL, QUEUE_LABEL } from "../../kueue/names.ts";
import { checkShape, joinVerdicts } from "../../schema/check.ts";
import { childField, isWithin } from "../../schema/field-path.ts";
import type { Verdict } from "../../schema/problem.ts";
import { Report } from "../../schema/report.ts";
import { LABEL_VALUE, SERVICE_NAME, type Syntax } from "../../spark/kube-syntax.ts";
import { isAutoscaled } from "./build.ts";
import { checkDaemon, templateField } from "./daemon-rules.ts";
import { DAEMONS } from "./names.ts";
import { daemonOptions, IMAGE_KEY, NAMESPACE_KEY, SCHEDULER_KEY } from "./options.ts";
import { ClusterSpec, type NamedCluster } from "./schema.ts";
import { daemonContainer, ownTemplate } from "./template.ts";

export interface ClusterSettings {
  apacheOperatorName: string;
  kueue: boolean;
}

const COUNTS = "spec.clusterTolerations.instanceConfig";
export const NOT_QUEUEABLE = {
  field: `${COUNTS}.maxWorkers`,
  message: "must equal minWorkers in a queued cluster, as Kueue reserves quota for a fixed number of workers",
};

/** A pod's revision label holds the name, `-worker-` and a hash of 10 characters, in 63. */
const MAX_NAME_LENGTH = 45;
const CLUSTER_NAME: Syntax = {
  accepts: (text) => text.length <= MAX_NAME_LENGTH && SERVICE_NAME.accepts(text),
  expected: SERVICE_NAME.expected.replace("63", String(MAX_NAME_LENGTH)),
};

/** Linux starts no program with a variable of more than 128 KiB. */
const MAX_OPTIONS_BYTES = 120 * 1024;

const STAND_INS = {
  runtimeVersions: { sparkVersion: "4.0.0" },
  clusterTolerations: { instanceConfig: { initWorkers: 1, minWorkers: 1, maxWorkers: 1 } },
};

const confField = (key: string) => childField("spec.sparkConf", key);
const labelField = (key: string) => childField("metadata.labels", key);

export function validateCluster(object: KubeObject & { spec?: unknown }, { kueue }: ClusterSettings): Verdict {
  const report = new Report();
  const identity = checkIdentity(report, object?.metadata, CLUSTER_NAME);
  const isQueued = queueOf(identity) !== undefined;
  if (kueue) checkQueueLabels(report, identity.labels);
  else if (isQueued) report.warn(labelField(QUEUE_LABEL), "has no effect: the operator lacks --kueue");
  checkOptIn(report, identity.labels);
  const shape = checkShape<ClusterSpec>(ClusterSpec, object?.spec, "spec", STAND_INS);
  if (shape.sound) {
    const cluster = { ...identity, spec: shape.sound };
    const { sparkVersion } = cluster.spec.runtimeVersions;
    if (sparkVersion === "") report.refuse("spec.runtimeVersions.sparkVersion", "is required, such as 4.0.1");
    report.expect("spec.runtimeVersions.sparkVersion", sparkVersion, LABEL_VALUE);
    checkCounts(report, cluster.spec);
    checkConf(report, cluster);
    // A template that has lost an ill-typed part would break rules that the whole one keeps.
    const whole = DAEMONS.filter((daemon) => !shape.dropped.some((field) => isWithin(field, `spec.${daemon}Spec`)));
    for (const daemon of whole) checkDaemon(report, cluster, daemon);
    if (kueue && isQueued) checkQueued(report, cluster);
  }
  return joinVerdicts(shape, report);
}

function checkCounts(report: Report, spec: ClusterSpec): void {
  const { initWorkers, minWorkers, maxWorkers } = spec.clusterTolerations.instanceConfig;
  const negative = Object.entries({ initWorkers, minWorkers, maxWorkers }).filter(([, count]) => count < 0);
  for (const [name] of negative) report.refuse(`${COUNTS}.${name}`, "must be 0 or more");
  if (negative.length > 0) return;
  if (minWorkers > maxWorkers) report.refuse(`${COUNTS}.maxWorkers`, "must be at least minWorkers");
  else if (minWorkers === 0 && maxWorkers > 0) {
    report.refuse(
      `${COUNTS}.minWorkers`,
      "must be 1 or more, as an autoscaler cannot scale to 0; suspend an idle cluster",
    );
  } else if (initWorkers < minWorkers || initWorkers > maxWorkers) {
    report.warn(`${COUNTS}.initWorkers`, "is not between minWorkers and maxWorkers, and is used all the same");
  }
  if (spec.workerSpec?.horizontalPodAutoscalerSpec && !isAutoscaled(spec)) {
    report.warn("spec.workerSpec.horizontalPodAutoscalerSpec", "has no effect unless maxWorkers exceeds minWorkers");
  }
}

function checkConf(report: Report, cluster: NamedCluster): void {
  for (const [key, value] of Object.entries(cluster.spec.sparkConf ?? {})) {
    const field = confField(key);
    if (!/^[^=\p{Cc}]+$/u.test(key))
      report.refuse(field, "the key must not be empty, or hold '=' or a control character");
    else if (/[\0\r]/.test(value))
      report.refuse(field, "must hold no NUL or carriage return, which Spark's launcher drops");
    else if (key === IMAGE_KEY && /\s/.test(value)) report.refuse(field, "must hold no white space");
    else if (key === "spark.worker.ui.port") report.expectPort(field, /^\d+$/.test(value) ? Number(value) : 0);
    else if (key === NAMESPACE_KEY) {
      if (value !== cluster.namespace) report.warn(field, "is ignored, as pods run in the cluster's own namespace");
    } else if (key.startsWith("spark.kubernetes.") && key !== IMAGE_KEY && key !== SCHEDULER_KEY) {
      report.warn(field, "does not reach a cluster's pods; set it in the template of masterSpec or workerSpec");
    }
  }
  if (Buffer.byteLength(daemonOptions(cluster)) > MAX_OPTIONS_BYTES) {
    report.refuse("spec.sparkConf", "holds more than 120 KiB; mount a spark-defaults.conf in /opt/spark/conf instead");
  }
}

function checkQueued(report: Report, { spec, labels }: NamedCluster): void {
  if (isAutoscaled(spec)) report.warn(NOT_QUEUEABLE.field, `${NOT_QUEUEABLE.message} (it will fail to start)`);
  if (labels[MAX_EXECUTION_LABEL]) report.warn(labelField(MAX_EXECUTION_LABEL), "has no effect on a cluster");
  const { env = [], resources } = daemonContainer(ownTemplate(spec, "worker"), "worker") ?? {};
  const unbounded = Object.entries({ cpu: "SPARK_WORKER_CORES", memory: "SPARK_WORKER_MEMORY" }).filter(
    ([resource, variable]) => resources?.limits?.[resource] === undefined && !env.some(({ name }) => name === variable),
  );
  for (const [resource, variable] of unbounded) {
    const remedy = `set a ${resource} limit or ${variable} in container worker`;
    report.warn(
      templateField("worker"),
      `a worker offers all of its node's ${resource}, whatever Kueue charges; ${remedy}`,
    );
  }
}
