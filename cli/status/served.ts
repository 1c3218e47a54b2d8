import { unlessForbidden } from "../../lib/access/forbidden.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { reservedNamespaces } from "../../lib/kube/reserved-namespaces.ts";
import { NAMESPACES } from "../../lib/kube/resources.ts";
import { formatSelector, matches, type Requirement } from "../../lib/kube/selector.ts";
import type { StringMap } from "../../lib/kube/types.ts";
import {
  configurationName,
  MUTATING_CONFIGURATIONS,
  type WebhookConfiguration,
} from "../../webhooks/certificates/configurations.ts";
import { NAME_LABEL } from "../install/scope.ts";
import type { Kind } from "../kinds/kind.ts";

/** What the operators in a cluster serve. Their webhook configurations select just that. */
export class Served {
  readonly #labels = new Map<string, Promise<StringMap | undefined>>();

  private constructor(
    private readonly kube: Kube,
    private readonly operatorNamespace: string,
    private readonly own: WebhookConfiguration | undefined,
    private readonly all: WebhookConfiguration[],
  ) {}

  /** Undefined for a caller who may not read webhook configurations. */
  static async read(kube: Kube, operatorNamespace: string): Promise<Served | undefined> {
    const listed = await unlessForbidden(kube.list<WebhookConfiguration>(MUTATING_CONFIGURATIONS));
    const all = listed?.filter(({ metadata }) => metadata.name.endsWith(configurationName("")));
    const own = all?.find(({ metadata }) => metadata.name === configurationName(operatorNamespace));
    return all && new Served(kube, operatorNamespace, own, all);
  }

  servesKind(kind: Kind): boolean {
    return (this.own ? [this.own] : this.all).some((configuration) => scopesOf(configuration, kind).length > 0);
  }

  /** Undefined if an operator serves the kind there, or if the caller cannot tell. */
  async whyNot(kind: Kind, namespace: string): Promise<string | undefined> {
    const labels = await this.#labelsOf(namespace);
    const metadata = { labels: { ...labels, [NAME_LABEL]: namespace } };
    // Where the labels cannot be read, only the name can rule the namespace out.
    const isIn = (scope: Requirement[]) =>
      matches(labels ? scope : scope.filter(({ key }) => key === NAME_LABEL), { metadata });
    if (this.all.flatMap((one) => scopesOf(one, kind)).some(isIn)) return undefined;

    if (!this.own) return `no operator in the namespace ${this.operatorNamespace} has registered its webhooks`;
    const scopes = scopesOf(this.own, kind);
    if (scopes.length === 0) return `--apis lacks ${kind.api}`;
    if (reservedNamespaces(this.operatorNamespace).includes(namespace)) {
      return "the operator's own namespace and the system's are never served; use another";
    }
    const reasons = scopes.map((scope) => {
      const selector = formatSelector(scope.filter(({ key }) => key !== NAME_LABEL));
      return selector ? `does not match --namespace-selector: ${selector}` : "is not in --namespaces";
    });
    return `its namespace ${reasons.join(", and ")}`;
  }

  #labelsOf(name: string): Promise<StringMap | undefined> {
    const labels =
      this.#labels.get(name) ??
      unlessForbidden(this.kube.get(NAMESPACES, { name })).then((namespace) => namespace?.metadata.labels);
    this.#labels.set(name, labels);
    return labels;
  }
}

/** The namespace selectors of the entries that admit a kind. Those for shuffle sharding only narrow these. */
function scopesOf({ webhooks = [] }: WebhookConfiguration, { resource }: Kind): Requirement[][] {
  const [group = ""] = resource.apiVersion.split("/");
  return webhooks
    .filter(({ clientConfig }) => (clientConfig.url ?? clientConfig.service?.path)?.endsWith("/mutate-application"))
    .filter(({ rules }) =>
      rules?.some((rule) => rule.apiGroups?.includes(group) && rule.resources?.includes(resource.plural)),
    )
    .map(({ namespaceSelector }) => (namespaceSelector?.matchExpressions ?? []) as Requirement[]);
}
