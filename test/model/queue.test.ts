import { afterAll, beforeAll, describe, expect, it, vi } from "vitest";
import { ApiError } from "../../lib/kube/errors.ts";
import { manifestOf, RELEASE_DEADLINE_MS } from "../chaos/manifests.ts";
import { APACHE, applicationFact, KUBEFLOW, podFact } from "../chaos/observer/facts.ts";
import { judgeQueues, leakedReservations, queueFact } from "../chaos/observer/queues.ts";
import { judge } from "../chaos/observer/rules.ts";
import { ModelDate } from "./clock.ts";
import { NAMESPACE, type QueueScenario, QueueWorld } from "./queue-world.ts";
import { TRIALS, type Trial } from "./trials.ts";
import type { Disturbance } from "./world.ts";

beforeAll(() => void vi.stubGlobal("Date", ModelDate));
afterAll(() => void vi.unstubAllGlobals());

const STRIDE = process.env.SPARKSHARD_TEST_WHOLE_MODEL ? 1 : 100;
const SECONDS = 70;
const FACTS = { Pod: podFact, SparkApplication: applicationFact, QueueLedger: queueFact };
const namespace = NAMESPACE.name;

const job = (name: string, resource, more = {}) => ({
  namespace,
  name,
  resource,
  script: "run=2000",
  executors: 1,
  ...more,
});
const [a, b, c] = [job("a", KUBEFLOW), job("b", APACHE), job("c", KUBEFLOW)];
const create = (one) => (store) => store.create(manifestOf(one));
const edit = (one, spec) => (store) => store.patch(one.resource, one, { spec });
const remove = (one) => (store) => store.delete(one.resource, one);
const annotate = (key: string, value: string | null) => (store) =>
  store.patch(NAMESPACE, NAMESPACE, { metadata: { annotations: { [`sparkshard.io/${key}`]: value } } });
const quotaOf = (cpu: number) => (store) => {
  store.create({ kind: "ResourceQuota", metadata: { namespace, name: "team" }, spec: { hard: { cpu: String(cpu) } } });
  annotate("queue", "true")(store);
};
const ONE_AT_A_TIME = annotate("max-running", "1");

/** The jobs are all created at the start, in their order. */
function scenario(name: string, limit, jobs, actions = [], room: number | null = 1): QueueScenario {
  const begin = [(store) => store.create({ ...NAMESPACE, metadata: { name: namespace } }), limit, ...jobs.map(create)];
  const timeline = [...begin.map((action) => [0, action]), ...actions];
  const act = (store, now: number) => {
    for (const [second, action] of timeline) if (second === now) action(store);
  };
  return { name, jobs, act, room: room ?? undefined };
}

const SCENARIOS = [
  scenario("three jobs share a quota with room for one", quotaOf(3), [a, b, c]),
  scenario("three jobs share a quota with room for two", quotaOf(5), [a, b, c], [], 2),
  scenario("a job is retried behind another", ONE_AT_A_TIME, [{ ...b, script: "run=1000 exit=1", retries: 1 }, a]),
  scenario(
    "jobs are deleted as they wait and as they run",
    ONE_AT_A_TIME,
    [a, b, c],
    [
      [1, remove(b)],
      [2, remove(a)],
    ],
  ),
  ...[a, b].map((first) =>
    scenario(
      `job ${first.name} is suspended just as its turn comes`,
      ONE_AT_A_TIME,
      [first, c],
      [
        [2, edit(first, { suspend: true })],
        [4, edit(first, { suspend: false })],
      ],
    ),
  ),
  scenario(
    "a job grows just as its turn comes",
    quotaOf(3),
    [a, b],
    [[2, edit(a, { sparkConf: { "spark.executor.instances": "2" } })]],
  ),
  scenario("the namespace opts in under running jobs", () => {}, [a, b], [[1, ONE_AT_A_TIME]], null),
  scenario(
    "the namespace opts out under waiting jobs",
    ONE_AT_A_TIME,
    [a, b],
    [[3, annotate("max-running", null)]],
    null,
  ),
];

