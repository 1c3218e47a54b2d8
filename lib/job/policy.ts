import { parseDuration } from "../kube/duration.ts";
import type { StringMap } from "../kube/types.ts";

/** What a job may opt in to. Times are in milliseconds, and Infinity is never. */
export interface Policy {
  maxMemoryFactor: number;
  disruptionRetries: number;
  maxRunTime: number;
  executorStartTimeout: number;
  sidecarTimeout: number;
  idleTimeout: number;
}

interface PolicyRule {
  /** Of the flag and, after the prefix, of the annotation. */
  name: string;
  help: string;
  defaultText: string;
  expected: string;
  parse(text: string): number | undefined;
}

export const ANNOTATION_PREFIX = "sparkshard.io/";

/** Leaves room for a gateway's report of use to be late. */
export const MIN_IDLE_TIMEOUT_MS = 30_000;

const between = (min: number, max: number, pattern: RegExp) => (text: string) =>
  pattern.test(text) && Number(text) >= min && Number(text) <= max ? Number(text) : undefined;

const timeLimit = {
  expected: "a duration such as 90s, 30m or 12h, or never",
  parse: (text: string) => {
    if (text === "never") return Infinity;
    const ms = parseDuration(text);
    return ms && ms <= Number.MAX_SAFE_INTEGER ? ms : undefined;
  },
};

export const POLICY_RULES: Record<keyof Policy, PolicyRule> = {
  maxMemoryFactor: {
    name: "max-memory-factor",
    help: "a retry after running out of memory raises the part that ran out, up to this many times what was asked",
    defaultText: "1",
    expected: "a number from 1 to 16, such as 2.5",
    parse: between(1, 16, /^\d+(\.\d+)?$/),
  },
  disruptionRetries: {
    name: "disruption-retries",
    help: "how many disrupted attempts start again without using the restart policy",
    defaultText: "0",
    expected: "a whole number from 0 to 100",
    parse: between(0, 100, /^\d+$/),
  },
  maxRunTime: {
    name: "max-run-time",
    help: "fail an attempt this long after its submission",
    defaultText: "never",
    ...timeLimit,
  },
  executorStartTimeout: {
    name: "executor-start-timeout",
    help: "fail an attempt whose executors have not started for this long",
    defaultText: "never",
    ...timeLimit,
  },
  sidecarTimeout: {
    name: "sidecar-timeout",
    help: "how long sidecars may outlive Spark, and never less than the pod's grace period",
    defaultText: "10m",
    ...timeLimit,
  },
  idleTimeout: {
    name: "idle-timeout",
    help: "put a Spark Connect server to sleep once it has been unused for this long",
    defaultText: "never",
    expected: "a duration of at least 30s, such as 30m or 12h, or never",
    parse(text) {
      const ms = timeLimit.parse(text) ?? 0;
      return ms >= MIN_IDLE_TIMEOUT_MS ? ms : undefined;
    },
  },
};

export const POLICY_ANNOTATIONS = Object.values(POLICY_RULES).map(({ name }) => ANNOTATION_PREFIX + name);

/** The first layer of annotations with a valid value decides, and the flag after them. */
export function policyValue(key: keyof Policy, flags: Partial<Policy>, ...layers: (StringMap | undefined)[]): number {
  const { name, parse, defaultText } = POLICY_RULES[key];
  const values = layers.map((annotations) => parse(annotations?.[ANNOTATION_PREFIX + name]?.trim() ?? ""));
  return values.find((value) => value !== undefined) ?? flags[key] ?? parse(defaultText) ?? 0;
}
