import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { EVENTS, NAMESPACES, NODES, PODS, resourceOf } from "../../../lib/kube/resources.ts";
import { ENTRY_LABEL, MOVE_ANNOTATION, OPT_IN_LABEL, SHUFFLE_SHARDS } from "../../../lib/shuffle/names.ts";
import { ensureTools } from "../../../local/tools.ts";
import { BUNDLE, eventually, found } from "../../support/cluster.ts";
import { startProxy } from "../../support/proxy.ts";
import {
  apacheApplication,
  application,
  groupsOf,
  OPT_IN,
  POOLS,
  pod,
  type ShuffleOperator,
  shuffleShard,
  TENANT,
  useShuffleCluster,
} from "../shuffle/world.ts";

// A cluster has one ledger, so these take turns, and no other file of this project may switch shuffle sharding on.
const world = await useShuffleCluster();
const { kube, shardOf } = world;

function run(program: string, args: string[]): Promise<{ code: number; stdout: string; stderr: string }> {
  return new Promise((resolve) =>
    execFile(program, args, (error, stdout, stderr) => resolve({ code: Number(error?.code ?? 0), stdout, stderr })),
  );
}
const sparkshard = (...args: string[]) => run(process.execPath, [BUNDLE, ...args, `--kubeconfig=${world.kubeconfig}`]);
const json = async (...args: string[]) => JSON.parse((await sparkshard(...args, "-o", "json")).stdout);
const activeOf = async (tenant: string) =>
  (await world.entries()).find((entry) => entry.tenant === tenant && !entry.retired);
const cordon = (names: string[], unschedulable: boolean) =>
  Promise.all(names.map((name) => kube.patch(NODES, { name }, { spec: { unschedulable } })));
const read = (object) => kube.get(resourceOf(object), object.metadata);

/** The warnings that the API server passes on to whoever creates the object. */
async function warningsFor(object: object): Promise<string> {
  const kubectl = join(await ensureTools("kubernetes"), "kubectl");
  const script = 'printf %s "$1" | "$0" --kubeconfig="$2" create --dry-run=server -f -';
  return (await run("sh", ["-c", script, kubectl, JSON.stringify(object), world.kubeconfig])).stderr;
}

