import type { Kube } from "../../../lib/kube/client.ts";
import { CONFIG_MAPS, PODS, type Resource, SERVICES } from "../../../lib/kube/resources.ts";
import {
  APACHE,
  applicationFact,
  BYSTANDER,
  bystanderFact,
  KUBEFLOW,
  LEDGERS,
  ledgerFact,
  podFact,
  SCHEDULES,
  scheduleFact,
} from "./facts.ts";
import { leftoversAmong, uncollectable } from "./leftovers.ts";
import { Recorder } from "./recorder.ts";
import type { Violation } from "./rules.ts";

export type Observer = Awaited<ReturnType<typeof startObserver>>;

/** Knows the operator only by what the API server stores. */
export async function startObserver(kube: Kube, namespaces: string[]) {
  const subjects = [
    { resource: KUBEFLOW, factOf: applicationFact },
    { resource: APACHE, factOf: applicationFact },
    { resource: SCHEDULES, factOf: scheduleFact },
    { resource: PODS, factOf: podFact },
    { resource: LEDGERS, factOf: ledgerFact },
    { resource: SERVICES, factOf: bystanderFact, labelSelector: BYSTANDER },
  ];
  const recorders = new Map(subjects.map((subject) => [subject.resource, new Recorder(kube, subject)]));
  const all = [...recorders.values()];
  await Promise.all(all.map((recorder) => recorder.start()));

  async function objectsOf(resource: Resource) {
    const objects = await kube.list(resource, { labelSelector: `!${BYSTANDER}` });
    return objects.filter(
      ({ metadata }) => namespaces.includes(metadata.namespace) && metadata.name !== "kube-root-ca.crt",
    );
  }

  const changes = () => all.flatMap((recorder) => recorder.changes);
  let missed = 0;
  return {
    /** How many objects the last look for leftovers excused. */
    uncollected: () => missed,
    changes,
    recovered: () => all.reduce((sum, { recovered }) => sum + recovered, 0),
    current: (resource: Resource) => recorders.get(resource).current,
    isCurrent: async () => (await Promise.all(all.map((recorder) => recorder.isCurrent()))).every(Boolean),
    stop: () => Promise.all(all.map((recorder) => recorder.stop())),

    async leftovers({ afterRestart }: { afterRestart: boolean }): Promise<Violation[]> {
      const [kubeflow, apache, pods, configMaps, services] = await Promise.all(
        [KUBEFLOW, APACHE, PODS, CONFIG_MAPS, SERVICES].map(objectsOf),
      );
      const isUncollectable = afterRestart ? uncollectable(changes()) : () => false;
      const others = [...configMaps, ...services];
      missed = others.filter(isUncollectable).length;
      return leftoversAmong({
        applications: [...kubeflow, ...apache],
        pods,
        others: others.filter((one) => !isUncollectable(one)),
      });
    },
  };
}
