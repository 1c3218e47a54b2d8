import { isDeepStrictEqual } from "node:util";
import { isObject } from "../kube/json.ts";
import type { Container, PodSpec, StringMap } from "../kube/types.ts";

/** Settings laid over a pod that Spark has built, or over the template that it will build on. */
export interface PodSettings {
  /** For the Spark container. */
  container: Pick<Container, "env" | "envFrom" | "volumeMounts" | "ports" | "securityContext" | "lifecycle"> & {
    limits?: StringMap;
  };
  /** `containers` are sidecars. */
  pod: Partial<
    Pick<
      PodSpec,
      | "containers"
      | "initContainers"
      | "volumes"
      | "tolerations"
      | "hostAliases"
      | "nodeSelector"
      | "affinity"
      | "dnsConfig"
      | "dnsPolicy"
      | "hostNetwork"
      | "securityContext"
      | "schedulerName"
      | "priorityClassName"
      | "shareProcessNamespace"
      | "terminationGracePeriodSeconds"
    >
  >;
}

/** The container of that name or, as Spark chooses, the first. */
export function sparkContainer(spec: PodSpec, ...names: string[]): Container {
  const container = spec.containers.find(({ name }) => names.includes(name)) ?? spec.containers[0];
  if (!container) throw new Error("the pod has no container");
  return container;
}

/** Changes `spec` and its `container` in place. Lists grow, maps merge, the rest is replaced; a repeat adds nothing. */
export function applyPodSettings(spec: PodSpec, container: Container, settings: PodSettings): void {
  const { env, envFrom, volumeMounts, ports, limits, ...containerFields } = settings.container;
  const { containers, initContainers, volumes, tolerations, hostAliases, nodeSelector, ...podFields } = settings.pod;

  if (env) container.env = appendEnv(container.env ?? [], env);
  if (envFrom) container.envFrom = upsert(container.envFrom, envFrom, content);
  if (volumeMounts) container.volumeMounts = upsert(container.volumeMounts, volumeMounts, (mount) => mount.mountPath);
  if (ports)
    container.ports = upsert(
      container.ports,
      ports,
      (p) => `${p.name || ""}:${p.containerPort}/${p.protocol || "TCP"}`,
    );
  if (limits) container.resources = { ...container.resources, limits: { ...container.resources?.limits, ...limits } };
  Object.assign(container, containerFields);

  if (containers) spec.containers = appendMissing(spec.containers, containers);
  if (initContainers) spec.initContainers = appendMissing(spec.initContainers ?? [], initContainers);
  if (volumes) spec.volumes = upsert(spec.volumes, volumes, (volume) => volume.name);
  if (tolerations) spec.tolerations = upsert(spec.tolerations, tolerations, content);
  if (hostAliases) spec.hostAliases = upsert(spec.hostAliases, hostAliases, content);
  if (nodeSelector) spec.nodeSelector = { ...spec.nodeSelector, ...nodeSelector };
  if (podFields.priorityClassName && podFields.priorityClassName !== spec.priorityClassName) {
    // The API server refuses a pod whose priority disagrees with its class.
    delete spec.priority;
    delete spec.preemptionPolicy;
  }
  Object.assign(spec, podFields);
}

/** Equal for equal values, whatever the order of their fields. */
function content(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(content).join()}]`;
  if (!isObject(value)) return JSON.stringify(value);
  let text = "{";
  for (const key of Object.keys(value).sort()) {
    if (value[key] !== undefined) text += `${key.length}:${key}${content(value[key])},`;
  }
  return `${text}}`;
}

/** True when `actual` is `wanted` plus whatever the API server's defaulting has added. */
function covers(actual: unknown, wanted: unknown): boolean {
  if (!isObject(actual) || !isObject(wanted)) return isDeepStrictEqual(actual, wanted);
  return Object.entries(wanted).every(([key, value]) => covers(actual[key], value));
}

function upsert<T>(existing: T[] | undefined, added: T[], keyOf: (item: T) => string): T[] {
  if (!existing?.length && added.length < 2) return [...added];
  const result = [...(existing ?? [])];
  const positions = new Map(result.map((item, index) => [keyOf(item), index]));
  for (const item of added) {
    const key = keyOf(item);
    const position = positions.get(key) ?? result.length;
    positions.set(key, position);
    if (!covers(result[position], item)) result[position] = item;
  }
  return result;
}

function appendMissing(existing: Container[], added: Container[]): Container[] {
  const names = new Set(existing.map(({ name }) => name));
  return [...existing, ...added.filter(({ name }) => !names.has(name))];
}

type Env = NonNullable<Container["env"]>;

/** A name may repeat: the last entry wins, and may refer to the one before it. So entries are never merged. */
function appendEnv(existing: Env, added: Env): Env {
  if (existing.length === 0) return [...added];
  const inEffect = (env: Env) => new Map(env.map((variable) => [variable.name, variable]));
  const present = inEffect(existing);
  const applied = [...inEffect(added)].every(([name, { value = "", valueFrom }]) => {
    const actual = present.get(name);
    return actual && (actual.value ?? "") === value && covers(actual.valueFrom, valueFrom);
  });
  return applied ? existing : [...existing, ...added];
}
