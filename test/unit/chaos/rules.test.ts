import { expect, it } from "vitest";
import { applicationFact, podFact } from "../../chaos/observer/facts.ts";
import { leftoversAmong, stillBlocked, uncollectable } from "../../chaos/observer/leftovers.ts";
import { judge } from "../../chaos/observer/rules.ts";

const app = (more = {}) => ({ kind: "application", uid: "app", name: "app", stage: "waiting", retries: 0, ...more });
const inState = (state: string, more = {}) => {
  const { stage } = applicationFact({ metadata: {}, spec: {}, status: { applicationState: { state } } });
  return app({ state, stage, ...more });
};
const active = (driver: string, more = {}) => app({ stage: "active", driver, ...more });
const pod = (uid: string, more = {}) => ({ kind: "pod", uid, name: uid, application: "app", ...more });
const driver = (uid: string, more = {}) =>
  pod(uid, { isDriver: true, driver: uid, attempt: uid, gated: false, ...more });
const gone = (fact: object) => ({ ...fact, isGone: true });
const submitted = (uid: string, more = {}) => [driver(uid, { gated: true }), active(uid, more), driver(uid)];
const ledger = (...shards: string[]) => ({
  kind: "ledger",
  uid: "ledger",
  entries: shards.map((shard) => ({ tenant: shard[0], groups: [...shard.slice(1)] })),
});
const run = (uid: string, name: string) => app({ uid, name, schedule: "schedule" });
const schedule = (policy: string) => ({ kind: "schedule", uid: "schedule", policy });

const STARTED = [app(), ...submitted("first")];
const FAILED = [driver("first", { end: "failed" }), app({ stage: "failed", driver: "first" })];
const RETRY = submitted("second", { retries: 1 });
const EXECUTOR = pod("executor", { driver: "first" });
const SUCCEEDED = driver("first", { end: "succeeded" });
const SUCCEEDING = [...STARTED, SUCCEEDED, inState("SUCCEEDING")];
const FAILING = [...STARTED, driver("first", { end: "failed" }), inState("FAILING")];
const OF_A = { tenant: "A" };
const GROUPS = { groups: [..."123"] };
const RETIRED = { ...ledger(), entries: [{ ...OF_A, ...GROUPS, retired: true }] };
const replacedAfter = (...facts: object[]) => [
  ledger("A123"),
  ...[app(OF_A), driver("first", { gated: true, ...GROUPS }), active("first"), driver("first")],
  ...facts,
  ...[inState("PENDING_RERUN"), gone(driver("first"))],
  ...[driver("second", { gated: true, ...GROUPS }), active("second"), driver("second")],
];
const LEFT_BEHIND = driver("first", { isLeftBehind: true, deletedAt: 1 });
const DELETED = { deletedAt: 1 };
const [SUSPEND, SUSPENDING] = [active("first", { suspend: true }), app({ stage: "suspending", suspend: true })];

