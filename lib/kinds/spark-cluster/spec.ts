import { SUSPEND_ACTIONS } from "../../job/handling.ts";
import type { KindSpec } from "../../job/kind-spec.ts";
import { defaultShardLabel, shardLabelOf } from "../../sharding/label.ts";
import { SHARD_LABEL } from "../../sharding/names.ts";
import { buildCluster } from "./build.ts";
import { clusterCrd } from "./crd.ts";
import { namedCluster } from "./named.ts";
import { CLUSTER_NAME_LABEL, SPARK_CLUSTERS } from "./names.ts";
import { clusterPodSets } from "./pod-sets.ts";
import type { SparkCluster } from "./schema.ts";
import { type ClusterSettings, validateCluster } from "./validate.ts";
import { clusterView } from "./view.ts";

export function clusterSpec(settings: ClusterSettings): KindSpec<SparkCluster> {
  return {
    resource: SPARK_CLUSTERS,
    crd: clusterCrd,
    defaults: () => [],
    validate: (object) => validateCluster(object, settings),
    podSets: (object) => clusterPodSets(namedCluster(object)),
    render(object) {
      const cluster = namedCluster(object);
      const podLabels = { [SHARD_LABEL]: shardLabelOf(object) ?? defaultShardLabel(cluster, object) };
      return buildCluster(cluster, { operatorName: settings.apacheOperatorName, podLabels });
    },
    view: clusterView,
    handling: { actions: SUSPEND_ACTIONS, pods: { nameLabel: CLUSTER_NAME_LABEL, mainRole: "master" } },
    example: {
      runtimeVersions: { sparkVersion: "4.0.0" },
      clusterTolerations: { instanceConfig: { initWorkers: 1, minWorkers: 1, maxWorkers: 1 } },
    },
  };
}
