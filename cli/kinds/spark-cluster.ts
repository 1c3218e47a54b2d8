import { APACHE_GROUP, OLDER_VERSION } from "../../lib/kinds/apache-application/names.ts";
import {
  AUTOSCALERS,
  CLUSTER_FINALIZER,
  DISRUPTION_BUDGETS,
  NETWORK_POLICIES,
  SPARK_CLUSTERS,
  STATEFUL_SETS,
} from "../../lib/kinds/spark-cluster/names.ts";
import { SERVICES } from "../../lib/kube/resources.ts";
import { WORKLOADS } from "../../lib/kueue/names.ts";
import { apacheFlags, apacheLifecycleFlags } from "./apache-application-flags.ts";
import type { Kind } from "./kind.ts";
import { allow } from "./rbac.ts";

const OWNED = [SERVICES, NETWORK_POLICIES, STATEFUL_SETS, AUTOSCALERS, DISRUPTION_BUDGETS];

export const sparkCluster: Kind<typeof apacheFlags, typeof apacheLifecycleFlags> = {
  name: "spark-cluster",
  api: "apache",
  resource: SPARK_CLUSTERS,
  olderApiVersions: [`${APACHE_GROUP}/${OLDER_VERSION}`],
  ownsPods: true,
  optional: true,
  specFlags: apacheFlags,
  lifecycleFlags: apacheLifecycleFlags,
  rbac: {
    functions: [
      allow(["patch"], SPARK_CLUSTERS),
      ...OWNED.map((resource) => allow(["get", "create", "update", "patch", "delete"], resource)),
      // Its other rights in Kueue's API come with those of applications.
      { ...allow(["patch"], WORKLOADS), feature: "--kueue" },
    ],
    relay: OWNED.map((resource) => allow(["list", "watch", "patch"], resource)),
  },
  hooks: [],
  finalizers: [CLUSTER_FINALIZER],

  spec: async (settings) => (await import("../../lib/kinds/spark-cluster/spec.ts")).clusterSpec(settings),
  admission: async (kube, settings, lookUp) =>
    (await import("../../webhooks/spark-cluster/steps.ts")).clusterAdmission(kube, settings, lookUp),
  feed: async (settings) => (await import("../../functions/spark-cluster/feed.ts")).clusterFeed(settings),
  reconciler: async (kube, settings) =>
    (await import("../../functions/spark-cluster/function.ts")).clusterFunction(kube, settings),
};
