import { createHash } from "node:crypto";
import { chargesOf, LIMIT_RANGES, type LimitRange } from "../../../lib/job/quota.ts";
import { hasCode } from "../../../lib/kube/errors.ts";
import type { Manifest, Stored } from "../../../lib/kube/types.ts";
import type { Interruption } from "../../../lib/protocol/event.ts";
import { QUEUE_TICKETS } from "../../../lib/queue/names.ts";
import type { QueueTicket } from "../../../lib/queue/schema.ts";
import { summarizeTicket, type TicketSummary } from "../../../lib/queue/ticket.ts";
import { shardLabelOf } from "../../../lib/sharding/label.ts";
import { SHARD_LABEL } from "../../../lib/sharding/names.ts";
import { stale } from "../../loop/outcome.ts";
import type { Observed, TicketStep, Tickets } from "../decide/plan.ts";
import type { EngineScope } from "./scope.ts";

export async function applyTicketStep<Known extends Observed>(
  scope: EngineScope,
  observed: Known,
  step: TicketStep,
): Promise<Known | Interruption> {
  const { application, tickets } = observed;
  const known = (name: string, ticket: Stored<QueueTicket> | undefined, more?: Partial<Tickets>): Known => {
    const others = tickets?.all.filter((other) => other.name !== name) ?? [];
    return {
      ...observed,
      tickets: { ...tickets, ...more, all: ticket ? [...others, summarizeTicket(ticket)] : others },
    };
  };
  if (step.do === "readLimitRanges") {
    const limitRanges = await scope.kube.list<LimitRange>(LIMIT_RANGES, { namespace: scope.namespace });
    return { ...observed, tickets: { ...tickets, limitRanges } };
  }
  if (step.do === "createTicket") {
    const created = await createTicket(scope, application, step);
    return known(created.metadata.name, created);
  }
  const { name, uid, resourceVersion } = step.ticket;
  if (step.do === "deleteTicket") {
    await deleteTicket(scope, step.ticket);
    return known(name, undefined, { deleted: step.ticket });
  }

  // The claim proves that the reservation still stands. It also changes the ticket's version, so that a slow
  // reconcile which saw the application suspended can no longer delete it.
  const spec = step.do === "claimTicket" ? { claimedBy: application.metadata.generation } : { running: true };
  try {
    const target = { namespace: scope.namespace, name };
    const written = await scope.kube.patch<QueueTicket>(QUEUE_TICKETS, target, { metadata: { resourceVersion }, spec });
    if (written.metadata.resourceVersion !== resourceVersion) scope.reply.outdated.push(resourceVersion);
    return known(name, written, { claimed: uid });
  } catch (error) {
    if (hasCode(error, 404)) return stale(`${QUEUE_TICKETS.kind} ${name} is gone`);
    throw error;
  }
}

async function createTicket(
  { kube, kindLabels, namespace, log }: EngineScope,
  application: Stored,
  { podSets, spec }: Extract<TicketStep, { do: "createTicket" }>,
): Promise<Stored<QueueTicket>> {
  const { name, uid } = application.metadata;
  const { apiVersion, kind } = kindLabels.resource;
  const shardLabel = shardLabelOf(application);
  const charges = chargesOf(podSets, await kube.list<LimitRange>(LIMIT_RANGES, { namespace }));
  const created = await kube.create<Manifest<QueueTicket>>({
    apiVersion: QUEUE_TICKETS.apiVersion,
    kind: QUEUE_TICKETS.kind,
    metadata: {
      namespace,
      // Both APIs may have an application of this name, and so may a later one.
      name: `${name}-${createHash("sha256").update(uid).digest("hex").slice(0, 8)}-${spec.serial}`,
      labels: { [kindLabels.applicationNameLabel]: name, ...(shardLabel && { [SHARD_LABEL]: shardLabel }) },
      ownerReferences: [{ apiVersion, kind, name, uid, controller: true }],
    },
    spec: { ...spec, application: name, applicationUid: uid, joinedAt: new Date().toISOString(), charges },
  });
  log.info({ ticket: created.metadata.name }, "joined the queue");
  return created;
}

async function deleteTicket({ kube, namespace, reply }: EngineScope, ticket: TicketSummary): Promise<void> {
  const { name, uid, resourceVersion } = ticket;
  await kube.delete(QUEUE_TICKETS, { namespace, name }, { preconditions: { uid, resourceVersion } });
  reply.outdated.push(resourceVersion);
}

/** Deletes the tickets of a deleted application, which the garbage collector is slow to do, or is told not to. */
export async function releaseOrphanedTickets(scope: EngineScope, tickets: TicketSummary[]): Promise<void> {
  const { kube, resource, namespace, name } = scope;
  const liveUid = (await kube.get(resource, { namespace, name }, { metadataOnly: true }))?.metadata.uid;
  for (const ticket of tickets) if (ticket.applicationUid !== liveUid) await deleteTicket(scope, ticket);
}
