import type { SparkConf } from "./conf.ts";
import { type Context, createContext, PodDraft } from "./draft.ts";
import { draftDriver } from "./driver.ts";
import { escalationStep } from "./escalation.ts";
import { namesOwnCredentials } from "./ignored.ts";
import type { DriverIdentity, JobProblem, SparkJob } from "./job.ts";
import { DNS_SUBDOMAIN } from "./kube-syntax.ts";
import { readInitialExecutors, runsWithoutExecutors } from "./sizes.ts";
import { readImage, resourcesStep } from "./step-basic.ts";
import { metadataStep } from "./step-metadata.ts";
import { envSecretsStep, mountSecretsStep } from "./step-secrets.ts";
import { localDirsStep, mountVolumesStep } from "./step-volumes.ts";
import { checkTemplate } from "./template-rules.ts";

export { ignoredSettings } from "./ignored.ts";

/** As long as the identity that Spark would draw, so that names are measured at full length. */
export const TRIAL_IDENTITY: DriverIdentity = {
  applicationId: `spark-${"0".repeat(32)}`,
  uniqueId: "0".repeat(16),
  submitTime: 10 ** 12,
  isTrial: true,
};

const AUTHENTICATE = "spark.kubernetes.authenticate.";
const CREDENTIAL_FILES = ["caCertFile", "clientKeyFile", "clientCertFile", "oauthTokenFile"];

/** Keys that are refused whatever their value, with the alternative. */
const REFUSED_KEYS = new Map<string, string>([
  ["spark.driver.bindAddress", "cannot be set on Kubernetes, where the driver binds its pod's address; remove it"],
  ["spark.remote", "is for clients of Spark Connect and cannot be combined with cluster mode; remove it"],
  [
    "spark.kubernetes.kerberos.krb5.path",
    "names a file on the submitter's disk; put it in a ConfigMap and set spark.kubernetes.kerberos.krb5.configMapName",
  ],
  ...CREDENTIAL_FILES.slice(0, 3).map((file): [string, string] => [
    `${AUTHENTICATE}driver.${file}`,
    `names a file on the submitter's disk; mount a Secret and set ${AUTHENTICATE}driver.mounted.${file}`,
  ]),
  ...[...CREDENTIAL_FILES, "oauthToken"].map((credential): [string, string] => [
    `${AUTHENTICATE}submission.${credential}`,
    "cannot be used, as the operator submits with its own credentials; remove it and give the driver a service account",
  ]),
]);

/** Everything that would stop the job's pods from being created, or that only a JVM or the submitter's disk could do. */
export function checkJob(job: SparkJob): JobProblem[] {
  const context = createContext(job, TRIAL_IDENTITY);
  const { conf } = context;
  checkTemplate(draftDriver(context), context);
  checkSubmitterOnly(job, conf);
  checkKeytab(job, conf);
  checkLauncher(conf);
  if (!runsWithoutExecutors(conf)) {
    checkExecutorPods(context);
    checkExecutorCounts(conf);
  }
  return conf.problems;
}

/** The same for a driver that is its own submitter, in a pod that the caller has drafted. */
export function checkClientMode(driver: PodDraft, context: Context): JobProblem[] {
  checkTemplate(driver, context);
  checkLauncher(context.conf);
  checkExecutorPods(context);
  checkExecutorCounts(context.conf);
  return context.conf.problems;
}

function checkSubmitterOnly(job: SparkJob, conf: SparkConf): void {
  for (const [key, message] of REFUSED_KEYS) {
    if (conf.has(key) && !namesOwnCredentials(job, key)) conf.refuse(key, message);
  }
  if ((conf.text("spark.submit.deployMode") ?? "cluster") !== "cluster") {
    conf.refuse("spark.submit.deployMode", "must be cluster: client mode would run the driver inside the operator");
  }
  if (conf.list("spark.kubernetes.driver.pod.featureSteps").length > 0) {
    conf.refuse(
      "spark.kubernetes.driver.pod.featureSteps",
      "names JVM classes, which the operator cannot run; use a driver pod template, or a batch scheduler for Volcano",
    );
  }
  for (const role of ["driver", "executor"] as const) {
    const key = `spark.kubernetes.${role}.podTemplateFile`;
    if (conf.has(key) && !job.templates[role]) {
      conf.refuse(key, `names a file, which the operator never reads; write the ${role}'s template into the manifest`);
    }
  }
}

