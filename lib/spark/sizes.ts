import type { StringMap } from "../kube/types.ts";
import { SparkConf } from "./conf.ts";
import type { Role, SparkJob } from "./job.ts";
import { DNS_SUBDOMAIN, LABEL_KEY } from "./kube-syntax.ts";
import { jobLanguage, type Language } from "./language.ts";
import { parseQuantity } from "./units.ts";

export { MIB, parseJvmBytes, parseJvmMiB, parseQuantity } from "./units.ts";

/** What Spark asks for its own container. Sidecars and a template's other resources come on top. */
export interface PodSize {
  /** Kubernetes quantities. */
  cpuRequest: string;
  cpuLimit?: string;
  /** Request and limit: heap and overhead, and for executors off-heap and PySpark memory. */
  memoryMiB: number;
  /** Limits by extended resource name, such as `nvidia.com/gpu`. */
  customResources: StringMap;
}

type SizedJob = Pick<SparkJob, "conf" | "sparkVersion" | "mainResource">;

const DEFAULT_HEAP_MIB = 1024;
const MIN_OVERHEAD_MIB = 384;
const DEFAULT_EXECUTORS = 2;

/** A value that `checkJob` refuses counts as unset. */
export function podSize(job: SizedJob, role: Role): PodSize {
  return readPodSize(new SparkConf(job), jobLanguage(job), role);
}

/** A size as the `resources` of a container. */
export function sizeAsResources(size: PodSize): { requests: StringMap; limits: StringMap } {
  const memory = `${size.memoryMiB}Mi`;
  return {
    requests: { cpu: size.cpuRequest, memory },
    limits: { ...(size.cpuLimit !== undefined && { cpu: size.cpuLimit }), memory, ...size.customResources },
  };
}

/** How many executors the driver asks for when it starts. */
export function initialExecutors(job: SizedJob): number {
  return readInitialExecutors(new SparkConf(job));
}

/** Undefined unless allocation is dynamic. */
export function minExecutors(job: SizedJob): number | undefined {
  const conf = new SparkConf(job);
  if (runsWithoutExecutors(conf) || !conf.boolean("spark.dynamicAllocation.enabled")) return undefined;
  return conf.integer("spark.dynamicAllocation.minExecutors", 0) ?? 0;
}

/** Undefined unless allocation is dynamic and has a maximum. */
export function maxExecutors(job: SizedJob): number | undefined {
  const max = new SparkConf(job).integer("spark.dynamicAllocation.maxExecutors", 1);
  // Spark's own default is the largest Int.
  return minExecutors(job) === undefined || max === 2 ** 31 - 1 ? undefined : max;
}

export function readInitialExecutors(conf: SparkConf): number {
  if (runsWithoutExecutors(conf)) return 0;
  if (!conf.boolean("spark.dynamicAllocation.enabled")) {
    return conf.integer("spark.executor.instances", 1) ?? DEFAULT_EXECUTORS;
  }
  return Math.max(
    conf.integer("spark.dynamicAllocation.minExecutors", 0) ?? 0,
    conf.integer("spark.dynamicAllocation.initialExecutors", 0) ?? 0,
    conf.integer("spark.executor.instances", 0) ?? 0,
  );
}

