import { OPERATOR_LABEL, ROLE_LABEL } from "../../lib/job/names.ts";
import { amountsOf } from "../../lib/job/pod-resources.ts";
import type { QueuePolicy } from "../../lib/job/policy-namespace.ts";
import { chargesOfPods, chargeTo, type Quota, Room } from "../../lib/job/quota.ts";
import { neverFits } from "../../lib/job/quota-rules.ts";
import type { Pod } from "../../lib/kube/types.ts";
import { LOCAL_QUEUE_LABEL, QUEUE_LABEL } from "../../lib/kueue/names.ts";
import type { TicketSummary } from "../../lib/queue/ticket.ts";
import type { Line } from "./line.ts";

/** Jobs that are created together reach the queue through different relays, and so not quite in order. */
const GATHER_MS = 300;

const asJob = ({ applicationUid, charges }: TicketSummary) => ({ application: applicationUid, charges });

/** When a ticket has waited long enough for any that belongs ahead of it. A clock that runs ahead delays nothing. */
export function gatheredAt({ joinedAt }: TicketSummary, now: number): number {
  const at = Date.parse(joinedAt) + GATHER_MS;
  return at - now <= 2 * GATHER_MS ? at : now;
}

/** False where the snapshot alone shows that the first in line has no room, which saves reading the pods. */
export function mayHaveRoom({ holders, front: [first] }: Line, quotas: Quota[], { maxRunning }: QueuePolicy): boolean {
  if (!first || holders.length >= (maxRunning ?? Infinity)) return false;
  // With no job to wait for, the pods say what is in the way.
  if (holders.length === 0) return true;
  const promised = holders.flatMap(({ charges }) => charges);
  return quotas.every((quota) => {
    const [hard, used, reserved] = [amountsOf(quota.hard), amountsOf(quota.used), chargeTo(quota, promised)];
    // A submission that was cut short may have left its driver, which the quota then counts already.
    const driver = chargeTo(quota, first.charges.slice(0, 1));
    const taken = (name: string) => Math.max(reserved.get(name) ?? 0, (used.get(name) ?? 0) - (driver.get(name) ?? 0));
    const needs = [...chargeTo(quota, first.charges)];
    return needs.every(([name, needed]) => needed === 0 || taken(name) + needed <= (hard.get(name) ?? 0));
  });
}

/** The tickets that get room now. The first that has none stops those behind it. */
export function admit(
  { holders, front }: Line,
  { quotas, pods }: { quotas: Quota[]; pods: Pod[] },
  { maxRunning = Infinity }: QueuePolicy,
  now: number,
): TicketSummary[] {
  const existing = chargesOfPods(pods, now);
  const rooms = quotas.map((quota) => new Room(quota, existing));
  const promise = (ticket: TicketSummary) => {
    for (const room of rooms) room.promise(asJob(ticket));
  };
  holders.forEach(promise);

  const admitted: TicketSummary[] = [];
  for (const ticket of front.filter(({ charges }) => !neverFits(charges, quotas))) {
    const lacksRoom = (room: Room) => isUncounted(room.quota, ticket) || room.lacks(asJob(ticket)).length > 0;
    if (holders.length + admitted.length >= maxRunning || gatheredAt(ticket, now) > now || rooms.some(lacksRoom)) break;
    promise(ticket);
    admitted.push(ticket);
  }
  return admitted;
}

/** What the first in line lacks because of pods that no job's end will remove; undefined if it has a job to wait for. */
export function crowdedOutOf(
  { holders, front: [first] }: Line,
  quotas: Quota[],
  pods: Pod[],
  now: number,
): string | undefined {
  if (!first || holders.length > 0) return undefined;
  const live = pods.filter(({ metadata }) => !metadata?.deletionTimestamp);
  const uids = new Set(live.map(({ metadata }) => metadata?.uid));
  // The executors of a driver that has just ended are about to go.
  const isLeftOver = ({ metadata }: Pod) =>
    metadata?.ownerReferences?.some(({ kind, uid }) => kind === "Pod" && !uids.has(uid));
  const staying = chargesOfPods(
    live.filter((pod) => !isLeftOver(pod)),
    now,
  );
  for (const quota of quotas) {
    const [name] = new Room({ ...quota, used: {} }, staying).lacks(asJob(first));
    if (name) return `${name} in ResourceQuota ${quota.name}`;
  }
  return undefined;
}

/** The API server refuses pods until the quota controller has counted what a new quota limits. */
function isUncounted(quota: Quota, { charges }: TicketSummary): boolean {
  return [...chargeTo(quota, charges)].some(([name, needed]) => needed > 0 && quota.used[name] === undefined);
}

/** Whether a job runs that has yet to be counted, as just after a namespace has opted in. */
export function hasUncountedDriver({ holders }: Line, pods: Pod[], now: number): boolean {
  const drivers = pods.filter(({ metadata: { labels = {}, deletionTimestamp } = {} }) => {
    const isKueues = labels[QUEUE_LABEL] ?? labels[LOCAL_QUEUE_LABEL];
    return labels[ROLE_LABEL] === "driver" && labels[OPERATOR_LABEL] && !deletionTimestamp && !isKueues;
  });
  const counted = new Set(holders.map(({ applicationUid }) => applicationUid));
  return chargesOfPods(drivers, now).some(({ application }) => application && !counted.has(application));
}
