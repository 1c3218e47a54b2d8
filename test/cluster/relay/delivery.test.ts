import { describe, expect, test } from "vitest";
import { installCrds } from "../../../cli/install/crds.ts";
import { kubeflowFeed } from "../../../functions/kubeflow-application/feed.ts";
import { DRIVER_FINALIZER, OPERATOR_LABEL } from "../../../lib/job/names.ts";
import { APP_NAME_LABEL, SPARK_APPLICATIONS } from "../../../lib/kinds/kubeflow-application/names.ts";
import { CONFIG_MAPS, NAMESPACES, NODES, PODS, resourceOf } from "../../../lib/kube/resources.ts";
import { shardLabelFor } from "../../../lib/sharding/label.ts";
import { SCHEDULED_APP_NAME_LABEL, SHARD_LABEL } from "../../../lib/sharding/names.ts";
import { ALL_LABELS, formatRanges } from "../../../lib/sharding/ranges.ts";
import { consistently, eventually, useCluster } from "../../support/cluster.ts";
import { application } from "../../support/jobs.ts";
import { startBareRelay } from "../../support/relay.ts";

const cluster = await useCluster();
const { kube } = cluster;
await installCrds(kube, ["kubeflow"]);

const HANG = { before: () => new Promise(() => {}) };
const shard = (label?: string | number) => (label === undefined ? {} : { [SHARD_LABEL]: String(label) });
const allBut = (label: string | number) => formatRanges(ALL_LABELS.filter((other) => other !== Number(label)));
const podNames = (snapshot) => snapshot?.dependents.pods.map(({ name }) => name).sort();
const labelOf = async (resource, { metadata }) => (await kube.get(resource, metadata)).metadata.labels?.[SHARD_LABEL];
const touch = (resource, { metadata }) =>
  kube.patch(resource, metadata, { metadata: { annotations: { touched: String(Math.random()) } } });

/** A namespace that no webhook covers, so that objects keep the labels they are given. No pod in it is ever scheduled. */
async function startScene(context) {
  const namespace = await cluster.namespace("relay");
  function pod(role: string, name: string, app: string, owner, labels, finalizers?: string[]) {
    const ownerReferences = owner && [
      { apiVersion: owner.apiVersion, kind: owner.kind, name: owner.metadata.name, uid: owner.metadata.uid },
    ];
    const metadata = { namespace, name, ownerReferences, finalizers };
    return kube.create({
      apiVersion: "v1",
      kind: "Pod",
      metadata: { ...metadata, labels: { [APP_NAME_LABEL]: app, "spark-role": role, ...labels } },
      spec: { containers: [{ name: "main", image: "spark" }], schedulingGates: [{ name: "test/never" }] },
    });
  }
  return {
    namespace,
    pod,
    home: (name: string) => shardLabelFor(`${namespace}/${name}`),
    app: (name: string, labels = {}) =>
      kube.create({ ...application(namespace, name), metadata: { namespace, name, labels } }),
    driver: (app, labels = {}) => pod("driver", `${app.metadata.name}-driver`, app.metadata.name, app, labels),
    executor: (driver, name: string, labels = {}) =>
      pod("executor", name, driver.metadata.labels[APP_NAME_LABEL], driver, labels),
    relay: (options = {}) => startBareRelay(context, { namespace, ...options }),
  };
}