describe("a platform team", () => {
  let operator: ShuffleOperator;
  const teamOf = (tenant: string) => operator.namespace(tenant, { ...OPT_IN, [TENANT]: tenant });
  const gauge = async (name: string) => {
    const text = await (await fetch(`${operator.main.url}/metrics`)).text();
    return new RegExp(`^sparkshard_shuffle_${name} (\\d+)$`, "m").exec(text)?.[1];
  };
  const onboard = (namespace: string, ...args: string[]) =>
    sparkshard("onboard", namespace, `--label=test/operator=${operator.operatorNamespace}`, ...args);

  beforeAll(async () => {
    operator = await world.operator({ roles: "webhooks,functions,relay", args: ["--apis=kubeflow,apache"] });
  });
  afterAll(() => operator.stop());

  test("gets a shard for a namespace that opts in and is served, away from cordoned groups, with no pod", async () => {
    expect(await gauge("tenants_remaining")).toBeUndefined();
    await world.namespace("elsewhere", OPT_IN);
    await cordon(POOLS.slice(2), true);
    await teamOf("early");
    await eventually(async () => expect((await shardOf("early"))?.spec.nodeGroups).toEqual(["pool-0", "pool-1"]));
    expect(await world.entries()).toHaveLength(1);
    await eventually(async () => expect(await gauge("tenants_remaining")).toBe("27"));
    await cordon(POOLS, false);
  });

  test("is warned of a shard that names an unknown group", async () => {
    expect(await warningsFor(shuffleShard("typo", ["pool-1", "pol-7"]))).toContain(
      'the node group "pol-7" has no node and is not declared with --node-groups; did you mean "pool-7"?',
    );
    expect(await warningsFor(shuffleShard("right", ["pool-1", "pool-7"]))).toBe("");
  });

  test("sees a tenant lose its nodes and moves it, and the drivers that had not started follow", async () => {
    await kube.create(shuffleShard("stuck", ["pool-2", "pool-3"]));
    const namespace = await teamOf("stuck");
    const pods = (role: string) => kube.list(PODS, { namespace, labelSelector: `spark-role=${role}` });
    await kube.create(application(namespace, {}, { instances: 1 }));
    const [running] = await found(async () => (await pods("executor"))[0]?.spec.nodeName && pods("driver"));

    const { losses } = await json("tenants", "--without", "pool-2", "pool-3,pool-0");
    expect(losses).toMatchObject([
      { tenant: "stuck", loses: "All", drivers: [{ name: running.metadata.name, group: running.spec.nodeName }] },
      { tenant: "early", loses: "Part", remainingGroups: ["pool-1"] },
    ]);

    await cordon(["pool-2", "pool-3"], true);
    await eventually(async () => expect(await gauge("tenants_without_nodes")).toBe("1"));
    expect(await warningsFor(application(namespace))).toContain("(pool-2 is cordoned, pool-3 is cordoned)");
    expect((await sparkshard("tenants")).stdout).toMatch(/stuck +pool-2,pool-3 +0 +0 of 2 +2 +0 .* NO USABLE NODE/);
    const waiting = await Promise.all(
      [application(namespace), apacheApplication(namespace)].map((job) => kube.create(job)),
    );
    for (const job of waiting) {
      await eventually(async () =>
        expect((await read(job)).status?.sparkshard?.diagnosis).toMatchObject({
          cause: "Unschedulable",
          summary: expect.stringContaining("shuffle shard confines it to the node groups pool-2,pool-3"),
        }),
      );
    }

    const plain = await kube.create(pod(namespace));
    const refused = await sparkshard("tenants", "move", "stuck", "--to", "pool-0,pool-1");
    expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining('"early" has the same node groups') });
    const moved = await sparkshard("tenants", "move", "stuck", "--to", "pool-4,pool-5");
    expect(moved.stdout).toContain("Moved stuck from pool-2, pool-3 to pool-4, pool-5.");
    expect(moved.stdout.match(/kubectl delete .*/g)).toEqual([
      `kubectl delete pod -n ${namespace} ${plain.metadata.name}`,
    ]);
    const { id } = await activeOf("stuck");
    expect((await shardOf("stuck")).metadata.labels[ENTRY_LABEL]).toBe(id);

    await eventually(async () => {
      const started = (await pods("driver")).filter(({ status }) => status.phase === "Running");
      expect(started.map((driver) => groupsOf(driver).join()).sort()).toEqual([
        "pool-2,pool-3",
        "pool-4,pool-5",
        "pool-4,pool-5",
      ]);
    });
    expect((await kube.get(PODS, running.metadata)).metadata.uid).toBe(running.metadata.uid);
    for (const job of waiting) {
      expect((await read(job)).status.sparkshard).toMatchObject({ serial: 2, attempts: [{ outcome: "Moved" }] });
    }
    await cordon(POOLS, false);
  });

  test("moves a tenant once with kubectl alone, to other groups", async () => {
    await kube.patch(SHUFFLE_SHARDS, { name: "early" }, { metadata: { annotations: { [MOVE_ANNOTATION]: "any" } } });
    await eventually(async () => expect((await shardOf("early"))?.spec.nodeGroups).toEqual(["pool-6", "pool-7"]));
    expect((await shardOf("early")).metadata.annotations).toBeUndefined();
    expect((await world.entries()).filter(({ tenant }) => tenant === "early")).toHaveLength(2);
  });

  test("onboards a team, whose job then runs with its account, and loses nothing by doing it again", async () => {
    const namespace = `${operator.operatorNamespace}-team`;
    const flags = ["--tenant=data", "--shuffle-shard", "--max-running=3", "--service-account=etl"];
    const first = await onboard(namespace, ...flags, "--conf=spark.a=1");
    expect(first.stdout).toContain(`Tenant data has the node groups ${(await activeOf("data")).groups.join(", ")}.`);
    const again = await onboard(namespace, ...flags, "--conf=spark.a=1");
    expect(again.stdout.match(/\w+$/gm)).toEqual(Array(4).fill("unchanged"));
    await onboard(namespace, "--conf=spark.b=2");
    expect((await kube.get(NAMESPACES, { name: namespace })).metadata).toMatchObject({
      labels: { ...OPT_IN, [TENANT]: "data" },
      annotations: {
        "sparkshard.io/default-service-account": "etl",
        "sparkshard.io/default-spark-conf": '{"spark.a":"1","spark.b":"2"}',
        "sparkshard.io/max-running": "3",
      },
    });

    await kube.create(application(namespace, {}, { instances: 1 }));
    await eventually(async () =>
      expect(await kube.list(PODS, { namespace })).toMatchObject([
        { spec: { serviceAccountName: "etl" }, status: { phase: "Running" } },
        { status: { phase: "Running" } },
      ]),
    );
    const as = `--as=system:serviceaccount:${namespace}:etl`;
    expect(await world.kubectl("auth", "can-i", "deletecollection", "pods", "-n", namespace, as)).toBe("yes\n");
    await kube.delete(NAMESPACES, { name: namespace });
  });

  test("keeps the account that a namespace's drivers already use", async () => {
    const namespace = await operator.namespace("live");
    await kube.create({ apiVersion: "v1", kind: "ServiceAccount", metadata: { namespace, name: "cloud" } });
    await kube.create(pod(namespace, { labels: { "spark-role": "driver" }, serviceAccountName: "cloud" }));
    expect((await onboard(namespace, "--queue")).stderr).toContain("drivers here use the account cloud");
    const { annotations } = (await kube.get(NAMESPACES, { name: namespace })).metadata;
    expect(annotations).toEqual({ "sparkshard.io/queue": "true" });
  });

  test("learns at onboarding that no shard is left", async () => {
    const remaining = 28 - (await world.entries()).length;
    await Promise.all(Array.from({ length: remaining }, (_, index) => teamOf(`filler-${index}`)));
    await eventually(async () => expect(await gauge("tenants_remaining")).toBe("0"));

    const name = `${operator.operatorNamespace}-late`;
    const late = await onboard(name, "--shuffle-shard");
    expect(late).toMatchObject({ code: 1, stderr: expect.stringContaining("no shard is left") });
    expect(await kube.get(NAMESPACES, { name })).toBeUndefined();

    const namespace = await teamOf("labelled");
    await eventually(async () =>
      expect(await kube.list(EVENTS, { namespace })).toMatchObject([
        { reason: "NoShuffleShard", message: expect.stringContaining("no shard is left") },
      ]),
    );
    expect(await json("tenants", "labelled")).toMatchObject({ room: { tenants: 0 }, tenants: [{ groups: [] }] });
  });
});

