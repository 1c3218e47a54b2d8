import { pause } from "../../lib/kube/backoff.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { hasCode, isRefusal } from "../../lib/kube/errors.ts";
import { NAMESPACES } from "../../lib/kube/resources.ts";
import type { Manifest } from "../../lib/kube/types.ts";
import { createJobAccounts } from "../../local/cluster/job-accounts.ts";
import { packageFile } from "../manifest/package-file.ts";
import { TOUR } from "./tour.ts";

const CREATE_ATTEMPTS = 20;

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

/** Creates the tour. Other flags may have admission refuse a part, which is then named and left out. */
export async function createExamples(kube: Kube, signal: AbortSignal): Promise<void> {
  for (const { namespace, labels, annotations, objects } of TOUR) {
    await createJobAccounts(kube, namespace);
    await kube.patch(NAMESPACES, { name: namespace }, { metadata: { labels, annotations } });
    for (const object of objects) {
      await createPatiently(kube, { ...object, metadata: { ...object.metadata, namespace } }, signal).catch((error) => {
        if (!isRefusal(error)) throw error;
        console.log(`The example ${namespace}/${object.metadata.name} is left out: ${error.message}`);
      });
    }
  }
}
