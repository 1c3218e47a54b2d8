import { disruptionConditionOf, endedBeforeDisruption } from "../../../lib/diagnosis/pod.ts";
import type { ContainerStatus } from "../../../lib/kube/types.ts";
import type { PodSummary } from "./pod-summary.ts";

/**
 * Why Spark was stopped from outside, if it was. Its exit code then says nothing of the job, which may handle SIGTERM
 * and exit with 0.
 */
export function interruptionOf(
  driver: PodSummary,
  spark: ContainerStatus | undefined,
): { reason: string; message: string } | undefined {
  const { status = {} } = driver;
  const { reason, message = "" } = status;
  const ended = spark?.state?.terminated;
  const finishedAt = Date.parse(ended?.finishedAt ?? "");
  if (endedBeforeDisruption(status, finishedAt)) return undefined;
  const disruption = disruptionConditionOf(status);
  if (reason && (disruption || reason === "Evicted")) return { reason, message };

  // The condition can also be set on a pod that lives on, so it counts only with a deletion.
  if (
    !ended ||
    driver.deletionRequestedAt === undefined ||
    !(disruption || wasDeletedFirst(driver, finishedAt, ended.exitCode))
  )
    return undefined;
  return disruption?.reason
    ? { reason: disruption.reason, message: disruption.message ?? "" }
    : { reason: "DriverDeleted", message: "the pod was deleted while Spark was running" };
}

const SIGTERM_EXIT = 143;

/** A kubelet deletes a stopped pod once more, with no grace period, and that can hide when the first deletion came. */
export function wasDeletedFirst({ deletionRequestedAt, forced }: PodSummary, endedAt: number, exitCode = 0): boolean {
  if (deletionRequestedAt === undefined) return false;
  if (exitCode === SIGTERM_EXIT) return true;
  // Times have whole seconds. A pod that had already ended is deleted with no grace period.
  return endedAt > deletionRequestedAt || (endedAt === deletionRequestedAt && (!forced || exitCode !== 0));
}
