import { amountsOf, asQuantities, sum, times } from "../job/pod-resources.ts";
import type { PodCharge } from "../job/quota.ts";
import type { Stored, StringMap } from "../kube/types.ts";
import type { QueueTicket, TicketSpec, TicketStatus } from "./schema.ts";

/** All that decisions read of a ticket. */
export interface TicketSummary extends Omit<TicketSpec, "application" | "claimedBy">, TicketStatus {
  name: string;
  uid: string;
  resourceVersion: string;
}

export function summarizeTicket({ metadata, spec, status }: Stored<QueueTicket>): TicketSummary {
  const { name, uid, resourceVersion } = metadata;
  const { application, claimedBy, ...kept } = spec;
  return { name, uid, resourceVersion, ...kept, ...status };
}

/** What these pods request in all, by names such as `cpu`. */
export function requestsOf(charges: PodCharge[]): StringMap {
  const total = [...sum(charges.map(({ count, usage }) => times(count, amountsOf(usage))))];
  const requests = total.filter(([name]) => name.startsWith("requests."));
  return asQuantities(new Map(requests.map(([name, amount]) => [name.slice("requests.".length), amount])));
}
