import { activeByTenant, explainShortage, ledgerBytes, MAX_LEDGER_BYTES, newEntryId } from "./allocate.ts";
import { MOVE_ANNOTATION, MOVE_ANYWHERE } from "./names.ts";
import { type SizedGroup, unknownGroups, whyNoNode } from "./node-groups.ts";
import { OverlapIndex, overlapLimit, sameGroups } from "./overlap.ts";
import type { LedgerEntry, LedgerSpec, ShuffleShard } from "./schema.ts";
import { SEARCH_BUDGET, searchShard } from "./search.ts";
import { groupProblems } from "./shard.ts";

/** The condition that a ShuffleShard has, as False, while its request to move cannot be met. */
export const MOVED = "Moved";

interface Surroundings {
  groups: readonly SizedGroup[];
  random: () => number;
}

interface Refusal {
  refusal: string;
}

export function moveRequestOf({ metadata }: ShuffleShard): string | undefined {
  return metadata?.annotations?.[MOVE_ANNOTATION];
}

/** Starts the condition's message, so that the answer to an earlier request is not taken for this one's. */
export const refusalPrefix = (request: string) => `to ${request}: `;

/** Retires the tenant's entry and adds its next in one ledger, so that no reader finds the tenant without a shard. */
export function moveTenant(
  ledger: LedgerSpec,
  tenant: string,
  request: string,
  surroundings: Surroundings,
): { ledger: LedgerSpec } | Refusal {
  const current = activeByTenant(ledger).get(tenant);
  if (!current) return { refusal: `tenant "${tenant}" has no shuffle shard to move from` };
  if (ledgerBytes(ledger) >= MAX_LEDGER_BYTES) return { refusal: explainShortage("ledger-full", ledger, 0, "") };
  const target =
    request === MOVE_ANYWHERE
      ? chooseTarget(ledger, current, surroundings)
      : checkTarget(ledger, current, request, surroundings);
  if ("refusal" in target) return target;

  const { unusedSince: _, ...kept } = current;
  const entries = ledger.entries.map((entry) => (entry === current ? { ...kept, retired: true } : entry));
  return { ledger: { ...ledger, entries: [...entries, { id: newEntryId(), tenant, groups: target }] } };
}

function checkTarget(
  { entries, policy }: LedgerSpec,
  current: LedgerEntry,
  request: string,
  { groups }: Surroundings,
): string[] | Refusal {
  const target = request.split(",").map((name) => name.trim());
  const [problem] = groupProblems("the list of node groups", target);
  if (problem) return { refusal: `${problem.field} ${problem.message}; separate them with commas` };
  const [unknown] = unknownGroups(target, groups);
  if (unknown) return { refusal: unknown };
  if (sameGroups(target, current.groups)) return { refusal: `tenant "${current.tenant}" has those groups already` };
  const noNode = whyNoNode(target, (name) => groups.find((group) => group.name === name));
  if (noNode) return { refusal: `the new shard would have no usable node: ${noNode}` };
  const clash = new OverlapIndex(entries).clash({ tenant: current.tenant, groups: target }, policy);
  return clash ? { refusal: `the shard ${target.join(", ")} is not free: ${clash}` } : target.sort();
}

/** Leaves all of the present groups if there is room, and otherwise at least one. */
function chooseTarget(
  { entries, policy }: LedgerSpec,
  current: LedgerEntry,
  { groups, random }: Surroundings,
): string[] | Refusal {
  const usable = groups.filter(({ trouble }) => !trouble);
  const others = entries.filter(({ tenant }) => tenant !== current.tenant);
  // It goes back to a shard of its own that is still retired only as a last resort.
  const reservations = [entries.filter((entry) => entry !== current), others];
  for (const reserved of reservations) {
    for (const left of [current.groups, ...current.groups.map((group) => [group])]) {
      const result = searchShard({
        groups: usable.filter(({ name }) => !left.includes(name)),
        taken: reserved.map((entry) => entry.groups),
        size: policy.shardSize,
        maxOverlap: overlapLimit(policy),
        random,
        budget: SEARCH_BUDGET / current.groups.length,
      });
      if (result.kind === "found") return result.groups;
    }
  }
  return {
    refusal:
      `no other shard of ${policy.shardSize} was found among the ${usable.length} usable node groups. Add or ` +
      "restore node groups, raise --max-overlap, or delete the ShuffleShard of a tenant that is gone",
  };
}
