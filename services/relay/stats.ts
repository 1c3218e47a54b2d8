import { PODS } from "../../lib/kube/resources.ts";
import type { Stored } from "../../lib/kube/types.ts";
import type { Feed } from "../../lib/protocol/feed.ts";
import type { Load } from "../../lib/sharding/shard-map.ts";
import type { CacheEntry } from "./cache-entry.ts";
import type { Trouble } from "./sharding/ownership.ts";

export interface Served {
  feed: Feed;
  object: Stored;
  dependents: CacheEntry["dependents"];
}

/** What the metrics and `sparkshard status` read of a relay. */
export interface RelayStats {
  /** Each object appears at one relay only, so counts add up across relays. */
  served(): Iterable<Served>;
  readonly cached: { feed: Feed; kind: string; size: number }[];
  /** A kind is not served while its CRD or the rights to watch it are missing. */
  readonly kindsServed: { feed: Feed; isServed: boolean }[];
  readonly queueDepth: number;
  /** How many labels it delivers events for just now. */
  readonly labelsServed: number;
  readonly isLeader: boolean;
  /** What has kept it from serving for some time. */
  readonly fault: Trouble | undefined;
}

export function loadOf(stats: RelayStats): Load {
  const load = { applications: 0, pods: 0, queued: stats.queueDepth, labels: stats.labelsServed };
  for (const { feed, dependents } of stats.served()) {
    if (!feed.view) continue;
    load.applications++;
    for (const dependent of dependents.values()) if (dependent.feed.resource === PODS) load.pods++;
  }
  return load;
}
