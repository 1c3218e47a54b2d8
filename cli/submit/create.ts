import { type Job, jobOf } from "../../lib/access/job.ts";
import type { KindSpec } from "../../lib/job/kind-spec.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { hasCode, messageOf } from "../../lib/kube/errors.ts";
import { pathOf, resourceOf } from "../../lib/kube/resources.ts";
import type { Manifest, Stored } from "../../lib/kube/types.ts";

export type Manifests = [job: Manifest, ...files: Manifest[]];

/** As kubectl does, refuses a field that the API server would drop. */
export function createStrictly(kube: Kube, object: Manifest, dryRun = false): Promise<Stored> {
  const path = pathOf(resourceOf(object), { namespace: object.metadata.namespace });
  return kube.request({ method: "POST", path, query: { fieldValidation: "Strict" }, body: object }, { dryRun });
}

/**
 * The job comes first, so that its files have an owner from the start and can never be left behind. Its driver waits
 * for them as for any volume.
 */
export async function createJob(kube: Kube, kind: KindSpec, [job, ...files]: Manifests): Promise<Job> {
  for (const configMap of files) await createStrictly(kube, configMap, true).catch(explainFiles);
  const created = await createStrictly(kube, job);
  const { name, uid } = created.metadata;
  const ownerReferences = [{ apiVersion: job.apiVersion, kind: job.kind, name, uid }];
  try {
    for (const configMap of files)
      await kube.create({ ...configMap, metadata: { ...configMap.metadata, ownerReferences } });
  } catch (error) {
    const isGone = await kube.delete(kind.resource, created.metadata, { preconditions: { uid } }).catch(() => false);
    throw new Error(
      `The files were not stored, so ${isGone ? "the job was deleted" : `delete ${name}`}: ${messageOf(error)}`,
    );
  }
  return jobOf(kind, created);
}

function explainFiles(error: unknown): never {
  if (!hasCode(error, 403)) throw error;
  throw new Error(`Local files travel in a ConfigMap, which was refused: ${error.message}`);
}
