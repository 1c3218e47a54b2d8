import { administratorProblems } from "../../job/administrator.ts";
import type { ApplicationApi } from "../../job/application.ts";
import { withGateableDriver } from "../../job/pinned-driver.ts";
import type { PodSet } from "../../job/pod-set.ts";
import { compact } from "../../kube/json.ts";
import { describeProblems } from "../../schema/problem.ts";
import type { SparkJob } from "../../spark/job.ts";
import { maxExecutors } from "../../spark/sizes.ts";
import { startingPods } from "../../spark/starting-pods.ts";
import { build } from "./build.ts";
import { APACHE_FIELD_NAMES } from "./field-names.ts";
import { containerNameKey, jobOf, type NamedSpec, usesDynamicAllocation } from "./job.ts";
import { APACHE_APPLICATIONS } from "./names.ts";
import type { ApacheApplication, RunFacts } from "./schema.ts";
import type { ApacheSettings } from "./settings.ts";
import { isUnbounded, NO_DYNAMIC_QUOTA, validate } from "./validate.ts";

export interface ApacheApi extends ApplicationApi<ApacheApplication> {
  /** What to ask a queue for. The same for every attempt of one spec. */
  workloadPodSets(application: ApacheApplication): PodSet[] | { refusal: string };
  runFacts(application: ApacheApplication): RunFacts;
}

/** Throws if the settings could not work, so that the operator stops at once and not at its first application. */
export function apacheApi(settings: ApacheSettings): ApacheApi {
  const faults = administratorProblems(settings);
  if (faults.length > 0) throw new Error(describeProblems(faults));
  return {
    resource: APACHE_APPLICATIONS,
    fieldNames: APACHE_FIELD_NAMES,
    defaults: () => [],
    validate: (object) => validate(object, settings),
    build: (application, attempt) => withGateableDriver(build(namedSpecOf(application), attempt, settings)),
    workloadPodSets(application) {
      const { problems } = validate(application, settings);
      if (problems.length > 0) return { refusal: describeProblems(problems) };
      const job = jobOf({ ...namedSpecOf(application), attemptId: 0 }, settings);
      if (isUnbounded(job)) return { refusal: `spark.dynamicAllocation.enabled ${NO_DYNAMIC_QUOTA}` };
      // A Workload cannot grow, so it has room for the most executors that the job may ask for.
      const max = maxExecutors(job);
      return podSetsOf(max ? { ...job, conf: { ...job.conf, "spark.executor.instances": String(max) } } : job);
    },
    podSets: (application) => podSetsOf(jobOf(namedSpecOf(application), settings)),
    sparkJob: (application) => jobOf(namedSpecOf(application), settings),
    withMemory(application, role, { heapMib, overheadMib }) {
      const sparkConf = {
        ...application.spec.sparkConf,
        ...(heapMib && { [`spark.${role}.memory`]: `${heapMib}m` }),
        ...(overheadMib && { [`spark.${role}.memoryOverhead`]: `${overheadMib}m` }),
      };
      return { ...application, spec: { ...application.spec, sparkConf } };
    },
    runFacts(application) {
      const { conf } = jobOf(namedSpecOf(application), settings);
      return {
        mainContainer: conf[containerNameKey("driver")],
        dynamicAllocation: usesDynamicAllocation(conf) || undefined,
      };
    },
  };
}

function podSetsOf(job: SparkJob): PodSet[] {
  return startingPods(job).map(({ role, ...pods }) => ({ name: role, ...pods }));
}

function namedSpecOf({ metadata, spec, status }: ApacheApplication): NamedSpec {
  return {
    name: metadata?.name ?? "",
    namespace: metadata?.namespace || "default",
    labels: metadata?.labels ?? {},
    spec: compact(spec),
    attemptId: status?.currentAttemptSummary?.attemptInfo?.id ?? 0,
  };
}
