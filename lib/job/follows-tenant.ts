import type { KubeObject } from "../kube/types.ts";
import { APPLICATION_UID_LABEL, DRIVER_FINALIZER, ROLE_LABEL } from "./names.ts";

/**
 * Whether a pod that has no node is replaced when its tenant moves. Our finalizer keeps a deleted driver in sight, so
 * that its application learns why it went.
 */
export function followsTenant({ metadata: { labels = {}, finalizers = [] } = {} }: KubeObject): boolean {
  if (labels[ROLE_LABEL] === "driver") return finalizers.includes(DRIVER_FINALIZER);
  return labels[ROLE_LABEL] === "executor" && APPLICATION_UID_LABEL in labels;
}
