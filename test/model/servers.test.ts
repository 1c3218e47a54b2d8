import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { summarizePod } from "../../functions/engine/decide/pod-summary.ts";
import { applicationFunction } from "../../functions/engine/function.ts";
import { summarizeOwned } from "../../functions/owned/summary.ts";
import { CONNECT_LABELS } from "../../functions/spark-connect/context.ts";
import { connectLifecycle } from "../../functions/spark-connect/lifecycle.ts";
import { connectApi } from "../../lib/kinds/spark-connect/api.ts";
import { useReport } from "../../lib/kinds/spark-connect/use.ts";
import { PODS, SERVICES } from "../../lib/kube/resources.ts";
import { judgeServers, LOST, SERVERS, serverFact, serverPodFact } from "../chaos/observer/servers.ts";
import { serverOf } from "../chaos/servers.ts";
import { ModelDate } from "./clock.ts";
import { TRIALS } from "./trials.ts";
import { type Disturbance, remembering, SETTINGS, World } from "./world.ts";

beforeAll(() => void vi.stubGlobal("Date", ModelDate));
afterAll(() => void vi.unstubAllGlobals());

/** The scenarios share most of their calls, so between them they try most of those that they skip. */
const STRIDE = process.env.SPARKSHARD_TEST_WHOLE_MODEL ? 1 : 8;
const job = { resource: SERVERS, namespace: "data", name: "server" };
const whole = connectApi(SETTINGS);
const api = { ...remembering(whole), sparkJob: remembering({ build: whole.sparkJob }).build };

class ServerWorld extends World {
  snapshot([objectVersion, version]) {
    const pods = this.store.all("Pod", version).map((pod) => summarizePod(pod, CONNECT_LABELS));
    const services = this.store.all("Service", version).map((service) => summarizeOwned(SERVICES, service));
    const [object] = this.store.all(SERVERS.kind, objectVersion);
    return { namespace: job.namespace, name: job.name, object, dependents: { pods, services } };
  }

  functionOn(kube) {
    const ask = async () => ({ isBusy: this.scenario.script.includes("busy"), lastAt: 0 });
    const settings = { ...SETTINGS, podReleaseDeadlineMs: SETTINGS.podReleaseDeadline };
    return applicationFunction(kube, connectLifecycle(ask), api, settings);
  }
}

const call = (store) => store.patch(SERVERS, job, useReport(Date.now()));
const edit = (store) => store.patch(SERVERS, job, { spec: { sparkConf: { "spark.edited": "true" } } });
const remove = (store) => store.delete(SERVERS, job);
function losePod(store) {
  store.patch(SERVERS, job, { metadata: { annotations: { [LOST]: "true" } } });
  store.delete(PODS, { name: "server-server" });
}

/** Left alone, a server is ready in second 1 and due to sleep in second 31. */
function scenario(name: string, end: "asleep" | "ready" | "gone", seconds: number, actions = {}, script = "straggler") {
  const all = { 0: (store) => store.create(serverOf(job, `run=forever ${script}`)), ...actions };
  return { name, job, script, end, seconds, act: (store, second: number) => all[second]?.(store) };
}

const SCENARIOS = [
  scenario("sleeps", "asleep", 70),
  scenario("has work", "ready", 70, {}, "busy"),
  ...[31, 32, 38].map((at) => scenario(`is called in second ${at}`, "ready", 65, { [at]: call })),
  scenario("is edited", "ready", 30, { 2: edit }),
  scenario("loses its pod", "ready", 30, { 3: losePod }),
  scenario("is deleted as it starts", "gone", 30, { 1: remove }),
];

async function play(scenario, disturbance: Disturbance = {}) {
  const world = new ServerWorld(scenario, disturbance);
  await world.run(scenario.seconds);
  const { store } = world;
  const changes = store.writes.flatMap(({ object, ...write }) => {
    const factOf = { Pod: serverPodFact, [SERVERS.kind]: serverFact }[object.kind];
    return factOf ? [{ ...write, fact: factOf(object) }] : [];
  });
  const failures = judgeServers(changes, { releaseDeadlineMs: SETTINGS.podReleaseDeadline }).map(
    ({ rule, what }) => `${rule}: ${what}`,
  );

  const [server] = store.all(SERVERS.kind).map(serverFact);
  const end = !server ? "gone" : server.asleep ? "asleep" : server.state?.toLowerCase();
  const left = ["Pod", "Service"].map((kind) => store.all(kind).length);
  const expected = { gone: [0, 0], asleep: [0, 1], ready: [2, 1] }[scenario.end];
  if (end !== scenario.end) failures.push(`progress: came to rest as ${end}`);
  else if (String(left) !== String(expected)) failures.push(`leftovers: ${left} pods and Services`);
  const { version } = store;
  await world.pass([version, version]);
  if (store.version > version) failures.push("idle: one more pass wrote something");
  return { world, failures: [...failures, ...world.bugs] };
}

describe.each(SCENARIOS.map((one, index) => [one.name, one, index]))(
  "a Spark Connect server %s",
  (_, scenario, offset) => {
    it.each(Object.entries(TRIALS))("and survives %s", async (_, trialsOf) => {
      const calm = await play(scenario);
      expect(calm.failures).toEqual([]);
      const all = trialsOf(calm.world);
      const stride = Math.min(STRIDE, all.length);
      const failures = [];
      for (const [name, disturbance] of all.filter((_, index) => (index + offset) % stride === 0)) {
        failures.push(...(await play(scenario, disturbance)).failures.map((failure) => `${failure} (${name})`));
      }
      expect(failures.join("\n")).toBe("");
    });
  },
);

it("where versions are ignored, a call that races with sleep breaks the rule on sleep", async () => {
  const scenario = SCENARIOS.find(({ name }) => name === "is called in second 32");
  const stalled = {
    atCall: (_, call, second) => (second === 31 && call === "replace SparkConnect" ? { stallFor: 2 } : undefined),
  };
  expect((await play(scenario, stalled)).failures).toEqual([]);
  expect((await play(scenario, { ...stalled, ignores: "versions" })).failures.join()).toContain("sleep: ");
});