async function play(scenario: QueueScenario, disturbance: Disturbance = {}) {
  const world = new QueueWorld(scenario, disturbance);
  await world.run(SECONDS);
  const { store } = world;
  const changes = store.writes.flatMap(({ object, ...write }) =>
    FACTS[object.kind] ? [{ ...write, fact: FACTS[object.kind](object) }] : [],
  );
  const unfinished = store
    .all("SparkApplication")
    .map(applicationFact)
    .filter(({ stage }) => stage !== "final");
  const violations = [
    ...judge(changes, { releaseDeadlineMs: RELEASE_DEADLINE_MS, maxOverlap: 0 }),
    ...(scenario.room ? judgeQueues(changes, scenario.room) : []),
    ...world.bugs.map((what) => ({ rule: "crashes", what })),
    ...unfinished.map(({ name, stage }) => ({ rule: "progress", subject: name, what: `came to rest as ${stage}` })),
    ...leakedReservations(store.all("QueueTicket"), store.all("QueueLedger")),
  ];
  const { version } = store;
  for (const one of [...world.jobs, world]) await one.pass([version, version]);
  if (store.version > version) violations.push({ rule: "idle", what: "one more pass wrote something" });
  return { world, changes, violations };
}

async function failuresOf(scenario: QueueScenario, trials: Trial[], ignores?: Disturbance["ignores"]) {
  const failures = [];
  for (const [name, disturbance] of trials) {
    const { violations } = await play(scenario, { ...disturbance, ignores });
    failures.push(...violations.map(({ rule, subject = "", what }) => `${rule}: ${subject} ${what} (${name})`));
  }
  return failures;
}

describe.each(SCENARIOS)("$name", (scenario) => {
  let calm: QueueWorld;
  beforeAll(async () => {
    const { world, violations } = await play(scenario);
    expect(violations).toEqual([]);
    calm = world;
  });

  it.each(Object.entries(TRIALS))("and the queue survives %s", async (_, trialsOf) => {
    const all = trialsOf(calm);
    const trials = all.filter((_, index) => (index + SCENARIOS.indexOf(scenario)) % Math.min(STRIDE, all.length) === 0);
    expect(trials).not.toEqual([]);
    expect((await failuresOf(scenario, trials)).join("\n")).toBe("");
  });
});

it.each([
  [0, "a b c"],
  [2, "b a b"],
])("in scenario %i the attempts start in the order %s", async (index, order) => {
  const drivers = (await play(SCENARIOS[index])).changes.filter(({ fact }) => fact.isDriver);
  const names = new Map(drivers.map(({ fact }) => [fact.uid, fact.name.split("/")[1][0]]));
  expect([...names.values()].join(" ")).toBe(order);
});

it("a start deadline does not run while its job waits", async () => {
  const waiting = scenario(
    "",
    annotate("max-running", "0"),
    // Its relay says that each failure has lasted, so that it is reported at once.
    [{ ...a, failingForMs: 3000 }],
    [
      [0, edit(a, { startDeadlineSeconds: 10 })],
      [20, ONE_AT_A_TIME],
    ],
  );
  const error = new ApiError(500, "InternalError", "a webhook is down");
  const failsUntil = (end: number): Trial[] => [
    ["", { atCall: (_, call, second) => (call === "create Pod" && second < end ? { error } : undefined) }],
  ];
  expect(await failuresOf(waiting, failsUntil(26))).toEqual([]);
  expect(await failuresOf(waiting, failsUntil(40))).toEqual([expect.stringContaining("SUBMISSION_FAILED")]);
});

it("no reservation is leaked where the garbage collector does nothing", async () => {
  expect(await failuresOf(SCENARIOS[3], [["calm", {}]], "owners")).toEqual([]);
});

it("where versions are ignored, room is given twice", async () => {
  const { world } = await play(SCENARIOS[4]);
  let failures: string[] = [];
  for (const trial of TRIALS["each old event"](world)) {
    failures = (await failuresOf(SCENARIOS[4], [trial], "versions")).filter((failure) => failure.startsWith("queue:"));
    if (failures.length > 0) break;
  }
  expect(failures).not.toEqual([]);
});
