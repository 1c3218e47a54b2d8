import { type Quota, RESOURCE_QUOTAS, summarizeQuota } from "../../lib/job/quota.ts";
import type { Stored } from "../../lib/kube/types.ts";
import type { Feed, Summary } from "../../lib/protocol/feed.ts";
import { QUEUE_LEDGER_NAME, QUEUE_LEDGERS, QUEUE_TICKETS } from "../../lib/queue/names.ts";
import type { QueueLedger, QueueTicket } from "../../lib/queue/schema.ts";
import { summarizeTicket, type TicketSummary } from "../../lib/queue/ticket.ts";
import { lineOf } from "./line.ts";

export const QUEUE_FUNCTION = "queue";

export type QueueDependents = { tickets: TicketSummary[]; quotas: (Quota & Summary)[] };

const common = { labelSelector: "", ownerName: () => QUEUE_LEDGER_NAME, optional: true };

/** A namespace with no ticket and no ledger causes no event, whatever its quotas do. */
export const queueFeed: Feed<QueueLedger> = {
  functionName: QUEUE_FUNCTION,
  resource: QUEUE_LEDGERS,
  scope: "cluster",
  inNamespaces: true,
  optional: true,
  dependents: {
    tickets: {
      ...common,
      resource: QUEUE_TICKETS,
      summarize: (ticket) => summarizeTicket(ticket as Stored<QueueTicket>),
      // The first ticket arrives before there is a ledger.
      outlivesOwner: () => true,
    },
    quotas: { ...common, resource: RESOURCE_QUOTAS, summarize: (quota): Quota & Summary => summarizeQuota(quota) },
  },
  condense(ledger, dependents) {
    const { tickets = [], quotas = [] } = dependents as Partial<QueueDependents>;
    const { holders, front, misjudged } = lineOf(ledger, tickets, quotas);
    return { quotas, tickets: [...new Set([...holders, ...front, ...misjudged.map(({ ticket }) => ticket)])] };
  },
};
