import { AGE_COLUMN, type Crd, crdOf } from "../schema/crd.ts";
import { QUEUE_LEDGERS, QUEUE_TICKETS } from "./names.ts";
import { QueueLedgerSpec, TicketSpec, TicketStatus } from "./schema.ts";

export function queueCrds(): Crd[] {
  return [
    crdOf({
      resource: QUEUE_TICKETS,
      description: "One attempt's place in its namespace's queue, and then its room. Written by the operator.",
      columns: [
        { name: "Application", type: "string", jsonPath: ".spec.application" },
        { name: "Admitted", type: "boolean", jsonPath: ".status.admitted" },
        { name: "Never Fits", type: "string", jsonPath: ".status.neverFits", priority: 1 },
        AGE_COLUMN,
      ],
      spec: TicketSpec,
      status: TicketStatus,
      descriptions: { spec: "What the attempt needs, and since when.", status: "The queue's answer." },
    }),
    crdOf({
      resource: QUEUE_LEDGERS,
      description: "A namespace's reservations in one object, so that no room is given twice. Written by the operator.",
      columns: [
        { name: "Running", type: "integer", jsonPath: ".spec.running" },
        { name: "Max Running", type: "integer", jsonPath: ".spec.maxRunning" },
        { name: "CPU", type: "string", jsonPath: ".spec.reserved.cpu" },
        { name: "Memory", type: "string", jsonPath: ".spec.reserved.memory" },
        AGE_COLUMN,
      ],
      spec: QueueLedgerSpec,
      descriptions: { spec: "The reservations. Do not edit them by hand." },
    }),
  ];
}
