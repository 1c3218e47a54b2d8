import type { Operation } from "fast-json-patch";
import { administratorProblems } from "../../job/administrator.ts";
import type { ApplicationApi } from "../../job/application.ts";
import { withGateableDriver } from "../../job/pinned-driver.ts";
import { executorPatch } from "../../job/pod-patch.ts";
import type { KubeObject, Pod } from "../../kube/types.ts";
import { checkShape } from "../../schema/check.ts";
import { describeProblems, type Problem } from "../../schema/problem.ts";
import type { SparkJob } from "../../spark/job.ts";
import { build } from "./build.ts";
import { confOf } from "./conf.ts";
import { defaults } from "./defaults.ts";
import { KUBEFLOW_FIELD_NAMES } from "./field-names.ts";
import { knownSchedulers } from "./gang.ts";
import { httpRouteProblems } from "./http-route.ts";
import { urlFormatFault } from "./ingress-url.ts";
import { jobOf, podSetsOf } from "./job.ts";
import { withMemory } from "./memory.ts";
import { namedSpecOf } from "./named-spec.ts";
import { SPARK_APPLICATIONS } from "./names.ts";
import { roleSettings } from "./role-settings.ts";
import { withScheduledTime } from "./scheduled-time.ts";
import { type SparkApplication, SparkApplicationSpec } from "./schema.ts";
import type { KubeflowSettings } from "./settings.ts";
import { createValidator } from "./validate.ts";

export type { KubeflowSettings };

export interface KubeflowApi extends ApplicationApi<SparkApplication> {
  /** What Kubeflow's pod webhook would have given an executor, for a driver that its operator submitted. */
  adoptedExecutorPatch(pod: Pod, application: SparkApplication): { patch: Operation[]; problems: Problem[] };
}

/** Throws if the settings could not work, so that the operator stops at once and not at its first application. */
export function kubeflowApi(settings: KubeflowSettings): KubeflowApi {
  const problems = settingsProblems(settings);
  if (problems.length > 0) throw new Error(describeProblems(problems));
  function sparkJob(application: SparkApplication): SparkJob {
    const app = namedSpecOf(application);
    return jobOf(app, confOf(app, settings));
  }
  return {
    resource: SPARK_APPLICATIONS,
    fieldNames: KUBEFLOW_FIELD_NAMES,
    defaults: (object: KubeObject & { spec?: unknown }, stored?: KubeObject & { spec?: unknown }) =>
      defaults(object ?? {}, settings, stored),
    validate: createValidator(settings),
    build: (application, attempt) => withGateableDriver(build(withScheduledTime(application), attempt, settings)),
    sparkJob,
    withMemory: (application, role, memory) => withMemory(application, role, memory, sparkJob),
    podSets(application) {
      const sized = namedSpecOf(application);
      return Object.values(podSetsOf(sized, confOf(sized, settings), settings));
    },
    adoptedExecutorPatch(pod, application) {
      // Only the types are checked: the job is running, so our other rules come too late for it.
      const { problems } = checkShape(SparkApplicationSpec, application.spec, "spec");
      if (problems.length > 0) return { patch: [], problems };
      // Its driver never got our default template, so that template's volumes cannot be mounted.
      const wanted = roleSettings(namedSpecOf(application), "executor", {
        ...settings,
        defaultExecutorTemplate: undefined,
      });
      return { patch: executorPatch(pod, wanted), problems };
    },
  };
}

function settingsProblems(settings: KubeflowSettings): Problem[] {
  const problems = [...administratorProblems(settings), ...httpRouteProblems(settings)];
  const fault = settings.ingressUrlFormat && urlFormatFault(settings.ingressUrlFormat);
  if (fault) problems.push({ field: "--ingress-url-format", message: fault });
  const known = knownSchedulers(settings);
  if (settings.defaultBatchScheduler && !known.includes(settings.defaultBatchScheduler)) {
    const message = `must be one of ${known.join(", ")}, or be added to --kube-scheduler-names`;
    problems.push({ field: "--default-batch-scheduler", message });
  }
  return problems;
}
