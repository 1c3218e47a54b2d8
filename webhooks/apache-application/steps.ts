import { APACHE_APPLICATIONS } from "../../lib/kinds/apache-application/names.ts";
import type { ApacheApplication } from "../../lib/kinds/apache-application/schema.ts";
import type { ApacheSettings } from "../../lib/kinds/apache-application/settings.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { queueOf } from "../../lib/kueue/labels.ts";
import type { NamespaceLookup } from "../namespaces.ts";
import { enforceQuota } from "../quota.ts";
import type { AdmissionStep, OperatorIdentity } from "../review.ts";
import { addFinalizer } from "./finalizer.ts";
import { lockQueueLabel } from "./queue-label.ts";

interface Settings extends ApacheSettings, OperatorIdentity {
  enableResourceQuotaEnforcement: boolean;
}

/** The steps of Apache's API beyond defaults and validation. */
export function apacheAdmission(kube: Kube, settings: Settings, lookUp: NamespaceLookup): AdmissionStep[] {
  const quota = enforceQuota<ApacheApplication>(kube, lookUp, {
    resource: APACHE_APPLICATIONS,
    // An edit restarts nothing, and a queued application waits for room.
    startsPods: ({ object, oldObject }) =>
      (!oldObject || oldObject.spec?.suspend === true) &&
      !object.spec?.suspend &&
      !object.metadata?.deletionTimestamp &&
      !(settings.kueue && queueOf(object.metadata)),
  });
  return [
    addFinalizer(settings),
    ...(settings.kueue ? [lockQueueLabel] : []),
    ...(settings.enableResourceQuotaEnforcement ? [quota] : []),
  ];
}
