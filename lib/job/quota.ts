import type { V1LimitRange, V1ResourceQuota } from "@kubernetes/client-node";
import { resourceOf } from "../kube/resources.ts";
import type { Container, Pod, PodSpec, StringMap, Wire } from "../kube/types.ts";
import { APPLICATION_UID_LABEL } from "./names.ts";
import { type Amounts, amountsOf, asQuantities, podLimits, podRequests, sum, times } from "./pod-resources.ts";
import type { PodSet } from "./pod-set.ts";

export type ResourceQuota = Wire<V1ResourceQuota>;
export type LimitRange = Wire<V1LimitRange>;
export const RESOURCE_QUOTAS = resourceOf({ apiVersion: "v1", kind: "ResourceQuota" });
export const LIMIT_RANGES = resourceOf({ apiVersion: "v1", kind: "LimitRange" });
/** Selects the pods that a quota counts. */
export const UNENDED_PODS = "status.phase!=Succeeded,status.phase!=Failed";

/** Pods of one size, as a quota sees them. */
export interface PodCharge {
  count: number;
  /** Of one pod, by names such as `requests.cpu` and `limits.memory`. */
  usage: StringMap;
  /** The quota scopes that select these pods. */
  scopes: string[];
  priorityClassName?: string;
}

/** Pods that exist or are promised, with the uid of the application that they are of. */
export interface OwnedCharges {
  application?: string;
  charges: PodCharge[];
}

/** All that is read of a ResourceQuota. */
export interface Quota {
  name: string;
  hard: StringMap;
  used: StringMap;
  scopes?: { scopeName: string; operator: string; values?: string[] }[];
}

export function summarizeQuota({ metadata, spec = {}, status }: ResourceQuota): Quota {
  const named = (spec.scopes ?? []).map((scopeName) => ({ scopeName, operator: "Exists" }));
  const scopes = [...named, ...(spec.scopeSelector?.matchExpressions ?? [])];
  const summary = { name: metadata?.name ?? "", hard: spec.hard ?? {}, used: status?.used ?? {} };
  return scopes.length > 0 ? { ...summary, scopes } : summary;
}

/** `ranges` give their defaults to the containers that state none, as they will when the pods are created. */
export function chargesOf(podSets: Pick<PodSet, "count" | "template">[], ranges: LimitRange[] = []): PodCharge[] {
  return podSets.flatMap(({ count, template }) =>
    count > 0 ? podCharge(withDefaults(template.spec, ranges), count) : [],
  );
}

function podCharge(spec: PodSpec, count: number): PodCharge {
  const prefixed = (prefix: string, amounts: Amounts): Amounts =>
    new Map([...amounts].map(([name, amount]) => [`${prefix}.${name}`, amount]));
  const requests = podRequests(spec);
  const scopes = [
    requests.get("cpu") || requests.get("memory") ? "NotBestEffort" : "BestEffort",
    spec.activeDeadlineSeconds === undefined ? "NotTerminating" : "Terminating",
    ...(hasCrossNamespaceAffinity(spec) ? ["CrossNamespacePodAffinity"] : []),
  ];
  const usage = asQuantities(sum([prefixed("requests", requests), prefixed("limits", podLimits(spec))]));
  return { count, usage, scopes, ...(spec.priorityClassName && { priorityClassName: spec.priorityClassName }) };
}

function hasCrossNamespaceAffinity({ affinity }: PodSpec): boolean {
  return [affinity?.podAffinity, affinity?.podAntiAffinity]
    .flatMap((rules) => [
      ...(rules?.requiredDuringSchedulingIgnoredDuringExecution ?? []),
      ...(rules?.preferredDuringSchedulingIgnoredDuringExecution ?? []).map(({ podAffinityTerm }) => podAffinityTerm),
    ])
    .some((term) => term?.namespaces?.length || term?.namespaceSelector);
}

function withDefaults(spec: PodSpec, ranges: LimitRange[]): PodSpec {
  const defaults = ranges.flatMap((range) => range.spec?.limits ?? []).filter(({ type }) => type === "Container");
  if (defaults.length === 0) return spec;
  // The client's model calls the field `_default`.
  const limits: StringMap = Object.assign({}, ...defaults.map((item) => (item as { default?: StringMap }).default));
  const requests: StringMap = Object.assign({}, ...defaults.map(({ defaultRequest }) => defaultRequest));
  const defaulted = ({ resources, ...container }: Container): Container => ({
    ...container,
    resources: {
      limits: { ...limits, ...resources?.limits },
      requests: { ...requests, ...resources?.limits, ...resources?.requests },
    },
  });
  return { ...spec, containers: spec.containers.map(defaulted), initContainers: spec.initContainers?.map(defaulted) };
}

