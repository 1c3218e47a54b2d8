import { expect, test } from "vitest";
import { formatTable } from "../../../../cli/output/table.ts";
import { tenantsTable } from "../../../../cli/status/tenants.ts";

test("the tenants' table gives each one's worst overlap, and what needs attention", () => {
  const entries = [
    { id: "1", tenant: "team-10", groups: ["a", "b", "c"] },
    { id: "2", tenant: "team-2", groups: ["a", "b", "d"], imported: true },
    { id: "3", tenant: "alone", groups: ["x", "y", "z"] },
    { id: "4", tenant: "alone", groups: ["c", "y", "z"], retired: true },
  ];
  const rejected = { type: "Accepted", status: "False", message: "no\u001b[2Jroom" };
  const shards = [
    { status: { vanishedNodeGroups: ["x"] } },
    { metadata: { name: "late" }, spec: { nodeGroups: ["a", "b"] }, status: { conditions: [rejected] } },
  ];
  const table = tenantsTable({ policy: { shardSize: 3, maxOverlap: 1 }, entries }, shards);
  expect(formatTable("Tenants", table).split("\n")).toEqual([
    "Tenants",
    "  Shards in use: 4. New ones have 3 node groups, and two share at most 1.",
    "  TENANT    NODE GROUPS   WORST OVERLAP          NOTES",
    "  alone     x,y,z         0 of 3                 vanished: x",
    "  alone     c,y,z         1 of 3, with team-10   retired, and reserved until its pods end",
    "  late      a,b           -                      rejected: no [2Jroom",
    "  team-2    a,b,d         2 of 3, with team-10   imported; breaks the overlap limit",
    "  team-10   a,b,c         2 of 3, with team-2    breaks the overlap limit",
  ]);
});
