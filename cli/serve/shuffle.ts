import { reservedNamespaces } from "../../lib/kube/reserved-namespaces.ts";
import { matches, parseSelector } from "../../lib/kube/selector.ts";
import type { Stored } from "../../lib/kube/types.ts";
import { shuffleSettingsOf } from "../flags/shuffle.ts";
import { kindsOf } from "../kinds/kinds.ts";
import type { Runtime } from "./runtime.ts";

/** What the webhooks and the function both need for shuffle sharding. */
export function shuffleOptions({ kube, flags, log }: Runtime) {
  const applications = kindsOf(flags.apis)
    .filter(({ ownsPods }) => ownsPods)
    .map(({ resource, optional }) => ({ ...resource, optional }));
  return { kube, log, settings: shuffleSettingsOf(flags), applications };
}

/** The namespaces named, together with those that the selector matches; with neither, all but the reserved ones. */
export function servesNamespace({ namespaces, namespaceSelector, operatorNamespace }: Runtime["flags"]) {
  const reserved = reservedNamespaces(operatorNamespace);
  const selector = namespaceSelector ? parseSelector(namespaceSelector) : undefined;
  return (namespace: Stored): boolean => {
    const { name } = namespace.metadata;
    if (reserved.includes(name)) return false;
    return namespaces.includes(name) || (selector ? matches(selector, namespace) : namespaces.length === 0);
  };
}
