import { posix } from "node:path";
import type { SparkConf, Subject } from "./conf.ts";
import type { SparkJob } from "./job.ts";
import { jobLanguage, type Language, RUNNER_CLASSES } from "./language.ts";

/** Spark's word for "the class is already on the class path". */
const NO_RESOURCE = "spark-internal";
const IN_CLUSTER_MASTER = "k8s://https://kubernetes.default.svc";
/** Where `sparkshard submit` mounts local files. The driver serves a `file:` URI to its executors, and no `local:` one. */
export const SUBMITTED_FILES_DIR = "/opt/sparkshard/files";
export const FILE_LISTS = ["spark.jars", "spark.files", "spark.archives", "spark.submit.pyFiles"];

/** What the driver will run, and the properties as `SparkSubmit` leaves them before any feature step. */
export interface Launch {
  language: Language;
  appName: string;
  mainResource: string;
  mainClass: string;
  properties: Map<string, string>;
}

export function prepareLaunch(job: SparkJob, conf: SparkConf, submitTime: number): Launch {
  const language = jobLanguage(job);
  const mainResource = resolveMainResource(job, conf, language);
  const mainClass = language === "java" ? job.mainClass || "" : RUNNER_CLASSES[language];
  if (mainClass === "") {
    conf.report("mainClass", "is required unless the main file ends in .py or .R: the operator never opens a jar");
  }
  const appName = conf.values.get("spark.app.name") ?? (job.mainClass || posix.basename(mainResource));

  const properties = new Map(conf.values);
  properties.set("spark.master", resolveMaster(conf));
  properties.set("spark.submit.deployMode", "cluster");
  properties.set("spark.app.name", appName);
  if (!conf.has("spark.app.submitTime")) properties.set("spark.app.submitTime", String(submitTime));
  properties.delete("spark.driver.host");
  // It would name a file on the submitter's disk, and nothing in the driver reads it.
  properties.delete("spark.kubernetes.driver.podTemplateFile");
  for (const name of ["keytab", "principal"]) {
    const value = conf.values.get(conf.firstSet(`spark.kerberos.${name}`, `spark.yarn.${name}`));
    if (value !== undefined) properties.set(`spark.kerberos.${name}`, value);
  }

  for (const key of FILE_LISTS) {
    const uris = conf.list(key);
    for (const uri of uris) checkReachable(conf, { conf: key }, uri);
    const takesMainJar = key === "spark.jars" && language === "java";
    if (takesMainJar && mainResource !== NO_RESOURCE) uris.push(mainResource);
    if (conf.has(key) || takesMainJar || key === "spark.submit.pyFiles") properties.set(key, uris.join(","));
  }
  if (language === "r" && conf.list("spark.jars").length > 0) {
    conf.refuse(
      "spark.jars",
      "cannot be used with an R job, as Spark opens each jar as a local file; put the jars in the image and name " +
        "them in spark.driver.extraClassPath and spark.executor.extraClassPath, or use spark.jars.packages",
    );
  }
  return { language, appName, mainResource, mainClass, properties };
}

function resolveMainResource({ mainResource }: SparkJob, conf: SparkConf, language: Language): string {
  if (!mainResource || mainResource === NO_RESOURCE) return NO_RESOURCE;
  // Spark never uploads an R script, so a path in the image works without `local://`.
  if (language === "r" && /^(file:)?\/[\w./-]*$/.test(mainResource)) {
    return mainResource.startsWith("/") ? `file:${posix.normalize(mainResource)}` : mainResource;
  }
  checkReachable(conf, "mainResource", mainResource);
  return mainResource;
}

/** Spark takes whatever `java.net.URI` cannot parse for a path on the submitter's disk. */
const NOT_IN_URI = /[\s\p{Cc}"<>\\^`{|}]|%(?![0-9a-fA-F]{2})|#.*#/u;

function checkReachable(conf: SparkConf, subject: Subject, uri: string): void {
  const scheme = /^([a-zA-Z][a-zA-Z0-9+.-]*):./.exec(uri)?.[1];
  if (scheme === undefined || (scheme === "file" && !uri.startsWith(`file://${SUBMITTED_FILES_DIR}/`))) {
    conf.report(
      subject,
      "names a file on the submitter's disk, which the operator does not upload; use local:///path for a file in " +
        "the image or on a volume, or a URL that the driver can fetch (https://, s3a://, gs://, hdfs://)",
    );
  } else if (NOT_IN_URI.test(uri)) {
    conf.report(subject, "is not a valid URI; percent-encode spaces and other special characters (a space is %20)");
  }
}

function resolveMaster(conf: SparkConf): string {
  const master = conf.values.get("spark.master") ?? IN_CLUSTER_MASTER;
  if (!master.startsWith("k8s:")) return master;
  if (/^k8s:\/\/https?:\/\//i.test(master)) return master;
  if (master.lastIndexOf("://") !== "k8s".length) conf.refuse("spark.master", "must look like k8s://https://host:port");
  return master.replace("k8s://", "k8s://https://");
}
