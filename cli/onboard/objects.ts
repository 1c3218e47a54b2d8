import { DRIVER_RULES } from "../../lib/job/driver-rules.ts";
import {
  DEFAULT_SERVICE_ACCOUNT_ANNOTATION,
  DEFAULT_SPARK_CONF_ANNOTATION,
  MAX_RUNNING_ANNOTATION,
  namespaceDefaultsOf,
  QUEUE_ANNOTATION,
} from "../../lib/job/policy-namespace.ts";
import { reservedNamespaces } from "../../lib/kube/reserved-namespaces.ts";
import type { KubeObject, Manifest } from "../../lib/kube/types.ts";
import { OPT_IN_LABEL, OPT_IN_VALUE, SHUFFLE_SHARDS } from "../../lib/shuffle/names.ts";
import type { ShuffleShardSpec } from "../../lib/shuffle/schema.ts";
import { describeShardProblems, groupProblems, shardNameOf } from "../../lib/shuffle/shard.ts";
import { DNS_LABEL } from "../../lib/spark/kube-syntax.ts";
import { DEFAULT_ACCOUNT, type Team } from "./flags.ts";

const RBAC = "rbac.authorization.k8s.io";

export interface Wanted extends Manifest {
  rules?: object[];
  subjects?: object[];
  roleRef?: object;
  spec?: ShuffleShardSpec;
}

export const wantsShard = ({ shuffleShard, shardGroups }: Team) => shuffleShard || shardGroups.length > 0;

export function checkTeam({ namespace, operatorNamespace, shardGroups }: Team): void {
  if (!DNS_LABEL.accepts(namespace)) throw new Error(`the namespace's name must be ${DNS_LABEL.expected}.`);
  if (reservedNamespaces(operatorNamespace).includes(namespace)) {
    throw new Error(`the operator never serves its own namespace or the system's, such as ${namespace}. Use another.`);
  }
  const problems = shardGroups.length > 0 ? groupProblems("--shard-groups", shardGroups) : [];
  if (problems.length > 0) throw new Error(`${describeShardProblems(problems)}.`);
}

export function tenantOf(team: Team, tenantLabel: string, existing?: KubeObject): string {
  return team.tenant ?? (team.labels[tenantLabel] || existing?.metadata?.labels?.[tenantLabel] || team.namespace);
}

/** In the order of their creation. What the `existing` namespace has, and no flag changes, is kept. */
export function objectsFor(
  team: Team & { keepsAccount?: boolean },
  tenantLabel: string,
  existing?: KubeObject,
): Wanted[] {
  const { namespace, conf, maxRunning, shardGroups } = team;
  const defaults = namespaceDefaultsOf(existing?.metadata?.annotations);
  const account = team.serviceAccount ?? defaults.serviceAccount ?? DEFAULT_ACCOUNT;
  const labels = {
    ...team.labels,
    ...(team.tenant && { [tenantLabel]: team.tenant }),
    ...(wantsShard(team) && { [OPT_IN_LABEL]: OPT_IN_VALUE }),
  };
  const annotations = {
    ...(!team.keepsAccount && { [DEFAULT_SERVICE_ACCOUNT_ANNOTATION]: account }),
    ...(Object.keys(conf).length > 0 && {
      [DEFAULT_SPARK_CONF_ANNOTATION]: JSON.stringify({ ...defaults.sparkConf, ...conf }),
    }),
    ...((team.queue || maxRunning !== undefined) && { [QUEUE_ANNOTATION]: "true" }),
    ...(maxRunning !== undefined && { [MAX_RUNNING_ANNOTATION]: String(maxRunning) }),
  };
  const tenant = tenantOf(team, tenantLabel, existing);
  const shard = {
    apiVersion: SHUFFLE_SHARDS.apiVersion,
    kind: SHUFFLE_SHARDS.kind,
    metadata: { name: shardNameOf(tenant) },
    spec: { tenant, nodeGroups: shardGroups },
  };
  // The chart's name, so that neither makes a second Role beside the other's.
  const role = { name: `sparkshard:${account}`, namespace };
  return [
    // A namespace that opted in first would be given a shard of the operator's choice.
    ...(shardGroups.length > 0 ? [shard] : []),
    {
      apiVersion: "v1",
      kind: "Namespace",
      metadata: { name: namespace, ...(Object.keys(labels).length > 0 && { labels }), annotations },
    },
    { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: account, namespace } },
    { apiVersion: `${RBAC}/v1`, kind: "Role", metadata: role, rules: DRIVER_RULES },
    {
      apiVersion: `${RBAC}/v1`,
      kind: "RoleBinding",
      metadata: { ...role },
      roleRef: { apiGroup: RBAC, kind: "Role", name: role.name },
      subjects: [{ kind: "ServiceAccount", name: account, namespace }],
    },
  ];
}
