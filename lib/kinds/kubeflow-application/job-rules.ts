import { administratorTemplate, FROM_DEFAULT_CONF } from "../../job/administrator.ts";
import { mistakenOptIns } from "../../job/opt-in-rules.ts";
import type { PodTemplateSpec } from "../../kube/types.ts";
import { childField } from "../../schema/field-path.ts";
import type { Report } from "../../schema/report.ts";
import { checkJob, ignoredSettings } from "../../spark/check.ts";
import type { JobProblem, Role } from "../../spark/job.ts";
import { likelyFaults } from "../../spark/likely-faults.ts";
import { CONF_DIR } from "../../spark/step-files.ts";
import { ADMINISTRATOR } from "./conf.ts";
import { jobOf, templateOf } from "./job.ts";
import type { NamedSpec } from "./named-spec.ts";
import { roleSettings } from "./role-settings.ts";
import type { RoleSpec } from "./schema.ts";
import type { KubeflowSettings } from "./settings.ts";
import type { TracedConf } from "./traced-conf.ts";

/** The fields of a role that Spark's rules for a pod template bear on. */
const POD_FIELDS = ["template", "sidecars", "initContainers", "nodeSelector", "volumeMounts", "configMaps"] as const;

/** Reports what Spark would refuse or ignore, at the fields that the user wrote. */
export function checkAsJob(report: Report, app: NamedSpec, conf: TracedConf, settings: KubeflowSettings): void {
  const job = jobOf(app, conf, {
    driver: trialTemplate(app, "driver", settings),
    executor: trialTemplate(app, "executor", settings),
  });
  const blamed: Partial<Record<Role, Map<string, string>>> = {};
  const locate = ({ subject: culprit, message }: JobProblem): [field: string, message: string] => {
    if (culprit === "mainResource") return ["spec.mainApplicationFile", message];
    if (culprit === "mainClass") return ["spec.mainClass", message];
    if (culprit === "sparkVersion") return ["spec.sparkVersion", message];
    if ("conf" in culprit) return locateKey(culprit.conf, message, conf);
    const role = culprit.template;
    blamed[role] ??= blameFields(app, role, conf, settings);
    return [blamed[role].get(message) ?? `spec.${role}`, message];
  };
  for (const problem of checkJob(job)) {
    // Without a main file there is no telling whether a class is needed.
    if (problem.subject !== "mainClass" || app.spec.mainApplicationFile) report.refuse(...locate(problem));
  }
  for (const problem of ignoredSettings(job)) report.warn(...locate(problem));
  for (const problem of [...likelyFaults(job), ...mistakenOptIns(job)]) report.warn(...locate(problem));
}

export function locateKey(key: string, message: string, conf: TracedConf): [string, string] {
  const field = conf.fieldOf(key);
  if (field === undefined && key.endsWith(".container.image")) {
    return ["spec.image", "is required, unless both the driver and the executor have an image; name a Spark image"];
  }
  const inSparkConf = childField("spec.sparkConf", key);
  if (field === ADMINISTRATOR) return [inSparkConf, `${message} (${FROM_DEFAULT_CONF})`];
  if (field === undefined || field === inSparkConf) return [inSparkConf, message];
  // The message names fields, as the user did not write these conf keys.
  const asField = (mentioned: string) => (mentioned === key ? undefined : conf.fieldOf(mentioned)) ?? mentioned;
  return [field, message.replace(/\bspark\.[\w.]*\w/g, asField)];
}

/** The role's template with its fields laid over it; nothing where there would be nothing to check. */
function trialTemplate(app: NamedSpec, role: Role, settings: KubeflowSettings): PodTemplateSpec | undefined {
  const { spec } = app;
  const mountsConf = spec.sparkConfigMap || spec.hadoopConfigMap || spec.monitoring;
  if (!mountsConf && !administratorTemplate(settings, role) && !POD_FIELDS.some((name) => spec[role][name])) return;
  const { container, pod } = roleSettings(app, role, settings);
  // Limits and Spark's conf folder have rules of their own, with better remedies.
  const volumeMounts = container.volumeMounts?.filter(({ mountPath }) => mountPath !== CONF_DIR);
  return templateOf(app, role, settings, { container: { volumeMounts }, pod });
}

/** Finds which field causes each complaint about a role's pod, by trying the fields one at a time. */
function blameFields(app: NamedSpec, role: Role, conf: TracedConf, settings: KubeflowSettings): Map<string, string> {
  const fields = new Map<string, string>();
  for (const name of POD_FIELDS.filter((name) => app.spec[role][name])) {
    const alone: RoleSpec = { [name]: app.spec[role][name] };
    const trial = { ...app, spec: { ...app.spec, [role]: alone } };
    for (const { message } of checkJob(jobOf(trial, conf, { [role]: trialTemplate(trial, role, settings) }))) {
      if (!fields.has(message)) fields.set(message, `spec.${role}.${name}`);
    }
  }
  return fields;
}
