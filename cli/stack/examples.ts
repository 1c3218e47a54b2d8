import { pause } from "../../lib/kube/backoff.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { hasCode, isRefusal } from "../../lib/kube/errors.ts";
import { NAMESPACES, resourceOf } from "../../lib/kube/resources.ts";
import type { Manifest } from "../../lib/kube/types.ts";
import { createJobAccounts } from "../../local/cluster/job-accounts.ts";
import { kindsOf } from "../kinds/kinds.ts";
import { packageFile } from "../manifest/package-file.ts";
import { TOUR } from "./tour.ts";

const CREATE_ATTEMPTS = 20;
const TAKE_UP_LIMIT_MS = 30_000;

export const examplePath = () => packageFile("manifests/examples/spark-pi.yaml");

/** On a busy machine the webhook may shed the first request. */
export async function createPatiently(kube: Kube, object: Manifest, signal: AbortSignal): Promise<unknown> {
  for (let attempt = 1; ; attempt++) {
    signal.throwIfAborted();
    try {
      return await kube.create(object);
    } catch (error) {
      if (!hasCode(error, 429, 500, 503) || attempt === CREATE_ATTEMPTS) throw error;
      await pause(500, signal);
    }
  }
}

/** Creates the tour's objects of the served APIs. Other flags may have one refused, which is then named and left out. */
export async function createExamples(kube: Kube, apis: readonly string[], signal: AbortSignal): Promise<void> {
  const served = new Set(["v1", ...kindsOf(apis).map(({ resource }) => resource.apiVersion)]);
  for (const { namespace, labels, annotations, objects } of TOUR) {
    await createJobAccounts(kube, namespace);
    await kube.patch(NAMESPACES, { name: namespace }, { metadata: { labels, annotations } });
    for (const object of objects.filter(({ apiVersion }) => served.has(apiVersion))) {
      const placed = { ...object, metadata: { ...object.metadata, namespace } };
      try {
        await createPatiently(kube, placed, signal);
        // Jobs that arrive together could join a queue in either order.
        if (annotations && "spec" in placed) await untilTakenUp(kube, placed, signal);
      } catch (error) {
        if (!isRefusal(error)) throw error;
        console.log(`The example ${namespace}/${object.metadata.name} is left out: ${error.message}`);
      }
    }
  }
}

async function untilTakenUp(kube: Kube, object: Manifest, signal: AbortSignal): Promise<void> {
  const deadline = Date.now() + TAKE_UP_LIMIT_MS;
  while (Date.now() < deadline && !signal.aborted) {
    if ("status" in ((await kube.get(resourceOf(object), object.metadata)) ?? {})) return;
    await pause(100, signal);
  }
}
