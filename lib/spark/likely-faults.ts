import type { JobProblem, SparkJob } from "./job.ts";
import { intendedKey } from "./misspelt-keys.ts";
import { riskySettings } from "./risks.ts";
import { MIB, parseJvmMiB } from "./units.ts";

/** Spark's memory manager wants one and a half times the 300 MiB that it reserves. */
const MIN_HEAP_MIB = 450;

/** Settings that `spark-submit` accepts, and that all but certainly are not what their author meant. */
export function likelyFaults(job: SparkJob): JobProblem[] {
  const { conf } = job;
  const keys = Object.keys(conf);
  const faults = riskySettings(job, keys);
  const lowersMinimum = "spark.testing" in conf || "spark.testing.reservedMemory" in conf;
  for (const key of lowersMinimum ? [] : ["spark.driver.memory", "spark.executor.memory"]) {
    const heap = parseJvmMiB(conf[key] ?? "", MIB);
    if (heap && heap < MIN_HEAP_MIB) {
      const message = `is below the ${MIN_HEAP_MIB}m without which Spark does not start; use 512m or more`;
      faults.push({ subject: { conf: key }, message });
    }
  }
  for (const key of keys) {
    const intended = intendedKey(key);
    if (intended) faults.push({ subject: { conf: key }, message: `is no key of Spark's; did you mean "${intended}"?` });
  }
  return faults;
}
