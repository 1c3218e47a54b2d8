import { APACHE_LABELS } from "../../functions/apache-application/labels.ts";
import { KUBEFLOW_LABELS } from "../../functions/kubeflow-application/labels.ts";
import { queueFeed } from "../../functions/queue/feed.ts";
import { queueFunction } from "../../functions/queue/function.ts";
import { RESOURCE_QUOTAS, summarizeQuota } from "../../lib/job/quota.ts";
import { summarizeTicket } from "../../lib/queue/ticket.ts";
import type { Job } from "../chaos/manifests.ts";
import { APACHE } from "../chaos/observer/facts.ts";
import { QUEUED_NAMESPACE } from "../chaos/observer/queues.ts";
import type { Store } from "./store.ts";
import { type Disturbance, type View, World } from "./world.ts";

export interface QueueScenario {
  name: string;
  jobs: Job[];
  act(store: Store, second: number): void;
  /** How many jobs may run together. It is left out where the queue is not on throughout. */
  room?: number;
}

export const NAMESPACE = { kind: "Namespace", name: QUEUED_NAMESPACE };

/** The namespace's watch keeps pace with that of the objects. */
const annotationsAt = (store: Store, version: number) => store.all(NAMESPACE.kind, version)[0]?.metadata.annotations;

/** One job of several, with a relay of its own. */
class JobWorld extends World {
  snapshot([objectVersion, dependentsVersion]: View) {
    const { resource, namespace, name, failingForMs } = this.scenario.job;
    const { applicationNameLabel } = resource === APACHE ? APACHE_LABELS : KUBEFLOW_LABELS;
    const isOwn = ({ metadata }) => metadata.labels?.[applicationNameLabel] === name;
    const own = new Set(
      this.store.all("Pod", dependentsVersion).flatMap((pod) => (isOwn(pod) ? pod.metadata.uid : [])),
    );
    const { pods } = super.snapshot([objectVersion, dependentsVersion]).dependents;
    const tickets = this.store.all("QueueTicket", dependentsVersion).filter(isOwn).map(summarizeTicket);
    return {
      namespace,
      name,
      failingForMs,
      object: this.store.all(resource.kind, objectVersion).find(({ metadata }) => metadata.name === name),
      dependents: { pods: pods.filter(({ uid }) => own.has(uid)), tickets },
      namespaceAnnotations: annotationsAt(this.store, objectVersion),
    };
  }
}

/** The queue's own function and relay, and the jobs', in one store. Calls are numbered across all of them. */
export class QueueWorld extends World {
  readonly jobs: World[];

  constructor(scenario: QueueScenario, disturbance: Disturbance) {
    super(scenario, disturbance);
    const { store, calls, sent, bugs } = this;
    this.jobs = scenario.jobs.map((job) =>
      Object.assign(new JobWorld({ job }, disturbance), { store, calls, sent, bugs }),
    );
  }

  async operate(): Promise<void> {
    for (const job of this.jobs) {
      job.second = this.second;
      await job.operate();
    }
    await super.operate();
    countUsage(this.store);
  }

  snapshot([objectVersion, dependentsVersion]: View) {
    const [object] = this.store.all("QueueLedger", objectVersion);
    const tickets = this.store.all("QueueTicket", dependentsVersion).map(summarizeTicket);
    const quotas = this.store.all(RESOURCE_QUOTAS.kind, dependentsVersion).map(summarizeQuota);
    const dependents = queueFeed.condense(object, { tickets, quotas });
    const namespaceAnnotations = annotationsAt(this.store, objectVersion);
    return { namespace: NAMESPACE.name, name: "queue", object, dependents, namespaceAnnotations };
  }

  functionOn(kube) {
    return queueFunction(kube);
  }
}

/** The quota controller, which trails the pods. The model's executors ask for nothing, so they stay promised. */
function countUsage(store: Store): void {
  const isCounted = ({ spec, status }) => spec.containers.length > 0 && !/Succeeded|Failed/.test(status?.phase);
  const cpu = String(store.all("Pod").filter(isCounted).length);
  for (const { metadata, status } of store.all(RESOURCE_QUOTAS.kind)) {
    if (status?.used.cpu !== cpu) store.patch(RESOURCE_QUOTAS, metadata, { status: { used: { cpu } } });
  }
}