describe.concurrent("a relay", () => {
  test("receives only its own labels, sends each application once, and then nothing", async (context) => {
    const { app, driver, relay } = await startScene(context);
    const [ours, theirs] = [await app("ours", shard(10)), await app("theirs", shard(90))];
    await Promise.all([driver(ours, shard(10)), driver(theirs, shard(90))]);
    const { sent, metric, proxy } = await relay({ ranges: "0-50" });
    await eventually(() => expect(sent.map(podNames)).toEqual([["ours-driver"]]));
    expect(await metric("sparkshard_cached_objects")).toBe(2);

    await touch(SPARK_APPLICATIONS, theirs);
    await touch(SPARK_APPLICATIONS, ours);
    await eventually(() => expect(sent).toHaveLength(2));
    expect(await metric("sparkshard_watch_events_total", { kind: "SparkApplication" })).toBe(1);
    await consistently(() => expect(sent).toHaveLength(2), { forMs: 1500 });
    expect(proxy.seen({ verb: ["get", "patch"] })).toEqual([]);
  });

  test("whose range changes sends what it gained, with its pods, and nothing kept or lost", async (context) => {
    const { namespace, app, driver, relay } = await startScene(context);
    const labels = { lost: 10, kept: 50, gained: 90 };
    for (const [name, label] of Object.entries(labels)) await driver(await app(name, shard(label)), shard(label));
    const { sent, sentNames, change, proxy, metric, synced } = await relay({ ranges: "0-60" });
    await eventually(() => expect(sentNames()).toEqual(["kept", "lost"]));

    // For a while, the lost application is gone but its driver is not, and the gained one has no driver.
    proxy.rule({ verb: "list", resource: "pods" }, { delayMs: 700 });
    change({ ranges: "40-100" });
    await eventually(() => expect(podNames(sent[2])).toEqual(["gained-driver"]));
    await consistently(() => expect(sent).toHaveLength(3));
    expect([await metric("sparkshard_cached_objects"), await metric("sparkshard_applications")]).toEqual([4, 2]);

    // The list of QueueTickets is not waited for.
    const relists = ["sparkapplications", "pods"].flatMap((resource) =>
      proxy.seen({ verb: "list", namespace, resource }).slice(1),
    );
    expect(relists.map(({ query, code }) => [query.resourceVersionMatch, code])).toEqual(
      Array(2).fill(["NotOlderThan", 200]),
    );

    change({ ranges: "" });
    await eventually(() => expect(proxy.watches({ namespace })).toEqual([]));
    expect(await metric("sparkshard_shard_labels_served")).toBe(0);
    change({ ranges: "90-100" });
    change({ ranges: "0-10" });
    await synced();
    await eventually(() => expect(sent.slice(3).map(podNames)).toEqual([["lost-driver"]]));
  });

  test("that is unsure of its labels sends and counts nothing, and then only what is still its own", async (context) => {
    const { app, relay } = await startScene(context);
    const { sentNames, change, metric } = await relay();
    change({ isCurrent: false });
    await Promise.all([app("kept", shard(10)), app("lost", shard(90))]);
    await eventually(async () => expect(await metric("sparkshard_queue_depth")).toBe(2));
    expect([sentNames(), await metric("sparkshard_applications")]).toEqual([[], 0]);
    change({ ranges: "0-50" });
    await eventually(() => expect(sentNames()).toEqual(["kept"]));
    await consistently(() => expect(sentNames()).toEqual(["kept"]));
  });

  test("tries again after a gateway's error, and comes back when asked to", async (context) => {
    const { app, relay } = await startScene(context);
    const { sent, answers, metric } = await relay();
    const wakeAt = new Date(Date.now() + 1500).toISOString();
    answers.push(
      { code: 502, error: "no upstream", reply: undefined },
      { reply: { outdated: [], changes: [], wakeAt } },
    );
    await app("pi", shard(1));
    await eventually(() => expect(sent).toHaveLength(3));
    expect(Date.now()).toBeGreaterThanOrEqual(Date.parse(wakeAt));
    expect(await metric("sparkshard_events_sent_total", { code: "502" })).toBe(1);
  });

  test("serves a cluster-scoped feed only while it owns label 0", async (context) => {
    const { relay } = await startScene(context);
    const feeds = [{ functionName: "nodes", resource: NODES, scope: "cluster" }];
    const { sentNames, change, proxy } = await relay({ ranges: "1-100", feeds });
    expect(proxy.seen({ resource: "nodes" })).toEqual([]);
    change({ ranges: "0" });
    await eventually(() => expect(sentNames()).not.toEqual([]));
  });

  test("goes on without a listed namespace that it may not read, and serves that once it may", async (context) => {
    const [open, closed] = await Promise.all([startScene(context), startScene(context)]);
    const [, , late] = await Promise.all([
      open.app("kept", shard(1)),
      open.app("gained", shard(2)),
      closed.app("late", shard(1)),
    ]);
    await closed.driver(late, shard(1));
    let refusal: { remove(): void };
    const { sent, sentNames, change } = await open.relay({
      namespaces: [open.namespace, closed.namespace],
      ranges: "1",
      prepare(proxy) {
        refusal = proxy.rule({ resource: "pods", namespace: closed.namespace }, { respond: { code: 403 } });
      },
    });
    change({ ranges: "1-2" });
    await eventually(() => expect(sentNames()).toEqual(["gained", "kept"]));
    await consistently(() => expect(sentNames()).not.toContain("late"));

    refusal.remove();
    await eventually(() => expect(sentNames()).toContain("late"));
    expect(podNames(sent.find(({ name }) => name === "late"))).toEqual(["late-driver"]);
  });

  test("goes on without a namespace whose list hangs", async (context) => {
    const [open, hung] = await Promise.all([startScene(context), startScene(context)]);
    await open.app("pi", shard(1));
    const { sentNames, proxy } = await open.relay({
      namespaces: [hung.namespace, open.namespace],
      prepare: (proxy) => proxy.rule({ resource: "pods", namespace: hung.namespace }, HANG),
    });
    await eventually(() => expect(sentNames()).toEqual(["pi"]));
    expect(proxy.seen({ resource: "pods", namespace: hung.namespace })).toHaveLength(1);
  });

  test("does not wait for an optional kind that the cluster lacks", async (context) => {
    const { namespace, app, relay } = await startScene(context);
    const resource = resourceOf({ apiVersion: "example.com/v1", kind: "Missing" });
    const missing = { resource, labelSelector: "", optional: true, ownerName: () => "pi", summarize: () => ({}) };
    await app("pi", shard(1));
    const { sent } = await relay({ feeds: [{ ...kubeflowFeed(namespace), dependents: { missing } }] });
    await eventually(() => expect(sent).toMatchObject([{ name: "pi", dependents: { missing: [] } }]));
  });
});

