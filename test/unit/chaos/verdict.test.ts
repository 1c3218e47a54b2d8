import { afterEach, expect, it, vi } from "vitest";
import { memoryJudge } from "../../chaos/observer/memory.ts";
import { replay } from "../../chaos/observer/replay.ts";
import { upgradeJudge } from "../../chaos/observer/upgrade.ts";
import { Verdict } from "../../chaos/observer/verdict.ts";

const app = (more = {}) => ({ kind: "application", uid: "app", name: "data/veteran-a", memoryFactor: 1, ...more });
const pod = (uid: string, more = {}) => ({ kind: "pod", uid, name: uid, application: "app", ...more });
const driver = (uid: string, more = {}) => pod(uid, { isDriver: true, driver: uid, memory: "1408Mi", ...more });
const changesOf = (facts) => facts.map(({ gone = false, ...fact }, version) => ({ version, at: 0, gone, fact }));
const subjects = (judge, facts: object[]) => replay(judge, changesOf(facts)).map(({ subject }) => subject);

const killed = (uid: string, mib: number) =>
  [{}, { oomKilled: true }].map((end) => driver(uid, { memory: `${mib}Mi`, ...end }));
const RAISING = app({ memoryFactor: 2 });

it.each([
  ["raises up to the factor", [RAISING, ...killed("a", 1408), ...killed("b", 1600), ...killed("c", 1792)], []],
  ["no raise without the policy", [app(), ...killed("a", 1408), ...killed("b", 1408)], []],
  ["a raise that nobody allowed", [app(), ...killed("a", 1408), ...killed("b", 1600)], ["b"]],
  ["a raise that is lost", [RAISING, ...killed("a", 1408), ...killed("b", 1408)], ["b"]],
  ["a raise that is made twice", [RAISING, ...killed("a", 1408), ...killed("b", 1792)], ["b"]],
  ["a raise past the factor", [RAISING, ...killed("a", 1408), ...killed("b", 1600), ...killed("c", 1888)], ["c"]],
  ["a raise after another failure", [RAISING, driver("a"), ...killed("b", 1600)], ["b"]],
])("the rule on memory judges %s", (_, facts, broken) => {
  expect(subjects(memoryJudge(), facts)).toEqual(broken);
});

const RUNNING = [app(), driver("a"), pod("executor")];

it.each([
  [
    "a job that ends when told to",
    [...RUNNING, driver("a", { isToldToEnd: true }), pod("executor", { gone: true })],
    [],
  ],
  ["a gated driver that is replaced", [app(), driver("a", { gated: true }), driver("b")], []],
  ["a job that its user deletes", [...RUNNING, app({ deletedAt: 1 }), driver("a", { gone: true })], []],
  ["a running driver that is deleted", [...RUNNING, driver("a", { deletedAt: 1 })], ["a"]],
  ["an executor that is deleted", [...RUNNING, pod("executor", { gone: true })], ["executor"]],
  ["a finished job that runs again", [app(), driver("a", { isToldToEnd: true }), driver("b", { gated: true })], ["b"]],
  ["a suspended job that starts", [app({ suspend: true }), driver("a")], ["a"]],
])("the rule on upgrades judges %s", (_, facts, broken) => {
  expect(subjects(upgradeJudge(), facts)).toEqual(broken);
});

afterEach(() => vi.useRealTimers());

it("the running verdict waits for watches that lag, and reports each violation once", () => {
  vi.useFakeTimers({ now: 100_000 });
  let see = (_change: object) => {};
  let interruptedAt = 0;
  const observer = { changes: () => [], onChange: (listener) => (see = listener), interruptedAt: () => interruptedAt };
  const verdict = new Verdict(observer, { releaseDeadlineMs: 0, maxOverlap: 1, queueRoom: 1 });
  const job = app({ name: "data/job", retries: 0 });
  const [created, recorded, ungated, stray] = changesOf([
    job,
    { ...job, driver: "a" },
    driver("a"),
    driver("b", { attempt: 2 }),
  ]);
  const seeAndWait = (changes: object[], ms: number) => {
    for (const change of changes) see({ ...change, at: Date.now() });
    vi.advanceTimersByTime(ms);
    return verdict.news().map(({ subject }) => subject);
  };

  expect(seeAndWait([created, ungated], 2000)).toEqual([]);
  interruptedAt = Date.now() + 60_000;
  expect(seeAndWait([], 60_000)).toEqual([]);
  expect(seeAndWait([recorded], 6000)).toEqual([]);
  expect(seeAndWait([stray], 6000)).toContain("b");
  expect(seeAndWait([], 6000)).toEqual([]);
});
