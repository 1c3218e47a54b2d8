import type { Node } from "../kube/types.ts";
import { nearestTo } from "../schema/spelling.ts";

const ZONE_LABEL = "topology.kubernetes.io/zone";

export interface NodeGroup {
  name: string;
  /** Unset when unknown, or when the group's nodes are in several zones. */
  zone?: string;
  /** Set when the group has nodes and none of them takes new pods. */
  trouble?: NodeTrouble;
}

export type SizedGroup = NodeGroup & { size: number };

type NodeTrouble = "Cordoned" | "NotReady";

export interface NodePlace {
  group?: string;
  zone?: string;
  trouble?: NodeTrouble;
}

/** Taints are not judged, as pods may tolerate them. */
export function placeOf({ metadata, spec, status }: Node, nodeGroupLabel: string): NodePlace {
  const isReady = status?.conditions?.some(({ type, status }) => type === "Ready" && status === "True");
  const trouble = spec?.unschedulable ? "Cordoned" : isReady ? undefined : "NotReady";
  return { group: metadata?.labels?.[nodeGroupLabel], zone: metadata?.labels?.[ZONE_LABEL], trouble };
}

/** The groups that some node is in, and the declared ones, with their sizes. */
export function discoverGroups(nodes: Iterable<NodePlace>, declared: readonly NodeGroup[]): SizedGroup[] {
  const groups = new Map(declared.map((group) => [group.name, { ...group, size: 0 }]));
  for (const { group: name, zone, trouble } of nodes) {
    if (!name) continue;
    const known = groups.get(name);
    if (!known?.size) groups.set(name, { name, zone: zone ?? known?.zone, trouble, size: 1 });
    else {
      if (zone && zone !== known.zone) known.zone = undefined;
      if (known.trouble !== trouble) known.trouble = known.trouble && trouble && "NotReady";
      known.size++;
    }
  }
  return [...groups.values()];
}

/** `ScaledToZero` is a group of --node-groups with no node. `Gone` has no node and is not declared. */
export type GroupState = "Ready" | "ScaledToZero" | NodeTrouble | "Gone";

export function stateOf(group: SizedGroup | undefined): GroupState {
  if (!group) return "Gone";
  return group.trouble ?? (group.size > 0 ? "Ready" : "ScaledToZero");
}

/** A pending pod makes an autoscaler add a node to a group that is scaled to zero. */
export function isUsable(state: GroupState): boolean {
  return state === "Ready" || state === "ScaledToZero";
}

const STATE_WORDS: Record<GroupState, string> = {
  Ready: "ready",
  ScaledToZero: "scaled to zero",
  Cordoned: "cordoned",
  NotReady: "not ready",
  Gone: "gone",
};

export function describeState(state: GroupState): string {
  return STATE_WORDS[state];
}

/** Says what is wrong with each of the groups, if none of them can take a pod. */
export function whyNoNode(
  names: readonly string[],
  find: (name: string) => SizedGroup | undefined,
): string | undefined {
  if (names.some((name) => isUsable(stateOf(find(name))))) return undefined;
  return names.map((name) => `${name} is ${describeState(stateOf(find(name)))}`).join(", ");
}

/** A sentence for each of the names that is no group. */
export function unknownGroups(names: readonly string[], groups: readonly { name: string }[]): string[] {
  const known = groups.map(({ name }) => name);
  return names
    .filter((name) => !known.includes(name))
    .map((name) => {
      const nearest = nearestTo(
        name,
        known.filter((other) => !names.includes(other)),
      );
      const guess = nearest ? `; did you mean "${nearest}"?` : "";
      return `the node group "${name}" has no node and is not declared with --node-groups${guess}`;
    });
}
