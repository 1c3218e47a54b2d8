import { useReport } from "../../lib/kinds/spark-connect/use.ts";
import { hasCode } from "../../lib/kube/errors.ts";
import { PODS } from "../../lib/kube/resources.ts";
import { connectServer } from "../support/connect-manifests.ts";
import { OPT_IN, TENANT } from "./observer/facts.ts";
import { IDLE_MS, LOST, SERVER_NAME, SERVERS, serverFact } from "./observer/servers.ts";
import type { User } from "./user.ts";

export function serverOf({ namespace, name, tenant = "" }, script: string) {
  const annotations = { "sparkshard.io/idle-timeout": `${IDLE_MS}ms` };
  const labels = tenant ? { [OPT_IN]: "enabled", [TENANT]: tenant } : {};
  return connectServer(namespace, name, { script, metadata: { annotations, labels } });
}

/** One Spark Connect server: perhaps edited, bereft of its pod or busy, then asleep, woken and deleted. */
export async function playServer(user: User): Promise<void> {
  const { job, kube, random, observer } = user;
  job.resource = SERVERS;
  if (random.chance(0.5)) job.tenant = "tenant-1";
  const pods = () =>
    [...observer.current(PODS).values()].filter(({ metadata }) => metadata.labels?.[SERVER_NAME] === job.name);
  const isReady = ({ status, metadata }) =>
    status?.state === "Ready" && status.observedGeneration === metadata.generation;
  const becomesReady = (after?: string) =>
    user.until("became ready", () => user.object && isReady(user.object) && user.driver.uid !== after);
  const call = () => user.insist(() => kube.patch(SERVERS, job, useReport(Date.now()), { subresource: "status" }));
  const isBusy = random.chance(0.25);
  await user.submit(serverOf(job, `stop=${random.below(500)} ${isBusy ? "busy" : random.pick(["", "straggler"])}`));
  await becomesReady();

  const { name, uid } = user.driver;
  const mishap = random.pick(["edit", "lose", "call"]);
  if (mishap === "edit") await user.edit({ sparkConf: { "spark.edited": "true" } });
  if (mishap === "lose") {
    await user.insist(() => kube.patch(SERVERS, job, { metadata: { annotations: { [LOST]: "true" } } }));
    const remove = () => kube.delete(PODS, { ...job, name }, { preconditions: { uid } });
    await user.insist(() => remove().catch((error) => hasCode(error, 409) || Promise.reject(error)));
  }
  await (mishap === "call" ? call() : becomesReady(uid));

  if (isBusy) {
    const { activeAt } = user.object.status.sparkshard;
    await user.until("was asked for its work", () => user.object.status.sparkshard.activeAt !== activeAt);
  } else {
    await user.until("slept", () => serverFact(user.object).asleep);
    if (random.chance(0.5)) await user.until("lost its pods", () => pods().length === 0);
    await Promise.all(Array.from({ length: 10 }, call));
    await becomesReady();
  }
  await user.delete();
  await user.goes();
}
