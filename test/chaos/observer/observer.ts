import type { Kube } from "../../../lib/kube/client.ts";
import { CONFIG_MAPS, EVENTS, LEASES, PODS, type Resource, SERVICES } from "../../../lib/kube/resources.ts";
import { CLUSTERS, clusterFact, STATEFUL_SETS, statefulSetFact } from "./clusters.ts";
import {
  APACHE,
  applicationFact,
  BYSTANDER,
  bystanderFact,
  eventFact,
  KUBEFLOW,
  LEDGERS,
  leaseFact,
  ledgerFact,
  podFact,
  RELAY_STANDING,
  SCHEDULES,
  SHARD_MAP,
  scheduleFact,
  shardMapFact,
} from "./facts.ts";
import { leftoversAmong, stillBlocked, uncollectable } from "./leftovers.ts";
import { leakedReservations, QUEUE_LEDGERS, queueFact, TICKETS } from "./queues.ts";
import { type Change, Recorder } from "./recorder.ts";
import type { Violation } from "./rules.ts";
import { SERVERS, serverFact } from "./servers.ts";
import type { Spell } from "./spells.ts";

export type Observer = Awaited<ReturnType<typeof startObserver>>;

/** Knows the operator only by what the API server stores, and the neighbours by their spells. */
export async function startObserver(kube: Kube, namespacePrefix: string) {
  const subjects = [
    { resource: KUBEFLOW, factOf: applicationFact },
    { resource: APACHE, factOf: applicationFact },
    { resource: SCHEDULES, factOf: scheduleFact },
    { resource: SERVERS, factOf: serverFact },
    { resource: CLUSTERS, factOf: clusterFact },
    { resource: STATEFUL_SETS, factOf: statefulSetFact },
    { resource: PODS, factOf: podFact },
    { resource: LEDGERS, factOf: ledgerFact },
    { resource: QUEUE_LEDGERS, factOf: queueFact },
    { resource: SERVICES, factOf: bystanderFact, labelSelector: BYSTANDER },
  ];
  const ofRelays = [
    { resource: EVENTS, factOf: eventFact, fieldSelector: "type=Warning", isUncached: true },
    { resource: LEASES, factOf: leaseFact, labelSelector: `${RELAY_STANDING} in (member,aside)` },
    { resource: CONFIG_MAPS, factOf: shardMapFact, fieldSelector: `metadata.name=${SHARD_MAP}` },
  ];
  const listeners: ((change: Change, object: object) => void)[] = [];
  function tell(change: Change, object: object): void {
    for (const listener of listeners) listener(change, object);
  }
  const recorders = new Map(
    [...subjects, ...ofRelays].map((subject) => [subject.resource, new Recorder(kube, subject, tell)]),
  );
  const all = [...recorders.values()];
  const recordersOf = (some) => some.map(({ resource }) => recorders.get(resource));
  const ofJobs = recordersOf(subjects);
  const followNewKinds = () => Promise.all(all.map((recorder) => recorder.start()));
  await followNewKinds();

  async function objectsOf(resource: Resource) {
    const objects = await kube.list(resource, { labelSelector: `!${BYSTANDER}` });
    return objects.filter(
      ({ metadata }) => metadata.namespace.startsWith(namespacePrefix) && metadata.name !== "kube-root-ca.crt",
    );
  }

  const changes = () => ofJobs.flatMap((recorder) => recorder.changes);
  let missed = 0;
  return {
    /** How many objects the last look for leftovers excused. */
    uncollected: () => missed,
    changes,
    followNewKinds,
    /** The listener gets each later write as it is seen, which is not the order in which they were stored. */
    onChange: (listener: (typeof listeners)[number]) => listeners.push(listener),
    interruptedAt: () => Math.max(...ofJobs.map(({ interruptedAt }) => interruptedAt)),
    /** The relays' own writes, which go on while every job is at rest. */
    relayChanges: () => recordersOf(ofRelays).flatMap((recorder) => recorder.changes),
    spells: [] as Spell[],
    recovered: () => all.reduce((sum, { recovered }) => sum + recovered, 0),
    current: (resource: Resource) => recorders.get(resource).current,
    isCurrent: async () => (await Promise.all(ofJobs.map((recorder) => recorder.isCurrent()))).every(Boolean),
    stop: () => Promise.all(all.map((recorder) => recorder.stop())),

    async leftovers({ afterRestart }: { afterRestart: boolean }): Promise<Violation[]> {
      const [kubeflow, apache, pods, configMaps, services] = await Promise.all(
        [KUBEFLOW, APACHE, PODS, CONFIG_MAPS, SERVICES].map(objectsOf),
      );
      const isUncollectable = afterRestart ? uncollectable(changes()) : () => false;
      const others = [...configMaps, ...services];
      missed = others.filter(isUncollectable).length;
      const applications = [...kubeflow, ...apache];
      return [
        ...leftoversAmong({ applications, pods, others: others.filter((one) => !isUncollectable(one)) }),
        ...stillBlocked(applications),
        ...leakedReservations(await objectsOf(TICKETS), await objectsOf(QUEUE_LEDGERS)),
      ];
    },
  };
}
