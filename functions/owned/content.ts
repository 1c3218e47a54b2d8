import { compact, type JsonObject } from "../../lib/kube/json.ts";
import type { KubeObject, Manifest, StatefulSet } from "../../lib/kube/types.ts";
import { digest, STORED_AS_ANNOTATION } from "./record.ts";

/** Set by `kubectl rollout restart`. Taking it away would restart the pods once more. */
const RESTARTED_AT = "kubectl.kubernetes.io/restartedAt";

const statefulSetSpec = (object: KubeObject) =>
  object.kind === "StatefulSet" ? (object as StatefulSet).spec : undefined;

export function replicasOf(object: KubeObject): number | undefined {
  return statefulSetSpec(object)?.replicas;
}

/** The part of an object that drift is looked for in: not its metadata, its status, or what `kubectl` is meant to move. */
export function contentOf(object: KubeObject & { status?: unknown }): JsonObject {
  const { apiVersion: _, kind: __, metadata: ___, status: ____, ...content } = object;
  const spec = statefulSetSpec(object);
  if (!spec) return content;
  const { template } = spec;
  const { [RESTARTED_AT]: _restartedAt, ...annotations } = template.metadata?.annotations ?? {};
  const metadata = { ...template.metadata, annotations };
  return { ...spec, replicas: undefined, template: { ...template, metadata } };
}

/** The value of `STORED_AS_ANNOTATION` for the object as it is. */
export function storedAs(object: KubeObject): string {
  const content = contentOf(object);
  if (!statefulSetSpec(object)) return digest(content);
  const { template, ...rest } = content;
  return [digest(rest), digest(template), object.metadata?.generation].join(".");
}

/**
 * How the object differs from what was stored. A newer API server adds defaults and raises no generation, and scaling
 * does the opposite; either leaves only the `record` to be renewed.
 */
export function driftOf(object: KubeObject): "template" | "content" | "record" | undefined {
  const [content, template, generation] = storedAs(object).split(".");
  const before = object.metadata?.annotations?.[STORED_AS_ANNOTATION]?.split(".") ?? [];
  const changed = template !== before[1] ? "template" : content !== before[0] ? "content" : undefined;
  if (generation === undefined) return changed;
  return generation === before[2] ? changed && "record" : (changed ?? "record");
}

/** The manifest as an update of this object must be. Most of a StatefulSet cannot change, whoever made it. */
export function asUpdateOf(
  live: KubeObject,
  manifest: Manifest,
  { replicas, keepsPods }: { replicas?: number; keepsPods: boolean },
): Manifest {
  const [stored, asked] = [live, manifest].map(statefulSetSpec);
  if (!stored || !asked) return manifest;
  const { selector, serviceName, podManagementPolicy } = stored;
  const { template } = asked;
  const metadata = {
    ...template.metadata,
    labels: { ...template.metadata?.labels, ...selector.matchLabels },
    annotations: {
      ...template.metadata?.annotations,
      [RESTARTED_AT]: stored.template.metadata?.annotations?.[RESTARTED_AT],
    },
  };
  const spec = { ...asked, selector, serviceName, podManagementPolicy, replicas };
  const updated = { ...manifest, spec: { ...spec, template: keepsPods ? stored.template : { ...template, metadata } } };
  return compact(updated);
}
