import type { PodTemplateSpec, StringMap } from "../kube/types.ts";
import { checkShape } from "../schema/check.ts";
import type { Problem } from "../schema/problem.ts";
import { PodTemplate } from "../schema/types.ts";
import type { Role } from "../spark/job.ts";

/** For a problem with a value that the application did not set. */
export const FROM_DEFAULT_CONF = "the value is from the default-spark-conf of the namespace or of the operator";

export const DRIVER_ACCOUNT_KEY = "spark.kubernetes.authenticate.driver.serviceAccountName";

/** What lies beneath every application, whichever its API. */
export interface AdministratorDefaults {
  defaultSparkConf: StringMap;
  defaultServiceAccount: string | undefined;
  defaultDriverTemplate: PodTemplateSpec | undefined;
  defaultExecutorTemplate: PodTemplateSpec | undefined;
}

export function administratorTemplate(settings: AdministratorDefaults, role: Role) {
  return role === "driver" ? settings.defaultDriverTemplate : settings.defaultExecutorTemplate;
}

/** The conf that gives a driver the default service account, if neither its conf nor a template names one. */
export function defaultAccountConf(
  conf: StringMap,
  template: PodTemplateSpec | undefined,
  { defaultServiceAccount, defaultDriverTemplate }: AdministratorDefaults,
): StringMap {
  const key = DRIVER_ACCOUNT_KEY;
  const inTemplate = [template, defaultDriverTemplate].some(
    (one) => one?.spec?.serviceAccountName || one?.spec?.serviceAccount,
  );
  return defaultServiceAccount && conf[key] === undefined && !inTemplate ? { [key]: defaultServiceAccount } : {};
}

export function administratorProblems(settings: AdministratorDefaults): Problem[] {
  return (["driver", "executor"] as const).flatMap((role) => {
    const template = administratorTemplate(settings, role);
    return template ? checkShape(PodTemplate, template, `--default-${role}-template`).problems : [];
  });
}
