import { checkIdentity } from "../../job/identity.ts";
import { checkOptIn, mistakenOptIns } from "../../job/opt-in-rules.ts";
import { podProblems, reportPodProblem } from "../../job/pod-rules.ts";
import { sparkContainer } from "../../job/pod-settings.ts";
import { checkConfSize, checkSubmissionSize, FULL_SIZE_ATTEMPT, isSmall } from "../../job/size-rules.ts";
import type { KubeObject } from "../../kube/types.ts";
import { checkShape, joinVerdicts } from "../../schema/check.ts";
import { childField } from "../../schema/field-path.ts";
import type { Verdict } from "../../schema/problem.ts";
import { Report } from "../../schema/report.ts";
import { checkClientMode } from "../../spark/check.ts";
import type { JobProblem, SparkJob } from "../../spark/job.ts";
import { LABEL_VALUE, SERVICE_NAME, type Syntax } from "../../spark/kube-syntax.ts";
import { likelyFaults } from "../../spark/likely-faults.ts";
import { exceeds, podSize } from "../../spark/sizes.ts";
import { versionIs } from "../../spark/version.ts";
import { locateKey } from "../kubeflow-application/job-rules.ts";
import { ROLES } from "../kubeflow-application/named-spec.ts";
import { DRIVER_CONTAINER } from "../kubeflow-application/names.ts";
import type { TracedConf } from "../kubeflow-application/traced-conf.ts";
import { build } from "./build.ts";
import { type ConnectSettings, confOf, jobOf, type NamedServer, templateOf } from "./conf.ts";
import { checkConf } from "./conf-rules.ts";
import { ROLE_FIELDS } from "./field-names.ts";
import { readPorts } from "./ports.ts";
import { SparkConnectSpec } from "./schema.ts";
import { draftServer, serverContext } from "./server-pod.ts";
import { checkService } from "./service-rules.ts";
import { TOKENS_ANNOTATION, tokensProblem } from "./tokens.ts";

const STAND_INS = { sparkVersion: "4.0.0", server: {}, executor: {} };

/** Leaves room for `-server`. */
const NAME: Syntax = {
  accepts: (text) => text.length <= 56 && SERVICE_NAME.accepts(text),
  expected: SERVICE_NAME.expected.replace("63", "56"),
};

export function validateServer(object: KubeObject & { spec?: unknown }, settings: ConnectSettings): Verdict {
  const report = new Report();
  const identity = checkIdentity(report, object?.metadata, NAME);
  checkOptIn(report, identity.labels);
  const badTokens = tokensProblem(String(object?.metadata?.annotations?.[TOKENS_ANNOTATION] ?? ""));
  if (badTokens) report.refuse(childField("metadata.annotations", TOKENS_ANNOTATION), badTokens);
  const shape = checkShape<SparkConnectSpec>(SparkConnectSpec, object?.spec, "spec", STAND_INS);
  if (shape.sound) checkRules(report, { ...identity, spec: shape.sound }, shape.dropped, settings);
  return joinVerdicts(shape, report);
}

function checkRules(report: Report, server: NamedServer, dropped: string[], settings: ConnectSettings): void {
  const conf = confOf(server, settings);
  const isLarge = !isSmall(server, settings);
  if (isLarge && !checkConfSize(report, conf.values, (key) => conf.fieldOf(key)?.replace(/\[.*/, "") ?? "spec")) return;
  const job = jobOf(server, conf, settings);
  checkVersion(report, server, job);
  checkConf(report, server, settings);
  checkService(report, server, conf.values);

  const context = serverContext(job);
  readPorts(context.conf);
  const mayHaveImage = dropped.some((field) => /template/.test(field));
  for (const problem of checkClientMode(draftServer(context, server.name), context)) {
    const [field, message] = locate(problem, conf);
    if (field !== "spec.image" || !mayHaveImage) report.refuse(field, message);
  }
  for (const problem of [...likelyFaults(job), ...mistakenOptIns(job)]) report.warn(...locate(problem, conf));

  for (const role of ROLES) {
    const template = templateOf(server, role, settings);
    // Spark rebuilds an executor's container, but the server's is taken as it is written.
    const rebuilt = role === "executor" ? sparkContainer(template.spec, "spark-kubernetes-executor") : undefined;
    for (const problem of podProblems(role, template, rebuilt)) {
      reportPodProblem(report, role, `spec.${ROLE_FIELDS[role]}.template`, problem);
    }
  }
  checkMemoryLimit(report, server, job, settings);
  if (isLarge && dropped.length === 0 && report.problems.length === 0) {
    const fieldOf = ({ kind }: { kind: string }) => (kind === "Pod" ? "spec" : "spec.executor.template");
    checkSubmissionSize(report, build(server, FULL_SIZE_ATTEMPT, settings), fieldOf);
  }
}

function locate({ subject, message }: JobProblem, conf: TracedConf): [field: string, message: string] {
  if (typeof subject === "string") return ["spec.sparkVersion", message];
  if ("template" in subject) return [`spec.${ROLE_FIELDS[subject.template]}.template`, message];
  if (subject.conf.endsWith(".container.image") && !conf.fieldOf(subject.conf)) {
    return ["spec.image", "is required, unless both templates name an image; name a Spark image"];
  }
  return locateKey(subject.conf, message, conf);
}

function checkVersion(report: Report, { spec }: NamedServer, { sparkVersion, conf }: SparkJob): void {
  report.expect("spec.sparkVersion", spec.sparkVersion, LABEL_VALUE);
  if (versionIs(sparkVersion, "before", "3.4")) {
    report.refuse("spec.sparkVersion", "must be 3.4 or later, as no earlier Spark has Spark Connect");
  } else if (versionIs(sparkVersion, "before", "4.0") && !conf["spark.jars.packages"] && !conf["spark.jars"]) {
    report.warn(
      childField("spec.sparkConf", "spark.jars.packages"),
      `should name org.apache.spark:spark-connect_2.12:${sparkVersion} unless the image has that jar, as Spark 3 comes without it`,
    );
  }
}

function checkMemoryLimit(report: Report, server: NamedServer, job: SparkJob, settings: ConnectSettings): void {
  const { resources } = sparkContainer(templateOf(server, "driver", settings).spec, DRIVER_CONTAINER);
  const needed = `${podSize(job, "driver").memoryMiB}Mi`;
  if (server.spec.server.memory && resources?.limits?.memory && exceeds(needed, resources.limits.memory)) {
    report.warn(
      "spec.server.memory",
      `needs ${needed} with its overhead, which is above the template's limit; raise that`,
    );
  }
}
