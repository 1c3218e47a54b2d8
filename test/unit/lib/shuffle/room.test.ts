import { describe, expect, it } from "vitest";
import { fixedPartitions, lossShares, randomLossShares } from "../../../../lib/shuffle/blast-radius.ts";
import { planTenants } from "../../../../lib/shuffle/plan.ts";
import { fill, roomLeft } from "../../../../lib/shuffle/room.ts";

const ALL = { most: Infinity, withinMs: Infinity };
const groupsOf = (count: number) => Array.from({ length: count }, (_, index) => ({ name: `g${index}` }));
const ledgerOf = (policy, entries = []) => ({ formatVersion: 1, policy, entries });

describe("the room for more tenants", () => {
  it("falls to 0 when the allocator refuses, with most of the 560 combinations unused", async () => {
    const empty = ledgerOf({ shardSize: 3, maxOverlap: 1 });
    const added = (await fill(empty, groupsOf(16), ALL, 7)).added.map((entry) => ({ ...entry, tenant: entry.id }));
    const after = (count: number) => roomLeft({ ...empty, entries: added.slice(0, count) }, groupsOf(16), ALL);
    expect(await after(added.length)).toEqual({ tenants: 0, precision: "Exact" });
    expect((await after(added.length - 1)).tenants).toBeGreaterThan(0);
    expect(Math.abs((await after(10)).tenants - (added.length - 10))).toBeLessThanOrEqual(5);
  });

  it.each([
    [
      "of the usual size",
      [
        ["g0", "g1"],
        ["g1", "g0"],
        ["g2", "gone"],
      ],
      9,
    ],
    ["that are larger", [["g0", "g1", "g2"]], 7],
  ])("is what the allocator would give out beside shards %s", async (_, shards, expected) => {
    const entries = shards.map((groups, index) => ({ id: `${index}`, tenant: `t${index}`, groups }));
    const ledger = ledgerOf({ shardSize: 2 }, entries);
    expect((await roomLeft(ledger, groupsOf(5), ALL)).tenants).toBe(expected);
    expect((await fill(ledger, groupsOf(5), ALL)).added).toHaveLength(expected);
  });

  it("is bounded by the ledger's size, and says when the count was cut short", async () => {
    expect((await roomLeft(ledgerOf({ shardSize: 4 }), groupsOf(50), ALL)).tenants).toBeLessThan(10_000);
    const limited = ledgerOf({ shardSize: 4, maxOverlap: 2 });
    expect(await roomLeft(limited, groupsOf(50), { ...ALL, most: 20 })).toEqual({ tenants: 20, precision: "AtLeast" });
  });
});

describe("the odds that one tenant takes out another", () => {
  it("are counted over every pair", () => {
    expect(
      lossShares(
        [
          ["a", "b"],
          ["a", "b"],
          ["b", "c"],
          ["d", "e"],
        ],
        2,
      ),
    ).toEqual([3 / 6, 2 / 6, 1 / 6]);
    expect(lossShares(fixedPartitions([..."abcde"], 2, 4), 2)).toEqual([4 / 6, 0, 2 / 6]);
  });

  it("match the known figures for random shards of 4 in 50", () => {
    expect(randomLossShares(50, 4).map((share) => (100 * share).toPrecision(2))).toEqual([
      "71",
      "26",
      "2.7",
      "0.080",
      "0.00043",
    ]);
  });

  it("are nil beyond the overlap limit in a plan", async () => {
    const plan = await planTenants({ groups: 16, zones: 3, shardSize: 4, maxOverlap: 2, tenants: 40 });
    expect(plan).toMatchObject({ placed: 40, upperBound: 140, fit: { precision: "About" } });
    expect(plan.odds.shuffleShards.slice(3)).toEqual([0, 0]);
    expect(plan.odds.fixedPartitions[4]).toBeCloseTo(9 / 39);
  });
});
