import {
  APACHE_APPLICATIONS,
  APACHE_GROUP,
  APPLICATION_FINALIZER,
  OLDER_VERSION,
} from "../../lib/kinds/apache-application/names.ts";
import { PRIORITY_CLASSES, RESOURCE_FLAVORS, WORKLOAD_PRIORITY_CLASSES, WORKLOADS } from "../../lib/kueue/names.ts";
import { apacheFlags, apacheLifecycleFlags } from "./apache-application-flags.ts";
import type { Kind } from "./kind.ts";
import { allow, type RbacRule } from "./rbac.ts";

const withKueue = (...rules: RbacRule[]) => rules.map((rule) => ({ ...rule, feature: "--kueue" }));

export const apacheApplication: Kind<typeof apacheFlags, typeof apacheLifecycleFlags> = {
  name: "apache-application",
  api: "apache",
  resource: APACHE_APPLICATIONS,
  olderApiVersions: [`${APACHE_GROUP}/${OLDER_VERSION}`],
  ownsPods: true,
  specFlags: apacheFlags,
  lifecycleFlags: apacheLifecycleFlags,
  rbac: {
    webhooks: [{ ...allow(["list"], APACHE_APPLICATIONS), feature: "--enable-resource-quota-enforcement" }],
    functions: [
      allow(["list", "patch", "delete"], APACHE_APPLICATIONS),
      {
        apiGroups: ["gateway.networking.k8s.io"],
        resources: ["httproutes", "grpcroutes"],
        verbs: ["get", "create", "delete"],
      },
      { apiGroups: ["networking.k8s.io"], resources: ["networkpolicies"], verbs: ["get", "create", "delete"] },
      ...withKueue(
        allow(["get", "create", "delete"], WORKLOADS),
        allow(["patch"], WORKLOADS, "status"),
        { ...allow(["get"], RESOURCE_FLAVORS), where: "cluster" },
        { ...allow(["get"], WORKLOAD_PRIORITY_CLASSES), where: "cluster" },
        { ...allow(["get", "list"], PRIORITY_CLASSES), where: "cluster" },
      ),
    ],
    relay: withKueue(allow(["list", "watch", "patch"], WORKLOADS)),
  },
  hooks: [],
  finalizers: [APPLICATION_FINALIZER],

  spec: async (settings) => (await import("../../lib/kinds/apache-application/spec.ts")).apacheSpec(settings),
  admission: async (kube, settings, lookUp) =>
    (await import("../../webhooks/apache-application/steps.ts")).apacheAdmission(kube, settings, lookUp),
  feed: async (settings) =>
    (await import("../../functions/apache-application/feed.ts")).apacheFeed(settings.operatorNamespace, settings),
  reconciler: async (kube, settings) =>
    (await import("../../functions/apache-application/function.ts")).apacheFunction(kube, settings),
};
