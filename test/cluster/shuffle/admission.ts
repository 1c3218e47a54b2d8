import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:https";
import { json } from "node:stream/consumers";
import { promisify } from "node:util";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { NAMESPACES, PODS, pathOf } from "../../../lib/kube/resources.ts";
import { ENTRY_LABEL, OPT_IN_LABEL, RESOLVED_TENANT_LABEL } from "../../../lib/shuffle/names.ts";
import { createIdentity } from "../../../local/identity.ts";
import { MUTATING_CONFIGURATIONS } from "../../../webhooks/certificates/configurations.ts";
import { BUNDLE, eventually, found } from "../../support/cluster.ts";
import { type FaultProxy, startProxy, WRITES } from "../../support/proxy.ts";
import {
  apacheApplication,
  application,
  groupsOf,
  OPT_IN,
  POOLS,
  pod,
  type ShuffleOperator,
  TENANT,
  type World,
} from "./world.ts";

const requiring = (...terms) => ({
  nodeAffinity: {
    requiredDuringSchedulingIgnoredDuringExecution: {
      nodeSelectorTerms: terms.map(([key, ...values]) => ({ matchExpressions: [{ key, operator: "In", values }] })),
    },
  },
});

export function admissionTests(world: World): void {
  const { kube } = world;
  let proxy: FaultProxy;
  let operator: ShuffleOperator;

  beforeAll(async () => {
    proxy = await startProxy(world.kubeconfig);
    operator = await world.operator({ kubeconfig: proxy.kubeconfig, args: ["--apis=kubeflow,apache"] });
    await operator.addReconciler();
  });
  afterAll(async () => {
    await operator.stop();
    await proxy.stop();
  });

  const nodesOfPods = (namespace: string, count: number) =>
    found(async () => {
      const nodes = (await kube.list(PODS, { namespace })).map(({ spec }) => spec.nodeName);
      return nodes.length === count && nodes.every(Boolean) && nodes;
    });

  test("costs those who do not opt in no ledger, no write and no look at nodes", async () => {
    const namespace = await operator.namespace();
    const plain = await kube.create(pod(namespace, { labels: { [TENANT]: "someone" } }));
    await kube.create(application(namespace, {}, { instances: 1 }));
    await nodesOfPods(namespace, 3);
    expect(plain.spec.affinity).toBeUndefined();
    expect(await world.ledger()).toBeUndefined();
    expect(proxy.seen({ resource: /^shuffle/, verb: WRITES })).toEqual([]);
    expect(proxy.seen({ resource: "nodes" })).toEqual([]);
  });

  test("shows a dry run a shard and allocates none", async () => {
    const namespace = await operator.namespace("dry");
    for (const object of [pod(namespace, { labels: OPT_IN }), application(namespace, OPT_IN)]) {
      expect(groupsOf(await kube.create(object, { dryRun: true }))).toHaveLength(2);
    }
    expect(await world.ledger()).toBeUndefined();
  });

  test("has the scheduler place every driver and executor inside its tenant's groups", async () => {
    // Alone, the first term allows every test node and the second a node outside all groups.
    const affinity = requiring(["test/disk", "ssd"], ["kubernetes.io/hostname", "node-0"]);
    const byName = await operator.namespace("by-name", OPT_IN);
    const byLabel = await operator.namespace("by-label", { ...OPT_IN, [TENANT]: "Data_Eng" });
    const byApplication = await operator.namespace("by-application");
    const byApache = await operator.namespace("by-apache");
    const cases = [
      { tenant: byName, job: application(byName, {}, { affinity }) },
      { tenant: "Data_Eng", job: application(byLabel) },
      { tenant: byApplication, job: application(byApplication, OPT_IN, { affinity }) },
      { tenant: byApache, job: apacheApplication(byApache, OPT_IN) },
    ];
    const run = async ({ tenant, job }) => {
      const stored = await kube.create(job);
      const { groups } = (await world.entries()).find((entry) => entry.tenant === tenant);
      expect([stored.metadata.labels[RESOLVED_TENANT_LABEL], groupsOf(stored)]).toEqual([tenant, groups]);
      const nodes = await nodesOfPods(job.metadata.namespace, 7);
      expect(nodes.filter((node) => !groups.includes(node))).toEqual([]);
      return groups;
    };
    const shards = await Promise.all(cases.map(run));
    expect(new Set(shards.flat()).size).toBe(8);
    const zones = shards.map((groups) => groups.map((group) => POOLS.indexOf(group) % 2).sort());
    expect(zones).toEqual(Array(4).fill([0, 1]));

    const status = [
      BUNDLE,
      "status",
      `--kubeconfig=${world.kubeconfig}`,
      `--namespaces=${byName},${byLabel},${byApache}`,
    ];
    await eventually(async () => {
      const { stdout } = await promisify(execFile)(process.execPath, status);
      expect(stdout).toMatch(new RegExp(`Data_Eng +${shards[1].join(",")} +0 of 2`));
      expect(stdout).toMatch(/kubeflow +RUNNING +2\n/);
      expect(stdout).toMatch(/apache +RunningHealthy +1\n/);
    });
  });

  test("keeps a pod's own affinity in force, and the fields it does not know", async () => {
    const namespace = await operator.namespace("own", OPT_IN);
    const [first, second] = groupsOf(await kube.create(pod(namespace)));
    const others = POOLS.filter((name) => name !== first);
    const initContainers = [{ name: "sidecar", image: "sidecar", restartPolicy: "Always" }];
    const picky = pod(namespace, { affinity: requiring(["kubernetes.io/hostname", ...others]), initContainers });
    const pods = await Promise.all(Array.from({ length: 4 }, () => kube.create(picky)));
    for (const { metadata, spec } of pods) {
      expect(spec.initContainers[0].restartPolicy).toBe("Always");
      expect(await found(async () => (await kube.get(PODS, metadata)).spec.nodeName)).toBe(second);
    }
  });

  test("answers a known tenant without calling the API server", async () => {
    const namespace = await operator.namespace("known", OPT_IN);
    await kube.create(pod(namespace));
    const callsDuringTwentyPods = async () => {
      const before = proxy.requests.length;
      await Promise.all(Array.from({ length: 20 }, () => kube.create(pod(namespace), { dryRun: true })));
      return proxy.requests.slice(before).filter(({ verb }) => verb !== "watch");
    };
    // The ledger is confirmed in the background every 5 s, so a second look may be needed.
    await eventually(async () => expect(await callsDuringTwentyPods()).toEqual([]), { timeoutMs: 20_000 });
  });

  test("takes the tenant from the namespace, and follows a relabelling that its cache has not seen", async () => {
    const namespace = await operator.namespace("late");
    await kube.create(pod(namespace));
    onTestFinished(proxy.holdWatches({ resource: "namespaces" }));
    await kube.patch(NAMESPACES, { name: namespace }, { metadata: { labels: OPT_IN } });
    await eventually(async () => {
      const { metadata } = await kube.create(
        pod(namespace, { labels: { [TENANT]: "Data_Eng", [OPT_IN_LABEL]: "no" } }),
      );
      expect(metadata.labels).toMatchObject({ [TENANT]: "Data_Eng", [RESOLVED_TENANT_LABEL]: namespace });
    });
  });

  test("lets no pod out of its shard by nodeName, by a binding, or by dropping its label", async () => {
    const namespace = await operator.namespace("escape", OPT_IN);
    const waiting = await kube.create(pod(namespace, { schedulerName: "nobody" }));
    const [inside] = groupsOf(waiting);
    const outside = POOLS.find((name) => !groupsOf(waiting).includes(name));
    const bind = (path: string, name: string) => {
      const body = { apiVersion: "v1", kind: "Binding", metadata: { name: waiting.metadata.name }, target: { name } };
      return kube.request({ method: "POST", path, body });
    };
    const subresource = pathOf(PODS, waiting.metadata, "binding");

    for (const node of [outside, "node-0", "not-yet-a-node"]) {
      const refusal = `node "${node}" is not in the shuffle shard of tenant "${namespace}"`;
      await expect(kube.create(pod(namespace, { nodeName: node }))).rejects.toThrow(refusal);
      await expect(bind(subresource, node)).rejects.toThrow(refusal);
      await expect(bind(`/api/v1/namespaces/${namespace}/bindings`, node)).rejects.toThrow(refusal);
    }
    const relabel = (labels, subresource?) =>
      kube.patch(PODS, waiting.metadata, { metadata: { labels } }, { subresource });
    await expect(relabel({ [ENTRY_LABEL]: null })).rejects.toThrow("cannot be changed or removed");
    await expect(relabel({ [ENTRY_LABEL]: "other" }, "status")).rejects.toThrow("cannot be changed or removed");

    await relabel({ mine: "yes" });
    await bind(subresource, inside);
    await kube.create(pod(namespace, { nodeName: inside }));
    expect(await nodesOfPods(namespace, 2)).toEqual([inside, inside]);
  });

  test("refuses a pod whose affinity a later webhook has removed", async () => {
    const namespace = await operator.namespace("later", OPT_IN);
    const { cert, key } = await createIdentity();
    const patch = btoa(JSON.stringify([{ op: "add", path: "/spec/affinity", value: {} }]));
    const server = createServer({ cert, key }, async (incoming, reply) => {
      const { request, ...envelope } = await json(incoming);
      const response = { uid: request.uid, allowed: true, patchType: "JSONPatch", patch };
      reply.setHeader("content-type", "application/json").end(JSON.stringify({ ...envelope, response }));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const { apiVersion, kind } = MUTATING_CONFIGURATIONS;
    const webhook = {
      name: "later.example.com",
      admissionReviewVersions: ["v1"],
      sideEffects: "None",
      reinvocationPolicy: "IfNeeded",
      clientConfig: { url: `https://127.0.0.1:${server.address().port}`, caBundle: btoa(cert) },
      namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": namespace } },
      rules: [{ apiGroups: [""], apiVersions: ["v1"], resources: ["pods"], operations: ["CREATE"] }],
    };
    const { metadata } = await kube.create({
      apiVersion,
      kind,
      metadata: { name: `z-${namespace}` },
      webhooks: [webhook],
    });
    onTestFinished(async () => {
      await kube.delete(MUTATING_CONFIGURATIONS, metadata);
      server.close().closeAllConnections();
    });
    await eventually(() => expect(kube.create(pod(namespace))).rejects.toThrow(/spec.affinity: allows nodes outside/));
  });

  test("allocates nothing for a made-up review of a namespace that is missing or has not opted in", async () => {
    const plain = await operator.namespace("plain");
    const before = (await world.entries()).map(({ id }) => id);
    expect(await operator.review(pod("invented", { labels: OPT_IN }))).toMatchObject({ status: { code: 404 } });
    expect(await operator.review(pod(plain, { labels: { [TENANT]: "x" } }))).toEqual({
      uid: expect.any(String),
      allowed: true,
    });
    expect(await operator.review(pod(".."))).toMatchObject({ status: { code: 422 } });
    const malformed = await operator.review(pod(plain, { labels: OPT_IN, affinity: { nodeAffinity: 1 } }));
    expect(malformed.status.message).toBe("spec.affinity.nodeAffinity: must be object");
    expect((await world.entries()).map(({ id }) => id)).toEqual(before);
  });

  test("reports kube-shuffle-sharder's metrics", async () => {
    const used = (await world.entries()).length;
    // The function gets to a namespace first if its first pod is slow to come.
    const byAdmission = operator.main.logs.filter(({ msg }) => msg === "shuffle shard allocated").length;
    const lines = (await (await fetch(`${operator.main.url}/metrics`)).text()).split("\n");
    const expected = [
      'node_group_size{node_group="pool-3"} 1',
      "total_num_nodes 8",
      "total_num_node_groups 8",
      `num_shuffle_shards_used ${used}`,
      "num_shuffle_shards_possible 28",
      `shuffle_shard_duration_seconds_count ${byAdmission}`,
    ];
    expect(lines).toEqual(expect.arrayContaining(expected.map((line) => `kube_shuffle_sharder_${line}`)));
  });
}
