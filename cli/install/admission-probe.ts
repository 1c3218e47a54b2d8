import type { Kube } from "../../lib/kube/client.ts";
import { hasCode, isRefusal } from "../../lib/kube/errors.ts";
import { NAMESPACES, type Resource } from "../../lib/kube/resources.ts";
import { mayDo } from "../../lib/kube/rights.ts";
import { formatSelector } from "../../lib/kube/selector.ts";
import type { KubeObject, Manifest, Namespace } from "../../lib/kube/types.ts";
import { SHARD_LABEL } from "../../lib/sharding/names.ts";
import { readConfigurations } from "../../webhooks/certificates/configurations.ts";
import type { Kind } from "../kinds/kind.ts";
import { defaultSpecOf, kindsOf } from "../kinds/kinds.ts";
import { type NamespaceScope, scopeParts } from "./scope.ts";

/** True once an object of each needed kind, created as a dry run, passes through the webhooks. Never throws. */
export async function admissionWorks(
  kube: Kube,
  settings: NamespaceScope & { apis: readonly string[] },
): Promise<boolean> {
  try {
    const namespace = await namespaceInScope(kube, settings);
    // With no namespace in scope there is nowhere to try, and the first one may come at any time.
    if (namespace === undefined) return await isRegistered(kube, settings.operatorNamespace);
    const probes = kindsOf(settings.apis)
      .filter(({ optional }) => !optional)
      .map((kind) => reachesWebhooks(kube, kind, namespace, settings.operatorNamespace));
    return (await Promise.all(probes)).every(Boolean);
  } catch {
    return false;
  }
}

async function namespaceInScope(kube: Kube, scope: NamespaceScope): Promise<string | undefined> {
  for (const { requirements } of scopeParts(scope)) {
    const selection = { labelSelector: formatSelector(requirements), fieldSelector: "status.phase=Active" };
    for await (const { items } of kube.pages<Namespace>(NAMESPACES, selection)) {
      if (items[0]) return items[0].metadata.name;
    }
  }
  return undefined;
}

async function reachesWebhooks(
  kube: Kube,
  probed: Kind,
  namespace: string,
  operatorNamespace: string,
): Promise<boolean> {
  const { apiVersion, kind } = probed.resource;
  const { example: spec } = await defaultSpecOf(probed);
  const metadata = { namespace, name: `sparkshard-probe-${Date.now().toString(36)}` };
  const probe: Manifest<KubeObject & { spec: object }> = { apiVersion, kind, metadata, spec };
  try {
    const admitted = await kube.create(probe, { dryRun: true });
    return admitted.metadata.labels?.[SHARD_LABEL] !== undefined;
  } catch (error) {
    // A policy or quota that turns this one application away is no fault in admission. A webhook that is down is a 500.
    if (!isRefusal(error) || !hasCode(error, 400, 403, 422)) return false;
    return (await mayCreate(kube, probed.resource, namespace)) && isRegistered(kube, operatorNamespace);
  }
}

async function isRegistered(kube: Kube, operatorNamespace: string): Promise<boolean> {
  return (await readConfigurations(kube, operatorNamespace)).length === 2;
}

/** A missing right is a 403 like a quota's, but comes before any webhook is called. */
function mayCreate(kube: Kube, resource: Resource, namespace: string): Promise<boolean> {
  return mayDo(kube, "create", resource, { namespace });
}
