import type { Change } from "./recorder.ts";
import { type Judge, replay } from "./replay.ts";
import type { Violation } from "./rules.ts";

export const QUEUE_LEDGERS = { apiVersion: "sparkshard.io/v1", kind: "QueueLedger", plural: "queueledgers" };
export const TICKETS = { apiVersion: "sparkshard.io/v1", kind: "QueueTicket", plural: "queuetickets" };
/** Starts the names of the namespaces that have a queue. */
export const QUEUED_NAMESPACE = "chaos-queue";

export const isInQueue = ({ fact }: Change) => String(fact.name).startsWith(QUEUED_NAMESPACE);

export function queueFact({ metadata: { uid, namespace, name }, spec }) {
  // A ticket is named for its application, a hash and its attempt.
  const holders = spec.reservations.map(({ ticket }) => `${namespace}/${ticket.replace(/-\w+-\d+$/, "")}`);
  return { kind: "queue", uid, name: `${namespace}/${name}`, holders };
}

export const judgeQueues = (changes: Change[], room: number) => replay(queueJudge(room), changes);

/** No attempt starts without a stored reservation, and no more run together than there is room for. */
export function queueJudge(room: number): Judge {
  const violations: Violation[] = [];
  const queues = new Map();
  function apply({ fact, gone, version }: Change): void {
    const [namespace] = fact.name.split("/");
    const queue = queues.get(namespace) ?? { holders: [], running: new Set() };
    queues.set(namespace, queue);
    const fail = (what: string) =>
      violations.push({ rule: "queue", subject: fact.name, what: `${what} at ${version}` });
    if (fact.kind === "queue") queue.holders = gone ? [] : fact.holders;
    if (fact.kind !== "application") return;
    if (gone || fact.deletedAt || fact.stage !== "active") queue.running.delete(fact.uid);
    else if (!queue.running.has(fact.uid)) {
      if (!queue.holders.includes(fact.name)) fail("started with no reservation");
      if (queue.running.add(fact.uid).size > room) fail(`made ${queue.running.size} running, with room for ${room}`);
    }
  }
  return { violations, apply };
}

/** For when every job has ended. */
export function leakedReservations(tickets, ledgers): Violation[] {
  const names = [...tickets.map(({ metadata }) => metadata.name), ...ledgers.flatMap((one) => queueFact(one).holders)];
  return names.map((subject) => ({ rule: "leftovers", subject, what: "still has a ticket or a reservation" }));
}
