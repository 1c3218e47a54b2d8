import { isDeepStrictEqual } from "node:util";
import { activeByTenant } from "../../lib/shuffle/allocate.ts";
import { contentOf, Importer, isManaged } from "../../lib/shuffle/import.ts";
import { moveRequestOf, moveTenant } from "../../lib/shuffle/move.ts";
import { ENTRY_LABEL, LEDGER_LABEL, MOVE_ANNOTATION } from "../../lib/shuffle/names.ts";
import { unknownGroups } from "../../lib/shuffle/node-groups.ts";
import { sameGroups } from "../../lib/shuffle/overlap.ts";
import type { LedgerEntry, ShuffleShard } from "../../lib/shuffle/schema.ts";
import { shardProblems } from "../../lib/shuffle/shard.ts";
import { withRequests } from "../../lib/shuffle/store.ts";
import type { AdmissionRequest, Outcome } from "../review.ts";
import { invalid, type ShuffleContext } from "./context.ts";

/**
 * Reports a clash at `kubectl apply`. Two that arrive together can both be admitted; the
 * import then rejects one in status.
 */
export async function validateShard(
  context: ShuffleContext,
  { object, oldObject }: AdmissionRequest<ShuffleShard>,
): Promise<Outcome> {
  const { kube, settings, copy, cluster } = context;
  if (oldObject) {
    if (!isDeepStrictEqual(object.spec, oldObject.spec)) return invalid("spec", "ShuffleShard is immutable");
    const request = moveRequestOf(object);
    const isNew = request !== undefined && request !== moveRequestOf(oldObject);
    return isNew ? validateMove(context, contentOf(object).tenant, request) : {};
  }
  const problems = shardProblems(object);
  if (problems.length > 0) return { problems };

  const { tenant, groups } = contentOf(object);
  const standsFor = (entry: LedgerEntry | undefined) =>
    entry && entry.id === object.metadata?.labels?.[ENTRY_LABEL] && sameGroups(entry.groups, groups);
  if (standsFor(copy.activeEntry(tenant))) return {};

  return cluster.rateLimited(async () => {
    const stored = await copy.read();
    if (stored && isManaged(object, stored.metadata.uid)) {
      if (standsFor(activeByTenant(stored.spec).get(tenant))) return {};
      // The function would delete it as an orphan, and the user would not learn why.
      return invalid(`metadata.labels[${LEDGER_LABEL}]`, "is set by the operator. Remove it from the manifest");
    }
    const rejection = new Importer(await withRequests(kube, stored, settings.policy)).check(object);
    if (rejection) return invalid("spec.nodeGroups", rejection.message);
    await cluster.start();
    const unknown = unknownGroups(groups, cluster.groups());
    return { warnings: unknown.map((message) => ({ field: "spec.nodeGroups", message })) };
  });
}

/** Tries the move and discards it. The function makes the one that counts. */
function validateMove({ kube, settings, copy, cluster }: ShuffleContext, tenant: string, request: string) {
  return cluster.rateLimited(async (): Promise<Outcome> => {
    const [stored] = await Promise.all([copy.read(), cluster.start()]);
    const ledger = await withRequests(kube, stored, settings.policy);
    const moved = moveTenant(ledger, tenant, request, { groups: cluster.groups(), random: Math.random });
    return "refusal" in moved ? invalid(`metadata.annotations[${MOVE_ANNOTATION}]`, moved.refusal) : {};
  });
}
