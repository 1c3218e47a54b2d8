import { FROM_DEFAULT_CONF } from "../../job/administrator.ts";
import { checkIdentity } from "../../job/identity.ts";
import { checkOptIn, mistakenOptIns } from "../../job/opt-in-rules.ts";
import { checkConfSize, isSmall } from "../../job/size-rules.ts";
import type { KubeObject } from "../../kube/types.ts";
import { checkQueueLabels, queueOf } from "../../kueue/labels.ts";
import { QUEUE_LABEL } from "../../kueue/names.ts";
import { checkShape, joinVerdicts } from "../../schema/check.ts";
import { childField } from "../../schema/field-path.ts";
import type { Verdict } from "../../schema/problem.ts";
import { Report } from "../../schema/report.ts";
import { checkJob, ignoredSettings } from "../../spark/check.ts";
import type { JobProblem, SparkJob } from "../../spark/job.ts";
import { DNS_SUBDOMAIN, LABEL_VALUE, type Syntax } from "../../spark/kube-syntax.ts";
import { jobLanguage } from "../../spark/language.ts";
import { likelyFaults } from "../../spark/likely-faults.ts";
import { maxExecutors, minExecutors } from "../../spark/sizes.ts";
import { sparkVolumeNames } from "../../spark/volume-names.ts";
import { jobOf, mainFileOf, type NamedSpec, ROLES } from "./job.ts";
import { checkExtraObjects } from "./object-rules.ts";
import { ApacheSpec } from "./schema.ts";
import type { ApacheSettings } from "./settings.ts";
import { checkPods, checkSizes } from "./submission-rules.ts";

export const NO_DYNAMIC_QUOTA =
  "needs a maximum in a queued application, as Kueue reserves quota for a fixed number of executors; " +
  "set spark.dynamicAllocation.maxExecutors, or remove the queue label";

export const isUnbounded = (job: SparkJob) => minExecutors(job) !== undefined && maxExecutors(job) === undefined;

const NAMESPACE_KEY = "spark.kubernetes.namespace";
const STAND_INS = { runtimeVersions: { sparkVersion: "4.0.0" } };

/** Fit both for a label's value and for the start of an object's name. */
const SHORT_NAME: Syntax = {
  accepts: (text) => LABEL_VALUE.accepts(text) && DNS_SUBDOMAIN.accepts(text),
  expected: DNS_SUBDOMAIN.expected.replace("253", "63"),
};

export function validate(object: KubeObject & { spec?: unknown }, settings: ApacheSettings): Verdict {
  const report = new Report();
  const identity = checkIdentity(report, object?.metadata, SHORT_NAME);
  if (settings.kueue) checkQueueLabels(report, identity.labels);
  else if (queueOf(identity)) {
    report.warn(childField("metadata.labels", QUEUE_LABEL), "has no effect: the operator lacks --kueue");
  }
  checkOptIn(report, identity.labels);
  const shape = checkShape<ApacheSpec>(ApacheSpec, object?.spec, "spec", STAND_INS);
  if (shape.sound) {
    const app = { ...identity, spec: shape.sound, attemptId: 0 };
    const job = jobOf(app, settings);
    const isLarge = !isSmall(app, settings);
    if (isLarge && !checkConfSize(report, job.conf, () => "spec.sparkConf")) return joinVerdicts(shape, report);
    checkSpec(report, app.spec, job);
    checkAsJob(report, app, job, settings);
    checkMounts(report, job);
    checkExtraObjects(report, app, job.conf["spark.app.id"] ?? "");
    if ((app.spec.sparkConf?.[NAMESPACE_KEY] ?? identity.namespace) !== identity.namespace) {
      report.warn(confField(NAMESPACE_KEY), "is ignored, as pods run in the application's own namespace");
    }
    if (settings.kueue && queueOf(identity) && isUnbounded(job)) {
      report.warn(confField("spark.dynamicAllocation.enabled"), `${NO_DYNAMIC_QUOTA} (it will fail to start)`);
    }
    // The pods can be put together only from sound parts.
    if (shape.problems.length + report.problems.length === 0) {
      checkPods(report, job);
      if (isLarge) checkSizes(report, app, job, settings);
    }
  }
  return joinVerdicts(shape, report);
}

const confField = (key: string) => childField("spec.sparkConf", key);

