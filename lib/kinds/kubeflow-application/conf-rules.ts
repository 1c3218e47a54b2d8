import type { StringMap } from "../../kube/types.ts";
import { childField } from "../../schema/field-path.ts";
import type { Report } from "../../schema/report.ts";
import type { Role } from "../../spark/job.ts";
import { ROLES } from "./named-spec.ts";
import type { KubeflowSettings } from "./settings.ts";

const AUTHENTICATE = "spark.kubernetes.authenticate.";
const NAMESPACE_KEY = "spark.kubernetes.namespace";
const NO_TOKENS = "cannot be set, as pods authenticate as their service account; use spec.driver.serviceAccount";

const REFUSED_KEYS = new Map<string, string>([
  ["spark.master", "cannot be set, as the job runs in the operator's own cluster; remove it"],
  ["spark.kubernetes.driver.master", "cannot be set here; use spec.driver.kubernetesMaster"],
  ...["", "driver.", "executor."].flatMap((role): [string, string][] => [
    [`${AUTHENTICATE}${role}oauthToken`, NO_TOKENS],
    [`${AUTHENTICATE}${role}oauthTokenFile`, NO_TOKENS],
  ]),
]);

/** Older releases of Kubeflow's operator took these keys. Each is listed with the field that replaces it. */
const SUPERSEDED_KEYS = new Map<string, string>([
  ["spark.kubernetes.container.image", "spec.image"],
  ...ROLES.flatMap((role): [string, string][] => [
    [`spark.kubernetes.${role}.container.image`, `spec.${role}.image`],
    [`${AUTHENTICATE}${role}.serviceAccountName`, `spec.${role}.serviceAccount`],
  ]),
]);

const TEMPLATE_FILE_KEYS = new Map(ROLES.map((role) => [`spark.kubernetes.${role}.podTemplateFile`, role]));

/** False for the keys that `checkSparkConf` answers for, and that never reach Spark. */
export function isPassedOn(key: string): boolean {
  return !REFUSED_KEYS.has(key) && !TEMPLATE_FILE_KEYS.has(key);
}

export function checkSparkConf(
  report: Report,
  { spec, namespace }: { namespace: string; spec: { sparkConf?: StringMap } & Record<Role, { template?: object }> },
  settings: Pick<KubeflowSettings, "refuseImageAndServiceAccountConf">,
): void {
  const conf: StringMap = spec.sparkConf ?? {};
  for (const key in conf) {
    const field = () => childField("spec.sparkConf", key);
    const refusal = REFUSED_KEYS.get(key);
    if (refusal) report.refuse(field(), refusal);

    const successor = SUPERSEDED_KEYS.get(key);
    if (successor && settings.refuseImageAndServiceAccountConf) {
      report.refuse(field(), `is not allowed by this operator; use ${successor}`);
    } else if (successor) report.warn(field(), `is better written as ${successor}, which wins if both are set`);

    const role = TEMPLATE_FILE_KEYS.get(key);
    if (role && spec[role].template) report.warn(field(), `is ignored, as spec.${role}.template is set`);
    else if (role) {
      report.refuse(
        field(),
        `names a file, which the operator never reads; write the template in spec.${role}.template`,
      );
    }

    if (key === NAMESPACE_KEY && conf[key] !== namespace) {
      report.refuse(field(), `must be the application's own namespace, ${namespace}; remove it`);
    }
  }
}
