import type { Kube } from "../../lib/kube/client.ts";
import { createNamespace } from "../support/cluster.ts";
import { teamIn } from "../support/team.ts";
import { QUEUED_NAMESPACE } from "./observer/queues.ts";

/** How many jobs each queue has room for. A job reserves two pods of one core. */
export const QUEUE_ROOM = 3;

/** They are limited by a quota and by max-running in turn. */
export function createQueuedNamespaces(kube: Kube, length: number): Promise<string[]> {
  async function create(_, index: number): Promise<string> {
    const namespace = await createNamespace(kube, QUEUED_NAMESPACE);
    await teamIn(kube, namespace, index % 2 ? { "max-running": String(QUEUE_ROOM) } : { queue: "true" });
    // The scope leaves out bystanders, which ask for nothing.
    const spec = { hard: { cpu: String(2 * QUEUE_ROOM + 1) }, scopes: ["NotBestEffort"] };
    const quota = { apiVersion: "v1", kind: "ResourceQuota", metadata: { namespace, name: "team" }, spec };
    if (index % 2 === 0) await kube.create(quota);
    return namespace;
  }
  return Promise.all(Array.from({ length }, create));
}
