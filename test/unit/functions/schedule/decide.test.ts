import { describe, expect, test } from "vitest";
import { decideSchedule } from "../../../../functions/schedule/decide.ts";

const at = (clock: string) => Date.parse(`2026-03-02T${clock}:00Z`);
const text = (clock: string) => `2026-03-02T${clock}:00Z`;

function schedule(spec = {}, status = {}) {
  const settled = {
    scheduleState: "Scheduled",
    nextRun: text("07:00"),
    observedGeneration: 1,
    sparkshard: { trigger: "", timetable: "UTC 0 7 * * *" },
  };
  return {
    metadata: { name: "daily", uid: "s", generation: 1 },
    spec: { schedule: "0 7 * * *", timeZone: "UTC", ...spec },
    status: { ...settled, ...status },
  };
}
const run = (name: string, clock: string, more = {}) => ({
  name,
  uid: name,
  schedule: "s",
  createdAt: text(clock),
  ...more,
});
const gated = (name: string, generation = 1) => run(name, "07:00", { gate: { generation, tick: at("07:00") } });
const decide = (clock: string, schedule, runs = [], more = {}) => {
  const { steps, wakeAt = Infinity } = decideSchedule({ schedule, runs, ...more }, at(clock));
  return steps.length > 0 ? { step: steps[0] } : { wakeAt };
};
const recorded = {
  nextRun: "2026-03-03T07:00:00Z",
  lastRunName: "new",
  sparkshard: { trigger: "", timetable: "UTC 0 7 * * *", run: "new" },
};

describe("a schedule", () => {
  test("waits for its tick and writes nothing", () => {
    expect(decide("03:00", schedule())).toEqual({ wakeAt: at("07:00") });
  });

  test.for([
    ["30 3 * * *", "03:30"],
    ["0 9 * * *", "09:00"],
  ])("edited to %j moves its next run at once", ([edited, clock]) => {
    expect(decide("03:00", schedule({ schedule: edited })).step.status.nextRun).toBe(text(clock));
  });

  test("starts one run for any number of missed ticks", () => {
    const behind = schedule({}, { nextRun: "2026-02-01T07:00:00Z" });
    const tick = Date.parse(behind.status.nextRun);
    expect(decide("08:00", behind).step).toEqual({ do: "createRun", tick });
    const { status } = decide("08:00", behind, [run("new", "08:00", { gate: { generation: 1, tick } })]).step;
    expect(status).toMatchObject({ ...recorded, lastRun: text("08:00") });
  });

  test("does nothing while suspended", () => {
    expect(decide("08:00", schedule({ suspend: true }))).toEqual({ wakeAt: Infinity });
  });

  test("leaves FailedValidation once it is corrected", () => {
    const broken = schedule({ schedule: "soon" });
    const { status } = decide("03:00", broken).step;
    expect(status).toMatchObject({
      scheduleState: "FailedValidation",
      reason: expect.stringMatching(/^spec.schedule: /),
    });
    expect(decide("03:00", { ...broken, status })).toEqual({ wakeAt: Infinity });
    expect(decide("03:00", { ...schedule(), status }).step.status).toEqual(schedule().status);
  });

  test.for([
    [undefined, "createRun"],
    ["Allow", "createRun"],
    ["Replace", "createRun"],
    ["Forbid", undefined],
  ])("under the policy %s, with a run still going, decides %s", ([concurrencyPolicy, step]) => {
    expect(decide("07:00", schedule({ concurrencyPolicy }), [run("old", "01:00")]).step?.do).toBe(step);
  });

  test("asks the API server for a latest run that the snapshot lacks", () => {
    const waiting = schedule({ concurrencyPolicy: "Forbid" }, { lastRunName: "old" });
    expect(decide("07:00", waiting).step).toEqual({ do: "readRun", name: "old" });
    expect(decide("07:00", waiting, [], { readLatest: true }).step.do).toBe("createRun");
  });

  test("replaces the old run only after the new one is recorded, and before it starts", () => {
    const replacing = schedule({ concurrencyPolicy: "Replace" }, recorded);
    expect(decide("07:00", replacing, [run("old", "01:00"), gated("new")]).step).toMatchObject({
      do: "deleteRun",
      run: { name: "old" },
    });
    expect(decide("07:00", replacing, [gated("new")]).step).toMatchObject({ do: "liftGate", run: { name: "new" } });
  });

  test.for([
    ["a second run for a tick that has fired", schedule({}, recorded), gated("twin"), "deleteRun"],
    ["a run made from an older spec", schedule(), gated("stale", 0), "deleteRun"],
    ["a run newer than the snapshot of its schedule", schedule({}, recorded), gated("newer", 2), undefined],
    ["another schedule's run", schedule({}, recorded), { ...gated("other"), schedule: "t" }, undefined],
  ])("finds %s", ([, schedule, run, step]) => {
    expect(decide("07:00", schedule, [run]).step?.do).toBe(step);
  });

  test("keeps the newest runs of each outcome beside the latest", () => {
    const ended = (name: string, clock: string, outcome: string) => run(name, clock, { outcome });
    const kept = [ended("b", "02:00", "COMPLETED"), ended("c", "03:00", "FAILED"), ended("new", "07:00", "COMPLETED")];
    expect(decide("08:00", schedule({}, recorded), [ended("a", "01:00", "COMPLETED"), ...kept]).step).toMatchObject({
      do: "deleteRun",
      run: { name: "a" },
    });
    expect(decide("08:00", schedule({}, recorded), kept).step.status).toMatchObject({
      pastSuccessfulRunNames: ["b"],
      pastFailedRunNames: ["c"],
    });
  });

  describe("that is taken over", () => {
    const foreign = schedule({}, { sparkshard: { trigger: "" }, observedGeneration: undefined });

    test("keeps the stored tick", () => {
      expect(decide("03:00", foreign).step.status).toEqual(schedule().status);
      expect(decide("07:01", foreign, [], { listed: true }).step.status).toEqual(schedule().status);
    });

    test("lists its runs before it acts on a tick that is due", () => {
      expect(decide("07:01", foreign).step).toEqual({ do: "listRuns" });
    });

    test("records an unrecorded run that shows only after the timetable is stored", () => {
      const untouched = { ...foreign, status: { ...foreign.status, sparkshard: undefined } };
      const noted = decide("07:01", untouched).step.status;
      const { status } = decide("07:01", { ...foreign, status: noted }, [], { listed: true }).step;
      expect(status.nextRun).toBe(text("07:00"));
      expect(decide("07:01", { ...foreign, status }, [run("new", "07:00")]).step.status).toMatchObject(recorded);
    });

    test("records a run that the other operator had not, with its first timetable", () => {
      expect(decide("07:01", foreign, [run("new", "07:00")], { listed: true }).step.status).toMatchObject(recorded);
    });
  });
});

