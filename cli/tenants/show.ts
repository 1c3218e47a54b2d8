import { type ReadReport, readTenantsReport } from "../../lib/access/tenants.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { describeState, isUsable, unknownGroups } from "../../lib/shuffle/node-groups.ts";
import { type Loss, lossesWithout, type TenantReport } from "../../lib/shuffle/report.ts";
import { formatTable, type Table } from "../output/table.ts";
import { counted, describePolicy, describeRoom } from "./words.ts";

/** Longer lists are cut in a table's cell. Naming the tenant, or JSON, gives them whole. */
const NAMES_IN_A_CELL = 12;

interface Question {
  names: string[];
  without: string[];
  json: boolean;
}

export async function showTenants(kube: Kube, { names, without, json }: Question): Promise<string> {
  const report = await readTenantsReport(kube, names.length > 0 ? names : undefined);
  const missing = names.find((name) => !report.tenants.some((tenant) => tenant.name === name));
  if (missing !== undefined) {
    throw new Error(`there is no tenant ${JSON.stringify(missing)}. \`sparkshard tenants\` lists them.`);
  }
  if (without.length > 0) {
    const [unknown] = unknownGroups(without, report.groups);
    if (unknown) throw new Error(`--without: ${unknown}`);
    const losses = lossesWithout(report, without);
    if (json) return JSON.stringify({ without, losses, unread: report.unread }, null, 2);
    return formatLosses(report, without, losses);
  }
  if (json) return JSON.stringify(report, null, 2);
  const second =
    names.length > 0
      ? formatTable("Neighbours", neighboursTable(report))
      : formatTable("Node groups", groupsTable(report));
  return `${formatTable("Tenants", tenantsTable(report))}\n\n${second}`;
}

function tenantsTable(report: ReadReport): Table {
  const { policy, room, tenants, groups, rejected } = report;
  const states = new Map(groups.map(({ name, state }) => [name, state]));
  const notesOn = ({
    groups,
    usableGroups,
    clash,
    imported,
    retiredShards,
    namespaces,
    worstOverlap,
  }: TenantReport) => {
    const troubles = groups.flatMap((name) => {
      const state = states.get(name) ?? "Gone";
      return isUsable(state) ? [] : [`${name} is ${describeState(state)}`];
    });
    return [
      groups.length === 0 &&
        namespaces.length > 0 &&
        `no shard: not served, or see kubectl get events -n ${namespaces[0]}`,
      groups.length > 0 && usableGroups.length === 0 && "NO USABLE NODE",
      ...troubles,
      clash ?? (groups.length > 0 && worstOverlap === groups.length && "a neighbour has all its groups"),
      imported && "imported",
      ...retiredShards.map((shard) => `retired: ${shard.join(",")}`),
    ];
  };
  const rows = tenants.map((tenant) => {
    const { name, groups, neighbourCount, worstOverlap, usage } = tenant;
    const overlap = groups.length > 0 ? `${worstOverlap} of ${groups.length}` : "-";
    const { pods, pendingPods, cpuCores, memoryGib } = usage;
    const notes = notesOn(tenant).filter(Boolean).join("; ");
    return [
      name,
      groups.join(",") || "-",
      neighbourCount,
      overlap,
      pods,
      pendingPods,
      short(cpuCores),
      gib(memoryGib),
      notes,
    ];
  });
  return {
    columns: ["TENANT", "NODE GROUPS", "NEIGHBOURS", "WORST OVERLAP", "PODS", "PENDING", "CPU", "MEMORY", "NOTES"],
    rows,
    notes: [
      policy && room
        ? `New shards have ${describePolicy(policy)}. Room for more tenants: ${describeRoom(room)}.`
        : "No tenant has a shuffle shard. Give one with: sparkshard onboard NAMESPACE --shuffle-shard",
      ...rejected.map(({ name, reason }) => `The ShuffleShard ${name} has no effect: ${reason}.`),
      ...unreadNotes(report),
    ],
  };
}

function groupsTable({ groups }: ReadReport): Table {
  return {
    columns: ["GROUP", "ZONE", "STATE", "USABLE NODES", "PODS", "CPU", "MEMORY", "TENANTS"],
    rows: groups.map(({ name, zone = "-", state, nodes, usableNodes, usage, allocatable, tenants }) => [
      name,
      zone,
      state,
      `${usableNodes}/${nodes}`,
      usage.pods,
      `${short(usage.cpuCores)}/${short(allocatable.cpuCores)}`,
      `${gib(usage.memoryGib)}/${gib(allocatable.memoryGib)}`,
      listed(tenants),
    ]),
    notes: groups.length > 0 ? [] : ["No node has the node group label."],
  };
}

function neighboursTable({ tenants }: ReadReport): Table {
  const rows = tenants.flatMap(({ name, neighbours = [] }) =>
    neighbours.map(({ tenant, shared }) => [name, tenant, shared.join(",")]),
  );
  return { columns: ["TENANT", "NEIGHBOUR", "SHARED GROUPS"], rows, notes: rows.length > 0 ? [] : ["None."] };
}

function formatLosses(report: ReadReport, without: string[], losses: Loss[]): string {
  const count = (loses: Loss["loses"]) => losses.filter((loss) => loss.loses === loses).length;
  const tenants = formatTable(`Without ${without.join(", ")}`, {
    columns: ["TENANT", "LOSES", "LOST GROUPS", "USABLE GROUPS LEFT", "DRIVERS THERE"],
    rows: losses.map(({ tenant, loses, lostGroups, remainingGroups, drivers }) => [
      tenant,
      loses.toLowerCase(),
      lostGroups.join(",") || "-",
      remainingGroups.join(",") || "-",
      drivers.length,
    ]),
    notes: [
      `Of ${counted(report.tenants.length, "tenant")}, ${count("All")} would lose all capacity and ${count("Part")} a part.`,
    ],
  });
  const rows = losses.flatMap(({ tenant, drivers }) =>
    drivers.map(({ namespace, name, node, group = "" }) => [tenant, namespace, name, node, group]),
  );
  const notes = rows.length > 0 || report.unread.includes("pods") ? unreadNotes(report) : ["None."];
  const drivers = formatTable("Drivers there", {
    columns: ["TENANT", "NAMESPACE", "POD", "NODE", "GROUP"],
    rows,
    notes,
  });
  return `${tenants}\n\n${drivers}`;
}

function unreadNotes({ unread }: ReadReport): string[] {
  return unread.length > 0 ? [`Incomplete: you may not list ${unread.join(" or ")} across the cluster.`] : [];
}

function listed(names: string[]): string {
  const more = names.length - NAMES_IN_A_CELL;
  return names.slice(0, NAMES_IN_A_CELL).join(",") + (more > 0 ? ` and ${more} more` : "");
}

const short = (amount: number) => String(Number(amount.toFixed(1)));
const gib = (amount: number) => `${short(amount)}Gi`;
