import type { NetworkPolicy, SparkJob } from "../spark/job.ts";

const ANNOTATION = "prometheus.io/port";
const EXPORTER_AGENT = /prometheus[\w.-]{0,64}\.jar=(?:[\w.-]{1,253}:)?(\d{1,5}):/g;

/** Spark's policy, if the job has one, with the executors' metrics ports left open to scrapers. */
export function executorPolicies(policy: NetworkPolicy | undefined, job: SparkJob): NetworkPolicy[] {
  if (!policy) return [];
  const ports = metricsPorts(job).map((port) => ({ protocol: "TCP", port }));
  // A rule with no ports would open every port.
  if (ports.length === 0) return [policy];
  return [{ ...policy, spec: { ...policy.spec, ingress: [...policy.spec.ingress, { ports }] } }];
}

/** The ports that scrapers find by annotation or by name, and that of a JMX exporter. */
export function metricsPorts({ conf, templates: { executor } }: Pick<SparkJob, "conf" | "templates">): number[] {
  const annotated =
    conf[`spark.kubernetes.executor.annotation.${ANNOTATION}`] ?? executor?.metadata?.annotations?.[ANNOTATION];
  const named = [...(executor?.spec?.containers ?? []), ...(executor?.spec?.initContainers ?? [])]
    .flatMap(({ ports = [] }) => ports)
    .filter(({ name = "" }) => /metrics|exporter|prometheus/.test(name))
    .map(({ containerPort }) => containerPort);
  const agents = [...(conf["spark.executor.extraJavaOptions"] ?? "").matchAll(EXPORTER_AGENT)].map(([, port]) => port);
  const ports = new Set([annotated, ...named, ...agents].map(Number));
  return [...ports].filter((port) => Number.isInteger(port) && port >= 1 && port <= 65535);
}
