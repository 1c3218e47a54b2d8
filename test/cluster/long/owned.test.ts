import { pino } from "pino";
import { describe, it } from "vitest";
import { isInterruption } from "../../../functions/loop/outcome.ts";
import { createScope } from "../../../functions/loop/scope.ts";
import { applyOwnedStep } from "../../../functions/owned/apply.ts";
import { keepObjects, ownObject, readObjects, removeObjects } from "../../../functions/owned/decide.ts";
import { ownedFeed } from "../../../functions/owned/feed.ts";
import { describeOwnedStep, isOwnedStep, nameOf } from "../../../functions/owned/plan.ts";
import { retryOnConflict } from "../../../lib/kube/conflict.ts";
import { CONFIG_MAPS, PODS, resourceOf, SERVICES } from "../../../lib/kube/resources.ts";
import { eventually, useCluster } from "../../support/cluster.ts";

const cluster = await useCluster();
const { kube } = cluster;
const STATEFUL_SETS = resourceOf({ apiVersion: "apps/v1", kind: "StatefulSet" });
const labels = { owner: "a" };

const service = (port = 80, more = {}) => ({
  apiVersion: "v1",
  kind: "Service",
  metadata: { name: "a", labels: { ...labels, ...more } },
  spec: { selector: labels, ports: [{ port }] },
});
const podSpec = (image) => ({
  schedulerName: "none",
  containers: [{ name: "a", image, resources: { requests: { cpu: "1000m" } } }],
});
const pod = (image = "one") => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name: "p", labels },
  spec: podSpec(image),
});
const statefulSet = (image = "one", replicas = 1, selected = { set: "a" }) => ({
  apiVersion: "apps/v1",
  kind: "StatefulSet",
  metadata: { name: "a", labels },
  spec: {
    replicas,
    selector: { matchLabels: selected },
    template: { metadata: { labels: selected }, spec: podSpec(image) },
  },
});

/** A ConfigMap stands for the resource. Each pass starts from a fresh list, as the relay would send it. */
async function scene() {
  const namespace = await cluster.namespace("owned");
  const owner = await kube.create({ apiVersion: "v1", kind: "ConfigMap", metadata: { namespace, name: "a" } });
  const context = { log: pino({ level: "silent" }), reply: { outdated: [], changes: [] } };
  const scope = createScope(kube, CONFIG_MAPS, { namespace, name: "a" }, context);
  const pass = (decide) =>
    retryOnConflict(async () => {
      const feeds = [SERVICES, STATEFUL_SETS, PODS].map((resource) => ownedFeed(resource, "owner"));
      const lists = feeds.map(async ({ resource, labelSelector, summarize }) =>
        (await kube.list(resource, { namespace, labelSelector })).map(summarize),
      );
      let observed = { owner, objects: (await Promise.all(lists)).flat() };
      const writes: string[] = [];
      for (;;) {
        const plan = decide(observed);
        const [step] = plan?.steps ?? [];
        if (!step || !isOwnedStep(step)) return { writes, blocker: plan?.blocker, observed };
        if (step.do !== "readObjects") writes.push(describeOwnedStep(step).action);
        observed = await applyOwnedStep(scope, observed, step);
        if (isInterruption(observed)) return { writes, interrupted: observed.interrupted };
      }
    });
  const keep = (...all) => {
    const wanted = all.map((one) => (one.manifest ? one : { manifest: one }));
    return pass((observed) => keepObjects(observed, wanted, Date.now()));
  };
  const put = (manifest, ownerReferences?) =>
    kube.create({ ...manifest, metadata: { ...manifest.metadata, namespace, ownerReferences } });
  const get = (resource, name = "a") => kube.get(resource, { namespace, name });
  const patch = (resource, body) => kube.patch(resource, { namespace, name: "a" }, body);
  const reference = { apiVersion: "v1", kind: "ConfigMap", name: "a", uid: owner.metadata.uid };
  return { namespace, reference, pass, keep, put, get, patch };
}