/** What a quota counts of these pods. Like the quota controller, it leaves out those past their grace period. */
export function chargesOfPods(pods: Pod[], now: number, ownerOfSet?: (pod: Pod) => string | undefined): OwnedCharges[] {
  const byUid = new Map(pods.map((pod) => [pod.metadata?.uid, pod]));
  const ownerOf = (pod: Pod | undefined, kind: string) =>
    pod?.metadata?.ownerReferences?.find((owner) => owner.kind === kind)?.uid;
  return pods.flatMap((pod) => {
    const { metadata, spec, status } = pod;
    const graceEnd = Date.parse(metadata?.deletionTimestamp ?? "") + (metadata?.deletionGracePeriodSeconds ?? 0) * 1000;
    if (!spec || status?.phase === "Succeeded" || status?.phase === "Failed" || graceEnd < now) return [];
    // The pods of a job that another operator started lack the label.
    const application =
      metadata?.labels?.[APPLICATION_UID_LABEL] ??
      ownerOf(pod, "SparkApplication") ??
      ownerOf(byUid.get(ownerOf(pod, "Pod")), "SparkApplication") ??
      (ownerOf(pod, "StatefulSet") && ownerOfSet?.(pod));
    return { application, charges: [podCharge(spec, 1)] };
  });
}

function selects({ scopes = [] }: Quota, charge: PodCharge): boolean {
  const { priorityClassName: name } = charge;
  return scopes.every(({ scopeName, operator, values = [] }) => {
    if (scopeName !== "PriorityClass") return charge.scopes.includes(scopeName);
    if (operator === "Exists" || operator === "DoesNotExist") return (operator === "Exists") === (name !== undefined);
    return (operator === "In") === (name !== undefined && values.includes(name));
  });
}

/** How much of each of the quota's limits these pods take, under the quota's own names. */
export function chargeTo(quota: Quota, charges: PodCharge[]): Amounts {
  const names = Object.keys(quota.hard);
  const ofOne = ({ usage }: PodCharge) => {
    const all: StringMap = { ...usage, pods: "1", "count/pods": "1" };
    return amountsOf(Object.fromEntries(names.map((name) => [name, all[name] ?? all[`requests.${name}`] ?? "0"])));
  };
  return sum(charges.filter((charge) => selects(quota, charge)).map((charge) => times(charge.count, ofOne(charge))));
}

/** A quota, less the pods that exist and those that are promised. Amounts are under the quota's own names. */
export class Room {
  readonly free: Amounts;
  readonly #existing = new Map<string | undefined, Amounts>();

  /** The quota's own count trails the pods, and the API server goes by it, so the greater of the two holds. */
  constructor(
    readonly quota: Quota,
    pods: OwnedCharges[],
  ) {
    for (const { application, charges } of pods) {
      this.#existing.set(application, sum([this.#existing.get(application) ?? new Map(), chargeTo(quota, charges)]));
    }
    const [used, counted] = [amountsOf(quota.used), sum([...this.#existing.values()])];
    const taken = (name: string) => Math.max(used.get(name) ?? 0, counted.get(name) ?? 0);
    this.free = new Map([...amountsOf(quota.hard)].map(([name, hard]) => [name, hard - taken(name)]));
  }

  /** What an application has yet to create of these pods. */
  outstanding({ application, charges }: Required<OwnedCharges>): Amounts {
    const existing = this.#existing.get(application);
    const wanted = [...chargeTo(this.quota, charges)];
    return new Map(wanted.map(([name, amount]) => [name, Math.max(0, amount - (existing?.get(name) ?? 0))]));
  }

  /** The limits that these pods would exceed. */
  lacks(job: Required<OwnedCharges>): string[] {
    const wanted = [...this.outstanding(job)];
    return wanted.filter(([name, amount]) => amount > Math.max(0, this.free.get(name) ?? 0)).map(([name]) => name);
  }

  promise(job: Required<OwnedCharges>): void {
    for (const [name, amount] of this.outstanding(job)) this.free.set(name, (this.free.get(name) ?? 0) - amount);
    // An application's pods make good only one promise.
    this.#existing.delete(job.application);
  }
}
