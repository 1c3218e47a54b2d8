import { EXCLUDED_STEPS, NETWORK_POLICY_STEP } from "./driver.ts";
import type { JobProblem, SparkJob } from "./job.ts";
import { sparkLine, VERSION_KEY } from "./version.ts";

/** Submission keys that older lines of Spark pass over. */
const NEWER_KEYS: [since: string, key: RegExp][] = [
  ["3.3", /^spark\.(executor\.memoryOverheadFactor$|kubernetes\.executor\.(node\.selector\.|scheduler\.name$))/],
  ["4.0", /^spark\.(driver|executor)\.minMemoryOverhead$/],
  ["4.0", /^spark\.kubernetes\.\w+\.volumes\.\w+\.[^.]+\.(mount\.subPathExpr$|options\.type$|label\.|annotation\.)/],
  ["4.1", /^spark\.kubernetes\.\w+\.pod\.excludedFeatureSteps$/],
  ["4.3", /^spark\.kubernetes\.(\w+\.)?securityContext\.allowPrivilegeEscalation$/],
  ["4.3", /^spark\.kubernetes\.driver\.service\.publishNotReadyAddresses$/],
];

const OWN_CREDENTIALS = new Map([
  ["spark.kubernetes.authenticate.submission.caCertFile", "/var/run/secrets/kubernetes.io/serviceaccount/ca.crt"],
  ["spark.kubernetes.authenticate.submission.oauthTokenFile", "/var/run/secrets/kubernetes.io/serviceaccount/token"],
]);

/** True for a key that only tells the submitter to use its own service account. */
export function namesOwnCredentials({ conf }: SparkJob, key: string): boolean {
  return OWN_CREDENTIALS.has(key) && OWN_CREDENTIALS.get(key) === conf[key];
}

/** Settings that have no effect. `spark-submit` accepts them, so they deserve a warning and not a refusal. */
export function ignoredSettings(job: SparkJob): JobProblem[] {
  const line = sparkLine(job.sparkVersion);
  const tooNew = NEWER_KEYS.filter(([since]) => line < since);
  const ignored: JobProblem[] = [];
  for (const key in job.conf) {
    const reason = whyIgnored(key, job, tooNew);
    if (reason) ignored.push({ subject: { conf: key }, message: `is ignored, as ${reason}` });
  }
  if (job.templates.driver?.metadata?.ownerReferences?.length) {
    const message = "its ownerReferences are ignored, as the application owns the driver pod";
    ignored.push({ subject: { template: "driver" }, message });
  }
  return ignored;
}

function whyIgnored(key: string, job: SparkJob, tooNew: typeof NEWER_KEYS): string | undefined {
  if (namesOwnCredentials(job, key)) return "the operator always submits as itself";
  if (!key.startsWith("spark."))
    return 'Spark reads only keys that start with "spark." (Hadoop\'s take "spark.hadoop.")';
  if (key === "spark.driver.host") return "the driver is reached through its Service";
  if (key === EXCLUDED_STEPS && job.alwaysIsolatesExecutors && job.conf[key]?.trim() === NETWORK_POLICY_STEP) return;
  const since = tooNew.find(([, pattern]) => pattern.test(key))?.[0];
  const stated = job.sparkVersion ? "the job's Spark version is older" : "the job states no Spark version";
  return (
    since && `it needs Spark ${since} or later and ${stated}; state the image's version, or set ${VERSION_KEY} to it`
  );
}
