import { createHash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { QueueEntry } from "../../../lib/job/engine-status.ts";
import type { PodSet } from "../../../lib/job/pod-set.ts";
import { queuePolicyOf } from "../../../lib/job/policy-namespace.ts";
import { chargesOf, type PodCharge } from "../../../lib/job/quota.ts";
import { timestamp } from "../../../lib/kube/time.ts";
import type { Place } from "../../../lib/queue/places.ts";
import { requestsOf, type TicketSummary } from "../../../lib/queue/ticket.ts";
import { initialExecutors, minExecutors } from "../../../lib/spark/sizes.ts";
import { blockedSince } from "../../loop/blocked.ts";
import { type Blocker, type Plan as LoopPlan, waitFor } from "../../loop/plan.ts";
import { sized } from "./memory.ts";
import {
  type Application,
  type Context,
  engineStatusOf,
  type Observed,
  type Plan,
  type Step,
  type Tickets,
  take,
} from "./plan.ts";

/** A job that finds room at once is never reported as queued. */
const REPORT_AFTER_MS = 1000;
/** Neither a watch that recovers nor a quota that makes room causes an event for the application. */
const UNWATCHED_RECHECK_MS = 5000;
const REFUSED_RECHECK_MS = 1500;
const NEVER_FITS_RECHECK_MS = 60_000;

const ADVICE = {
  blame: "Infrastructure",
  remedy: "Wait for other jobs to end, or raise the namespace's limits. `sparkshard list` shows its place.",
} as const;

/** The tickets, for an application that is its namespace's to queue. */
function queuedTickets({ tickets, namespaceAnnotations }: Observed): Tickets | undefined {
  return queuePolicyOf(namespaceAnnotations) && !tickets?.isExempt ? tickets : undefined;
}

function ticketFor({ tickets, application }: Observed, serial: number): TicketSummary | undefined {
  return tickets?.all.find((ticket) => ticket.applicationUid === application.metadata.uid && ticket.serial === serial);
}

/** When the coming attempt's start deadline begins. Time in the queue does not count, so its first try stands for it. */
export function dueAfterQueue(observed: Observed, dueAt: number, now: number): number {
  const { application } = observed;
  const hasWaited = queuedTickets(observed) ?? engineStatusOf(application).queue;
  return hasWaited ? (blockedSince(application, "SubmissionBlocked") ?? now) : dueAt;
}

/** Keeps the coming attempt waiting until room is reserved for it. Undefined lets it be submitted. */
export function awaitRoom<A extends Application>(observed: Observed<A>, context: Context<A>): Plan | undefined {
  const { application, submitting } = observed;
  const tickets = queuedTickets(observed);
  if (!tickets) return undefined;
  const serial = engineStatusOf(application).serial + 1;
  const ticket = ticketFor(observed, serial);
  if (submitting) return ticket && submitting.lacksRoom ? awaitQuota(ticket, submitting.lacksRoom, context) : undefined;
  // An invalid application fails at once, and needs no room for that.
  const podSets = podSetsToReserve(observed, context);
  if (!podSets) return undefined;

  const place = ticket ?? placeOf(observed, tickets, context.now);
  if (tickets.watchError && !ticket?.admitted) {
    const entry = entryOf(place, chargesOf(podSets));
    return waitFor(faulty(tickets.watchError, entry, context.now), context.now + UNWATCHED_RECHECK_MS);
  }
  if (!ticket) return take(createTicket(podSets, { serial, ...place }));
  // A reservation never changes its size, so the new size needs a new ticket. It keeps the old one's place.
  const replace = take({ do: "confirmUnchanged" }, { do: "deleteTicket", ticket });
  if (ticket.demand !== demandOf(podSets)) return replace;
  if (!ticket.admitted && !ticket.neverFits) return waitFor(waiting(ticket, observed));
  // LimitRanges are not watched, so they are read again where the size decides something.
  if (!tickets.limitRanges) return take({ do: "readLimitRanges" });
  if (!isDeepStrictEqual(ticket.charges, chargesOf(podSets, tickets.limitRanges))) return replace;
  if (!ticket.admitted) return waitFor(waiting(ticket, observed), context.now + NEVER_FITS_RECHECK_MS);
  return tickets.claimed === ticket.uid ? undefined : take({ do: "claimTicket", ticket });
}

/**
 * Gives up the tickets that the application has no use for, and has a running attempt counted. `plan` is the state
 * table's, which has nothing left that it can do.
 */
export function keepTickets<A extends Application>(
  observed: Observed<A>,
  context: Context<A>,
  { plan, isLive }: { plan: LoopPlan<unknown>; isLive: boolean },
): Plan | undefined {
  const { application } = observed;
  const tickets = queuedTickets(observed);
  const { serial } = engineStatusOf(application);
  const isDeleted = application.metadata.deletionTimestamp !== undefined;
  const runs = isLive && !isDeleted;
  const isStopping = plan.blocker?.cause === "PodsTerminating";
  const isHeldUp = plan.blocker !== undefined || plan.steps.length > 0;
  const isStarting = isHeldUp && !isLive && !isDeleted && !application.spec?.suspend;
  const current = ticketFor(observed, serial);
  const needed = tickets ? [(runs || isStopping) && current, isStarting && ticketFor(observed, serial + 1)] : [];

  const spare = observed.tickets?.all.filter((ticket) => !needed.includes(ticket)) ?? [];
  if (spare.length > 0) {
    // An attempt that has ended stays ended. Any other ticket may be newer than the snapshot's application.
    const hasEnded = (ticket: TicketSummary) =>
      ticket.applicationUid === application.metadata.uid && ticket.serial <= (isLive ? serial - 1 : serial);
    const confirm: Step[] = spare.every(hasEnded) ? [] : [{ do: "confirmUnchanged" }];
    return take(...confirm, ...spare.map((ticket): Step => ({ do: "deleteTicket", ticket })));
  }

  // The namespace opted in while the attempt ran, or its ticket was deleted.
  if (!tickets || tickets.watchError || !runs || current?.admitted || current?.running) return undefined;
  if (current) return take({ do: "markTicketRunning", ticket: current });
  const ticket = { serial, since: timestamp(context.now), order: tickets.order, running: true };
  return take({ do: "confirmUnchanged" }, createTicket(podSetsToReserve(observed, context) ?? [], ticket));
}

/** Undefined for an invalid application. */
function podSetsToReserve<A extends Application>(observed: Observed<A>, context: Context<A>): PodSet[] | undefined {
  const { api } = context;
  const { application } = sized(observed, context);
  if (api.validate(application).problems.length > 0) return undefined;
  const job = api.sparkJob(application);
  if (minExecutors(job) === undefined || initialExecutors(job) > 0) return api.podSets(application);
  // Drivers that start with no executor could fill a quota between them, so each has room for one.
  const sparkConf = { ...application.spec?.sparkConf, "spark.executor.instances": "1" };
  return api.podSets({ ...application, spec: { ...application.spec, sparkConf } });
}

function demandOf(podSets: PodSet[]): string {
  const text = JSON.stringify(chargesOf(podSets));
  return createHash("sha256").update(text).digest("base64url").slice(0, 12);
}

function createTicket(podSets: PodSet[], ticket: Place & { serial: number; running?: boolean }): Step {
  const { serial, since, order, running } = ticket;
  return { do: "createTicket", podSets, spec: { serial, since, order, running, demand: demandOf(podSets) } };
}

/** A new application is due from its creation, however late it is seen. A retry or a resume goes to the back. */
function placeOf({ application }: Observed, tickets: Tickets, now: number): Place {
  const { serial, queue, since } = engineStatusOf(application);
  const { generation, creationTimestamp } = application.metadata;
  const isNew = serial === 0 && generation === 1 && since === undefined;
  const dueAt = isNew ? Date.parse(creationTimestamp) : now;
  const replaced = tickets.deleted?.serial === serial + 1 ? tickets.deleted : undefined;
  return replaced ?? queue ?? { since: timestamp(dueAt), order: tickets.order };
}

function entryOf({ since, order }: Place, charges: PodCharge[]): QueueEntry {
  return { since, order, needs: requestsOf(charges) };
}

/** Says nothing that changes as the queue moves, so that status is written once. */
function waiting(ticket: TicketSummary, { namespaceAnnotations }: Observed): Blocker {
  const { charges, neverFits, crowdedOut, fault } = ticket;
  const queue = entryOf(ticket, charges);
  const since = Date.parse(ticket.joinedAt);
  if (fault) return faulty(fault, queue, since);
  if (neverFits) {
    return {
      cause: "Queued",
      blame: "Configuration",
      summary: `It can never fit: it ${neverFits}. Later jobs go ahead of it.`,
      remedy: "Ask for less, or raise the ResourceQuota.",
      since,
      reportAfterMs: 0,
      queue: { ...queue, neverFits: true },
    };
  }
  if (crowdedOut) {
    return {
      cause: "Queued",
      blame: "Configuration",
      summary: `It is first in line and no job runs, but pods outside the queue leave too little ${crowdedOut}.`,
      remedy: "Remove those pods, raise the ResourceQuota, or ask for less. Later jobs wait behind it.",
      since,
      reportAfterMs: REPORT_AFTER_MS,
      queue,
    };
  }
  const executors = charges[1]?.count ?? 0;
  const pods = executors === 0 ? "its driver" : `its driver and ${executors} executor${executors > 1 ? "s" : ""}`;
  const needs = Object.entries(queue.needs).map(([name, amount]) => `${name} ${amount}`);
  const cap = queuePolicyOf(namespaceAnnotations)?.maxRunning === undefined ? "" : "max-running and any ";
  const summary = `Waiting in the namespace's queue for room under ${cap}ResourceQuotas for ${pods} (${needs.join(", ")}).`;
  return { cause: "Queued", ...ADVICE, summary, since, reportAfterMs: REPORT_AFTER_MS, queue };
}

/** Its cause is not `Queued`, which the alert on stuck jobs passes over. */
function faulty(fault: string, queue: QueueEntry, since: number): Blocker {
  return {
    cause: "StepFailing",
    blame: "Configuration",
    summary: `The namespace's queue cannot move: ${fault}`,
    remedy:
      "Install the operator's CRDs with `sparkshard install-crds`, and grant it the chart's RBAC rules. " +
      "Removing the namespace's queue annotations starts every job.",
    since,
    reportAfterMs: 0,
    queue,
  };
}

/** Pods that go through no queue can take reserved room. The job keeps its reservation, and no attempt is used. */
function awaitQuota(ticket: TicketSummary, quota: string, { now }: Pick<Context, "now">): Plan {
  const summary = `Its turn has come, but other pods have since taken the room in ResourceQuota ${quota}.`;
  const queue = entryOf(ticket, ticket.charges);
  const since = Date.parse(ticket.joinedAt);
  const blocker: Blocker = { cause: "Queued", ...ADVICE, summary, since, reportAfterMs: REPORT_AFTER_MS, queue };
  return waitFor(blocker, now + REFUSED_RECHECK_MS);
}
