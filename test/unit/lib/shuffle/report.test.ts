import { describe, expect, it } from "vitest";
import { placeOf } from "../../../../lib/shuffle/node-groups.ts";
import { publishedSettings, settingsAnnotations } from "../../../../lib/shuffle/published.ts";
import { lossesWithout, MAX_TENANTS_WITH_NEIGHBOURS, tenantsReport } from "../../../../lib/shuffle/report.ts";

const size = { cpuCores: 4, memoryGib: 16 };
const node = (name, group, trouble?) => ({ name, group, trouble, allocatable: size });
const pod = (tenant, name, node?) => ({
  namespace: tenant,
  name,
  tenant,
  node,
  isDriver: name.endsWith("driver"),
  requests: { cpuCores: 0.1, memoryGib: 1 },
});
const ledgerOf = (entries) => ({ formatVersion: 1, policy: { shardSize: 2 }, entries });

const facts = {
  ledger: ledgerOf([
    { id: "1", tenant: "ads", groups: ["a", "b"] },
    { id: "2", tenant: "billing", groups: ["b", "c"], imported: true },
    { id: "3", tenant: "crm", groups: ["a", "c"], retired: true },
    { id: "4", tenant: "crm", groups: ["e", "lost"] },
  ]),
  shards: [],
  tenancies: [
    { namespace: "ads-dev", tenant: "ads", optedIn: true },
    { namespace: "ads", tenant: "ads", optedIn: true },
    { namespace: "late", tenant: "late", optedIn: true },
    { namespace: "default", tenant: "default", optedIn: false },
  ],
  nodes: [
    node("a1", "a"),
    node("a2", "a", "Cordoned"),
    node("b1", "b"),
    node("c1", "c", "Cordoned"),
    node("d1", "d", "Cordoned"),
    node("d2", "d", "NotReady"),
  ],
  declaredGroups: [{ name: "e" }],
  pods: [
    pod("ads", "x-driver", "b1"),
    pod("ads", "x-exec-1", "a1"),
    pod("ads", "x-exec-2", "a1"),
    pod("ads", "y-driver"),
    pod("crm", "old-driver", "a1"),
  ],
};

describe("the report of tenants", () => {
  const report = tenantsReport(facts);

  it("gives each group its state, its tenants and what is requested of it", () => {
    expect(report.groups.map(({ name, state, tenants }) => [name, state, tenants.join()])).toEqual([
      ["a", "Ready", "ads"],
      ["b", "Ready", "ads,billing"],
      ["c", "Cordoned", "billing"],
      ["d", "NotReady", ""],
      ["e", "ScaledToZero", "crm"],
      ["lost", "Gone", "crm"],
    ]);
    expect(report.groups[0]).toMatchObject({ nodes: 2, usableNodes: 1, allocatable: size });
    expect(report.groups[0].usage).toEqual({ pods: 3, pendingPods: 0, cpuCores: 0.3, memoryGib: 3 });
  });

  it("gives each tenant its neighbours and usage, and lists one that has no shard", () => {
    expect(report.tenants).toMatchObject([
      {
        name: "ads",
        namespaces: ["ads", "ads-dev"],
        neighbours: [{ tenant: "billing", shared: ["b"] }],
        usage: { pods: 3, pendingPods: 1, cpuCores: 0.3, memoryGib: 3 },
      },
      { name: "billing", imported: true, usableGroups: ["b"], worstOverlap: 1 },
      { name: "crm", groups: ["e", "lost"], usableGroups: ["e"], retiredShards: [["a", "c"]], neighbours: [] },
      { name: "late", groups: [] },
    ]);
  });

  it.each([
    [["b"], ["billing All ", "ads Part x-driver"]],
    [["a"], ["ads Part ", "crm None old-driver"]],
    [["d"], []],
  ])("says who loses what without %j, counting groups that are down already", (groups, expected) => {
    const losses = lossesWithout(report, groups);
    expect(losses.map(({ tenant, loses, drivers }) => `${tenant} ${loses} ${drivers.map((d) => d.name)}`)).toEqual(
      expected,
    );
  });

  it("only counts the neighbours of very many tenants, unless some are named", () => {
    const entries = Array.from({ length: MAX_TENANTS_WITH_NEIGHBOURS + 1 }, (_, i) => ({
      id: `${i}`,
      tenant: `t${i}`,
      groups: [`g${i}`, `g${i + 1}`],
    }));
    const many = { ...facts, tenancies: [], ledger: ledgerOf(entries) };
    expect(tenantsReport(many).tenants[7]).toMatchObject({ name: "t7", neighbourCount: 2, neighbours: undefined });
    expect(tenantsReport(many, ["t7"]).tenants).toMatchObject([{ neighbours: [{ tenant: "t6" }, { tenant: "t8" }] }]);
  });
});

it.each([
  [{}, "True", undefined],
  [{ unschedulable: true }, "True", "Cordoned"],
  [{}, "Unknown", "NotReady"],
])("judges a node with the spec %j whose Ready is %s", (spec, status, trouble) => {
  expect(placeOf({ spec, status: { conditions: [{ type: "Ready", status }] } }, "group").trouble).toBe(trouble);
});

it("reads back the settings that the operator puts on the ledger", () => {
  const settings = { nodeGroupLabel: "pool", tenantLabel: "team", declaredGroups: [{ name: "a", zone: "z" }] };
  expect(publishedSettings({ metadata: { annotations: settingsAnnotations(settings) } })).toEqual(settings);
});
