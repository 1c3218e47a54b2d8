import type { Kube, Page } from "../../lib/kube/client.ts";
import { messageOf } from "../../lib/kube/errors.ts";
import { pathOf, type Resource } from "../../lib/kube/resources.ts";
import type { KubeObject } from "../../lib/kube/types.ts";
import { watch } from "../../lib/kube/watch.ts";
import type { Feed } from "../../lib/protocol/feed.ts";

const TIMEOUT_MS = 5000;

/** Tries out the lists and watches that the feeds need, until one namespace has them all. Resolves with what failed. */
export async function checkLists(kube: Kube, feeds: Feed[], namespaces: (string | undefined)[]) {
  const check = async (scope: Feed["scope"], namespace?: string) => {
    const resources = new Set(feeds.filter((feed) => feed.scope === scope).flatMap(neededResources));
    const errors = await Promise.all([...resources].map((resource) => tryOut(kube, resource, namespace)));
    return errors.find((error) => error !== undefined);
  };
  let error: string | undefined;
  for (const namespace of namespaces) {
    error = await check("namespaced", namespace);
    if (error === undefined) return check("cluster");
  }
  return error;
}

function neededResources(feed: Feed): Resource[] {
  return [feed, ...Object.values(feed.dependents ?? {})].flatMap(({ optional, resource }) =>
    optional ? [] : resource,
  );
}

async function tryOut(kube: Kube, resource: Resource, namespace: string | undefined): Promise<string | undefined> {
  const opened = new AbortController();
  try {
    const request = { method: "GET", path: pathOf(resource, { namespace }), query: { limit: 1 } } as const;
    const { resourceVersion } = (await kube.request<Page<KubeObject>>(request, { timeoutMs: TIMEOUT_MS })).metadata;
    const options = { namespace, resourceVersion, silenceMs: TIMEOUT_MS, signal: opened.signal };
    await watch(kube, resource, { ...options, onOpen: () => setImmediate(() => opened.abort()) }, () => {});
  } catch (error) {
    if (!opened.signal.aborted) return `${resource.plural} cannot be watched: ${messageOf(error)}`;
  }
  return undefined;
}
