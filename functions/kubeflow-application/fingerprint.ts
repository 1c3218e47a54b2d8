import type { EngineStatus } from "../../lib/job/engine-status.ts";
import type { SparkApplicationSpec } from "../../lib/kinds/kubeflow-application/schema.ts";
import type { StringMap } from "../../lib/kube/types.ts";
import { hashSpec } from "../engine/decide/spec-hash.ts";

/** One reconcile makes many decisions about the same spec. */
const fingerprints = new WeakMap<SparkApplicationSpec, string>();

/** Equal for two specs exactly when changing one into the other should leave a running job alone. */
export function fingerprintOf(spec: SparkApplicationSpec): string {
  const { suspend, timeToLiveSeconds, startDeadlineSeconds, ...invalidating } = spec;
  const fingerprint = fingerprints.get(spec) ?? hashSpec(withoutDefaults(invalidating));
  fingerprints.set(spec, fingerprint);
  return fingerprint;
}

/** What status keeps of the spec that an attempt was built from. */
export function specRecord(spec: SparkApplicationSpec): Pick<EngineStatus, "fingerprint" | "statedDefaults"> {
  return { fingerprint: fingerprintOf(spec), statedDefaults: statedDefaults(spec).join(" ") };
}

/**
 * Stating Spark's own default is an edit only where the operator has another default. That is kept apart from the
 * fingerprint, so that a change of the operator's defaults restarts nothing.
 */
export function isEdited(spec: SparkApplicationSpec, record: EngineStatus, defaultConf: StringMap = {}): boolean {
  if (fingerprintOf(spec) !== record.fingerprint) return true;
  const [before, now] = [record.statedDefaults?.split(" "), statedDefaults(spec)];
  return before !== undefined && Object.keys(defaultConf).some((key) => before.includes(key) !== now.includes(key));
}

function statedDefaults({ driver, executor, dynamicAllocation }: SparkApplicationSpec): string[] {
  const isStated = {
    "spark.driver.cores": driver?.cores === 1,
    "spark.driver.memory": driver?.memory === "1g",
    "spark.executor.cores": executor?.cores === 1,
    "spark.executor.memory": executor?.memory === "1g",
    "spark.executor.instances": executor?.instances === 1,
    "spark.dynamicAllocation.shuffleTracking.enabled": dynamicAllocation?.shuffleTrackingEnabled === true,
  };
  return Object.entries(isStated).flatMap(([key, stated]) => (stated ? [key] : []));
}

/** A manifest that is applied again drops what our admission, or Kubeflow's, once stored. That is no edit. */
function withoutDefaults(spec: SparkApplicationSpec): object {
  const unless = <T>(value: T, fallback: T, confKey = "") =>
    value === fallback && spec.sparkConf?.[confKey] === undefined ? undefined : value;
  const sizes = (role: "driver" | "executor") => ({
    ...spec[role],
    cores: unless(spec[role]?.cores, 1, `spark.${role}.cores`),
    memory: unless(spec[role]?.memory, "1g", `spark.${role}.memory`),
  });
  const { restartPolicy, dynamicAllocation } = spec;
  return {
    ...spec,
    mode: unless(spec.mode, "cluster"),
    driver: sizes("driver"),
    executor: { ...sizes("executor"), instances: unless(spec.executor?.instances, 1, "spark.executor.instances") },
    restartPolicy: {
      ...restartPolicy,
      type: unless(restartPolicy?.type, "Never"),
      onFailureRetryInterval: unless(restartPolicy?.onFailureRetryInterval, 5),
      onSubmissionFailureRetryInterval: unless(restartPolicy?.onSubmissionFailureRetryInterval, 5),
    },
    dynamicAllocation: {
      ...dynamicAllocation,
      shuffleTrackingEnabled: unless(dynamicAllocation?.shuffleTrackingEnabled, true),
    },
  };
}