/** A local master runs the tasks in the driver's own JVM. */
export function runsWithoutExecutors(conf: SparkConf): boolean {
  return ["spark.master", "spark.kubernetes.driver.master"].some((key) => /^local(\[|$)/.test(conf.text(key) ?? ""));
}

export function readPodSize(conf: SparkConf, language: Language, role: Role): PodSize {
  const cores = conf.integer(`spark.${role}.cores`, 1) ?? 1;
  const cpuRequest = conf.quantity(`spark.kubernetes.${role}.request.cores`, "500m or 2") ?? String(cores);
  const limitKey = `spark.kubernetes.${role}.limit.cores`;
  const cpuLimit = conf.quantity(limitKey, "500m or 2");
  if (cpuLimit !== undefined && exceeds(cpuRequest, cpuLimit)) {
    conf.refuse(limitKey, `is below the CPU request of ${cpuRequest}; raise the limit or lower the request`);
  }
  return {
    cpuRequest,
    ...(cpuLimit !== undefined && { cpuLimit }),
    memoryMiB: memoryMiB(conf, language, role),
    customResources: customResources(conf, role),
  };
}

export function exceeds(quantity: string | number, limit: string | number): boolean {
  return (parseQuantity(quantity) ?? 0) > (parseQuantity(limit) ?? Number.POSITIVE_INFINITY);
}

/** The factor for a role without one of its own. The driver hands it on to its executors. */
export function defaultOverheadFactor(conf: SparkConf, language: Language): number {
  const factor = conf.factor("spark.kubernetes.memoryOverheadFactor", { zeroAllowed: true });
  return factor ?? (language === "java" ? 0.1 : 0.4);
}

/** The two parts of a pod's memory that the JVM can run out of. */
export function memoryParts(job: SizedJob, role: Role): { heap: number; overhead: number } {
  return readMemoryParts(new SparkConf(job), jobLanguage(job), role);
}

function readMemoryParts(conf: SparkConf, language: Language, role: Role) {
  const heap = conf.mebibytes(`spark.${role}.memory`) ?? DEFAULT_HEAP_MIB;
  if (heap === 0) conf.refuse(`spark.${role}.memory`, "must be at least 1m; Spark needs about 512m to start");
  const ownFactor = conf.factor(`spark.${role}.memoryOverheadFactor`, { zeroAllowed: false });
  const factor = (conf.readsRoleKeys(role) ? ownFactor : undefined) ?? defaultOverheadFactor(conf, language);
  const minimum =
    (conf.since("4.0") ? conf.mebibytes(`spark.${role}.minMemoryOverhead`) : undefined) ?? MIN_OVERHEAD_MIB;
  const overhead =
    conf.mebibytes(conf.firstSet(`spark.${role}.memoryOverhead`, `spark.yarn.${role}.memoryOverhead`)) ??
    Math.max(Math.min(Math.trunc(factor * heap), 2 ** 31 - 1), minimum);
  return { heap, overhead };
}

function memoryMiB(conf: SparkConf, language: Language, role: Role): number {
  const { heap, overhead } = readMemoryParts(conf, language, role);
  if (role === "driver") return heap + overhead;
  const pyspark = conf.mebibytes("spark.executor.pyspark.memory") ?? 0;
  return heap + overhead + offHeapMiB(conf) + (language === "python" ? pyspark : 0);
}

function offHeapMiB(conf: SparkConf): number {
  if (!conf.boolean("spark.memory.offHeap.enabled")) return 0;
  const key = "spark.memory.offHeap.size";
  const size = conf.has(key) ? conf.mebibytes(key, 1) : 0;
  if (size === 0) conf.refuse(key, "must be at least 1m when spark.memory.offHeap.enabled is true");
  return size ?? 0;
}

function customResources(conf: SparkConf, role: Role): StringMap {
  const prefix = `spark.${role}.resource.`;
  const settings = conf.withPrefix(prefix);
  if (settings.length === 0) return {};
  const firstKeys = new Map(settings.map(({ key, name }) => [name.split(".")[0], key]));
  const limits: [string, string][] = [];
  for (const [name, key] of firstKeys) {
    const [amountKey, vendorKey] = [`${prefix}${name}.amount`, `${prefix}${name}.vendor`];
    if (!conf.has(amountKey)) conf.refuse(key, `needs ${amountKey} as well`);
    const amount = conf.integer(amountKey, 0);
    if (!amount) continue;
    if (!conf.has(vendorKey)) conf.refuse(amountKey, `needs ${vendorKey} as well, such as nvidia.com`);
    const vendor = conf.name(vendorKey, DNS_SUBDOMAIN);
    if (vendor === undefined) continue;
    conf.expect(amountKey, "the resource's name", `${vendor}/${name}`, LABEL_KEY);
    limits.push([`${vendor}/${name}`, String(amount)]);
  }
  return Object.fromEntries(limits);
}
