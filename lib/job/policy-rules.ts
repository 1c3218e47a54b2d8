import { isObject } from "../kube/json.ts";
import { childField } from "../schema/field-path.ts";
import type { Verdict } from "../schema/problem.ts";
import { Report } from "../schema/report.ts";
import type { Syntax } from "../spark/kube-syntax.ts";
import { RERUN_ANNOTATION, SCHEDULED_TIME_ANNOTATION, TRIGGER_ANNOTATION } from "./names.ts";
import { ANNOTATION_PREFIX, POLICY_RULES } from "./policy.ts";
import { NAMESPACE_ANNOTATIONS } from "./policy-namespace.ts";
import { MAX_REQUEST_LENGTH } from "./requests.ts";
import { parseTime, parseTrigger, TIME_EXPECTED } from "./scheduled-time.ts";

/** The operator writes these itself. */
const OWN_NAMES = ["awaits-schedule", "connect-tokens", "node-groups", "start-memory", "triggered-by", "wake"];

const isShort = (text: string) => text.length <= MAX_REQUEST_LENGTH;
const SHORT = `at most ${MAX_REQUEST_LENGTH} characters`;

const REQUEST_RULES: Record<string, Syntax> = {
  [RERUN_ANNOTATION]: { accepts: isShort, expected: SHORT },
  [TRIGGER_ANNOTATION]: {
    accepts: (text) => isShort(text) && parseTrigger(text) !== undefined,
    expected: `${SHORT}, and what follows an @ must be ${TIME_EXPECTED}`,
  },
  [SCHEDULED_TIME_ANNOTATION]: { accepts: (text) => parseTime(text) !== undefined, expected: TIME_EXPECTED },
};

/** Refuses a bad value of a policy annotation, and warns of a key that has our prefix and no meaning. */
export function checkPolicy(annotations: unknown): Verdict {
  const report = new Report();
  const rules = Object.values(POLICY_RULES);
  for (const [key, value] of Object.entries(isObject(annotations) ? annotations : {})) {
    if (!key.startsWith(ANNOTATION_PREFIX) || OWN_NAMES.includes(key.slice(ANNOTATION_PREFIX.length))) continue;
    const field = childField("metadata.annotations", key);
    const rule = rules.find(({ name }) => ANNOTATION_PREFIX + name === key);
    const request = REQUEST_RULES[key];
    if (request) report.expect(field, String(value), request);
    else if (NAMESPACE_ANNOTATIONS.includes(key)) report.warn(field, "has no effect here; set it on the namespace");
    else if (!rule)
      report.warn(field, `has no effect; the policy annotations are ${rules.map(({ name }) => name).join(", ")}`);
    else if (rule.parse(String(value).trim()) === undefined) report.refuse(field, `must be ${rule.expected}`);
  }
  return report;
}
