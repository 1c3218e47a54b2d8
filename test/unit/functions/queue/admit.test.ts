import { expect, test } from "vitest";
import { admit, hasUncountedDriver, mayHaveRoom } from "../../../../functions/queue/admit.ts";
import { queueFeed } from "../../../../functions/queue/feed.ts";
import { lineOf } from "../../../../functions/queue/line.ts";
import { queuePlaces } from "../../../../lib/queue/places.ts";
import { seeded } from "../../../chaos/random.ts";

const NOW = Date.parse("2030-01-01T00:01:00Z");
const charge = (count: number, more = {}) => ({
  count,
  usage: { "requests.cpu": "1" },
  scopes: ["NotBestEffort"],
  ...more,
});
let arrivals = 0;
const ticket = (name: string, cores: number, more = {}) => ({
  name,
  uid: name,
  applicationUid: name,
  since: "2030-01-01T00:00:00Z",
  order: ++arrivals,
  joinedAt: "2030-01-01T00:00:00.000Z",
  charges: [charge(1), charge(cores - 1)],
  ...more,
});
const holder = (name: string, cores: number) => ticket(name, cores, { admitted: true });
const quota = (hard: number, used: number, more = {}) => ({
  name: "q",
  hard: { cpu: `${hard}` },
  used: { cpu: `${used}` },
  ...more,
});
const podsOf = (application: string | undefined, length: number, metadata = {}) =>
  Array.from({ length }, () => ({
    metadata: { labels: { "sparkshard.io/application-uid": application }, ...metadata },
    spec: { containers: [{ resources: { requests: { cpu: "1" } } }] },
  }));
const admitted = (tickets, quotas, pods = [], policy = {}) =>
  admit(lineOf(undefined, tickets, quotas), { quotas, pods }, policy, NOW)
    .map(({ name }) => name)
    .join("");
const [a, b, c] = [ticket("a", 3), ticket("b", 3), ticket("c", 2)];
const overdue = { deletionTimestamp: "2030-01-01T00:00:00Z", deletionGracePeriodSeconds: 30 };
const urgent = { scopes: [{ scopeName: "PriorityClass", operator: "In", values: ["urgent"] }] };

test.each([
  ["all that fit, in order", [c, b, a], [quota(8, 0)], [], "abc"],
  ["none past the first that does not fit", [a, b, c], [quota(5, 0)], [], "a"],
  ["those behind one that never fits", [a, b, c], [quota(2, 0)], [], "c"],
  ["none into room that is promised", [holder("h", 3), a], [quota(5, 1)], podsOf("h", 1), ""],
  ["with a holder's pods counted once", [holder("h", 3), a], [quota(6, 3)], podsOf("h", 3), "a"],
  ["none where a holder has outgrown its reservation", [holder("h", 2), a], [quota(6, 4)], podsOf("h", 4), ""],
  ["none while the quota's count is too low", [a], [quota(4, 0)], podsOf(undefined, 2), ""],
  ["none while the quota's count is too high", [a], [quota(4, 2)], [], ""],
  ["none before a new quota has been counted", [a], [quota(4, 0, { used: {} })], [], ""],
  ["one beside pods that are past their grace period", [a], [quota(3, 0)], podsOf(undefined, 2, overdue), "a"],
  ["one whose own driver is left from a crash", [a], [quota(3, 1)], podsOf("a", 1), "a"],
  ["only what every quota allows", [a, b], [quota(9, 0), quota(4, 0)], [], "a"],
  ["all under a quota whose scope leaves them out", [a, b], [quota(0, 0, urgent)], [], "ab"],
  [
    "none that a scope takes in",
    [ticket("u", 1, { charges: [charge(1, { priorityClassName: "urgent" })] })],
    [quota(1, 1, urgent)],
    [],
    "",
  ],
  ["none that has only just joined", [ticket("n", 1, { joinedAt: new Date(NOW - 100).toISOString() })], [], [], ""],
  [
    "one that joined by a clock that runs ahead",
    [ticket("n", 1, { joinedAt: new Date(NOW + 60_000).toISOString() })],
    [],
    [],
    "n",
  ],
])("the queue admits %s", (_, tickets, quotas, pods, expected) => {
  expect(admitted(tickets, quotas, pods)).toBe(expected);
});

test("max-running counts the jobs that ran before the queue", () => {
  expect(admitted([ticket("r", 1, { running: true }), a, b], [], [], { maxRunning: 2 })).toBe("a");
});

test("what is admitted fits beside all that is promised, and the quick check never hides it", () => {
  let admissions = 0;
  for (let seed = 0; seed < 500; seed++) {
    const random = seeded("queue", seed);
    const holders = Array.from({ length: random.below(4) }, (_, index) => ({
      name: `H${index}`,
      cores: 1 + random.below(4),
      pods: random.below(6),
    }));
    const waiting = ["a", "b", "c"].map((name) => ticket(name, 1 + random.below(4)));
    const foreign = random.below(3);
    const pods = [...holders.flatMap(({ name, pods }) => podsOf(name, pods)), ...podsOf(undefined, foreign)];
    const hard = 4 + random.below(16);
    const quotas = [quota(hard, pods.length)];
    const tickets = [...holders.map(({ name, cores }) => holder(name, cores)), ...waiting];
    let taken = holders.reduce((sum, { cores, pods }) => sum + Math.max(cores, pods), foreign);
    let expected = "";
    for (const { name, charges } of waiting) {
      taken += 1 + charges[1].count;
      if (taken <= hard) expected += name;
    }
    expect(admitted(tickets, quotas, pods)).toBe(expected);
    if (expected) expect(mayHaveRoom(lineOf(undefined, tickets, quotas), quotas, {})).toBe(true);
    admissions += expected.length;
  }
  expect(admissions).toBeGreaterThan(300);
});

test("an event holds as many tickets with 1,000 waiting as with 20, and any that must be told it never fits", () => {
  const sent = (length: number) => {
    const waiting = Array.from({ length }, (_, index) => ticket(`w${index}`, 3));
    const tickets = [holder("h", 3), ...waiting, ticket("large", 10)];
    return queueFeed.condense(undefined, { tickets, quotas: [quota(9, 0)] }).tickets.map(({ name }) => name);
  };
  expect(sent(1000)).toEqual(sent(20));
  expect(sent(1000)).toEqual(expect.arrayContaining(["h", "w0", "large"]));
});

test.each([
  [{}, [], true],
  [{}, [holder("r", 1)], false],
  [{ "kueue.x-k8s.io/queue-name": "main" }, [], false],
])("a new queue waits for a driver that has no ticket, unless Kueue has it (%#)", (more, holders, expected) => {
  const labels = {
    "spark-role": "driver",
    "sparkshard.io/operator": "ops",
    "sparkshard.io/application-uid": "r",
    ...more,
  };
  expect(hasUncountedDriver({ holders }, podsOf("r", 1, { labels }), NOW)).toBe(expected);
});

test("places count from 1 in each namespace, and skip a job that never fits", () => {
  const job = (uid: string, namespace: string, second: number, order: number, neverFits?: boolean) => ({
    uid,
    namespace,
    queue: { since: `2030-01-01T00:00:0${second}Z`, order, neverFits },
  });
  const jobs = [
    job("late", "x", 2, 1),
    job("second", "x", 1, 10),
    job("first", "x", 1, 9),
    job("large", "x", 0, 0, true),
    job("other", "y", 5, 0),
    { uid: "running", namespace: "x" },
  ];
  expect(Object.fromEntries(queuePlaces(jobs))).toEqual({ first: 1, second: 2, late: 3, other: 1 });
});
