import pLimit from "p-limit";
import type { Logger } from "pino";
import { followsTenant } from "../../lib/job/follows-tenant.ts";
import { ROLE_LABEL, SUBMISSION_GATE } from "../../lib/job/names.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { hasCode, messageOf } from "../../lib/kube/errors.ts";
import { PODS } from "../../lib/kube/resources.ts";
import type { Pod, Stored } from "../../lib/kube/types.ts";
import { activeByTenant } from "../../lib/shuffle/allocate.ts";
import { MOVED_ANNOTATION } from "../../lib/shuffle/names.ts";
import type { LedgerSpec } from "../../lib/shuffle/schema.ts";
import { selectorsFor, UNSCHEDULED } from "../../lib/shuffle/store.ts";

const CONCURRENT_DELETIONS = 8;
const MAX_DELETIONS = 200;

/**
 * A pod's affinity cannot be changed, so an application's pods that wait for a node in a shard that their tenant has
 * left are deleted. Spark replaces an executor, and the application's function a driver. Resolves true if some remain.
 */
export async function removeLeftBehind(
  kube: Kube,
  ledger: LedgerSpec,
  served: ReadonlySet<string>,
  log: Logger,
): Promise<boolean> {
  const active = activeByTenant(ledger);
  const ids = ledger.entries.filter(({ retired, tenant }) => retired && active.has(tenant)).map(({ id }) => id);
  const waiting: Stored<Pod>[] = [];
  for (const labelSelector of selectorsFor(ids)) {
    const pods = await kube.list<Pod>(PODS, { labelSelector, fieldSelector: UNSCHEDULED });
    const ours = pods.filter(({ metadata }) => !metadata.deletionTimestamp && served.has(metadata.namespace ?? ""));
    waiting.push(...ours.filter(followsTenant));
  }
  const limit = pLimit(CONCURRENT_DELETIONS);
  const attempt = (pod: Stored<Pod>) =>
    remove(kube, pod).catch((error) => {
      const { namespace, name } = pod.metadata;
      if (!hasCode(error, 404, 409)) log.warn({ namespace, name, error: messageOf(error) }, "pod not moved");
      return !hasCode(error, 409);
    });
  const settled = await Promise.all(waiting.slice(0, MAX_DELETIONS).map((pod) => limit(() => attempt(pod))));
  return waiting.length > MAX_DELETIONS || settled.includes(false);
}

/** Both writes name the version that had no node, so a pod that has just been scheduled is left to run. */
async function remove(kube: Kube, pod: Stored<Pod>): Promise<boolean> {
  let { metadata } = pod;
  if (metadata.labels?.[ROLE_LABEL] === "driver") {
    if (pod.spec?.schedulingGates?.some(({ name }) => name === SUBMISSION_GATE)) return false;
    const mark = { resourceVersion: metadata.resourceVersion, annotations: { [MOVED_ANNOTATION]: "true" } };
    ({ metadata } = await kube.patch(PODS, metadata, { metadata: mark }));
  }
  await kube.delete(PODS, metadata, {
    preconditions: { uid: metadata.uid, resourceVersion: metadata.resourceVersion },
  });
  return true;
}
