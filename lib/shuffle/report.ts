import { activeByTenant } from "./allocate.ts";
import { rejectionOf } from "./import.ts";
import { discoverGroups, type GroupState, isUsable, type NodeGroup, type NodePlace, stateOf } from "./node-groups.ts";
import { OverlapIndex } from "./overlap.ts";
import type { LedgerEntry, LedgerSpec, ShufflePolicy, ShuffleShard } from "./schema.ts";
import type { Tenancy } from "./tenant.ts";

/** Lists of neighbours grow with the square of the tenants, so a larger report only counts them. */
export const MAX_TENANTS_WITH_NEIGHBOURS = 500;

export interface Resources {
  cpuCores: number;
  memoryGib: number;
}

export interface NodeFacts extends NodePlace {
  name: string;
  allocatable: Resources;
}

/** A pod that was admitted under a shard and has not ended. */
export interface PodFacts {
  namespace: string;
  name: string;
  tenant: string;
  node?: string;
  isDriver: boolean;
  requests: Resources;
}

export interface ClusterFacts {
  ledger?: LedgerSpec;
  shards: readonly ShuffleShard[];
  tenancies: readonly Tenancy[];
  nodes: readonly NodeFacts[];
  declaredGroups: readonly NodeGroup[];
  pods: readonly PodFacts[];
}

/** What confined pods request on nodes. Pods that have no node yet are only counted, in `pendingPods`. */
interface Usage extends Resources {
  pods: number;
  pendingPods: number;
}

export interface TenantReport {
  name: string;
  namespaces: string[];
  /** Empty for a tenant that has opted in and has no shard. */
  groups: string[];
  /** Those of `groups` that have a usable node, or are scaled to zero. */
  usableGroups: string[];
  /** Earlier shards, reserved until their pods end. */
  retiredShards: string[][];
  /** It came from a ShuffleShard that someone wrote. */
  imported: boolean;
  /** How the shard breaks the overlap limit, if it does. */
  clash?: string;
  neighbourCount: number;
  /** The most groups that it shares with any one tenant. */
  worstOverlap: number;
  /** Every tenant that shares a group with it, closest first. See `MAX_TENANTS_WITH_NEIGHBOURS`. */
  neighbours?: { tenant: string; shared: string[] }[];
  usage: Usage;
  /** Drivers that have a node, with that node's group. */
  drivers: { namespace: string; name: string; node: string; group?: string }[];
}

interface GroupReport {
  name: string;
  zone?: string;
  state: GroupState;
  nodes: number;
  usableNodes: number;
  /** Of the usable nodes. */
  allocatable: Resources;
  usage: Usage;
  tenants: string[];
}

export interface TenantsReport {
  /** Absent until the first shard is allocated. */
  policy?: ShufflePolicy;
  tenants: TenantReport[];
  groups: GroupReport[];
  /** ShuffleShards that have no effect. */
  rejected: { name: string; groups: string[]; reason: string }[];
}

const byName = new Intl.Collator("en", { numeric: true }).compare;

/** Sets tenants against node groups. With `only`, other tenants appear only as neighbours and in the groups. */
export function tenantsReport(facts: ClusterFacts, only?: readonly string[]): TenantsReport {
  const { ledger, shards, tenancies, nodes, pods } = facts;
  const active = ledger ? activeByTenant(ledger) : new Map<string, LedgerEntry>();
  const groupOfNode = new Map(nodes.map(({ name, group }) => [name, group]));
  const groups = groupReports(facts, [...active.values()], groupOfNode);
  const groupByName = new Map(groups.map((group) => [group.name, group]));
  const housing = grouped(tenancies, ({ tenant }) => tenant);
  const podsOf = grouped(pods, ({ tenant }) => tenant);
  const entriesOf = grouped(ledger?.entries ?? [], ({ tenant }) => tenant);
  const overlaps = new OverlapIndex(ledger?.entries ?? []);

  const optedIn = tenancies.filter(({ optedIn }) => optedIn).map(({ tenant }) => tenant);
  const names = [...new Set([...entriesOf.keys(), ...optedIn])].filter((name) => only?.includes(name) ?? true);
  const tenants = names.sort(byName).map((name): TenantReport => {
    const entry = active.get(name);
    const own = entry?.groups.toSorted(byName) ?? [];
    const ownPods = podsOf.get(name) ?? [];
    const sharing = new Map<string, number>();
    for (const group of own) {
      for (const other of groupByName.get(group)?.tenants ?? []) sharing.set(other, (sharing.get(other) ?? 0) + 1);
    }
    sharing.delete(name);
    const listNeighbours = () =>
      [...sharing.keys()]
        .map((tenant) => ({ tenant, shared: own.filter((group) => active.get(tenant)?.groups.includes(group)) }))
        .sort((a, b) => b.shared.length - a.shared.length || byName(a.tenant, b.tenant));
    return {
      name,
      namespaces: (housing.get(name) ?? []).map(({ namespace }) => namespace).sort(byName),
      groups: own,
      usableGroups: own.filter((group) => isUsable(groupByName.get(group)?.state ?? "Gone")),
      retiredShards: (entriesOf.get(name) ?? []).filter(({ retired }) => retired).map((old) => old.groups),
      imported: entry?.imported ?? false,
      clash: entry && ledger && overlaps.clash(entry, ledger.policy),
      neighbourCount: sharing.size,
      worstOverlap: Math.max(0, ...sharing.values()),
      neighbours: names.length <= MAX_TENANTS_WITH_NEIGHBOURS ? listNeighbours() : undefined,
      usage: usageOf(ownPods),
      drivers: ownPods.flatMap(({ namespace, name, node, isDriver }) =>
        isDriver && node ? [{ namespace, name, node, group: groupOfNode.get(node) }] : [],
      ),
    };
  });
  const rejected = shards.flatMap((shard) => {
    const reason = rejectionOf(shard)?.message;
    const name = shard.metadata?.name ?? "";
    return reason === undefined ? [] : [{ name, groups: shard.spec?.nodeGroups ?? [], reason }];
  });
  return { policy: ledger?.policy, tenants, groups, rejected };
}

