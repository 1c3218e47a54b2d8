import type { Kube } from "../kube/client.ts";
import { CONFIG_MAPS, LEASES } from "../kube/resources.ts";
import type { ConfigMap, Lease } from "../kube/types.ts";
import { ALL_LABELS, formatRanges } from "./ranges.ts";
import {
  isMemberLease,
  isRelayLease,
  LEADER_LEASE_NAME,
  LEASE_LABEL,
  type Member,
  memberOf,
  readShardMap,
  SHARD_MAP_NAME,
} from "./shard-map.ts";

interface RelayReport extends Member {
  role: "leader" | "member" | "stand-by" | "aside" | "late";
  labels: number[];
  ranges: string;
  renewedAt?: string;
  secondsSinceRenewal: number;
}

/** The relays that hold a Lease, and in words whatever keeps a shard label from being served. */
export async function readRelays(
  kube: Kube,
  namespace: string,
): Promise<{ relays: RelayReport[]; problems: string[] }> {
  const [leases, map] = await Promise.all([
    kube.list<Lease>(LEASES, { namespace, labelSelector: LEASE_LABEL }),
    kube.get<ConfigMap>(CONFIG_MAPS, { namespace, name: SHARD_MAP_NAME }),
  ]);
  const assignment = readShardMap(map?.data);
  const leader = leases.find(({ metadata }) => metadata.name === LEADER_LEASE_NAME)?.spec?.holderIdentity;
  const relays = leases.filter(isRelayLease).map((lease): RelayReport => {
    const { renewTime: renewedAt, leaseDurationSeconds = 0 } = lease.spec ?? {};
    const secondsSinceRenewal = Math.max(0, Math.round((Date.now() - Date.parse(renewedAt ?? "")) / 1000));
    const labels = assignment.get(lease.metadata.name) ?? [];
    const usual = lease.metadata.name === leader ? "leader" : labels.length > 0 ? "member" : "stand-by";
    const role = !(secondsSinceRenewal <= leaseDurationSeconds) ? "late" : isMemberLease(lease) ? usual : "aside";
    return { ...memberOf(lease), role, labels, ranges: formatRanges(labels), renewedAt, secondsSinceRenewal };
  });

  const problems = [...new Set(relays.map(({ selector }) => selector))].flatMap((selector) => {
    const live = relays.filter((one) => one.selector === selector && one.role !== "late" && one.role !== "aside");
    const unserved = ALL_LABELS.filter((label) => !live.some(({ labels }) => labels.includes(label)));
    const scope = selector ? ` for ${selector}` : "";
    return unserved.length > 0 ? [`No live relay has the labels ${formatRanges(unserved)}${scope}.`] : [];
  });
  for (const { name, trouble } of relays) if (trouble) problems.push(`The relay ${name} cannot serve: ${trouble}`);
  return { relays, problems };
}
