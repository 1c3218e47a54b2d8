import { resourceOf } from "../kube/resources.ts";

const apiVersion = "sparkshard.io/v1";

export const QUEUE_TICKETS = resourceOf({ apiVersion, kind: "QueueTicket" });
export const QUEUE_LEDGERS = resourceOf({ apiVersion, kind: "QueueLedger" });
/** A namespace has one ledger. */
export const QUEUE_LEDGER_NAME = "queue";
