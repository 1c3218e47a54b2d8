import { webUiStatus } from "../../lib/kinds/kubeflow-application/ui-status.ts";
import { warning } from "../../lib/kube/events.ts";
import { createOptional } from "../engine/decide/optional.ts";
import { engineStatusOf, type Plan } from "../engine/decide/plan.ts";
import type { PodSummary } from "../engine/decide/pod-summary.ts";
import { isPlan } from "../loop/plan.ts";
import type { KubeflowContext, KubeflowObserved } from "./context.ts";
import { stateOf, type Update } from "./status.ts";

/** Creates the Services and Ingresses of a driver that may run, and then gives their addresses for status. */
export function exposeWebUi(
  observed: KubeflowObserved,
  context: KubeflowContext,
  driver: PodSummary,
): Plan | Update | undefined {
  const { application } = observed;
  const firstTryAt = firstTryOf(observed, context, driver);
  const result = firstTryAt === undefined ? undefined : createOptional(observed, context, driver, firstTryAt);
  if (!result || isPlan(result)) return result;
  const { submission, objects, skipped, record } = result;
  return {
    fields: { driverInfo: { ...application.status?.driverInfo, ...webUiStatus(submission, objects) } },
    engine: record,
    events: skipped.length > 0 ? [warning("SparkUIUnavailable", skipped.join("; "))] : [],
  };
}

/**
 * Undefined while it is too early. An Ingress, a route or a load balancer can take minutes to work, so those are asked for
 * at once. A plain Service waits for the driver, which saves a status write and spends no address on a pending job.
 */
function firstTryOf(
  { application }: KubeflowObserved,
  { now }: KubeflowContext,
  driver: PodSummary,
): number | undefined {
  const { objects = [], since = "" } = engineStatusOf(application);
  const { sparkUIOptions, driverIngressOptions = [] } = application.spec;
  const isPlain =
    objects.every(({ kind, pendingFor }) => !pendingFor || kind === "Service") &&
    driverIngressOptions.length === 0 &&
    sparkUIOptions?.serviceType !== "LoadBalancer";
  if (!isPlain) return Date.parse(application.status?.lastSubmissionAttemptTime ?? "");
  if (driver.phase !== "Running") return undefined;
  return stateOf(application) === "SUBMITTED" ? now : Date.parse(since);
}
