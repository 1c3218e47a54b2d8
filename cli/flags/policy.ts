import { POLICY_RULES, type Policy, policyValue } from "../../lib/job/policy.ts";
import type { Flag } from "./flag.ts";

function policyFlag(key: keyof Policy, placeholder: string): Flag<number> {
  const { name, help, defaultText, expected, parse } = POLICY_RULES[key];
  return {
    usage: `--${name} <${placeholder}>`,
    help,
    defaultValue: policyValue(key, {}),
    shownDefault: defaultText,
    parse(text) {
      const value = parse(text);
      if (value === undefined) throw new Error(`Use ${expected}.`);
      return value;
    },
  };
}

/** An annotation of the same name outranks each, on a namespace or an application. */
export const policyFlags = {
  maxMemoryFactor: policyFlag("maxMemoryFactor", "factor"),
  disruptionRetries: policyFlag("disruptionRetries", "number"),
  maxRunTime: policyFlag("maxRunTime", "duration"),
  executorStartTimeout: policyFlag("executorStartTimeout", "duration"),
  sidecarTimeout: policyFlag("sidecarTimeout", "duration"),
  idleTimeout: policyFlag("idleTimeout", "duration"),
};