function checkSpec(report: Report, spec: ApacheSpec, job: SparkJob): void {
  if (spec.deploymentMode === "ClientMode") {
    report.refuse("spec.deploymentMode", "must be ClusterMode: client mode would run the driver inside the operator");
  }
  const { sparkVersion } = spec.runtimeVersions;
  if (sparkVersion === "") report.refuse("spec.runtimeVersions.sparkVersion", "is required, such as 4.0.1");
  report.expect("spec.runtimeVersions.sparkVersion", sparkVersion, LABEL_VALUE);
  if (!SHORT_NAME.accepts(job.conf["spark.app.id"] ?? "")) {
    report.refuse(confField("spark.app.id"), `must be ${SHORT_NAME.expected}, as the driver is named after it`);
  }

  const main = mainFileOf(spec);
  if (main?.field === "pyFiles" && jobLanguage(job) !== "python") {
    report.refuse("spec.pyFiles", "must start with the main script, whose name ends in .py");
  }
  if (main?.field === "sparkRFiles" && jobLanguage(job) !== "r") {
    report.refuse("spec.sparkRFiles", "must be the main script, whose name ends in .R");
  }
  for (const field of ["pyFiles", "sparkRFiles"] as const) {
    if (spec[field] && main?.field !== field) report.warn(`spec.${field}`, `is ignored, as spec.${main?.field} is set`);
  }
  if (spec.files) report.warn("spec.files", "is ignored, as by Apache's operator; set spark.files in spec.sparkConf");
  for (const role of ROLES) {
    const key = `spark.kubernetes.${role}.podTemplateFile`;
    if (spec.sparkConf?.[key] === undefined) continue;
    const field = `spec.${role}Spec.podTemplateSpec`;
    if (spec[`${role}Spec`]?.podTemplateSpec) report.warn(confField(key), `is ignored, as ${field} is set`);
    // With no template at all, Spark's own rules refuse the key; the administrator's must not pass for the file.
    else if (job.templates[role])
      report.refuse(confField(key), `names a file, which the operator never reads; use ${field}`);
  }
}

/** Reports what Spark would refuse or ignore, at the fields that the user wrote. */
function checkAsJob(report: Report, { spec }: NamedSpec, job: SparkJob, settings: ApacheSettings): void {
  const mainField = `spec.${mainFileOf(spec)?.field}`;
  const locate = ({ subject, message }: JobProblem): [field: string, message: string] => {
    if (subject === "mainResource") return [mainField, message];
    if (subject === "mainClass") return ["spec.mainClass", message];
    if (subject === "sparkVersion") return ["spec.runtimeVersions.sparkVersion", message];
    if ("template" in subject) return [`spec.${subject.template}Spec.podTemplateSpec`, message];
    const key = subject.conf;
    if (Object.hasOwn(spec.sparkConf ?? {}, key)) return [confField(key), message];
    if (Object.hasOwn(settings.defaultSparkConf, key)) {
      return [confField(key), `${message} (${FROM_DEFAULT_CONF})`];
    }
    return [key === "spark.jars" || key === "spark.submit.pyFiles" ? mainField : confField(key), message];
  };
  // As a list, so that each jar is checked and not just the first.
  const listed = spec.jars ? { ...job, conf: { "spark.jars": spec.jars, ...job.conf } } : job;
  for (const problem of checkJob(listed)) report.refuse(...locate(problem));
  for (const problem of ignoredSettings(job)) report.warn(...locate(problem));
  for (const problem of [...likelyFaults(job), ...mistakenOptIns(job)]) report.warn(...locate(problem));
}

/** The driver would otherwise ask for ever for executors that the API server refuses. */
function checkMounts(report: Report, { conf, templates }: SparkJob): void {
  for (const role of ROLES) {
    const { containers = [], initContainers = [], volumes = [] } = templates[role]?.spec ?? {};
    const mounts = [...containers, ...initContainers].flatMap(({ volumeMounts = [] }) => volumeMounts);
    if (mounts.length === 0) continue;
    const known = new Set([...volumes.map(({ name }) => name), ...sparkVolumeNames(conf, role)]);
    const stray = mounts.find(({ name }) => !known.has(name));
    if (stray) {
      report.refuse(
        `spec.${role}Spec.podTemplateSpec`,
        `mounts ${stray.name}, which is no volume; add it to the template's volumes`,
      );
    }
  }
}