function groupReports(
  { nodes, declaredGroups, pods }: ClusterFacts,
  entries: LedgerEntry[],
  groupOfNode: Map<string, string | undefined>,
): GroupReport[] {
  const existing = new Map(discoverGroups(nodes, declaredGroups).map((group) => [group.name, group]));
  const holdings = entries.flatMap(({ tenant, groups }) => groups.map((group) => ({ tenant, group })));
  const holdersOf = grouped(holdings, ({ group }) => group);
  const nodesOf = grouped(nodes, ({ group }) => group);
  const podsOf = grouped(pods, ({ node = "" }) => groupOfNode.get(node));
  return [...new Set([...existing.keys(), ...holdersOf.keys()])].sort(byName).map((name) => {
    const group = existing.get(name);
    const usable = (nodesOf.get(name) ?? []).filter(({ trouble }) => !trouble);
    return {
      name,
      zone: group?.zone,
      state: stateOf(group),
      nodes: group?.size ?? 0,
      usableNodes: usable.length,
      allocatable: total(usable.map(({ allocatable }) => allocatable)),
      usage: usageOf(podsOf.get(name) ?? []),
      tenants: (holdersOf.get(name) ?? []).map(({ tenant }) => tenant).sort(byName),
    };
  });
}

export interface Loss {
  tenant: string;
  /** `All` leaves it no usable group. `None` is a tenant that only has drivers there, from an earlier shard. */
  loses: "All" | "Part" | "None";
  lostGroups: string[];
  /** The usable groups that it keeps. */
  remainingGroups: string[];
  /** Its drivers on the lost groups. */
  drivers: TenantReport["drivers"];
}

/** Says who would lose capacity or drivers if these groups went, the worst hit first. */
export function lossesWithout({ tenants }: TenantsReport, without: readonly string[]): Loss[] {
  const losses = tenants.flatMap(({ name, groups, usableGroups, drivers: allDrivers }): Loss[] => {
    const lostGroups = groups.filter((group) => without.includes(group));
    const remainingGroups = usableGroups.filter((group) => !without.includes(group));
    const drivers = allDrivers.filter(({ group = "" }) => without.includes(group));
    if (lostGroups.length + drivers.length === 0) return [];
    const loses = lostGroups.length === 0 ? "None" : remainingGroups.length === 0 ? "All" : "Part";
    return [{ tenant: name, loses, lostGroups, remainingGroups, drivers }];
  });
  return losses.sort((a, b) => a.remainingGroups.length - b.remainingGroups.length);
}

function usageOf(pods: PodFacts[]): Usage {
  const placed = pods.filter(({ node }) => node);
  const requested = total(placed.map(({ requests }) => requests));
  return { pods: placed.length, pendingPods: pods.length - placed.length, ...requested };
}

function total(all: Resources[]): Resources {
  const sum = (key: keyof Resources) => Math.round(all.reduce((sum, one) => sum + one[key], 0) * 1000) / 1000;
  return { cpuCores: sum("cpuCores"), memoryGib: sum("memoryGib") };
}

/** Node.js 20 has no `Map.groupBy`. */
function grouped<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const members = groups.get(keyOf(item));
    if (members) members.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