it.each([
  ["a retry after the first attempt has gone", [...STARTED, EXECUTOR, ...FAILED, gone(EXECUTOR), ...RETRY], []],
  ["a retry beside a pod past its deadline", [...STARTED, { ...EXECUTOR, deletedAt: -9 }, ...FAILED, ...RETRY], []],
  ["a retry beside an executor", [...STARTED, EXECUTOR, ...FAILED, ...RETRY], ["one attempt"]],
  ["a retry that the policy does not allow", [...STARTED, ...FAILED, ...submitted("second")], ["restarts"]],
  ["a driver that runs unrecorded", [app(), driver("first")], ["one driver"]],
  [
    "a second driver for one attempt",
    [...STARTED, ...FAILED, active("twin"), driver("twin", { attempt: "first" })],
    ["one driver"],
  ],
  ["a success reported as a failure", [...STARTED, SUCCEEDED, app({ stage: "failed" })], ["outcome"]],
  ["a success that never was", [...STARTED, app({ stage: "succeeded" })], ["outcome"]],
  ["a driver that vanishes", [...STARTED, gone(SUCCEEDED)], ["outcome"]],
  ["a suspension asked for before the end", [...STARTED, SUSPEND, SUCCEEDED, SUSPENDING], []],
  ["a suspension asked for after the end", [...STARTED, SUCCEEDED, SUSPEND, SUSPENDING], ["outcome"]],
  ["a restart with no edit", [...STARTED, app({ stage: "invalidating" })], ["outcome"]],
  ["a failure while the driver runs", [...STARTED, inState("FAILING")], ["outcome"]],
  ["a failure after a user deleted the driver", [...STARTED, driver("first", DELETED), inState("FAILING")], []],
  [
    "a failure of a deleted driver that exits with 0",
    [...STARTED, driver("first", DELETED), { ...SUCCEEDED, ...DELETED }, inState("FAILING")],
    [],
  ],
  [
    "a failure of a driver that was deleted after its success",
    [...STARTED, SUCCEEDED, { ...SUCCEEDED, ...DELETED }, inState("FAILING")],
    ["outcome"],
  ],
  ["a restored final state", [app({ restored: true }), inState("COMPLETED")], []],
  [
    "a restored success that runs again",
    [app({ restored: true }), inState("COMPLETED", { arguments: "a", driver: "old" }), inState("PENDING_RERUN")],
    ["outcome"],
  ],
  ["a refusal that quotes a policy", [app(), app({ stage: "refused", quotesPolicy: true })], []],
  ["a driver that goes with its application", [...STARTED, active("first", DELETED), gone(SUCCEEDED)], []],
  ["a driver that status swaps for another", [...STARTED, active("second")], ["outcome"]],
  ["a success that becomes final", [...SUCCEEDING, inState("COMPLETED")], []],
  ["a success that is final at once", [...STARTED, SUCCEEDED, inState("COMPLETED")], []],
  ["COMPLETED while the driver runs", [...STARTED, inState("COMPLETED")], ["outcome"]],
  ["a success that is FAILED at once", [...STARTED, SUCCEEDED, inState("FAILED")], ["outcome"]],
  ["a success that ends as FAILED", [...SUCCEEDING, inState("FAILED")], ["outcome"]],
  ["a failure that ends as COMPLETED", [...FAILING, inState("COMPLETED")], ["outcome"]],
  ["a success that is run again", [...SUCCEEDING, inState("PENDING_RERUN")], ["outcome"]],
  ["a final state that is left", [...FAILING, inState("FAILED"), inState("SUSPENDING")], ["outcome"]],
  [
    "a final state that an edit undoes",
    [...FAILING, inState("FAILED"), inState("INVALIDATING", { arguments: "b" })],
    [],
  ],
  ["a success with no driver", [app(), inState("Succeeded")], ["outcome"]],
  ["a final state with no end", [app(), inState("ResourceReleased")], ["outcome"]],
  ["a deletion before any end", [app(), inState("ResourceReleased", DELETED)], []],
  ["a retry that is never made", [...FAILING, inState("FAILED", { retries: 1 })], ["restarts"]],
  ["a refusal because the name is taken", [app(), inState("SUBMISSION_FAILED", { nameTaken: true })], []],
  ["a refusal with no cause", [app(), app({ stage: "refused" })], ["refusals"]],
  ["a driver with no node that follows its tenant", replacedAfter(RETIRED, LEFT_BEHIND), []],
  ["a driver that follows a tenant who never moved", replacedAfter(LEFT_BEHIND), ["outcome", "restarts"]],
  ["a driver on a node that follows its tenant", replacedAfter(RETIRED), ["outcome", "restarts"]],
  ["a huge status", [app({ statusBytes: 1e6 })], ["status size"]],
  ["a changed bystander", [1, 2].map(() => ({ kind: "bystander", uid: "other" })), ["bystanders"]],
  ["a bystander that loses its label", [{ kind: "bystander", uid: "other" }, pod("other")], ["bystanders"]],
  ["an adopted bystander", [{ kind: "bystander", uid: "other" }, active("other")], ["bystanders"]],
  ["a tick that starts twice", [schedule("Allow"), run("a", "tick"), run("b", "tick")], ["schedules"]],
  ["two runs at once under Forbid", [schedule("Forbid"), run("a", "one"), run("b", "two")], ["schedules"]],
  ["two runs at once under Replace", [schedule("Replace"), run("a", "one"), run("b", "two")], ["schedules"]],
  ["two runs at once under Allow", [schedule("Allow"), run("a", "one"), run("b", "two")], []],
  ["tenants within the bound", [ledger("A123", "B345", "A124")], []],
  ["tenants past the bound", [ledger("A123", "B234")], ["shuffle shards"]],
  ["a tenant's pod with no affinity", [ledger("A123"), app({ tenant: "A" }), EXECUTOR], ["shuffle shards"]],
  ["a pod inside its shard", [ledger("A123"), app({ tenant: "A" }), { ...EXECUTOR, groups: [..."321"] }], []],
  [
    "a pod outside its shard",
    [ledger("A123"), app({ tenant: "A" }), driver("first", { gated: true, groups: [..."124"] })],
    ["shuffle shards"],
  ],
])("the campaign's observer judges %s", (_, facts, broken) => {
  const changes = facts.map(({ isGone = false, ...fact }, version) => ({ version, at: 0, gone: isGone, fact }));
  expect(judge(changes.toReversed(), { releaseDeadlineMs: 3, maxOverlap: 1 }).map(({ rule }) => rule)).toEqual(broken);
});

