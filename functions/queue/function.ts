import { isDeepStrictEqual } from "node:util";
import { type QueuePolicy, queuePolicyOf } from "../../lib/job/policy-namespace.ts";
import { type Quota, RESOURCE_QUOTAS, type ResourceQuota, summarizeQuota, UNENDED_PODS } from "../../lib/job/quota.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { hasCode, isRefusal, messageOf } from "../../lib/kube/errors.ts";
import { PODS } from "../../lib/kube/resources.ts";
import type { Manifest, Pod, Stored } from "../../lib/kube/types.ts";
import type { ReconcileContext, ReconcileFunction, Snapshot } from "../../lib/protocol/event.ts";
import { QUEUE_LEDGER_NAME, QUEUE_LEDGERS, QUEUE_TICKETS } from "../../lib/queue/names.ts";
import type { QueueLedger, QueueLedgerSpec, QueueTicket, TicketStatus } from "../../lib/queue/schema.ts";
import { requestsOf, summarizeTicket, type TicketSummary } from "../../lib/queue/ticket.ts";
import { isSameRefusal } from "../loop/blocked.ts";
import { bounded } from "../loop/status.ts";
import { admit, crowdedOutOf, gatheredAt, hasUncountedDriver, mayHaveRoom } from "./admit.ts";
import type { QueueDependents } from "./feed.ts";
import { type Line, lineOf } from "./line.ts";

/** How long a new queue waits for the jobs that were already running to take their tickets. */
const SETTLE_MS = 10_000;
const REPORT_FAILURE_AFTER_MS = 3000;
/** A watch that recovers may cause no event, and neither does a pod that the quota has stopped counting. */
const RECHECK_MS = { unlisted: 1000, unwatched: 5000, pods: 30_000 };

/**
 * Gives room to a namespace's tickets, first come, first served. Room is written to the ledger, with a version check,
 * before a ticket is told of it, so two reconciles never give the same room. It is taken back once the ticket is gone.
 */
export function queueFunction(kube: Kube): ReconcileFunction<QueueLedger, QueueDependents> {
  return async (snapshot, context) => {
    if (snapshot.namespace && snapshot.name === QUEUE_LEDGER_NAME && !snapshot.deselected)
      await new QueueReconcile(kube, snapshot, context).run();
    return undefined;
  };
}

class QueueReconcile {
  readonly #tickets: TicketSummary[];
  readonly #quotas: Quota[];
  readonly #target: { namespace?: string; name: string };
  /** About the first in line, once the pods have been read. */
  #crowdedOut?: string;

  constructor(
    private readonly kube: Kube,
    private readonly snapshot: Snapshot<QueueLedger, QueueDependents>,
    private readonly context: ReconcileContext,
  ) {
    this.#tickets = snapshot.dependents.tickets ?? [];
    this.#quotas = snapshot.dependents.quotas ?? [];
    this.#target = { namespace: snapshot.namespace, name: QUEUE_LEDGER_NAME };
  }

  async run(): Promise<void> {
    const { unwatched, failingForMs = 0 } = this.snapshot;
    if (unwatched) {
      // Half a list would put the wrong ticket first.
      const error = Object.values(unwatched).find((watch) => watch.error)?.error;
      this.#wakeAt(Date.now() + (error ? RECHECK_MS.unwatched : RECHECK_MS.unlisted));
      return error ? this.#reportFault(error) : undefined;
    }
    try {
      await this.#advance();
    } catch (error) {
      if (!hasCode(error, 409) && (isRefusal(error) || failingForMs >= REPORT_FAILURE_AFTER_MS)) {
        // The write may fail for the same reason, and the log has that.
        await this.#reportFault(messageOf(error)).catch(() => {});
      }
      throw error;
    }
  }

