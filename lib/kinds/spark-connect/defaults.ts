import type { Operation } from "fast-json-patch";
import { isObject } from "../../kube/json.ts";
import type { KubeObject } from "../../kube/types.ts";
import { ROLE_FIELDS } from "./field-names.ts";

/** Kubeflow's SDK cannot read a template whose spec lists no containers, and then lists no server of that namespace. */
export function defaults(object: KubeObject & { spec?: unknown }): Operation[] {
  const within = (at: unknown, key: string) => (isObject(at) ? at[key] : undefined);
  return Object.values(ROLE_FIELDS).flatMap((role): Operation[] => {
    const pod = [role, "template", "spec"].reduce(within, object?.spec);
    const path = `/spec/${role}/template/spec/containers`;
    return isObject(pod) && pod.containers == null ? [{ op: "add", path, value: [] }] : [];
  });
}
