import { afterAll, expect, test } from "vitest";
import { CONFIG_MAPS, PODS, resourceOf } from "../../../lib/kube/resources.ts";
import { startCluster } from "../../../local/cluster/cluster.ts";
import { freePort } from "../../../local/ports.ts";
import {
  applicationFact,
  KUBEFLOW,
  LEDGERS,
  OPERATOR_NAMESPACE,
  podFact,
  SHARD_MAP,
} from "../../chaos/observer/facts.ts";
import { Recorder } from "../../chaos/observer/recorder.ts";
import { installCrds } from "../../chaos/stage.ts";
import { eventually, simulate } from "../../support/cluster.ts";
import { ServeProcess } from "../../support/serve-process.ts";
import { ARGS, RESOURCES } from "../../upgrade/jobs.ts";
import { restore } from "../../upgrade/restore.ts";

// A cluster has one shuffle ledger, so this needs a cluster of its own.
const cluster = await startCluster({ nodes: "simulated", scheduler: false, beforeControllers: installCrds });
const { kube } = cluster;
const webhookPort = await freePort();
const operator = new ServeProcess(await freePort(), [
  ...ARGS,
  `--kubeconfig=${cluster.kubeconfig}`,
  "--relay-name=new-relay",
  `--webhook-port=${webhookPort}`,
  `--register=https://127.0.0.1:${webhookPort}`,
]);
const pods = new Recorder(kube, { resource: PODS, factOf: podFact }, () => {});
afterAll(async () => {
  await Promise.all([pods.stop(), operator.stop("SIGKILL")]);
  await cluster.stop();
});

const read = (object) => kube.get(resourceOf(object), object.metadata);
const content = ({ metadata: { labels, annotations, finalizers }, spec, status }) => ({
  metadata: { labels, annotations, finalizers },
  spec,
  status,
});
const finish = (namespace: string, name: string) =>
  kube.patch(PODS, { namespace, name }, { metadata: { annotations: simulate("run=0") } });

/** Every driver of the application that was ever free to run, oldest first. */
function driversOf({ metadata }) {
  const facts = pods.changes.map(({ fact }) => fact);
  const drivers = facts.filter(
    ({ application, isDriver, gated }) => application === metadata.uid && isDriver && !gated,
  );
  return [...new Map(drivers.map((driver) => [driver.uid, driver])).values()];
}

async function ends(application, outcome: "succeeded" | "failed"): Promise<void> {
  const { status } = await eventually(async () => {
    const stored = await read(application);
    return applicationFact(stored).stage === "final" && stored;
  });
  const states = Object.values(status.stateTransitionHistory ?? {}).map((state) => state.currentStateSummary);
  const stored = status.applicationState?.state ?? states.at(-2);
  expect(stored, application.metadata.name).toMatch(outcome === "succeeded" ? /^(COMPLETED|Succeeded)$/ : /^failed$/i);
}

test("what release 7e01511 stored is opened whole and carried to its end, and no pod restarts", async () => {
  const objects = await restore(kube, new URL("../../fixtures/upgrade/7e01511.jsonl", import.meta.url));
  const custom = objects.filter(({ apiVersion }) => /spark|shuffle/.test(apiVersion));
  for (const object of custom) expect(content(await read(object))).toEqual(content(object));
  const ledger = objects.find(({ kind }) => kind === LEDGERS.kind);
  const shard = ledger.spec.entries.find(({ tenant }) => tenant === "team-a").groups;
  const recordedDriver = (application) => application.status.sparkshard.driver;
  await pods.start();
  await operator.start();

  async function carryOn(namespace: string): Promise<void> {
    const { unrecorded, gated, running, retrying, suspended, succeeded, failed } = Object.fromEntries(
      custom.filter(({ metadata }) => metadata.namespace === namespace).map((object) => [object.metadata.name, object]),
    );
    await Promise.all([ends(unrecorded, "succeeded"), ends(gated, "succeeded"), ends(retrying, "failed")]);
    expect(driversOf(unrecorded)).toHaveLength(1);
    expect(driversOf(gated)).toMatchObject([{ uid: recordedDriver(gated).uid }]);
    expect(driversOf(retrying).filter(({ attempt }) => attempt !== "1")).toMatchObject([
      { attempt: "2", groups: expect.arrayContaining(shard) },
    ]);

    // Those took seconds, in which the others have been reconciled too.
    for (const resting of [running, suspended, succeeded, failed]) {
      expect((await read(resting)).status).toMatchObject(resting.status);
    }
    const ofRunning = pods.changes.filter(({ fact }) => fact.application === running.metadata.uid);
    expect(new Set(ofRunning.map(({ fact }) => fact.uid)).size).toBe(2);
    expect(ofRunning.filter(({ gone, fact }) => gone || fact.deletedAt)).toEqual([]);
    expect(driversOf(suspended)).toEqual([]);

    await finish(namespace, recordedDriver(running).name);
    await kube.patch(RESOURCES[namespace], suspended.metadata, { spec: { suspend: false } });
    const resumed = await eventually(() => driversOf(suspended)[0] ?? false);
    await finish(...resumed.name.split("/"));
    await Promise.all([running, suspended, succeeded].map((application) => ends(application, "succeeded")));
    await ends(failed, "failed");
    expect(driversOf(running)).toMatchObject([{ uid: recordedDriver(running).uid }]);
    for (const finished of [succeeded, failed]) {
      expect(driversOf(finished).filter(({ uid }) => uid !== recordedDriver(finished)?.uid)).toEqual([]);
    }
  }
  await Promise.all(Object.keys(RESOURCES).map(carryOn));

  const runs = async () => (await kube.list(KUBEFLOW)).filter(({ metadata }) => metadata.ownerReferences);
  const run = custom.find(({ kind, metadata }) => kind === KUBEFLOW.kind && metadata.ownerReferences);
  expect(await runs()).toMatchObject([{ metadata: { uid: run.metadata.uid } }]);
  await finish(run.metadata.namespace, recordedDriver(run).name);
  await ends(run, "succeeded");
  expect(driversOf(run)).toMatchObject([{ uid: recordedDriver(run).uid }]);
  await eventually(async () =>
    (await runs()).some((next) => next.metadata.uid !== run.metadata.uid && driversOf(next).length > 0),
  );

  expect((await read(ledger)).spec).toEqual(ledger.spec);
  const map = await kube.get(CONFIG_MAPS, { namespace: OPERATOR_NAMESPACE, name: SHARD_MAP });
  expect(map.data).toEqual({ "new-relay": "0-100" });
});