  async #advance(): Promise<void> {
    const ledger = this.snapshot.object ?? (await this.kube.get<QueueLedger>(QUEUE_LEDGERS, this.#target));
    const tickets = [...this.#tickets, ...(await this.#readUnseen(ledger))];
    const policy = queuePolicyOf(this.snapshot.namespaceAnnotations);
    // Each job gives up its own ticket when its namespace opts out.
    if (!policy) return ledger && tickets.length === 0 ? this.#deleteLedger(ledger) : undefined;

    const line = lineOf(ledger, tickets, this.#quotas);
    const holders = [...line.holders, ...(await this.#admit(line, policy, ledger))];
    await this.#writeLedger(ledger, holders, policy);

    const answers = new Map<TicketSummary, TicketStatus>([
      ...line.front.map((ticket, index) => [ticket, index === 0 ? { crowdedOut: this.#crowdedOut } : {}] as const),
      ...line.misjudged.map(({ ticket, neverFits }) => [ticket, { neverFits }] as const),
      ...holders.map((ticket) => [ticket, { admitted: true }] as const),
    ]);
    // One at a time, so that jobs that get room together still start in order.
    for (const ticket of new Set([...holders, ...answers.keys()])) await this.#answer(ticket, answers.get(ticket));
  }

  /** A reservation whose ticket the snapshot lacks is either newer than the snapshot, or over. */
  async #readUnseen(ledger: QueueLedger | undefined): Promise<TicketSummary[]> {
    const seen = new Set(this.#tickets.map(({ uid }) => uid));
    const found: TicketSummary[] = [];
    for (const { ticket: name, uid } of ledger?.spec.reservations ?? []) {
      const ticket = seen.has(uid)
        ? undefined
        : await this.kube.get<QueueTicket>(QUEUE_TICKETS, { ...this.#target, name });
      if (ticket?.metadata.uid === uid) found.push(summarizeTicket(ticket));
    }
    return found;
  }

  async #admit(line: Line, policy: QueuePolicy, ledger: Stored | undefined): Promise<TicketSummary[]> {
    const { kube } = this;
    const { namespace } = this.#target;
    const [first] = line.front;
    if (!first || !mayHaveRoom(line, this.#quotas, policy)) return [];
    if (gatheredAt(first, Date.now()) > Date.now()) {
      this.#wakeAt(gatheredAt(first, Date.now()));
      return [];
    }

    const settledAt = (Date.parse(ledger?.metadata.creationTimestamp ?? "") || Date.now()) + SETTLE_MS;
    const isSettling = Date.now() < settledAt;
    const quotas = (await kube.list<ResourceQuota>(RESOURCE_QUOTAS, { namespace })).map(summarizeQuota);
    const needsPods = quotas.length > 0 || isSettling;
    const pods = needsPods ? await kube.list<Pod>(PODS, { namespace, fieldSelector: UNENDED_PODS }) : [];
    const now = Date.now();
    if (isSettling && hasUncountedDriver(line, pods, now)) {
      this.#wakeAt(settledAt);
      return [];
    }
    const admitted = admit(line, { quotas, pods }, policy, now);
    // Otherwise the writes cause the next event.
    if (admitted.length === 0) {
      this.#crowdedOut = crowdedOutOf(line, quotas, pods, now);
      const times = line.front.map((ticket) => gatheredAt(ticket, now)).filter((time) => time > now);
      this.#wakeAt(Math.min(now + RECHECK_MS.pods, ...times));
    }
    return admitted;
  }

  async #writeLedger(ledger: Stored<QueueLedger> | undefined, holders: TicketSummary[], policy: QueuePolicy) {
    const { kube } = this;
    const spec: QueueLedgerSpec = {
      reservations: holders.map(({ name, uid }) => ({ ticket: name, uid })).sort((a, b) => (a.uid < b.uid ? -1 : 1)),
      running: holders.length,
      reserved: requestsOf(holders.flatMap(({ charges }) => charges)),
      ...(policy.maxRunning !== undefined && { maxRunning: policy.maxRunning }),
    };
    if (isDeepStrictEqual(spec, ledger?.spec)) return;
    const { apiVersion, kind } = QUEUE_LEDGERS;
    const options = { metadataOnly: true };
    if (!ledger) await kube.create<Manifest<QueueLedger>>({ apiVersion, kind, metadata: this.#target, spec }, options);
    else {
      await kube.replace(QUEUE_LEDGERS, { ...ledger, apiVersion, kind, spec }, options);
      this.context.reply.outdated.push(ledger.metadata.resourceVersion);
    }
  }

  async #deleteLedger({ metadata: { uid, resourceVersion } }: Stored): Promise<void> {
    await this.kube.delete(QUEUE_LEDGERS, this.#target, { preconditions: { uid, resourceVersion } });
    this.context.reply.outdated.push(resourceVersion);
  }

  async #reportFault(message: string): Promise<void> {
    for (const ticket of lineOf(this.snapshot.object, this.#tickets, this.#quotas).front) {
      if (!isSameRefusal(ticket.fault, message)) await this.#answer(ticket, { fault: bounded(message) });
    }
  }

  async #answer(ticket: TicketSummary, { admitted, neverFits, crowdedOut, fault }: TicketStatus = {}): Promise<void> {
    const isSame = neverFits === ticket.neverFits && crowdedOut === ticket.crowdedOut && fault === ticket.fault;
    if (ticket.admitted || (!admitted && isSame)) return;
    const { name, resourceVersion } = ticket;
    // The version keeps the answer from a later ticket of the same name.
    const patch = {
      metadata: { resourceVersion },
      status: { admitted, neverFits: neverFits ?? null, crowdedOut: crowdedOut ?? null, fault: fault ?? null },
    };
    try {
      await this.kube.patch(QUEUE_TICKETS, { ...this.#target, name }, patch, {
        subresource: "status",
        metadataOnly: true,
      });
      if (admitted) this.context.log.info({ ticket: name }, "reserved room");
    } catch (error) {
      // The change that got in first causes another event.
      if (!hasCode(error, 404, 409)) throw error;
    }
    this.context.reply.outdated.push(resourceVersion);
  }

  #wakeAt(time: number): void {
    this.context.reply.wakeAt = new Date(time).toISOString();
  }
}
