import { type Static, type TSchema, Type } from "@sinclair/typebox";
import type { KubeObject } from "../kube/types.ts";

const text = (description: string) => Type.String({ description });
const list = <T extends TSchema>(item: T, description: string) => Type.Array(item, { description });
const quantities = (description: string) =>
  Type.Unsafe<Record<string, string>>({ type: "object", additionalProperties: { type: "string" }, description });

const PodCharge = Type.Object({
  count: Type.Integer({ minimum: 0, description: "How many pods." }),
  usage: quantities("What one pod takes, by names such as requests.cpu."),
  scopes: list(Type.String(), "The ResourceQuota scopes that select these pods."),
  priorityClassName: Type.Optional(text("The pods' priority class.")),
});

export const TicketSpec = Type.Object({
  application: text("The application's name."),
  applicationUid: text("The application's uid."),
  serial: Type.Integer({ description: "The number of the attempt that the ticket is for." }),
  since: text("When the attempt became due. Tickets are served in this order."),
  order: Type.Integer({ description: "Orders the tickets of one second." }),
  joinedAt: text("When the ticket was written, to the millisecond."),
  demand: text("A hash of the pods' sizes, by which a change is noticed."),
  charges: list(PodCharge, "The driver, and then the first executors."),
  running: Type.Optional(
    Type.Boolean({ description: "The attempt started without waiting, and only needs counting." }),
  ),
  claimedBy: Type.Optional(Type.Integer({ description: "The application's generation that is being submitted." })),
});
export type TicketSpec = Static<typeof TicketSpec>;

export const TicketStatus = Type.Object({
  admitted: Type.Optional(Type.Boolean({ description: "The ledger has reserved its room. This is never taken back." })),
  neverFits: Type.Optional(text("Why it would exceed a ResourceQuota even alone. Later tickets pass it.")),
  crowdedOut: Type.Optional(text("What it lacks, where it is first in line and there is no job to wait for.")),
  fault: Type.Optional(text("Why the operator cannot move the queue.")),
});
export type TicketStatus = Static<typeof TicketStatus>;

export interface QueueTicket extends KubeObject {
  spec: TicketSpec;
  status?: TicketStatus;
}

const Reservation = Type.Object({
  ticket: text("The ticket's name."),
  uid: text("The ticket's uid."),
});

export const QueueLedgerSpec = Type.Object({
  reservations: list(Reservation, "The tickets that have room. Each stays until its ticket is deleted."),
  running: Type.Integer({ description: "How many reservations there are." }),
  reserved: quantities("The requests of all reservations together."),
  maxRunning: Type.Optional(Type.Integer({ description: "A copy of the namespace's max-running." })),
});
export type QueueLedgerSpec = Static<typeof QueueLedgerSpec>;

export interface QueueLedger extends KubeObject {
  spec: QueueLedgerSpec;
}
