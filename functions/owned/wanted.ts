import type { StringMap } from "../../lib/kube/types.ts";
import { SHARD_LABEL } from "../../lib/sharding/names.ts";
import { contentOf, replicasOf } from "./content.ts";
import type { Wanted } from "./plan.ts";
import { digest, type MadeFrom } from "./record.ts";
import type { OwnedSummary } from "./summary.ts";

/** The shard label is the relay's to keep. */
export function wantedLabels({ manifest }: Wanted): StringMap {
  const { [SHARD_LABEL]: _, ...labels } = manifest.metadata.labels ?? {};
  return labels;
}

export function madeFrom(wanted: Wanted): MadeFrom {
  const { manifest, revision = digest(contentOf(manifest)) } = wanted;
  const labels = wantedLabels(wanted);
  const { annotations = {} } = manifest.metadata;
  return {
    revision,
    replicas: replicasOf(manifest),
    metadata: digest([labels, annotations]),
    labels: Object.keys(labels),
    annotations: Object.keys(annotations),
  };
}

/** How many replicas a StatefulSet should have now; undefined for any other object. */
export function replicasFor({ manifest, scalable }: Wanted, seen: OwnedSummary): number | undefined {
  const asked = replicasOf(manifest);
  const isEdited = seen.madeFrom !== undefined && seen.madeFrom.replicas !== asked;
  return scalable && !isEdited ? seen.replicas?.wanted : asked;
}