const stored = (uid: string, metadata = {}, status = {}) => ({
  metadata: { namespace: "data", name: uid, uid, ...metadata },
  spec: {},
  status,
});
const ownedBy = (uid: string, kind = "Pod") => ({ ownerReferences: [{ kind, uid }] });
const ENDED = { phase: "Succeeded" };
const TERMINATING = { deletionTimestamp: "2030-01-01T00:00:00Z" };
const AT_REST = {
  applications: [stored("app", {}, { sparkshard: { driver: { uid: "driver" } } })],
  pods: [stored("driver", {}, ENDED)],
  others: [stored("conf", ownedBy("driver"))],
};

it.each([
  ["an ended driver and its ConfigMap", {}, []],
  ["a driver that still runs", { pods: [stored("driver", {}, { phase: "Running" })] }, ["driver"]],
  ["a held driver", { pods: [stored("driver", { finalizers: ["sparkshard.io/outcome"] }, ENDED)] }, ["driver"]],
  ["a driver that is half deleted", { pods: [stored("driver", TERMINATING, ENDED)] }, ["driver"]],
  ["an ended executor", { pods: [stored("executor", ownedBy("driver"), ENDED)] }, ["executor"]],
  ["a Service of the application's", { others: [stored("ui", ownedBy("app"))] }, ["ui"]],
  ["a ConfigMap with no owner", { others: [stored("conf")] }, ["conf"]],
  ["what outlives its application", { applications: [] }, ["driver", "conf"]],
  [
    "an application that is half deleted",
    { applications: [...AT_REST.applications, stored("old", TERMINATING)] },
    ["old"],
  ],
  [
    "a run of a deleted schedule",
    { applications: [...AT_REST.applications, stored("run", ownedBy("schedule", "ScheduledSparkApplication"))] },
    ["run"],
  ],
])("the look for leftovers judges %s", (_, objects, names) => {
  const found = leftoversAmong({ ...AT_REST, ...objects });
  expect(found.map(({ subject }) => subject)).toEqual(names.map((name) => `data/${name}`));
});

it("no job but a hopeless one may stay Blocked", () => {
  const blocked = { conditions: [{ type: "Blocked" }] };
  const applications = [stored("clear"), stored("stale", {}, blocked), stored("hopeless-1", {}, blocked)];
  expect(stillBlocked(applications).map(({ subject }) => subject)).toEqual(["data/stale"]);
});

it("only an object whose owner a namesake replaced can be put down to the garbage collector", () => {
  const pods = [stored("first", { name: "driver" }), stored("second", { name: "driver" }), stored("other")];
  const isExcused = uncollectable(pods.map((pod) => ({ fact: podFact(pod) })));
  const excused = ["first", "second", "other"].filter((owner) => isExcused(stored("conf", ownedBy(owner))));
  expect(excused).toEqual(["first"]);
});
