import { ROLE_LABEL } from "../job/names.ts";
import { type Amounts, amountsOf, podRequests } from "../job/pod-resources.ts";
import type { Kube } from "../kube/client.ts";
import { hasCode } from "../kube/errors.ts";
import { NAMESPACES, NODES, PODS } from "../kube/resources.ts";
import type { Node, Pod } from "../kube/types.ts";
import { ENTRY_LABEL, RESOLVED_TENANT_LABEL, SHUFFLE_SHARDS } from "../shuffle/names.ts";
import { discoverGroups, placeOf } from "../shuffle/node-groups.ts";
import { type PublishedSettings, publishedSettings } from "../shuffle/published.ts";
import { type NodeFacts, type PodFacts, type Resources, type TenantsReport, tenantsReport } from "../shuffle/report.ts";
import { type Room, roomLeft } from "../shuffle/room.ts";
import type { ShuffleShard } from "../shuffle/schema.ts";
import { NOT_ENDED, readLedger } from "../shuffle/store.ts";
import { tenanciesOf } from "../shuffle/tenant.ts";

const ROOM_EFFORT = { most: 1000, withinMs: 500 };

export interface ReadReport extends TenantsReport {
  /** Absent until there is a ledger. */
  room?: Room;
  /** What the caller may not list. Without `pods` the usage is zero and no driver is shown. */
  unread: ("namespaces" | "pods" | "shuffleshards")[];
}

/** Reads with the caller's rights. It needs the ledger and the nodes, and makes do without the rest. */
export async function readTenantsReport(kube: Kube, only?: readonly string[]): Promise<ReadReport> {
  const ledger = await readLedger(kube);
  const settings = publishedSettings(ledger);
  const unread: ReadReport["unread"] = [];
  const ifAllowed = <Item>(what: ReadReport["unread"][number], list: Promise<Item[]>) =>
    list.catch((error): Item[] => {
      if (hasCode(error, 403)) unread.push(what);
      else if (!hasCode(error, 404)) throw error;
      return [];
    });
  const [nodes, namespaces, shards, pods] = await Promise.all([
    readNodes(kube, settings),
    ifAllowed("namespaces", kube.list(NAMESPACES, {}, { metadataOnly: true })),
    ifAllowed("shuffleshards", kube.list<ShuffleShard>(SHUFFLE_SHARDS)),
    ifAllowed("pods", readPods(kube)),
  ]);
  const { declaredGroups } = settings;
  const tenancies = tenanciesOf(namespaces, settings);
  const report = tenantsReport({ ledger: ledger?.spec, shards, tenancies, nodes, declaredGroups, pods }, only);
  const room = ledger && (await roomLeft(ledger.spec, discoverGroups(nodes, declaredGroups), ROOM_EFFORT));
  return { ...report, room, unread: unread.sort() };
}

export async function readNodes(kube: Kube, { nodeGroupLabel }: PublishedSettings): Promise<NodeFacts[]> {
  const nodes: NodeFacts[] = [];
  for await (const { items } of kube.pages<Node>(NODES, { labelSelector: nodeGroupLabel })) {
    for (const node of items) {
      const allocatable = resourcesOf(amountsOf(node.status?.allocatable));
      nodes.push({ name: node.metadata.name, ...placeOf(node, nodeGroupLabel), allocatable });
    }
  }
  return nodes;
}

async function readPods(kube: Kube): Promise<PodFacts[]> {
  const pods: PodFacts[] = [];
  for await (const { items } of kube.pages<Pod>(PODS, { labelSelector: ENTRY_LABEL, fieldSelector: NOT_ENDED })) {
    for (const { metadata, spec } of items) {
      pods.push({
        namespace: metadata.namespace ?? "",
        name: metadata.name,
        tenant: metadata.labels?.[RESOLVED_TENANT_LABEL] ?? "",
        node: spec?.nodeName,
        isDriver: metadata.labels?.[ROLE_LABEL] === "driver",
        requests: resourcesOf(spec ? podRequests(spec) : new Map()),
      });
    }
  }
  return pods;
}

function resourcesOf(amounts: Amounts): Resources {
  return { cpuCores: (amounts.get("cpu") ?? 0) / 1000, memoryGib: (amounts.get("memory") ?? 0) / 1000 / 2 ** 30 };
}