describe.concurrent("labelling", () => {
  test.for([undefined, "007"])("an application with the label %s follows that of its pods", async (label, context) => {
    const { app, driver, executor, pod, relay, home } = await startScene(context);
    const old = await app("old", shard(label));
    const oldDriver = await driver(old);
    const first = await executor(oldDriver, "old-exec-1", shard("many"));
    const stranger = await pod("driver", "stranger", "old", undefined, {});
    const bystander = await relay({ ranges: allBut(home("old")) });
    const { sent, proxy } = await relay({ ranges: home("old") });

    await eventually(() => expect(sent).not.toEqual([]));
    expect(sent[0].object.metadata.labels).toEqual(shard(home("old")));
    expect(podNames(sent[0])).toEqual(["old-driver", "old-exec-1", "stranger"]);
    expect(proxy.seen({ verb: "patch" }).map(({ resource }) => resource)).toEqual([
      "pods",
      "pods",
      "sparkapplications",
    ]);

    // A driver that predates us keeps making executors without the label.
    const second = await executor(oldDriver, "old-exec-2");
    await eventually(async () => expect(await labelOf(PODS, second)).toBe(home("old")));
    const labels = await Promise.all([oldDriver, first, stranger].map((pod) => labelOf(PODS, pod)));
    expect(labels).toEqual([home("old"), home("old"), undefined]);
    expect([bystander.sent, bystander.proxy.seen({ verb: ["get", "patch"] })]).toEqual([[], []]);
  });

  test("moves pods with another relay's label to their application's", async (context) => {
    const { app, driver, executor, relay } = await startScene(context);
    await executor(await driver(await app("pi", shard(10)), shard(90)), "pi-exec-1", shard(90));
    const [owner, other] = await Promise.all([relay({ ranges: "0-50" }), relay({ ranges: "51-100" })]);
    await eventually(() => expect(podNames(owner.sent.at(-1))).toEqual(["pi-driver", "pi-exec-1"]));
    await eventually(async () => expect(await other.metric("sparkshard_cached_objects")).toBe(0));
    expect(other.sent).toEqual([]);
  });

  test("follows an application whose label was changed, without taking it for deleted", async (context) => {
    const { app, driver, relay } = await startScene(context);
    const pi = await app("pi", shard(10));
    await driver(pi, shard(10));
    const [before, after] = await Promise.all([relay({ ranges: "0-50" }), relay({ ranges: "51-100" })]);
    await kube.patch(SPARK_APPLICATIONS, pi.metadata, { metadata: { labels: shard(90) } });
    await eventually(() => expect(podNames(after.sent.at(-1))).toEqual(["pi-driver"]));
    expect(before.sent.filter(({ object }) => !object)).toEqual([]);
  });

  test("that hangs in one namespace holds up no other", async (context) => {
    const [open, hung] = await Promise.all([startScene(context), startScene(context)]);
    const stuck = await hung.driver(await hung.app("stuck"));
    await Promise.all([..."abcdefghij"].map((name) => hung.executor(stuck, name)));
    const patches = { verb: "patch", namespace: hung.namespace };
    const { sentNames, proxy } = await open.relay({
      namespaces: [hung.namespace, open.namespace],
      prepare: (proxy) => proxy.rule(patches, HANG),
    });
    await eventually(() => expect(proxy.seen(patches)).toHaveLength(8));
    const driver = await open.driver(await open.app("pi", shard(1)));
    await eventually(async () => expect(await labelOf(PODS, driver)).toBe("1"));
    expect([proxy.seen(patches).length, sentNames().includes("stuck")]).toEqual([8, false]);
    await proxy.stop();
  });

  test("gives a run the label that its schedule gets", async (context) => {
    const { app, relay, home } = await startScene(context);
    const run = await app("nightly-1", { [SCHEDULED_APP_NAME_LABEL]: "nightly" });
    await relay();
    await eventually(async () => expect(await labelOf(SPARK_APPLICATIONS, run)).toBe(home("nightly")));
  });

  test.for([403, 500])("that fails with %i does not keep an application from being served", async (code, context) => {
    const { app, driver, relay } = await startScene(context);
    const old = await app("old");
    await driver(old);
    let refusal: { remove(): void };
    const prepare = (proxy) => {
      refusal = proxy.rule({ verb: "patch" }, { respond: { code } });
    };
    const { sent } = await relay({ prepare });
    await eventually(() => expect(podNames(sent[0])).toEqual(["old-driver"]));
    refusal.remove();
    // A refusal is not repeated until the application changes.
    if (code === 403) await touch(SPARK_APPLICATIONS, old);
    await eventually(async () => expect(await labelOf(SPARK_APPLICATIONS, old)).toBeDefined());
  });
});

