import { PODS, SERVICES } from "../../lib/kube/resources.ts";
import { sparkCluster, workers } from "../support/spark-cluster.ts";
import { CLUSTER_NAME, CLUSTERS, clusterFact, STATEFUL_SETS } from "./observer/clusters.ts";
import { OPT_IN, TENANT } from "./observer/facts.ts";
import type { User } from "./user.ts";

export const titled = (title: string) => ({ sparkConf: { "spark.master.ui.title": title } });

/** One standalone cluster: edited, scaled or robbed of a Service, then suspended, resumed and deleted. */
export async function playCluster(user: User): Promise<void> {
  const { job, kube, random, observer } = user;
  const { namespace, name } = job;
  job.resource = CLUSTERS;
  const labels = random.chance(0.5) ? { [OPT_IN]: "enabled", [TENANT]: "tenant-1" } : {};
  const pods = () =>
    [...observer.current(PODS).values()].filter(({ metadata }) => metadata.labels?.[CLUSTER_NAME] === name);
  const becomes = (what: string, wanted: object) =>
    user.until(
      what,
      () => user.object && Object.entries(wanted).every(([key, value]) => clusterFact(user.object)[key] === value),
    );
  await user.submit(sparkCluster(namespace, name, { ...titled("first"), ...workers(1, 1, 3) }, labels));
  const mishap = random.pick(["edit", "scale", "rob"]);
  if (mishap !== "edit" || random.chance(0.5)) await becomes("became ready", { ready: true });

  if (mishap === "edit") await user.edit(titled("second"));
  if (mishap === "scale") {
    await user.insist(() =>
      kube.patch(STATEFUL_SETS, { namespace, name: `${name}-worker` }, { spec: { replicas: 2 } }),
    );
  }
  if (mishap === "rob") {
    const service = { namespace, name: `${name}-master-svc` };
    await user.insist(() => kube.delete(SERVICES, service));
    await user.insist(
      async () => (await kube.get(SERVICES, service)) ?? Promise.reject(new Error("it has no Service")),
    );
  }
  const title = mishap === "edit" ? "second" : "first";
  await becomes("was ready again", { ready: true, title, workers: mishap === "scale" ? 2 : 1 });

  await user.edit({ suspend: true });
  await becomes("was suspended", { state: "Suspended" });
  if (random.chance(0.5)) await user.until("lost its pods", () => pods().length === 0);
  await user.edit({ suspend: false });
  await becomes("resumed", { ready: true, suspend: false, workers: 1 });
  await user.delete();
  await user.goes();
}
