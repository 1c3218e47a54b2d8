import { pino } from "pino";
import { installCrds } from "../../cli/install/crds.ts";
import { register } from "../../cli/install/register.ts";
import type { Role } from "./fleet.ts";
import type { Scene } from "./neighbours/scene.ts";
import { OPERATOR_NAMESPACE } from "./observer/facts.ts";
import { APIS } from "./stage.ts";

type Step = (scene: Scene) => Promise<unknown>;

/** Waits until no fault has the replica. */
function replace(role: Role, index: number): [string, Step] {
  async function step({ fleet, administrator }: Scene): Promise<void> {
    const replica = fleet.of(role)[index];
    await administrator.until(`had every ${role} replica undisturbed`, () => {
      if (fleet.of(role).some(({ disturbed }) => disturbed)) return false;
      replica.disturbed = true;
      return true;
    });
    await replica.upgrade();
    replica.disturbed = false;
  }
  return [`${role}-${index}`, step];
}

async function applyCrds({ kube, observer, administrator }: Scene): Promise<void> {
  await administrator.insist(() => installCrds(kube, APIS));
  await administrator.insist(observer.followNewKinds);
}

function applyHooks({ kube, fleet, administrator }: Scene): Promise<void> {
  const scope = { operatorNamespace: OPERATOR_NAMESPACE, namespaces: [], apis: APIS, shuffleSharding: true };
  return administrator.insist(() => register(kube, { ...scope, url: fleet.webhookUrl, log: pino({ enabled: false }) }));
}

/**
 * As in a chart upgrade, the CRDs come first and the webhook configurations change under the old pods. A chart rolls all
 * roles at once, so one replica of each goes ahead: then each build of a role meets each build of the others.
 */
export const UPGRADE: [name: string, step: Step][] = [
  ["the CRDs", applyCrds],
  ["the webhook configurations", applyHooks],
  replace("relay", 0),
  replace("functions", 0),
  replace("webhooks", 0),
  replace("functions", 1),
  replace("webhooks", 1),
  replace("relay", 1),
  replace("relay", 2),
];
