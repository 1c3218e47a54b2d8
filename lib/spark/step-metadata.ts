import type { StringMap } from "../kube/types.ts";
import type { Setting, SparkConf } from "./conf.ts";
import { type Context, merged, type Step, slug } from "./draft.ts";
import type { Role } from "./job.ts";
import { ANNOTATION_KEY, LABEL_KEY, LABEL_VALUE } from "./kube-syntax.ts";

const MAX_ANNOTATION_BYTES = 256 * 1024;
const EXECUTOR_ONLY_LABELS = ["spark-exec-id", "spark-exec-resourceprofile-id"];

export function asLabels(conf: SparkConf, settings: Setting[]): StringMap {
  for (const { key, name, value } of settings) {
    conf.expect(key, "the label's name", name, LABEL_KEY);
    conf.expect(key, "the label's value", value, LABEL_VALUE);
  }
  return byName(settings);
}

export function asAnnotations(conf: SparkConf, settings: Setting[]): StringMap {
  let room = MAX_ANNOTATION_BYTES;
  for (const { key, name, value } of settings) {
    conf.expect(key, "the annotation's name", name, ANNOTATION_KEY);
    const bytes = Buffer.byteLength(name + value);
    if (room >= 0 && bytes > room) conf.refuse(key, "takes the annotations past 256 KiB; move the data to a ConfigMap");
    room -= bytes;
  }
  return byName(settings);
}

function byName(settings: Setting[]): StringMap {
  let map: StringMap = {};
  for (const { name, value } of settings) {
    // Assigning to `__proto__` would drop it.
    if (name === "__proto__") map = { ...map, [name]: value };
    else map[name] = value;
  }
  return map;
}

function withIds(settings: Setting[], { identity }: Context, role: Role): Setting[] {
  const executorId = role === "driver" ? "" : "1";
  const filled = (text: string) =>
    text.replaceAll("{{APP_ID}}", () => identity.applicationId).replaceAll("{{EXECUTOR_ID}}", executorId);
  return settings.map((setting) =>
    setting.value.includes("{{") ? { ...setting, value: filled(setting.value) } : setting,
  );
}

/** The labels that come from conf and from Spark itself. The driver's Service selects on all of them. */
export function sparkLabels(context: Context, role: Role): StringMap {
  const { conf } = context;
  const preset = {
    "spark-version": context.version,
    "spark-app-selector": context.identity.applicationId,
    "spark-app-name": slug(context.appName).slice(0, 63).replace(/^-|-$/g, ""),
    "spark-role": role,
  };
  const settings = conf.withPrefix(`spark.kubernetes.${role}.label.`);
  for (const { key, name } of settings) {
    if (Object.hasOwn(preset, name) || (role === "executor" && EXECUTOR_ONLY_LABELS.includes(name))) {
      conf.refuse(key, `Spark sets the label ${name} itself; remove it or use another name`);
    }
  }
  return Object.assign(asLabels(conf, conf.since("4.0") ? withIds(settings, context, role) : settings), preset);
}

/** Labels, annotations and node selectors, which both roles get in the same way. */
export const metadataStep: Step = ({ role, metadata, spec }, context) => {
  const { conf } = context;
  metadata.labels = { ...metadata.labels, ...sparkLabels(context, role) };
  const annotationSettings = withIds(conf.withPrefix(`spark.kubernetes.${role}.annotation.`), context, role);
  const annotations = merged(metadata.annotations, asAnnotations(conf, annotationSettings));
  if (annotations) metadata.annotations = annotations;
  const nodeSelector = merged(
    spec.nodeSelector,
    asLabels(conf, conf.withPrefix("spark.kubernetes.node.selector.")),
    conf.readsRoleKeys(role) ? asLabels(conf, conf.withPrefix(`spark.kubernetes.${role}.node.selector.`)) : undefined,
  );
  if (nodeSelector) spec.nodeSelector = nodeSelector;
};