describe.concurrent("owned objects", () => {
  it("are created in order, and then cause no write", async ({ expect }) => {
    const { keep } = await scene();
    const all = [service(), statefulSet(), pod()];
    expect((await keep(...all)).writes).toEqual(["create Service a", "create StatefulSet a", "create Pod p"]);
    expect((await keep(...all)).writes).toEqual([]);
  });

  it("follow an edit, and keep what others added to their metadata", async ({ expect }) => {
    const { keep, get, patch } = await scene();
    await keep(service(80, { dropped: "x" }), pod());
    const before = await patch(SERVICES, { metadata: { labels: { theirs: "y" } } });
    await keep(service(81), pod("two"));
    const after = await get(SERVICES);
    expect(after.spec).toMatchObject({ clusterIP: before.spec.clusterIP, ports: [{ port: 81 }] });
    expect(after.metadata.labels).toEqual({ ...labels, theirs: "y" });
    expect((await get(PODS, "p")).spec.containers[0].image).toBe("two");
    expect((await keep(service(81))).writes).toEqual(["delete Pod p"]);
  });

  it("are repaired after drift, but stay scaled and restarted", async ({ expect }) => {
    const { keep, get, patch } = await scene();
    const wanted = (replicas) => ({ manifest: statefulSet("one", replicas), scalable: true });
    await keep(wanted(1));
    const annotations = { "kubectl.kubernetes.io/restartedAt": "now" };
    await patch(STATEFUL_SETS, { spec: { replicas: 3, template: { metadata: { annotations } } } });
    await keep(wanted(1));
    expect((await keep(wanted(1))).writes).toEqual([]);
    await patch(STATEFUL_SETS, { spec: { template: { spec: { nodeSelector: { added: "x" } } } } });
    await keep(wanted(1));
    const { spec } = await get(STATEFUL_SETS);
    expect(spec).toMatchObject({ replicas: 3, template: { metadata: { annotations } } });
    expect(spec.template.spec.nodeSelector).toBeUndefined();
    await keep(wanted(2));
    expect((await get(STATEFUL_SETS)).spec.replicas).toBe(2);
  });

  it("stay as another operator made them until an edit, which keeps their selector", async ({ expect }) => {
    const { keep, put, get, patch, reference } = await scene();
    const theirs = await put(statefulSet("theirs", 2, { role: "x" }), [reference]);
    await keep({ manifest: statefulSet("ours"), revision: "1", scalable: true });
    expect((await get(STATEFUL_SETS)).spec).toEqual(theirs.spec);
    await patch(STATEFUL_SETS, { spec: { revisionHistoryLimit: 1 } });
    await keep({ manifest: statefulSet("ours"), revision: "1", scalable: true });
    expect((await get(STATEFUL_SETS)).spec).toEqual(theirs.spec);
    await keep({ manifest: statefulSet("ours"), revision: "2", scalable: true });
    const { spec } = await get(STATEFUL_SETS);
    expect(spec).toMatchObject({
      selector: theirs.spec.selector,
      template: { spec: { containers: [{ image: "ours" }] } },
    });
  });

  it("never include another's object of the same name and labels", async ({ expect }) => {
    const { keep, pass, put, get } = await scene();
    const theirs = await put(service(99));
    const { writes, blocker, observed } = await keep(service(), pod());
    expect(writes).toEqual([]);
    expect(blocker).toMatchObject({ isCertain: true, summary: "Service a exists and is not this ConfigMap's." });
    expect(ownObject(observed, nameOf(service()))).toBeUndefined();
    const names = [nameOf(service())];
    await pass((known) => readObjects(known, names) ?? removeObjects(known, names, Date.now()));
    expect(await get(SERVICES)).toEqual(theirs);
  });

  it("report what the API server refuses", async ({ expect }) => {
    const { keep, get } = await scene();
    const { blocker } = await keep(service(70_000), pod());
    expect(blocker.summary).toMatch(/^Cannot create Service a: .*between 1 and 65535/);
    expect(await get(PODS, "p")).toBeUndefined();
  });

  it("are not written from an old snapshot of their owner", async ({ expect }) => {
    const { keep, get, patch } = await scene();
    await patch(CONFIG_MAPS, { data: { edited: "yes" } });
    await eventually(async () => expect((await keep(service())).interrupted).toBe("stale"));
    expect(await get(SERVICES)).toBeUndefined();
  });
});
