import { hostname } from "node:os";
import { formatSelector } from "../../lib/kube/selector.ts";
import type { Load } from "../../lib/sharding/shard-map.ts";
import { Membership } from "../../services/relay/sharding/membership.ts";
import { fixedOwnership, type Ownership } from "../../services/relay/sharding/ownership.ts";
import { leaseTimesOf } from "../flags/relay.ts";
import type { Runtime } from "./runtime.ts";

/** No two live processes share a host and a port, and a container that restarts keeps both. */
export function defaultRelayName(port: number, host = hostname()): string {
  const name = `${host.slice(0, 200)}-${port}`.toLowerCase();
  return name.replace(/[^a-z0-9]+/g, "-").replace(/^-/, "");
}

export function ownershipFor({ kube, flags, log }: Runtime, name: string, load: () => Load): Ownership {
  if (flags.shards) return fixedOwnership(flags.shards);
  const { operatorNamespace } = flags;
  // Sorted, so that relays whose selectors differ only in order divide the labels between them.
  const terms = flags.selector.map((term) => formatSelector([{ ...term, values: term.values?.toSorted() }]));
  const selector = terms.sort().join(",");
  return new Membership({ kube, operatorNamespace, name, selector, times: leaseTimesOf(flags), load, log });
}
