import type { KubeObject, StringMap } from "../kube/types.ts";
import { DEFAULT_NODE_GROUP_LABEL, DEFAULT_TENANT_LABEL } from "./names.ts";
import type { ShuffleSettings } from "./settings.ts";

const NODE_GROUP_LABEL = "sparkshard.io/node-group-label";
const TENANT_LABEL = "sparkshard.io/tenant-label";
const DECLARED_GROUPS = "sparkshard.io/declared-node-groups";

/** The operator's flags that the commands and the console need in order to read the cluster as it does. */
export type PublishedSettings = Pick<ShuffleSettings, "nodeGroupLabel" | "tenantLabel" | "declaredGroups">;

/** They go on the ledger as annotations, which an earlier release and its CRD keep without knowing them. */
export function settingsAnnotations({ nodeGroupLabel, tenantLabel, declaredGroups }: PublishedSettings): StringMap {
  return {
    [NODE_GROUP_LABEL]: nodeGroupLabel,
    [TENANT_LABEL]: tenantLabel,
    [DECLARED_GROUPS]: declaredGroups.map(({ name, zone }) => (zone ? `${name}=${zone}` : name)).join(","),
  };
}

/** A ledger without the annotations stands for the flags' defaults. */
export function publishedSettings(ledger: KubeObject | undefined): PublishedSettings {
  const annotations = ledger?.metadata?.annotations ?? {};
  const declared = (annotations[DECLARED_GROUPS] ?? "").split(",").filter(Boolean);
  return {
    nodeGroupLabel: annotations[NODE_GROUP_LABEL] || DEFAULT_NODE_GROUP_LABEL,
    tenantLabel: annotations[TENANT_LABEL] || DEFAULT_TENANT_LABEL,
    declaredGroups: declared.map((item) => {
      const [name = "", zone] = item.split("=");
      return { name, zone };
    }),
  };
}
