import { downloadsIntoHome, IVY_FOLDER, IVY_KEY } from "./ivy.ts";
import type { JobProblem, SparkJob } from "./job.ts";
import { ENV_NAME, PORTABLE_ENV_NAME } from "./kube-syntax.ts";
import { NEWEST_LINE, VERSION_KEY, versionIs } from "./version.ts";

const VARIABLE_KEY = /^spark\.(?:executorEnv|kubernetes\.(?:driverEnv|(?:driver|executor)\.secretKeyRef))\.(.*)$/s;
const FACTOR_KEY = "spark.kubernetes.memoryOverheadFactor";

/** Settings that work on some clusters and images and fail on others, so that they cannot be refused. */
export function riskySettings({ conf, templates, sparkVersion }: SparkJob, keys: string[]): JobProblem[] {
  const risks: JobProblem[] = [];
  const warn = (subject: JobProblem["subject"], message: string | undefined) => {
    if (message) risks.push({ subject, message });
  };
  if (versionIs(sparkVersion, "after", NEWEST_LINE)) {
    warn(
      conf[VERSION_KEY] === sparkVersion ? { conf: VERSION_KEY } : "sparkVersion",
      `is newer than any Spark that this operator knows, so the job is submitted as Spark ${NEWEST_LINE} would submit it; upgrade the operator`,
    );
  }
  for (const key of keys) {
    const name = VARIABLE_KEY.exec(key)?.[1];
    if (name !== undefined) warn({ conf: key }, variableNameRisk(name));
  }
  for (const role of ["driver", "executor"] as const) {
    if (!templates[role]) continue;
    const { containers = [], initContainers = [] } = templates[role].spec ?? {};
    const variables = [...containers, ...initContainers].flatMap(({ env = [] }) => env);
    warn({ template: role }, variables.map(({ name }) => variableNameRisk(name)).find(Boolean));
  }
  if (downloadsIntoHome(conf)) {
    warn(
      { conf: "spark.jars.packages" },
      `is downloaded into the user's home, which an image built on Spark's own lacks; set ${IVY_KEY} to ${IVY_FOLDER}`,
    );
  }
  if (versionIs(sparkVersion, "before", "3.3") && Number(conf[FACTOR_KEY]) >= 1) {
    warn({ conf: FACTOR_KEY }, "must be below 1 before Spark 3.3, or the driver fails; set the overhead as a size");
  }
  return risks;
}

export function variableNameRisk(name: string | undefined): string | undefined {
  if (name === undefined || PORTABLE_ENV_NAME.accepts(name) || !ENV_NAME.accepts(name)) return undefined;
  return `names a variable that Kubernetes before 1.32 refuses; use ${PORTABLE_ENV_NAME.expected}`;
}
