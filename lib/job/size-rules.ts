import { isObject } from "../kube/json.ts";
import type { ConfigMap, Manifest, Pod, PodTemplateSpec, StringMap } from "../kube/types.ts";
import { measure } from "../schema/limits.ts";
import type { Report } from "../schema/report.ts";
import { annotationBytes, inKib, MAX_ANNOTATION_BYTES, MAX_OBJECT_BYTES } from "../schema/stored-size.ts";
import { SHARD_LABEL } from "../sharding/names.ts";
import { writeProperties } from "../spark/properties.ts";
import { MIB } from "../spark/units.ts";
import type { Attempt, Submission } from "./application.ts";
import {
  APPLICATION_UID_LABEL,
  ATTEMPT_LABEL,
  GENERATION_ANNOTATION,
  MADE_FOR_ANNOTATION,
  OBJECTS_ANNOTATION,
} from "./names.ts";
import { TRIAL_ATTEMPT } from "./trial.ts";

/** Escapes and Spark's placeholders cannot grow less text than this to any limit. */
const SMALL_JSON_LENGTH = 16 * 1024;
/** Linux starts no process with a longer argument or variable. */
const MAX_ARGUMENT_BYTES = 128 * 1024;
const UID = TRIAL_ATTEMPT.id;

/** Has the labels of a real attempt, so that what is built from it has its real size. */
export const FULL_SIZE_ATTEMPT: Attempt = {
  ...TRIAL_ATTEMPT,
  startedAt: 10 ** 12,
  podLabels: { [SHARD_LABEL]: "100", [APPLICATION_UID_LABEL]: UID, [ATTEMPT_LABEL]: "1" },
};

const settingsLengths = new WeakMap<object, number>();

/** Spares the usual application a trial build. The settings count, as they add conf and templates. */
export function isSmall(application: object, settings: object): boolean {
  const taken = settingsLengths.get(settings) ?? JSON.stringify(settings).length;
  settingsLengths.set(settings, taken);
  const room = SMALL_JSON_LENGTH - taken;
  return measure(application).mostBytes < room || JSON.stringify(application).length < room;
}

/**
 * Refuses a conf that many small values take past the limit, at the field that gave most of them. False if it did.
 * One huge value is left to Spark's rules, which name it.
 */
export function checkConfSize(report: Report, conf: StringMap, fieldOf: (key: string) => string): boolean {
  const bytes = Buffer.byteLength(writeProperties(new Map(Object.entries(conf)), ""));
  const sizes = Object.entries(conf).map(([key, value]) => ({ key, size: key.length + value.length }));
  if (bytes <= MIB || sizes.some(({ size }) => size > MIB / 8)) return true;
  const byField = new Map<string, number>();
  for (const { key, size } of sizes) byField.set(fieldOf(key), (byField.get(fieldOf(key)) ?? 0) + size);
  const [field] = [...byField].reduce((most, other) => (other[1] > most[1] ? other : most));
  report.refuse(field, `takes Spark's conf to ${inKib(bytes)}, past the 1 MiB that a ConfigMap holds; list fewer`);
  return false;
}

/** Spark gives an executor its template's annotations and those of the conf. */
export function executorAnnotationExcess(template: PodTemplateSpec | undefined, conf: StringMap): string | undefined {
  const prefix = "spark.kubernetes.executor.annotation.";
  const annotations = { ...template?.metadata?.annotations };
  for (const [key, value] of Object.entries(conf)) {
    if (key.startsWith(prefix)) annotations[key.slice(prefix.length)] = value;
  }
  return annotationExcess("each executor", annotations);
}

/** Counts what an attempt writes as the API server does. `fieldOf` gives the field that an object comes from. */
export function checkSubmissionSize(report: Report, submission: Submission, fieldOf: (object: Manifest) => string) {
  const { driver, driverOwned, applicationOwned, optional } = submission;
  const listed = [...applicationOwned, ...optional].map((one) => `${one.apiVersion} ${one.kind} ${one.metadata.name}`);
  const onDriver = { [GENERATION_ANNOTATION]: "1", [OBJECTS_ANNOTATION]: listed.join() };
  const onOthers = { [MADE_FOR_ANNOTATION]: `${UID}/1/${UID}` };
  for (const object of [driver, ...driverOwned, ...applicationOwned, ...optional]) {
    const excess = excessOf(object, object === driver ? onDriver : onOthers);
    if (excess && optional.includes(object)) report.warn(fieldOf(object), `${excess} (the job runs without it)`);
    else if (excess) report.refuse(fieldOf(object), excess);
  }
  if (hasHugeArgument(driver)) {
    const message = "gives the driver an argument or a variable of 128 KiB or more, with which Linux starts no process";
    report.warn(fieldOf(driver), `${message}; pass it in a file`);
  }
}

function excessOf(object: Manifest, addedAnnotations: StringMap): string | undefined {
  const what = `the ${object.kind} ${object.metadata.name}`;
  const data = object.kind === "ConfigMap" ? textBytes((object as ConfigMap).data) : 0;
  if (data > MIB) return `gives ${what} ${inKib(data)}, past the 1 MiB that it holds; move data to a volume`;
  const bytes = textBytes(object);
  if (bytes > MAX_OBJECT_BYTES) {
    return `makes ${what} ${inKib(bytes)}, and at most ${inKib(MAX_OBJECT_BYTES)} can be stored; move data to a volume`;
  }
  return annotationExcess(what, { ...object.metadata.annotations, ...addedAnnotations });
}

function annotationExcess(what: string, annotations: StringMap): string | undefined {
  const bytes = annotationBytes(annotations);
  if (bytes <= MAX_ANNOTATION_BYTES) return undefined;
  const [largest] = Object.entries(annotations).reduce((most, other) =>
    other[1].length > most[1].length ? other : most,
  );
  const total = `gives ${what} ${inKib(bytes)} of annotations, past Kubernetes' 256 KiB`;
  return `${total}; the largest is ${largest}. Move the data to a ConfigMap`;
}

/** Built-in kinds are stored as protobuf, which has no escapes and no names of fields. */
function textBytes(value: unknown): number {
  if (typeof value === "string") return Buffer.byteLength(value);
  if (!isObject(value) && !Array.isArray(value)) return 0;
  return Object.values(value).reduce<number>((sum, child) => sum + textBytes(child), 0);
}

function hasHugeArgument({ spec }: Pod): boolean {
  return [...(spec?.containers ?? []), ...(spec?.initContainers ?? [])]
    .flatMap(({ args = [], env = [] }) => [...args, ...env.map(({ name, value = "" }) => `${name}=${value}`)])
    .some((text) => Buffer.byteLength(text) >= MAX_ARGUMENT_BYTES);
}