test("a relay that may not watch namespaces leaves each shard to the first pod", async () => {
  const proxy = await startProxy(world.kubeconfig);
  onTestFinished(() => proxy.stop());
  const refusals = proxy.rule(
    ({ resource, query }) => resource === "namespaces" && Boolean(query.labelSelector?.includes(OPT_IN_LABEL)),
    { respond: { code: 403 } },
  );
  const operator = await world.operator({ kubeconfig: proxy.kubeconfig, roles: "webhooks,functions,relay" });
  onTestFinished(() => operator.stop());
  const namespace = await operator.namespace("team", OPT_IN);
  const first = await kube.create(pod(namespace));
  await eventually(async () => expect((await shardOf(namespace))?.spec.nodeGroups).toEqual(groupsOf(first)));
  expect(refusals.hits).toBeGreaterThan(0);
  expect((await fetch(`${operator.main.url}/readyz`)).status).toBe(200);
});

test("a first tenant that can get no shard is opted out again", async () => {
  const operator = await world.operator({ roles: "webhooks,functions,relay", args: ["--num-node-groups=9"] });
  onTestFinished(() => operator.stop());
  const name = await operator.namespace("first");
  const { code, stderr } = await sparkshard("onboard", name, "--shuffle-shard");
  expect([code, stderr]).toEqual([1, expect.stringContaining("fewer node groups than one shard needs")]);
  expect((await kube.get(NAMESPACES, { name })).metadata.labels).not.toHaveProperty([OPT_IN_LABEL]);
});

describe("a ledger as release 7e01511 stored it", () => {
  test("opens unchanged, and its tenants keep their shards", async () => {
    const { ledger, shards } = JSON.parse(
      readFileSync(new URL("../../fixtures/shuffle/ledger-7e01511.json", import.meta.url), "utf8"),
    );
    const stored = await kube.create(ledger);
    const relabelled = JSON.parse(JSON.stringify(shards).replaceAll("LEDGER-UID", stored.metadata.uid));
    const created = await Promise.all(relabelled.map((shard) => kube.create(shard)));
    const args = ["--num-node-groups=3", "--max-overlap=2"];
    const operator = await world.operator({ args });
    try {
      const active = ledger.spec.entries.filter(({ retired }) => !retired);
      for (const { id, tenant, groups } of active) {
        const admitted = await kube.create(pod(await operator.namespace("old", { ...OPT_IN, [TENANT]: tenant })));
        expect([admitted.metadata.labels[ENTRY_LABEL], groupsOf(admitted)]).toEqual([id, groups]);
      }
      // A pod of the retired shard still runs, as one did when the ledger was stored.
      const labels = { [ENTRY_LABEL]: ledger.spec.entries.find(({ retired }) => retired).id };
      await kube.create(pod(await world.namespace("old"), { labels }));
      await operator.addReconciler();
      // The function writes their status after it has settled the ledger.
      for (const [index, shard] of created.entries()) {
        const { conditions, ...rest } = shards[index].status;
        const status = { ...rest, conditions: conditions.map(({ lastTransitionTime: _, ...condition }) => condition) };
        await eventually(async () =>
          expect(await read(shard)).toMatchObject({ metadata: { uid: shard.metadata.uid }, status }),
        );
      }
      expect(await world.ledger()).toMatchObject({ metadata: { generation: 1 }, spec: ledger.spec });
    } finally {
      await operator.stop();
    }
  });
});