describe.concurrent("pods whose application is", () => {
  test("gone are reported, with one look for it", async (context) => {
    const { namespace, pod, relay } = await startScene(context);
    const labels = { ...shard(10), [OPERATOR_LABEL]: namespace };
    const held = await pod("driver", "gone-driver", "gone", undefined, labels, [DRIVER_FINALIZER]);
    context.onTestFinished(() => kube.patch(PODS, held.metadata, { metadata: { finalizers: null } }));
    const { sent, proxy } = await relay({ ranges: "0-50" });
    await eventually(() => expect(sent).toHaveLength(1));
    await touch(PODS, held);
    await eventually(() => expect(sent.length).toBeGreaterThan(1));
    expect([sent[0].object, podNames(sent[0])]).toEqual([undefined, ["gone-driver"]]);
    expect(proxy.seen({ verb: "get" })).toHaveLength(1);
  });

  test("another operator's cost no call and no event, until the selector matches it", async (context) => {
    const { app, driver, executor, relay } = await startScene(context);
    const theirs = await app("theirs", { ...shard(10), team: "b" });
    const { sent, proxy, metric } = await relay({ ranges: "0-50", selector: "team=a" });
    const theirDriver = await driver(theirs, shard(10));
    await executor(theirDriver, "theirs-exec-1", shard(10));
    for (let event = 0; event < 10; event++) await touch(PODS, theirDriver);
    await eventually(async () => (await metric("sparkshard_watch_events_total", { kind: "Pod" })) >= 12);
    await consistently(() => expect([sent, proxy.seen({ verb: ["get", "patch"] })]).toEqual([[], []]));
    expect(await metric("sparkshard_applications")).toBe(0);

    await kube.patch(SPARK_APPLICATIONS, theirs.metadata, { metadata: { labels: { team: "a" } } });
    await eventually(() => expect(podNames(sent[0])).toEqual(["theirs-driver", "theirs-exec-1"]));
  });
});

