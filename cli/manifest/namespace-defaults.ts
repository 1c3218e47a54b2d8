import { namespacePolicyFaults } from "../../lib/job/policy-namespace.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { messageOf } from "../../lib/kube/errors.ts";
import { NAMESPACES } from "../../lib/kube/resources.ts";
import type { StringMap } from "../../lib/kube/types.ts";

export type AnnotationsOf = (namespace: string) => Promise<StringMap | undefined>;

/** Reads namespaces' annotations as the caller, and tells `say` of the values that the operator would ignore. */
export function annotationsFrom(kube: Kube, say: (line: string) => void): AnnotationsOf {
  return async (name) => {
    const namespace = await kube.get(NAMESPACES, { name }, { metadataOnly: true }).catch((cause) => {
      throw new Error(`Cannot read the defaults of namespace ${name}: ${messageOf(cause)}`, { cause });
    });
    if (!namespace) throw new Error(`The cluster has no namespace ${name}. Name another with -n, or in the manifest.`);
    for (const fault of namespacePolicyFaults(namespace.metadata.annotations)) say(`${name}: warning: ${fault}`);
    return namespace.metadata.annotations;
  };
}
