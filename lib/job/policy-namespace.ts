import { isObject } from "../kube/json.ts";
import type { StringMap } from "../kube/types.ts";
import { DNS_SUBDOMAIN } from "../spark/kube-syntax.ts";
import { ANNOTATION_PREFIX } from "./policy.ts";

export const QUEUE_ANNOTATION = `${ANNOTATION_PREFIX}queue`;
export const MAX_RUNNING_ANNOTATION = `${ANNOTATION_PREFIX}max-running`;
export const DEFAULT_SPARK_CONF_ANNOTATION = `${ANNOTATION_PREFIX}default-spark-conf`;
export const DEFAULT_SERVICE_ACCOUNT_ANNOTATION = `${ANNOTATION_PREFIX}default-service-account`;

function parseConf(text: string): StringMap | undefined {
  try {
    const conf: unknown = JSON.parse(text);
    const isText = isObject(conf) && Object.values(conf).every((value) => typeof value === "string");
    return isText ? (conf as StringMap) : undefined;
  } catch {
    return undefined;
  }
}

const RULES = {
  queue: {
    key: QUEUE_ANNOTATION,
    expected: '"true" or "false"',
    parse: (text: string) => (text === "true" || text === "false" ? text === "true" : undefined),
  },
  maxRunning: {
    key: MAX_RUNNING_ANNOTATION,
    expected: "a whole number from 0 to 999999",
    parse: (text: string) => (/^\d{1,6}$/.test(text) ? Number(text) : undefined),
  },
  sparkConf: {
    key: DEFAULT_SPARK_CONF_ANNOTATION,
    expected: 'JSON such as {"spark.eventLog.enabled":"true"}, with every value in quotes',
    parse: parseConf,
  },
  serviceAccount: {
    key: DEFAULT_SERVICE_ACCOUNT_ANNOTATION,
    expected: DNS_SUBDOMAIN.expected,
    parse: (text: string) => (DNS_SUBDOMAIN.accepts(text) ? text : undefined),
  },
};

/** Policy that only a namespace can set. */
export const NAMESPACE_ANNOTATIONS = Object.values(RULES).map(({ key }) => key);

function read<T>({ key, parse }: { key: string; parse(text: string): T }, annotations: StringMap = {}): T | undefined {
  const text = annotations[key];
  return text === undefined ? undefined : parse(text.trim());
}

export interface QueuePolicy {
  maxRunning?: number;
}

/** Undefined for a namespace that has no queue. A cap alone asks for one. */
export function queuePolicyOf(annotations: StringMap | undefined): QueuePolicy | undefined {
  const maxRunning = read(RULES.maxRunning, annotations);
  return (read(RULES.queue, annotations) ?? maxRunning !== undefined) ? { maxRunning } : undefined;
}

export function namespaceDefaultsOf(annotations: StringMap | undefined) {
  return { sparkConf: read(RULES.sparkConf, annotations), serviceAccount: read(RULES.serviceAccount, annotations) };
}

/** One sentence for each value that is ignored. None quotes the value, as conf may hold secrets. */
export function namespacePolicyFaults(annotations: StringMap = {}): string[] {
  return Object.values(RULES)
    .filter((rule) => rule.key in annotations && read<unknown>(rule, annotations) === undefined)
    .map(({ key, expected }) => `the namespace's annotation ${key} is ignored: it must be ${expected}`);
}
