import { SPARK_CONNECTS } from "../../lib/kinds/spark-connect/names.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { changesSpec } from "../application.ts";
import type { NamespaceLookup } from "../namespaces.ts";
import { enforceQuota } from "../quota.ts";
import type { AdmissionStep } from "../review.ts";

/** The steps of a server that read the cluster. */
export function connectAdmission(
  kube: Kube,
  { enableResourceQuotaEnforcement }: { enableResourceQuotaEnforcement: boolean },
  lookUp: NamespaceLookup,
): AdmissionStep[] {
  const quota = enforceQuota(kube, lookUp, { resource: SPARK_CONNECTS, startsPods: changesSpec });
  return enableResourceQuotaEnforcement ? [quota] : [];
}
