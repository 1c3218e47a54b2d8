import { buildCluster } from "../../lib/kinds/spark-cluster/build.ts";
import { namedCluster } from "../../lib/kinds/spark-cluster/named.ts";
import {
  AUTOSCALERS,
  autoscalerName,
  budgetName,
  DAEMONS,
  type Daemon,
  DISRUPTION_BUDGETS,
  STATEFUL_SETS,
  statefulSetName,
} from "../../lib/kinds/spark-cluster/names.ts";
import type { Resource } from "../../lib/kube/resources.ts";
import { shardLabelOf } from "../../lib/sharding/label.ts";
import { SHARD_LABEL } from "../../lib/sharding/names.ts";
import { shuffleLabelsOf } from "../../lib/shuffle/names.ts";
import { evenHash } from "../engine/decide/spec-hash.ts";
import type { Wanted } from "../owned/plan.ts";
import type { OwnedName } from "../owned/summary.ts";
import type { Context, Observed } from "./plan.ts";

const named = ({ apiVersion, kind }: Resource, name: string): OwnedName => ({ apiVersion, kind, name });

export function statefulSetOf({ owner }: Observed, daemon: Daemon): OwnedName {
  return named(STATEFUL_SETS, statefulSetName(owner.metadata.name, daemon));
}

/** What a release deletes, in order. It goes by name, so that a broken spec cannot block it. */
export function releasedObjects(observed: Observed): OwnedName[] {
  const { name } = observed.owner.metadata;
  const statefulSets = DAEMONS.toReversed().map((daemon) => statefulSetOf(observed, daemon));
  return [...statefulSets, named(AUTOSCALERS, autoscalerName(name)), named(DISRUPTION_BUDGETS, budgetName(name))];
}

/** The objects of a valid cluster. */
export function wantedObjects({ owner }: Observed, { settings }: Context): Wanted[] {
  const cluster = namedCluster(owner);
  const { runtimeVersions, sparkConf = {} } = cluster.spec;
  const { admission } = owner.status?.sparkshard ?? {};
  const tenancy = shuffleLabelsOf(cluster.labels, settings.tenantLabel);
  const shard = shardLabelOf(owner);
  const manifests = buildCluster(cluster, {
    operatorName: settings.apacheOperatorName,
    podLabels: { ...tenancy, ...(shard && { [SHARD_LABEL]: shard }) },
    placement: admission?.placement,
  });
  return manifests.map((manifest) => {
    if (manifest.kind !== STATEFUL_SETS.kind) return { manifest };
    const daemon = manifest.metadata.name === statefulSetName(cluster.name, "master") ? "master" : "worker";
    const own = { ...cluster.spec[`${daemon}Spec`]?.statefulSetSpec, replicas: undefined };
    // Another list here would restart every cluster at the upgrade.
    const revision = evenHash({
      version: runtimeVersions.sparkVersion,
      sparkConf,
      own,
      tenancy,
      placement: admission?.placement,
    });
    // More workers than Kueue admitted would use quota that nobody is charged for.
    return { manifest, revision, scalable: daemon === "worker" && !admission };
  });
}