function checkKeytab(job: SparkJob, conf: SparkConf): void {
  const keytab = conf.firstSet("spark.kerberos.keytab", "spark.yarn.keytab");
  const principal = conf.firstSet("spark.kerberos.principal", "spark.yarn.principal");
  if (conf.has(keytab) && !conf.values.get(keytab)?.startsWith("local:")) {
    conf.refuse(
      keytab,
      "would need a Kerberos login by the operator; mount the keytab from a Secret and name it as local:///path, " +
        "or set spark.kubernetes.kerberos.tokenSecret.name",
    );
  }
  if (conf.has(keytab) && !conf.has(principal)) conf.refuse(keytab, `needs ${principal} as well`);
  if (conf.has(principal) && !conf.has(keytab)) conf.refuse(principal, `needs ${keytab} as well`);
  if (conf.has(principal) && job.proxyUser) conf.refuse(principal, "cannot be combined with a proxy user; keep one");
}

/** What the `spark-submit` inside the driver pod would refuse before any of the job's code runs. */
function checkLauncher(conf: SparkConf): void {
  for (const role of ["driver", "executor"]) {
    for (const key of [`spark.${role}.memory`, `spark.${role}.cores`]) {
      if (conf.values.get(key)?.includes("${")) conf.refuse(key, "cannot refer to another key; write the value out");
    }
    for (const key of [`spark.${role}.extraJavaOptions`, `spark.${role}.defaultJavaOptions`]) {
      const options = conf.values.get(key) ?? "";
      if (options.includes("-Xmx")) conf.refuse(key, `cannot set the heap with -Xmx; use spark.${role}.memory`);
      if (role === "executor" && options.includes("-Dspark")) {
        conf.refuse(key, "cannot set Spark properties with -Dspark; put them in the conf");
      }
    }
  }
}

/** The driver builds executor pods, and would fail or retry for ever where the same steps find a fault now. */
function checkExecutorPods(context: Context): void {
  const { conf } = context;
  const draft = new PodDraft(context, "executor");
  readImage(context, "executor");
  for (const step of [resourcesStep, metadataStep, mountSecretsStep, envSecretsStep, mountVolumesStep, localDirsStep]) {
    step(draft, context);
  }
  escalationStep(draft, context);
  checkTemplate(draft, context);
  conf.name(`${AUTHENTICATE}executor.serviceAccountName`, DNS_SUBDOMAIN);
  conf.name("spark.kubernetes.executor.podNamePrefix", {
    accepts: (prefix) => prefix.length <= 237 && DNS_SUBDOMAIN.accepts(prefix),
    expected: DNS_SUBDOMAIN.expected.replace("253", "237"),
  });
  const port = conf.integer("spark.blockManager.port", 0, 65535);
  if (port && port < 1024) conf.refuse("spark.blockManager.port", "must be 0 or from 1024 to 65535");
}

function checkExecutorCounts(conf: SparkConf): void {
  readInitialExecutors(conf);
  if (!conf.boolean("spark.dynamicAllocation.enabled")) return;
  const maxKey = "spark.dynamicAllocation.maxExecutors";
  const max = conf.integer(maxKey, 1);
  const starts = ["dynamicAllocation.minExecutors", "dynamicAllocation.initialExecutors", "executor.instances"];
  for (const key of starts.map((name) => `spark.${name}`)) {
    if (max !== undefined && (conf.integer(key, 0) ?? 0) > max) {
      conf.refuse(key, `is above the maximum of ${max} executors; lower it or raise ${maxKey}`);
    }
  }
}
