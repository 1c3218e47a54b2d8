import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { clusterFeed } from "../../functions/spark-cluster/feed.ts";
import { clusterFunction } from "../../functions/spark-cluster/function.ts";
import { PODS, SERVICES } from "../../lib/kube/resources.ts";
import { titled } from "../chaos/clusters.ts";
import { CLUSTERS, clusterFact, judgeClusters, STATEFUL_SETS, statefulSetFact } from "../chaos/observer/clusters.ts";
import { sparkCluster, workers } from "../support/spark-cluster.ts";
import { ModelDate } from "./clock.ts";
import { TRIALS } from "./trials.ts";
import { type Disturbance, SETTINGS, World } from "./world.ts";

beforeAll(() => void vi.stubGlobal("Date", ModelDate));
afterAll(() => void vi.unstubAllGlobals());

/** The scenarios share most of their calls, so between them they try most of those that they skip. */
const STRIDE = process.env.SPARKSHARD_TEST_WHOLE_MODEL ? 1 : 24;
const SECONDS = 45;
const job = { resource: CLUSTERS, namespace: "data", name: "c" };
const feeds = Object.entries(clusterFeed({ kueue: false }).dependents);

/** Stored objects never change, and their digests would be much of the work. */
const summaries = new WeakMap();

class ClusterWorld extends World {
  snapshot([objectVersion, version]) {
    const all = this.store.all(undefined, version);
    const dependents = feeds.map(([name, { resource, summarize }]) => [
      name,
      all
        .filter(({ kind }) => kind === resource.kind)
        .map((object) => summaries.get(object) ?? summaries.set(object, summarize(object)).get(object)),
    ]);
    const [object] = this.store.all(CLUSTERS.kind, objectVersion);
    return { namespace: job.namespace, name: job.name, object, dependents: Object.fromEntries(dependents) };
  }

  functionOn(kube) {
    return clusterFunction(kube, SETTINGS);
  }
}

/** One second of the StatefulSet controller. It replaces all outdated pods at once. */
function playStatefulSets(store): void {
  for (const { metadata, spec, status } of store.all(STATEFUL_SETS.kind)) {
    const { name, uid, generation } = metadata;
    const revision = spec.template.spec.containers[0].env.at(-1).value;
    const ownerReferences = [{ kind: STATEFUL_SETS.kind, name, uid }];
    for (let ordinal = 0; ordinal < 3; ordinal++) {
      const own = { ...spec.template.metadata, name: `${name}-${ordinal}`, ownerReferences };
      const pod = store.get(PODS, own);
      if (!pod && ordinal < spec.replicas)
        store.create({ kind: "Pod", metadata: own, spec: { containers: [] }, revision });
      if (pod && (ordinal >= spec.replicas || pod.revision !== revision)) store.delete(PODS, own);
    }
    if (status?.observedGeneration === generation) continue;
    store.patch(STATEFUL_SETS, metadata, {
      status: { observedGeneration: generation, updatedReplicas: spec.replicas },
    });
  }
}

const create = (spec: object) => (store) => store.create(sparkCluster("data", "c", { ...titled("first"), ...spec }));
const edit = (spec: object) => (store) => store.patch(CLUSTERS, job, { spec });
const [suspend, resume] = [edit({ suspend: true }), edit({ suspend: false })];
const THEIRS = { apiVersion: "v1", kind: "Service", metadata: { name: "c-worker-svc" }, spec: {} };

function scenario(name: string, end: object | undefined, actions = {}) {
  const all = { 0: create({}), ...actions };
  const act = (store, second: number) => {
    all[second]?.(store);
    playStatefulSets(store);
  };
  return { name, job, end, act };
}

const RUNS = { state: "RunningHealthy", ready: true, workers: 1 };
const SCENARIOS = [
  scenario("is edited twice", RUNS, { 1: edit(titled("second")), 4: edit(titled("third")) }),
  scenario("is given an autoscaler", { ...RUNS, workers: 2 }, { 3: edit(workers(2, 1, 3)) }),
  scenario("loses a Service", RUNS, { 3: (store) => store.delete(SERVICES, { name: "c-master-svc" }) }),
  scenario("is suspended as it starts", { ready: false }, { 1: suspend }),
  scenario("is suspended and resumed", RUNS, { 3: suspend, 4: resume }),
  scenario("fails and is corrected", RUNS, { 0: create(workers(1, 2, 1)), 3: edit(workers(1)) }),
  scenario("is deleted as it starts", undefined, { 1: (store) => store.delete(CLUSTERS, job) }),
  scenario("finds a name taken", { state: "" }, { 0: (store) => store.create(THEIRS) && create({})(store) }),
];

async function play(scenario, disturbance: Disturbance = {}) {
  const world = new ClusterWorld(scenario, disturbance);
  await world.run(SECONDS);
  const { store } = world;
  const changes = store.writes.flatMap(({ object, ...write }) => {
    const factOf = { [CLUSTERS.kind]: clusterFact, [STATEFUL_SETS.kind]: statefulSetFact }[object.kind];
    return factOf ? [{ ...write, fact: factOf(object) }] : [];
  });
  const failures = judgeClusters(changes).map(({ rule, what }) => `${rule}: ${what}`);

  const [cluster] = store.all(CLUSTERS.kind).map(clusterFact);
  const hasArrived = scenario.end
    ? Object.entries(scenario.end).every(([key, value]) => cluster[key] === value)
    : !cluster;
  if (!hasArrived) failures.push(`progress: came to rest as ${JSON.stringify(cluster)}`);
  const titles = store.all(STATEFUL_SETS.kind).map((one) => statefulSetFact(one).title);
  const runs = scenario.end?.ready === true;
  if (String(titles) !== String(runs ? [cluster.title, cluster.title] : []))
    failures.push(`leftovers: StatefulSets ${titles}`);
  if (store.all("Pod").length !== (runs ? 1 + cluster.workers : 0)) failures.push("leftovers: pods");
  if (runs && store.all("Service").length !== 2) failures.push("progress: a Service is missing");
  const theirs = store.writes.filter(({ object }) => object.kind === "Service" && !object.metadata.ownerReferences);
  if (theirs.length > 1) failures.push("bystanders: another's Service was written");
  const { version } = store;
  await world.pass([version, version]);
  if (store.version > version) failures.push("idle: one more pass wrote something");
  return { world, failures: [...failures, ...world.bugs] };
}

describe.each(SCENARIOS.map((one, index) => [one.name, one, index]))("a cluster %s", (_, scenario, offset) => {
  let calm: Awaited<ReturnType<typeof play>>;
  beforeAll(async () => {
    calm = await play(scenario);
    expect(calm.failures).toEqual([]);
  });

  it.each(Object.entries(TRIALS))("and survives %s", async (_, trialsOf) => {
    const all = trialsOf(calm.world);
    const stride = Math.min(STRIDE, all.length);
    const failures = [];
    for (const [name, disturbance] of all.filter((_, index) => (index + 3 * offset) % stride === 0)) {
      failures.push(...(await play(scenario, disturbance)).failures.map((failure) => `${failure} (${name})`));
    }
    expect(failures.join("\n")).toBe("");
  });
});

it("where versions are ignored, a slow update takes a cluster back to an earlier spec", async () => {
  const stalled = () => {
    let updates = 0;
    return { atCall: (_, call) => (call === "replace StatefulSet" && updates++ === 0 ? { stallFor: 8 } : undefined) };
  };
  expect((await play(SCENARIOS[0], stalled())).failures).toEqual([]);
  expect((await play(SCENARIOS[0], { ...stalled(), ignores: "versions" })).failures.join()).toContain("earlier spec");
});
