import type { Quota } from "../../lib/job/quota.ts";
import { neverFits } from "../../lib/job/quota-rules.ts";
import { byPlace } from "../../lib/queue/places.ts";
import type { QueueLedger } from "../../lib/queue/schema.ts";
import type { TicketSummary } from "../../lib/queue/ticket.ts";

/** The most tickets that one reconcile admits, and the most whose answer it changes. Its writes cause the next. */
const BATCH = 8;

/** The part of a queue that one reconcile can act on. Its size does not depend on how many wait. */
export interface Line {
  holders: TicketSummary[];
  /** The first of those that wait and could fit, in order. */
  front: TicketSummary[];
  /** Waiting tickets whose status is out of date, with what `neverFits` should be. */
  misjudged: { ticket: TicketSummary; neverFits?: string }[];
}

export function lineOf(ledger: QueueLedger | undefined, tickets: TicketSummary[], quotas: Quota[]): Line {
  const reserved = new Set(ledger?.spec.reservations.map(({ uid }) => uid));
  const holds = ({ uid, admitted, running }: TicketSummary) => admitted || running || reserved.has(uid);
  const line: Line = { holders: tickets.filter(holds), front: [], misjudged: [] };
  for (const ticket of tickets.filter((one) => !holds(one)).sort(byPlace)) {
    const why = verdictOn(ticket, quotas);
    if (why === undefined && line.front.length < BATCH) line.front.push(ticket);
    const hasStaleNote = (ticket.fault ?? ticket.crowdedOut) !== undefined && line.front.at(-1) !== ticket;
    if ((why !== ticket.neverFits || hasStaleNote) && line.misjudged.length < BATCH)
      line.misjudged.push({ ticket, neverFits: why });
  }
  return line;
}

const limitsKeys = new WeakMap<Quota[], string>();
const verdicts = new WeakMap<TicketSummary, { limits: string; why?: string }>();

/** A relay asks this of every waiting ticket at every event, so it is worked out again only when a limit changes. */
function verdictOn(ticket: TicketSummary, quotas: Quota[]): string | undefined {
  const limits = limitsKeys.get(quotas) ?? JSON.stringify(quotas.map(({ name, hard, scopes }) => [name, hard, scopes]));
  limitsKeys.set(quotas, limits);
  const known = verdicts.get(ticket);
  if (known?.limits === limits) return known.why;
  const why = neverFits(ticket.charges, quotas);
  verdicts.set(ticket, { limits, why });
  return why;
}
