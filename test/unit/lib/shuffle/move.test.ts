import { describe, expect, it } from "vitest";
import { applyMoves } from "../../../../functions/shuffle-shard/moves.ts";
import { newcomersOf, welcome } from "../../../../functions/shuffle-shard/newcomers.ts";
import { activeByTenant, allocate } from "../../../../lib/shuffle/allocate.ts";
import { moveTenant } from "../../../../lib/shuffle/move.ts";
import { ENTRY_LABEL, LEDGER_LABEL, MOVE_ANNOTATION, OPT_IN_LABEL } from "../../../../lib/shuffle/names.ts";
import { OverlapIndex } from "../../../../lib/shuffle/overlap.ts";
import { fill, seededRandom } from "../../../../lib/shuffle/room.ts";

const groupsOf = (names: string, down = "") =>
  [...names].map((name) => ({ name, size: 1, trouble: down.includes(name) ? "Cordoned" : undefined }));
const entry = (tenant: string, groups: string, more = {}) => ({
  id: tenant + groups,
  tenant,
  groups: [...groups],
  ...more,
});
const ledgerOf = (entries, policy = {}) => ({ formatVersion: 1, policy: { shardSize: 2, ...policy }, entries });
const random = seededRandom(1);

describe("a move", () => {
  const ledger = ledgerOf([entry("ads", "ab"), entry("crm", "cd")]);
  const move = (request, groups = groupsOf("abcdef", "ef"), base = ledger) =>
    moveTenant(base, "ads", request, { groups, random });

  it("retires the old entry and adds the new in the same ledger", () => {
    expect(move("c, a").ledger.entries).toMatchObject([
      { tenant: "ads", groups: ["a", "b"], retired: true },
      { tenant: "crm" },
      { tenant: "ads", groups: ["a", "c"] },
    ]);
  });

  it.each([
    ["d,c", 'tenant "crm" has the same node groups'],
    ["a,b", "has those groups already"],
    ["a", "at least 2 elements"],
    ["a,a", "unique"],
    ["", "at least 2 elements"],
    ["a,zz", '"zz" has no node'],
    ["e,f", "no usable node: e is cordoned, f is cordoned"],
  ])("to %j is refused", (request, why) => {
    expect(move(request).refusal).toContain(why);
  });

  it("leaves every old group if it can, one if it must, and never goes to a group that is down", () => {
    const target = (groups, base?) =>
      activeByTenant(move("any", groups, base).ledger)
        .get("ads")
        .groups.join("");
    expect(target(groupsOf("abcde"))).toMatch(/^[cd]e$/);
    expect(target(groupsOf("abcdef", "ef"))).toMatch(/^[ab][cd]$/);
    expect(move("any", groupsOf("abc", "c")).refusal).toContain("among the 2 usable node groups");
  });

  it("keeps the overlap limit and one shard for each tenant, over many moves", async () => {
    const groups = groupsOf("abcdefghijkl");
    let now = ledgerOf([], { shardSize: 3, maxOverlap: 1 });
    now.entries = (await fill(now, groups, { most: 6, withinMs: Infinity })).added;
    const tenants = now.entries.map(({ tenant }) => tenant);
    for (let step = 0; step < 60; step++) {
      now = moveTenant(now, tenants[step % 6], "any", { groups, random }).ledger ?? now;
      const index = new OverlapIndex(now.entries);
      expect(now.entries.filter((one) => index.clash(one, now.policy))).toEqual([]);
      expect(now.entries.filter(({ retired }) => !retired)).toHaveLength(6);
    }
    expect(now.entries.length).toBeGreaterThan(12);
  });

  it("is made once, though its request is seen again after a crash", () => {
    const metadata = {
      labels: { [LEDGER_LABEL]: "uid", [ENTRY_LABEL]: "adsab" },
      annotations: { [MOVE_ANNOTATION]: "any" },
    };
    const shards = [{ metadata, spec: { tenant: "ads", nodeGroups: ["a", "b"] } }];
    const first = applyMoves(ledger, "uid", shards, groupsOf("abcdef")).ledger;
    expect(first.entries).toHaveLength(3);
    expect(applyMoves(first, "uid", shards, groupsOf("abcdef")).ledger).toBe(first);
    expect(applyMoves(ledger, "uid", shards, groupsOf("ab")).refusals.get("ads")).toContain("no other shard");
  });
});

it("a new shard takes a group that is down only when no other is left, and then as few as it can", () => {
  const ledger = ledgerOf([]);
  const circumstances = { groups: groupsOf("abcde", "de"), now: 0, random };
  const downs = Array.from({ length: 10 }, (_, index) => {
    const { entry } = allocate(ledger, { tenant: `t${index}`, vouched: true }, circumstances);
    ledger.entries.push(entry);
    return entry.groups.filter((group) => "de".includes(group)).length;
  });
  expect(downs).toEqual([0, 0, 0, 1, 1, 1, 1, 1, 1, 2]);
});

describe("a namespace that opts in", () => {
  const rules = { tenantLabel: "team", tenantChoiceNamespaces: [] };
  const at = (seconds: number) => new Date(seconds * 1000).toISOString();
  const namespace = (name: string, metadata = {}, labels = {}) => ({
    metadata: { name, creationTimestamp: at(10), labels: { [OPT_IN_LABEL]: "enabled", ...labels }, ...metadata },
  });

  it("is due a shard shortly after its last change, unless one is there or may be on its way", () => {
    const ledger = ledgerOf([entry("known", "ab"), entry("vacated", "ac", { retired: true, removeAfter: at(170) })]);
    const namespaces = [
      namespace("known"),
      namespace("vacated"),
      namespace("rejected"),
      namespace("plain", { labels: {} }),
      namespace("going", { deletionTimestamp: at(50) }),
      namespace("labelled", { managedFields: [{ time: at(99) }, { time: at(9999) }] }),
      namespace("old"),
    ];
    const found = newcomersOf(ledger, namespaces, [{ spec: { tenant: "rejected" } }], rules, 100_000);
    expect(found.map(({ tenant, dueAt }) => `${tenant} ${dueAt / 1000}`)).toEqual([
      "old 12",
      "labelled 101",
      "vacated 170",
    ]);
  });

  it("shares one shard with the other namespaces of its tenant, and is told of a shortage", async () => {
    const namespaces = [namespace("a", {}, { team: "one" }), namespace("b", {}, { team: "one" }), namespace("c")];
    const newcomers = newcomersOf(ledgerOf([]), namespaces, [], rules, 100_000);
    expect(await welcome(ledgerOf([]), newcomers, groupsOf("ab"))).toMatchObject({
      ledger: { entries: [{ tenant: "one" }] },
      shortage: "exhausted",
    });
  });
});