describe("a trigger", () => {
  const asked = (value: string, spec = {}, sparkshard = {}) => {
    const plain = schedule(spec, { sparkshard: { ...schedule().status.sparkshard, ...sparkshard } });
    return { ...plain, metadata: { ...plain.metadata, annotations: { "sparkshard.io/trigger": value } } };
  };
  const made = (value: string, serial = 1) =>
    run("manual", "03:00", { gate: { generation: 1, tick: at("03:00"), trigger: { serial, value } } });

  test("that the schedule came with is noted, and starts nothing", () => {
    const stored = asked("old", {}, { trigger: undefined });
    const { status } = decide("03:00", stored).step;
    expect(decide("03:00", { ...stored, status })).toEqual({ wakeAt: at("07:00") });
  });

  test.for([
    ["a", at("03:00")],
    ["a@2026-01-01T01:00:00+01:00", Date.parse("2026-01-01T00:00:00Z")],
  ])("%s starts a run for its time, even while suspended", ([value, tick]) => {
    const { step } = decide("03:00", asked(value, { suspend: true }));
    expect(step).toEqual({ do: "createRun", tick, trigger: { serial: 1, value } });
  });

  test("whose run exists is recorded though its value was replaced, and the next run is left as it was", () => {
    expect(decide("03:00", asked("b"), [made("a")]).step.status).toMatchObject({
      nextRun: text("07:00"),
      sparkshard: { trigger: "a", triggerCount: 1, run: "manual" },
    });
  });

  test("that has had its run gets no second one from a late pass", () => {
    const done = asked("a", {}, { trigger: "a", triggerCount: 1, run: "first" });
    expect(decide("03:00", done, [made("a")]).step.do).toBe("deleteRun");
  });

  test("under Forbid holds a tick's run that was created meanwhile", () => {
    const forbidding = schedule({ concurrencyPolicy: "Forbid" });
    expect(decide("07:00", forbidding, [gated("new"), run("manual", "06:59")]).step).toBeUndefined();
  });
});
