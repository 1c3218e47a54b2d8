import type { Kube } from "../../lib/kube/client.ts";
import type { StringMap } from "../../lib/kube/types.ts";
import { ENTRY_LABEL, OPT_IN_LABEL, OPT_IN_VALUE, SHUFFLE_SHARDS } from "../../lib/shuffle/names.ts";
import type { ShuffleShard } from "../../lib/shuffle/schema.ts";
import type { Lab, Row } from "../lab/lab.ts";
import { startRole, startWebhooks } from "../lab/operator.ts";
import { inParallel, until } from "../lab/wait.ts";
import { type Measure, median } from "../report/results.ts";

const GROUPS = 50;
const FLAGS = ["--num-node-groups=4"];
const FEW_TENANTS = 100;
const OPT_IN = { [OPT_IN_LABEL]: OPT_IN_VALUE };

/** A new tenant's first pod, when its namespace opted in beforehand and when only the pod itself does. */
export const newTenant: Row = async (lab) => {
  const { kube, kubeconfig } = await lab.cluster({ nodes: "simulated", nodeCount: GROUPS, garbageCollector: false });
  await startWebhooks(lab, kubeconfig, FLAGS);
  const functions = await startRole(lab, kubeconfig, "functions", FLAGS);
  await startRole(lab, kubeconfig, "relay", [`--functions-url=${functions.url}`]);

  const measures: Measure[] = [];
  const details: Record<string, object> = {};
  let seeded = 0;
  for (const tenants of [FEW_TENANTS, lab.sizes.manyTenants]) {
    const names = Array.from({ length: Math.max(0, tenants - seeded) }, (_, index) => `tenant-${seeded + index}`);
    seeded += names.length;
    await inParallel(names, 16, (name) => createNamespace(kube, name, OPT_IN));
    const allSettled = async () => {
      const shards = await kube.list<ShuffleShard>(SHUFFLE_SHARDS);
      return shards.filter(({ metadata, status }) => status && metadata.name.startsWith("tenant-")).length === seeded;
    };
    await until(`${tenants} shards`, allSettled, { everyMs: 3000, limitMs: 900_000 });

    const times = await probe(lab, kube, `at-${tenants}`);
    const among = `among ${tenants.toLocaleString("en-US")} tenants`;
    measures.push(
      {
        name: `First pod of a namespace that opted in, ${among}`,
        unit: "ms",
        value: median(times.known),
        beside: { name: "a pod that opts in itself", value: median(times.unknown) },
        target: { below: 1 },
      },
      { name: `From opting in to its ShuffleShard, ${among}`, unit: "s", value: median(times.waits) / 1000 },
    );
    details[among] = times;
  }
  return { measures, details };
};

async function probe(lab: Lab, kube: Kube, prefix: string) {
  const times = { known: [] as number[], unknown: [] as number[], waits: [] as number[] };
  const shardOf = (name: string) =>
    until("a shard", async () => (await kube.get<ShuffleShard>(SHUFFLE_SHARDS, { name }))?.status, { everyMs: 50 });
  for (let index = 0; index < lab.sizes.tenantProbes; index++) {
    const [known, unknown] = [`${prefix}-known-${index}`, `${prefix}-unknown-${index}`];
    await createNamespace(kube, unknown, {});
    await createNamespace(kube, known, OPT_IN);
    times.waits.push(await timed(() => shardOf(known)));
    times.known.push(await firstPod(kube, known, {}));
    times.unknown.push(await firstPod(kube, unknown, OPT_IN));
  }
  return times;
}

function createNamespace(kube: Kube, name: string, labels: StringMap) {
  return kube.create({ apiVersion: "v1", kind: "Namespace", metadata: { name, labels } });
}

async function firstPod(kube: Kube, namespace: string, labels: StringMap): Promise<number> {
  // The controller that makes this account is thousands of namespaces behind.
  await kube.apply({ apiVersion: "v1", kind: "ServiceAccount", metadata: { namespace, name: "default" } });
  const spec = { containers: [{ name: "main", image: "main" }] };
  return timed(async () => {
    const pod = await kube.create({
      apiVersion: "v1",
      kind: "Pod",
      metadata: { namespace, name: "first", labels },
      spec,
    });
    if (!pod.metadata.labels?.[ENTRY_LABEL]) throw new Error(`The pod in ${namespace} got no shard.`);
  });
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now();
  await work();
  return performance.now() - startedAt;
}
