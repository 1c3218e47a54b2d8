import type { Problem } from "../schema/problem.ts";
import { amountsOf, formatAmount } from "./pod-resources.ts";
import { chargeTo, type OwnedCharges, type PodCharge, type Quota, Room } from "./quota.ts";

/** Why these pods would exceed a quota even if nothing else ran; undefined if they would not. */
export function neverFits(charges: PodCharge[], quotas: Quota[]): string | undefined {
  for (const quota of quotas) {
    const needs = chargeTo(quota, charges);
    for (const [name, hard] of amountsOf(quota.hard)) {
      const needed = needs.get(name) ?? 0;
      if (needed <= hard) continue;
      const allowed = `ResourceQuota ${quota.name} allows ${formatAmount(name, hard)} in all`;
      return `needs ${formatAmount(name, needed)} of ${name}, and ${allowed}`;
    }
  }
  return undefined;
}

/** The limits that a job would exceed. Pods that it has now will be replaced, so what they use counts as free. */
export function quotaProblems(
  job: Required<OwnedCharges>,
  quotas: Quota[],
  { pods = [], promised = [] }: { pods?: OwnedCharges[]; promised?: Required<OwnedCharges>[] } = {},
): Problem[] {
  return quotas.flatMap((quota) => {
    const room = new Room(quota, pods);
    const unused = new Map(room.free);
    for (const other of promised) room.promise(other);
    const [hard, needs, outstanding] = [amountsOf(quota.hard), chargeTo(quota, job.charges), room.outstanding(job)];
    return room.lacks(job).map((name) => {
      const text = (amount = 0) => formatAmount(name, Math.max(0, amount));
      const own = (needs.get(name) ?? 0) - (outstanding.get(name) ?? 0);
      const free = room.free.get(name) ?? 0;
      const owed = (unused.get(name) ?? 0) - free;
      const counting = owed > 0 ? `, counting ${text(owed)} for pods that other jobs have yet to create` : "";
      const message =
        `needs ${text(needs.get(name))} of ${name}, and ResourceQuota ${quota.name} has ${text(free + own)} of ` +
        `${text(hard.get(name))} free${counting}; ask for less or wait for other jobs to end`;
      return { field: "spec", message };
    });
  });
}
