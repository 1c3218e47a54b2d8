import { SPARK_CLUSTERS } from "../../lib/kinds/spark-cluster/names.ts";
import type { SparkCluster } from "../../lib/kinds/spark-cluster/schema.ts";
import type { ClusterSettings } from "../../lib/kinds/spark-cluster/validate.ts";
import { stateOf } from "../../lib/kinds/spark-cluster/view.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { queueOf } from "../../lib/kueue/labels.ts";
import { QUEUE_LABEL } from "../../lib/kueue/names.ts";
import { childField } from "../../lib/schema/field-path.ts";
import { changesSpec } from "../application.ts";
import type { NamespaceLookup } from "../namespaces.ts";
import { enforceQuota } from "../quota.ts";
import { type AdmissionStep, isAbout } from "../review.ts";

/** A running cluster cannot move to another queue, nor into or out of one. */
const lockQueueLabel: AdmissionStep = {
  route: "/validate-application",
  admit(request) {
    const { object, oldObject } = request;
    if (!oldObject || !isAbout(request, SPARK_CLUSTERS) || stateOf(oldObject as SparkCluster) !== "RunningHealthy")
      return {};
    if (queueOf(object.metadata) === queueOf(oldObject.metadata)) return {};
    const message = "cannot change while the cluster runs; set spec.suspend and wait for Suspended first";
    return { problems: [{ field: childField("metadata.labels", QUEUE_LABEL), message }] };
  },
};

/** The steps of a cluster beyond its validation. */
export function clusterAdmission(
  kube: Kube,
  settings: ClusterSettings & { enableResourceQuotaEnforcement: boolean },
  lookUp: NamespaceLookup,
): AdmissionStep[] {
  const quota = enforceQuota<SparkCluster>(kube, lookUp, {
    resource: SPARK_CLUSTERS,
    startsPods: (request) =>
      (changesSpec(request) || request.oldObject?.spec?.suspend === true) &&
      !request.object.spec?.suspend &&
      !request.object.metadata?.deletionTimestamp &&
      !(settings.kueue && queueOf(request.object.metadata)),
  });
  return [...(settings.kueue ? [lockQueueLabel] : []), ...(settings.enableResourceQuotaEnforcement ? [quota] : [])];
}
