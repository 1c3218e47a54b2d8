import { ATTEMPT_LABEL, ROLE_LABEL } from "../../lib/job/names.ts";
import type { KubeflowApi, KubeflowSettings } from "../../lib/kinds/kubeflow-application/api.ts";
import { kubeflowApi } from "../../lib/kinds/kubeflow-application/api.ts";
import { APP_NAME_LABEL, LAUNCHED_BY_LABEL, SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import type { SparkApplication } from "../../lib/kinds/kubeflow-application/schema.ts";
import type { Kube } from "../../lib/kube/client.ts";
import type { Pod } from "../../lib/kube/types.ts";
import { describeProblems } from "../../lib/schema/problem.ts";
import { changesSpec } from "../application.ts";
import type { NamespaceLookup } from "../namespaces.ts";
import { enforceQuota } from "../quota.ts";
import { READ_LIMIT_MS, tryAgain } from "../reading.ts";
import type { AdmissionRequest, AdmissionStep } from "../review.ts";
import { warnIfUnqueued } from "./unqueued.ts";

/** The steps of Kubeflow's API that read the cluster. */
export function kubeflowAdmission(kube: Kube, settings: KubeflowSettings, lookUp: NamespaceLookup): AdmissionStep[] {
  const api = kubeflowApi(settings);
  const quota = enforceQuota(kube, lookUp, { resource: SPARK_APPLICATIONS, startsPods });
  return [adoptedExecutors(api, kube), warnIfUnqueued, ...(settings.enableResourceQuotaEnforcement ? [quota] : [])];
}

/** A driver that Kubeflow's operator submitted counts on a pod webhook for its executors' settings. */
function adoptedExecutors(api: KubeflowApi, kube: Kube): AdmissionStep {
  const field = `metadata.labels[${APP_NAME_LABEL}]`;
  return {
    route: "/mutate-pod",
    async admit({ object, operation, namespace }) {
      const labels = object.metadata?.labels ?? {};
      const name = labels[APP_NAME_LABEL];
      const isAdopted = labels[LAUNCHED_BY_LABEL] === "true" && labels[ATTEMPT_LABEL] === undefined;
      if (operation !== "CREATE" || !isAdopted || labels[ROLE_LABEL] !== "executor" || !name) return {};

      let application: SparkApplication | undefined;
      try {
        application = await kube.get<SparkApplication>(
          SPARK_APPLICATIONS,
          { namespace, name },
          { timeoutMs: READ_LIMIT_MS },
        );
      } catch (error) {
        return tryAgain(field, "the SparkApplication", error);
      }
      if (!application) return { problems: [{ field, message: "names no SparkApplication in this namespace" }] };
      try {
        const { patch, problems } = api.adoptedExecutorPatch(object as Pod, application);
        if (problems.length === 0) return { patch };
        return {
          problems: [{ field, message: `names an unreadable SparkApplication: ${describeProblems(problems)}` }],
        };
      } catch {
        // The API server checks a pod's shape before it asks us, but other callers do not.
        return { problems: [{ field: "spec", message: "is not a pod's spec" }] };
      }
    },
  };
}

/** A new, resumed or edited application does; a suspended one, or a change that restarts nothing, does not. */
function startsPods(request: AdmissionRequest<SparkApplication>): boolean {
  const { object, oldObject } = request;
  if (object.spec?.suspend || object.metadata?.deletionTimestamp) return false;
  return oldObject?.spec?.suspend === true || changesSpec(request);
}
