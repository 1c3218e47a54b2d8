import { createHash } from "node:crypto";
import { SCHEDULED_TIME_ANNOTATION, START_MEMORY_ANNOTATION } from "../../job/names.ts";
import { POLICY_ANNOTATIONS } from "../../job/policy.ts";
import { timestamp } from "../../kube/time.ts";
import type { Manifest, Stored } from "../../kube/types.ts";
import { SCHEDULED_APP_NAME_LABEL } from "../../sharding/names.ts";
import { SPARK_APPLICATIONS } from "../kubeflow-application/names.ts";
import type { SparkApplication, SparkApplicationSpec } from "../kubeflow-application/schema.ts";
import { SCHEDULE_GATE_ANNOTATION, SCHEDULED_SPARK_APPLICATIONS, TRIGGERED_BY_ANNOTATION } from "./names.ts";
import type { ScheduledSparkApplication } from "./schema.ts";
import type { Trigger } from "./trigger.ts";

export const PRECISIONS = ["nanos", "micros", "millis", "seconds", "minutes"] as const;
export type Precision = (typeof PRECISIONS)[number];

const POD_NAME_KEY = "spark.kubernetes.driver.pod.name";
const MAX_NAME_LENGTH = 63;
const ZEROS: Record<Precision, number> = { nanos: 9, micros: 6, millis: 3, seconds: 0, minutes: 0 };

const shortHash = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 8);

/** From the tick and not the clock, so that every process picks the same name for one tick. */
export function runName(scheduleName: string, tick: number, precision: Precision): string {
  const seconds = Math.floor(tick / 1000);
  const stamp =
    precision === "minutes" && seconds % 60 === 0 ? `${seconds / 60}` : `${seconds}${"0".repeat(ZEROS[precision])}`;
  return withSuffix(scheduleName, stamp);
}

function withSuffix(scheduleName: string, stamp: string): string {
  const room = MAX_NAME_LENGTH - stamp.length - 1;
  if (scheduleName.length <= room) return `${scheduleName}-${stamp}`;
  const hash = shortHash(scheduleName);
  return `${scheduleName.slice(0, room - hash.length)}${hash}-${stamp}`;
}

/** The run for one tick or trigger, gated until its uid is in the schedule's status. */
export function gatedRun(
  { metadata, spec, status }: Stored<ScheduledSparkApplication>,
  tick: number,
  precision: Precision,
  trigger?: Trigger,
): Manifest<SparkApplication> {
  const { name, namespace, uid, labels, generation } = metadata;
  const named = (base: string) =>
    trigger
      ? withSuffix(base, `manual-${shortHash(`${uid}/${trigger.serial}/${trigger.value}`)}`)
      : runName(base, tick, precision);
  const { apiVersion, kind } = SCHEDULED_SPARK_APPLICATIONS;
  const policy = Object.entries(metadata.annotations ?? {}).filter(([key]) => POLICY_ANNOTATIONS.includes(key));
  const raisedMemory = status?.sparkshard?.raisedMemory;
  return {
    apiVersion: SPARK_APPLICATIONS.apiVersion,
    kind: SPARK_APPLICATIONS.kind,
    metadata: {
      namespace,
      name: named(name),
      labels: { ...labels, [SCHEDULED_APP_NAME_LABEL]: name },
      annotations: {
        ...Object.fromEntries(policy),
        ...(raisedMemory && { [START_MEMORY_ANNOTATION]: JSON.stringify(raisedMemory) }),
        ...(trigger && { [TRIGGERED_BY_ANNOTATION]: `${trigger.serial}/${trigger.value}` }),
        [SCHEDULED_TIME_ANNOTATION]: timestamp(tick),
        [SCHEDULE_GATE_ANNOTATION]: `${generation}/${tick}`,
      },
      // Not the controller: Kueue would take the schedule for the job that it queues.
      ownerReferences: [{ apiVersion, kind, name, uid, blockOwnerDeletion: true }],
    },
    spec: withOwnDriverName(spec.template, named),
  };
}

/** A finished run keeps its driver pod, so a name that the template fixes would fail every later run. */
function withOwnDriverName(template: SparkApplicationSpec, named: (base: string) => string): SparkApplicationSpec {
  const fixed = fixedDriverName(template);
  return fixed ? { ...template, driver: { ...template.driver, podName: named(fixed.name) } } : template;
}

export function fixedDriverName({ driver, sparkConf }: SparkApplicationSpec) {
  if (driver?.podName) return { name: driver.podName, field: "spec.template.driver.podName" };
  const name = sparkConf?.[POD_NAME_KEY];
  return name ? { name, field: `spec.template.sparkConf[${POD_NAME_KEY}]` } : undefined;
}
