import { metadataPatch } from "../../lib/kube/patch.ts";
import type { Pod } from "../../lib/kube/types.ts";
import type { Problem } from "../../lib/schema/problem.ts";
import { affinityPatch, canReach } from "../../lib/shuffle/affinity.ts";
import { ENTRY_LABEL, NODE_GROUPS_ANNOTATION, optsIn, RESOLVED_TENANT_LABEL } from "../../lib/shuffle/names.ts";
import type { LedgerEntry } from "../../lib/shuffle/schema.ts";
import { isLabelValue, LABEL_VALUE_RULE } from "../../lib/shuffle/shard.ts";
import { type Claim, resolveTenant } from "../../lib/shuffle/tenant.ts";
import type { AdmissionRequest, Outcome } from "../review.ts";
import { DEADLINE_MS, invalid, noSuchNamespace, refuse, type ShuffleContext } from "./context.ts";

/** The allocator answers this long before the deadline, so that the user gets its explanation. */
const ANSWER_MARGIN_MS = 250;

/** Labels a pod or an application with its tenant and shard, and confines a pod to that shard. */
export function placeInShard(context: ShuffleContext, request: AdmissionRequest<Pod>): Outcome | Promise<Outcome> {
  const { object, oldObject, namespace = "" } = request;
  if (oldObject && (request.kind.kind === "Pod" || object.metadata?.deletionTimestamp)) return {};
  const tenancy = context.cluster.cachedTenancy(namespace);
  const claim = tenancy && resolveTenant(tenancy, object.metadata?.labels, context.settings);
  const entry = claim && context.copy.activeEntry(claim.tenant);
  return entry ? placed(context, request, claim, entry) : placeNewcomer(context, request);
}

async function placeNewcomer(context: ShuffleContext, request: AdmissionRequest<Pod>): Promise<Outcome> {
  const { object, oldObject, namespace = "", dryRun = false } = request;
  const { settings, cluster, copy, allocator } = context;
  const answerBy = performance.now() + DEADLINE_MS - ANSWER_MARGIN_MS;
  // The API server called us because of namespace labels that the cache may not show yet.
  const tenancy = await cluster.readTenancy(namespace);
  if (!tenancy) return noSuchNamespace(namespace);
  const claim = resolveTenant(tenancy, object.metadata?.labels, settings);
  if (!claim) return {};
  if (!isLabelValue(claim.tenant)) {
    return invalid(`metadata.labels[${settings.tenantLabel}]`, `must be ${LABEL_VALUE_RULE}`);
  }
  const known = copy.activeEntry(claim.tenant);
  if (known) return placed(context, request, claim, known);

  const decision = await allocator.request(claim, dryRun, answerBy - performance.now());
  if (decision.kind === "assigned") return placed(context, request, claim, decision.entry);
  const message = `tenant "${claim.tenant}" has no shuffle shard: ${decision.explanation}`;
  // Users must still be able to suspend, label and delete a stored application. Its pods are still refused.
  const optsInNow = optsIn(object.metadata?.labels) && !optsIn(oldObject?.metadata?.labels);
  if (oldObject && !optsInNow) return { warnings: [{ field: "metadata", message }] };
  const transient = decision.kind === "unavailable" || decision.kind === "too-many-unproven";
  return refuse(transient ? 503 : 403, "metadata", message);
}

function placed(
  { settings, cluster }: ShuffleContext,
  { object, kind, namespace }: AdmissionRequest<Pod>,
  { ignoredTenant }: Claim,
  { id, tenant, groups }: LedgerEntry,
): Outcome {
  const patch = [
    ...metadataPatch(object, "labels", { [RESOLVED_TENANT_LABEL]: tenant, [ENTRY_LABEL]: id }),
    // The patch above has added `metadata` if it was missing, and this one must not replace it.
    ...metadataPatch({ metadata: object.metadata ?? {} }, "annotations", {
      [NODE_GROUPS_ANNOTATION]: groups.join(","),
    }),
  ];
  const warnings: Problem[] = [];
  if (ignoredTenant) {
    const message = `is ignored, as ${namespace} is not in --tenant-choice-namespaces; the tenant is "${tenant}"`;
    warnings.push({ field: `metadata.labels[${settings.tenantLabel}]`, message });
  }
  const noNode = cluster.whyNoNode(groups);
  if (noNode) {
    const message =
      `tenant "${tenant}" has no usable node in its shuffle shard (${noNode}), so its pods will stay Pending. ` +
      `Restore a group, or run: sparkshard tenants move ${tenant}`;
    warnings.push({ field: "metadata", message });
  }
  if (kind.kind !== "Pod") return { patch, warnings };

  const fence = { nodeGroupLabel: settings.nodeGroupLabel, groups };
  const previous = object.metadata?.annotations?.[NODE_GROUPS_ANNOTATION]?.split(",");
  const affinity = affinityPatch(object.spec, fence, previous);
  if (!affinity.some(({ op }) => op === "replace") && !canReach(object.spec, fence)) {
    const message = `the pod asks for node groups outside its tenant's (${groups.join(", ")}) and will stay Pending`;
    warnings.push({ field: "spec", message });
  }
  return { patch: patch.concat(affinity), warnings };
}