describe.concurrent("a namespace's annotations", () => {
  const annotate = (name: string, annotations) => kube.patch(NAMESPACES, { name }, { metadata: { annotations } });
  const forbid = (verb: string[]) => (proxy) =>
    proxy.rule({ resource: "namespaces", verb }, { respond: { code: 403 } });

  test.for([
    ["watched", []],
    ["read", ["list", "watch"]],
  ])("that are %s go with each event, and a change causes one", async ([, forbidden], context) => {
    const { namespace, app, relay } = await startScene(context);
    await annotate(namespace, { "sparkshard.io/max-running": "1", other: "x" });
    await app("pi", shard(1));
    const { sent } = await relay({ prepare: forbid(forbidden) });
    const seen = () => sent.map(({ namespaceAnnotations }) => namespaceAnnotations);
    await eventually(() => expect(seen()).toEqual([{ "sparkshard.io/max-running": "1" }]));
    await annotate(namespace, { other: "y" });
    await consistently(() => expect(sent).toHaveLength(1));
    await annotate(namespace, { "sparkshard.io/max-running": null });
    await eventually(() => expect(seen().slice(1)).toEqual([{}]));
  });

  test("that may not be read are left out", async (context) => {
    const { app, relay } = await startScene(context);
    await app("pi", shard(1));
    const { sent } = await relay({ prepare: forbid(["get", "list", "watch"]) });
    await eventually(() => expect(sent).toMatchObject([{ name: "pi", namespaceAnnotations: undefined }]));
  });
});

describe.concurrent("a deleted dependent", () => {
  function keeping(namespace: string) {
    const feed = kubeflowFeed(namespace);
    const keepAfterDeletion = ({ name }, { metadata }) => name !== metadata.annotations?.recorded;
    return [{ ...feed, dependents: { pods: { ...feed.dependents.pods, keepAfterDeletion } } }];
  }
  const deletedNames = (snapshot) => snapshot.deleted?.pods.map(({ name }) => name) ?? [];

  test("is sent until its feed lets it go or its owner is replaced, but a relabelled one is not", async (context) => {
    const { namespace, app, pod, relay } = await startScene(context);
    const pi = await app("pi", shard(1));
    const [moved, ...others] = await Promise.all(
      ["moved", "a", "b"].map((name) => pod("executor", name, "pi", undefined, shard(1))),
    );
    const { sent, proxy } = await relay({ ranges: "0-50", feeds: keeping(namespace) });
    await kube.patch(PODS, moved.metadata, { metadata: { labels: shard(90) } });
    for (const { metadata } of others) await kube.delete(PODS, metadata);
    await eventually(() => expect([podNames(sent.at(-1)), deletedNames(sent.at(-1))]).toEqual([[], ["a", "b"]]));
    const time = expect.stringMatching(/^\d{4}-.*Z$/);
    expect(sent.at(-1).deleted.pods[0]).toMatchObject({ role: "executor", deletedAt: time, goneAt: time });
    expect(proxy.seen({ verb: "get", resource: "pods" }).map(({ name }) => name)).toEqual(["moved"]);

    await kube.patch(SPARK_APPLICATIONS, pi.metadata, { metadata: { annotations: { recorded: "a" } } });
    await eventually(() => expect(deletedNames(sent.at(-1))).toEqual(["b"]));
    await pod("executor", "stays", "pi", undefined, shard(1));
    await kube.delete(SPARK_APPLICATIONS, pi.metadata);
    const { uid } = (await app("pi", shard(1))).metadata;
    await eventually(() => expect(sent.at(-1).object?.metadata.uid).toBe(uid));
    expect(deletedNames(sent.at(-1))).toEqual([]);
  });

  test("of a kind with no grace period is looked up", async (context) => {
    const { namespace, app, relay } = await startScene(context);
    const maps = {
      resource: CONFIG_MAPS,
      labelSelector: "of",
      ownerName: () => "pi",
      summarize: ({ metadata }) => ({ name: metadata.name }),
      keepAfterDeletion: () => true,
    };
    await app("pi", shard(1));
    const metadata = { namespace, name: "map", labels: { of: "pi" } };
    await kube.create({ apiVersion: "v1", kind: "ConfigMap", metadata });
    const { sent } = await relay({ feeds: [{ ...kubeflowFeed(namespace), dependents: { maps } }] });
    await kube.delete(CONFIG_MAPS, metadata);
    await eventually(() => expect(sent.at(-1).deleted).toMatchObject({ maps: [{ name: "map" }] }));
  });
});
