import { compact } from "../../lib/kube/json.ts";
import type { KubeObject, Manifest, StatefulSet } from "../../lib/kube/types.ts";

/** Set by `kubectl rollout restart`. Taking it away would restart the pods once more. */
const RESTARTED_AT = "kubectl.kubernetes.io/restartedAt";

const statefulSetSpec = (object: KubeObject) =>
  object.kind === "StatefulSet" ? (object as StatefulSet).spec : undefined;

export function replicasOf(object: KubeObject): number | undefined {
  return statefulSetSpec(object)?.replicas;
}

/** The part of an object that drift is looked for in: not its metadata, its status, or what `kubectl` is meant to move. */
export function contentOf(object: KubeObject & { status?: unknown }): object {
  const { apiVersion: _, kind: __, metadata: ___, status: ____, ...content } = object;
  const spec = statefulSetSpec(object);
  if (!spec) return content;
  const { template } = spec;
  const { [RESTARTED_AT]: _restartedAt, ...annotations } = template.metadata?.annotations ?? {};
  const metadata = { ...template.metadata, annotations };
  return { ...spec, replicas: undefined, template: { ...template, metadata } };
}

/** The manifest as an update of this object must be. Most of a StatefulSet cannot change, whoever made it. */
export function asUpdateOf(live: KubeObject, manifest: Manifest, replicas: number | undefined): Manifest {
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
  const updated = { ...manifest, spec: { ...spec, template: { ...template, metadata } } };
  return compact(updated);
}
