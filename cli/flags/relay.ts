import type { LeaseTimes } from "../../lib/kube/lease.ts";
import { parseSelector, type Requirement } from "../../lib/kube/selector.ts";
import { parseRanges } from "../../lib/sharding/ranges.ts";
import { LEADER_LEASE_NAME } from "../../lib/sharding/shard-map.ts";
import { type FlagValues, flag } from "./flag.ts";

function parseRelayName(text: string): string | undefined {
  if (text === "") return undefined;
  const isValid = text.length <= 253 && text.split(".").every((part) => /^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/.test(part));
  if (isValid && text !== LEADER_LEASE_NAME) return text;
  throw new Error(`Use lower-case letters, digits, "-" and ".", such as relay-1, but not ${LEADER_LEASE_NAME}.`);
}

export const relayFlags = {
  shards: flag.custom<number[] | undefined>(
    "--shards <ranges>",
    "serve these shard labels, such as 0-24,77, with no leader; otherwise the relays divide 0-100 themselves",
    undefined,
    (text) => (text.trim() === "" ? undefined : parseRanges(text)),
  ),
  selector: {
    ...flag.custom<Requirement[]>(
      "--selector <selector>",
      "serve only the objects with these labels",
      [],
      parseSelector,
    ),
    shownDefault: "all",
  },
  relayName: flag.custom<string | undefined>(
    "--relay-name <name>",
    "the name of this relay's Lease and of its key in the shard map (default: its host name and port)",
    undefined,
    parseRelayName,
  ),
  leaseDuration: flag.duration(
    "--leader-election-lease-duration <duration>",
    "how long a relay may go without renewing its Lease before others take its labels",
    "12s",
    { minMs: 1000 },
  ),
  leaseRenewDeadline: flag.duration(
    "--leader-election-renew-deadline <duration>",
    "how long a relay that cannot renew its Lease keeps sending events",
    "8s",
  ),
  leaseRetryPeriod: flag.duration("--leader-election-retry-period <duration>", "how often Leases are renewed", "2s", {
    minMs: 100,
  }),
};

export function leaseTimesOf(values: FlagValues<typeof relayFlags>): LeaseTimes {
  const { leaseDuration: durationMs, leaseRenewDeadline: renewDeadlineMs, leaseRetryPeriod: retryPeriodMs } = values;
  if (durationMs <= renewDeadlineMs) {
    throw new Error("--leader-election-lease-duration must be longer than --leader-election-renew-deadline.");
  }
  if (renewDeadlineMs <= 1.2 * retryPeriodMs) {
    throw new Error("--leader-election-renew-deadline must be over 1.2 times --leader-election-retry-period.");
  }
  return { durationMs, renewDeadlineMs, retryPeriodMs };
}
