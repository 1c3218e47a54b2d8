import { expect, test } from "vitest";
import { defaultsOf } from "../../../../cli/flags/flag.ts";
import { operatorFlags } from "../../../../cli/serve/flags.ts";
import { keepService } from "../../../../functions/spark-connect/service.ts";
import { sleepIfIdle } from "../../../../functions/spark-connect/sleep.ts";
import { connectApi } from "../../../../lib/kinds/spark-connect/api.ts";
import { isAsleep } from "../../../../lib/kinds/spark-connect/use.ts";
import { connectServer } from "../../../support/connect-manifests.ts";

const now = Date.parse("2030-01-01T12:00:00Z");
const settings = { ...defaultsOf(operatorFlags), idleTimeout: 60_000 };
const context = { now, settings, api: connectApi(settings) };
const ago = (seconds: number) => new Date(now - seconds * 1000).toISOString();
const IDLE = { isBusy: false, lastAt: 0 };

function observed(record: object, activity?: object, spec?: object) {
  const old = ago(3600);
  const sparkshard = {
    serial: 1,
    driver: { uid: "pod" },
    current: {},
    readyAt: old,
    activeAt: old,
    uiPort: 4040,
    ...record,
  };
  const application = { ...connectServer("data", "books", { spec, metadata: { uid: "uid" } }), status: { sparkshard } };
  const pods = [{ uid: "pod", role: "driver", phase: "Running", status: { podIP: "192.0.2.1" } }];
  return { application, pods, activity, objects: [], read: {} };
}

function outcomeOf({ steps: [step], blocker }) {
  if (!step) return blocker?.cause ?? "waits";
  return step.do === "askServer" ? "asks" : isAsleep(step) ? "sleeps" : "stays awake";
}

test.each([
  ["a call may have come just after the last report", { usedAt: ago(65) }, undefined, "waits"],
  ["it is due", { usedAt: ago(70) }, undefined, "asks"],
  ["it has no work", {}, IDLE, "sleeps"],
  ["it has work", {}, { isBusy: true }, "stays awake"],
  ["a query ended lately", {}, { ...IDLE, lastAt: now - 59_000 }, "stays awake"],
  ["it cannot say", {}, { unknown: "refused" }, "ActivityUnknown"],
  ["no gateway knows of its session", {}, { ...IDLE, newestSessionMs: 3000_000 }, "stays awake"],
  ["a session began after the last call", { usedAt: ago(600) }, { ...IDLE, newestSessionMs: 500_000 }, "stays awake"],
  ["its session began with the last call", { usedAt: ago(600) }, { ...IDLE, newestSessionMs: 588_000 }, "sleeps"],
  ["it has been starting for 9 minutes", { readyAt: undefined, activeAt: ago(540) }, undefined, "waits"],
  ["it was never ready, and has work", { readyAt: undefined }, { isBusy: true }, "stays awake"],
  ["it was never ready, and cannot say", { readyAt: undefined }, { unknown: "refused" }, "sleeps"],
])("when %s, a server with %j that answers %j %s", (_, record, activity, outcome) => {
  expect(outcomeOf(sleepIfIdle(observed(record, activity), context))).toBe(outcome);
});

test("the Service keeps the port of the pod that runs, whatever the spec now says", () => {
  const spec = { sparkConf: { "spark.connect.grpc.binding.port": "9000" } };
  const portWith = (record: object) => {
    const known = { ...observed(record, undefined, spec), readObjects: ["Service books-server"] };
    return keepService(known, context).steps[0].wanted.manifest.spec.ports.at(-1).targetPort;
  };
  expect([portWith({ port: 15002 }), portWith({ port: 15002, current: undefined })]).toEqual([15002, 9000]);
});
