import type { KubeObject, Stored, StringMap } from "../kube/types.ts";
import { optsIn } from "./names.ts";

export interface TenantRules {
  tenantLabel: string;
  /** Namespaces whose objects may name their own tenant; `*` is all of them. */
  tenantChoiceNamespaces: string[];
}

/** What a namespace's own labels say about its tenant. */
export interface Tenancy {
  namespace: string;
  tenant: string;
  optedIn: boolean;
}

export interface Claim {
  tenant: string;
  /**
   * True if the namespace alone gives this tenant a shard. Otherwise the claim rests on
   * labels that a request can invent.
   */
  vouched: boolean;
  /** The object's own tenant label, where it names another tenant and the namespace may not choose. */
  ignoredTenant?: string;
}

export function tenancyOf(
  { metadata }: Stored<KubeObject>,
  { tenantLabel }: Pick<TenantRules, "tenantLabel">,
): Tenancy {
  const { name, labels } = metadata;
  return { namespace: name, tenant: labels?.[tenantLabel] || name, optedIn: optsIn(labels) };
}

/** A namespace that is being deleted takes no new pods, and may be stuck that way for good, so it houses no tenant. */
export function tenanciesOf(namespaces: Stored<KubeObject>[], rules: Pick<TenantRules, "tenantLabel">): Tenancy[] {
  return namespaces.filter(({ metadata }) => !metadata.deletionTimestamp).map((one) => tenancyOf(one, rules));
}

/** Undefined when neither the namespace nor the object opts in. An object cannot opt out of its namespace's choice. */
export function resolveTenant(tenancy: Tenancy, labels: StringMap | undefined, rules: TenantRules): Claim | undefined {
  if (!tenancy.optedIn && !optsIn(labels)) return undefined;
  const named = labels?.[rules.tenantLabel];
  if (!named || named === tenancy.tenant) return { tenant: tenancy.tenant, vouched: tenancy.optedIn };
  const mayChoose = rules.tenantChoiceNamespaces.some((allowed) => allowed === "*" || allowed === tenancy.namespace);
  if (mayChoose) return { tenant: named, vouched: false };
  return { tenant: tenancy.tenant, vouched: tenancy.optedIn, ignoredTenant: named };
}
