import { isObject } from "../kube/json.ts";
import { childField } from "../schema/field-path.ts";
import type { Verdict } from "../schema/problem.ts";
import { Report } from "../schema/report.ts";
import { ANNOTATION_PREFIX, POLICY_RULES } from "./policy.ts";
import { NAMESPACE_ANNOTATIONS } from "./policy-namespace.ts";

/** The operator writes these itself. */
const OWN_NAMES = ["awaits-schedule", "node-groups", "start-memory", "wake"];

/** Refuses a bad value of a policy annotation, and warns of a key that has our prefix and no meaning. */
export function checkPolicy(annotations: unknown): Verdict {
  const report = new Report();
  const rules = Object.values(POLICY_RULES);
  for (const [key, value] of Object.entries(isObject(annotations) ? annotations : {})) {
    if (!key.startsWith(ANNOTATION_PREFIX) || OWN_NAMES.includes(key.slice(ANNOTATION_PREFIX.length))) continue;
    const field = childField("metadata.annotations", key);
    const rule = rules.find(({ name }) => ANNOTATION_PREFIX + name === key);
    if (NAMESPACE_ANNOTATIONS.includes(key)) report.warn(field, "has no effect here; set it on the namespace");
    else if (!rule)
      report.warn(field, `has no effect; the policy annotations are ${rules.map(({ name }) => name).join(", ")}`);
    else if (rule.parse(String(value).trim()) === undefined) report.refuse(field, `must be ${rule.expected}`);
  }
  return report;
}
