import { createHash } from "node:crypto";
import type { PodSet } from "../../lib/job/pod-set.ts";
import { compact } from "../../lib/kube/json.ts";
import type { Resource } from "../../lib/kube/resources.ts";
import type { Container, Manifest, PodSpec, Stored } from "../../lib/kube/types.ts";
import { queueOf } from "../../lib/kueue/labels.ts";
import {
  DEMAND_ANNOTATION,
  JOB_UID_LABEL,
  MAX_EXECUTION_LABEL,
  PRIORITY_CLASS_LABEL,
  PRIORITY_CLASSES,
  PROVISIONING_PREFIX,
  WORKLOAD_PRIORITY_CLASSES,
  WORKLOADS,
} from "../../lib/kueue/names.ts";
import type { Priority, Workload } from "../../lib/kueue/workload.ts";
import { shardLabelOf } from "../../lib/sharding/label.ts";
import { SHARD_LABEL } from "../../lib/sharding/names.ts";
import { controller } from "../engine/decide/attempt.ts";
import type { KindLabels } from "../engine/decide/pod-summary.ts";

/** How one API's Workloads are tied to their application. */
export interface QueueLabels extends KindLabels {
  workloadName(applicationName: string): string;
  /** A cluster: it has no time limit, and its Workload has all of its labels and moves between queues in place. */
  isLongLived?: boolean;
}

/** What an application asks of its queue. */
export interface Demand {
  hash: string;
  priorityFrom?: { resource: Resource; name: string };
  workload(more: Priority & { active?: boolean }): Manifest<Workload>;
}

export function demandOf(application: Stored, kindLabels: QueueLabels, podSets: PodSet[]): Demand {
  const { name, namespace, uid, labels = {}, annotations = {} } = application.metadata;
  const spec = compact({
    queueName: queueOf(application.metadata),
    maximumExecutionTimeSeconds: (!kindLabels.isLongLived && Number(labels[MAX_EXECUTION_LABEL])) || undefined,
    podSets: podSets.map(({ name, count, template }) => ({ name, count, template: { spec: outline(template.spec) } })),
  });
  const copied = Object.entries(annotations).filter(([key]) => key.startsWith(PROVISIONING_PREFIX));
  const priorityFrom = prioritySource(labels[PRIORITY_CLASS_LABEL], podSets);
  const text = JSON.stringify([spec, copied.sort(), priorityFrom]);
  const hash = createHash("sha256").update(text).digest("base64url").slice(0, 22);

  const shardLabel = shardLabelOf(application);
  const { apiVersion, kind } = kindLabels.resource;
  const metadata = {
    name: kindLabels.workloadName(name),
    namespace,
    labels: {
      ...(kindLabels.isLongLived && labels),
      [kindLabels.applicationNameLabel]: name,
      [JOB_UID_LABEL]: uid,
      ...(shardLabel && { [SHARD_LABEL]: shardLabel }),
    },
    annotations: { ...Object.fromEntries(copied), [DEMAND_ANNOTATION]: hash },
    ownerReferences: [controller({ apiVersion, kind, name, uid })],
  };
  return {
    hash,
    priorityFrom,
    workload: (more) => ({
      apiVersion: WORKLOADS.apiVersion,
      kind: WORKLOADS.kind,
      metadata,
      spec: { ...spec, ...more },
    }),
  };
}

function prioritySource(labelled: string | undefined, podSets: PodSet[]): Demand["priorityFrom"] {
  if (labelled) return { resource: WORKLOAD_PRIORITY_CLASSES, name: labelled };
  const name = podSets.map(({ template }) => template.spec?.priorityClassName).find(Boolean);
  return name ? { resource: PRIORITY_CLASSES, name } : undefined;
}

/** What bears on quota and placement. Variables and arguments may hold secrets, and stay out of a second object. */
function outline(pod: PodSpec = { containers: [] }): PodSpec {
  const sized = ({ name, image, resources, restartPolicy }: Container) => ({ name, image, resources, restartPolicy });
  return {
    restartPolicy: "Never",
    containers: pod.containers.map(sized),
    initContainers: pod.initContainers?.map(sized),
    resources: pod.resources,
    resourceClaims: pod.resourceClaims,
    overhead: pod.overhead,
    runtimeClassName: pod.runtimeClassName,
    priorityClassName: pod.priorityClassName,
    nodeSelector: pod.nodeSelector,
    affinity: pod.affinity,
    tolerations: pod.tolerations,
    topologySpreadConstraints: pod.topologySpreadConstraints,
  };
}
