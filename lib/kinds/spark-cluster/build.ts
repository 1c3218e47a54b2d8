import type { Placement } from "../../job/application.ts";
import { ROLE_LABEL } from "../../job/names.ts";
import { metricsPorts } from "../../job/network-policy.ts";
import { compact } from "../../kube/json.ts";
import { type Resource, SERVICES } from "../../kube/resources.ts";
import type { Manifest, ObjectMeta, StringMap } from "../../kube/types.ts";
import { placed } from "../../kueue/placement.ts";
import { OPERATOR_NAME_LABEL } from "../apache-application/names.ts";
import {
  AUTOSCALERS,
  autoscalerName,
  budgetName,
  CLUSTER_NAME_LABEL,
  DAEMONS,
  type Daemon,
  DISRUPTION_BUDGETS,
  NETWORK_POLICIES,
  PORTS,
  STATEFUL_SETS,
  serviceName,
  statefulSetName,
  VERSION_LABEL,
} from "./names.ts";
import type { ClusterSpec, NamedCluster } from "./schema.ts";
import { ownTemplate, podTemplate, selectorOf } from "./template.ts";

export interface BuildOptions {
  operatorName: string;
  /** Put on every pod, over anything that the user wrote. */
  podLabels?: StringMap;
  /** By role, for a cluster that Kueue admitted. */
  placement?: Record<string, Placement>;
}

interface Part {
  resource: Resource;
  name: string;
  daemon?: Daemon;
  base?: ObjectMeta;
  spec: object;
}

const onePodPer = (periodSeconds: number) => ({ policies: [{ type: "Pods", value: 1, periodSeconds }] });
const WORKER_CPU = { name: "cpu", container: "worker", target: { type: "Utilization", averageUtilization: 30 } };
const DEFAULT_SCALING = {
  metrics: [{ type: "ContainerResource", containerResource: WORKER_CPU }],
  behavior: { scaleUp: onePodPer(60), scaleDown: onePodPer(600) },
};

export function isAutoscaled({ clusterTolerations: { instanceConfig } }: ClusterSpec): boolean {
  return instanceConfig.minWorkers < instanceConfig.maxWorkers;
}

export function replicasOf(spec: ClusterSpec, daemon: Daemon): number {
  return daemon === "master" ? 1 : spec.clusterTolerations.instanceConfig.initWorkers;
}

/** A valid cluster's objects, in the order of their creation. No worker runs before its NetworkPolicy exists. */
export function buildCluster(cluster: NamedCluster, options: BuildOptions): Manifest[] {
  const { namespace, spec } = cluster;
  const parts = [
    ...DAEMONS.map((daemon) => service(cluster, daemon)),
    networkPolicy(cluster),
    ...DAEMONS.map((daemon) => statefulSet(cluster, daemon, options)),
    ...(isAutoscaled(spec) ? [autoscaler(cluster)] : []),
    ...(spec.clusterTolerations.instanceConfig.minWorkers >= 1 ? [disruptionBudget(cluster)] : []),
  ];
  return parts.map(({ resource: { apiVersion, kind }, name, daemon, base, spec: content }) => {
    const labels = {
      ...base?.labels,
      [OPERATOR_NAME_LABEL]: options.operatorName,
      [CLUSTER_NAME_LABEL]: cluster.name,
      [VERSION_LABEL]: spec.runtimeVersions.sparkVersion,
      ...(daemon && { [ROLE_LABEL]: daemon }),
    };
    const metadata = { name, namespace, labels, annotations: base?.annotations };
    return compact({ apiVersion, kind, metadata, spec: content });
  });
}

function service({ name, spec }: NamedCluster, daemon: Daemon): Part {
  const { serviceMetadata: base, serviceSpec: own = {} } = spec[`${daemon}Spec`] ?? {};
  const ports = Object.entries(PORTS[daemon])
    .map(([name, port]) => ({ name, port, targetPort: name }))
    .filter(({ name, port }) => !own.ports?.some((given) => given.name === name || given.port === port));
  const selector = { ...own.selector, ...selectorOf(name, daemon) };
  const content = { ...own, clusterIP: "None", selector, ports: [...(own.ports ?? []), ...ports] };
  return { resource: SERVICES, name: serviceName(name, daemon), daemon, base, spec: content };
}

function statefulSet(cluster: NamedCluster, daemon: Daemon, { podLabels, placement }: BuildOptions): Part {
  const { name, spec } = cluster;
  const { statefulSetMetadata: base, statefulSetSpec: own = {} } = spec[`${daemon}Spec`] ?? {};
  const { metadata, spec: pod } = podTemplate(cluster, daemon);
  const template = { metadata: { ...metadata, labels: { ...metadata.labels, ...podLabels } }, spec: pod };
  const content = {
    ...own,
    ...(daemon === "worker" && { serviceName: serviceName(name, daemon) }),
    replicas: replicasOf(spec, daemon),
    podManagementPolicy: "Parallel",
    selector: { ...own.selector, matchLabels: { ...own.selector?.matchLabels, ...selectorOf(name, daemon) } },
    template: placement?.[daemon] ? placed(template, placement[daemon]) : template,
  };
  return { resource: STATEFUL_SETS, name: statefulSetName(name, daemon), daemon, base, spec: content };
}

function networkPolicy({ name, spec }: NamedCluster): Part {
  const from = [{ [CLUSTER_NAME_LABEL]: name }, { [ROLE_LABEL]: "driver" }].map((matchLabels) => ({
    podSelector: { matchLabels },
  }));
  const scraped = metricsPorts({ conf: {}, templates: { executor: ownTemplate(spec, "worker") } });
  const ports = scraped.map((port) => ({ protocol: "TCP", port }));
  // A rule with no ports would open every port.
  const ingress = ports.length > 0 ? [{ from }, { ports }] : [{ from }];
  const content = { podSelector: { matchLabels: selectorOf(name, "worker") }, ingress };
  return { resource: NETWORK_POLICIES, name: statefulSetName(name, "worker"), spec: content };
}

function autoscaler({ name, spec }: NamedCluster): Part {
  const { minWorkers: minReplicas, maxWorkers: maxReplicas } = spec.clusterTolerations.instanceConfig;
  const { apiVersion, kind } = STATEFUL_SETS;
  const scaleTargetRef = { apiVersion, kind, name: statefulSetName(name, "worker") };
  const own = spec.workerSpec?.horizontalPodAutoscalerSpec ?? DEFAULT_SCALING;
  const content = { ...own, scaleTargetRef, minReplicas, maxReplicas };
  return { resource: AUTOSCALERS, name: autoscalerName(name), spec: content };
}

/** A budget that kept the only worker would block every drain of its node. */
function disruptionBudget({ name, spec }: NamedCluster): Part {
  const limit = spec.clusterTolerations.instanceConfig.minWorkers > 1 ? { minAvailable: 1 } : { maxUnavailable: 1 };
  const content = { ...limit, selector: { matchLabels: selectorOf(name, "worker") } };
  return { resource: DISRUPTION_BUDGETS, name: budgetName(name), spec: content };
}
