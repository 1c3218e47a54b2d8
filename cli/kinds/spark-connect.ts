import { SPARK_CONNECTS } from "../../lib/kinds/spark-connect/names.ts";
import { SERVICES } from "../../lib/kube/resources.ts";
import type { Kind } from "./kind.ts";
import { kubeflowFlags } from "./kubeflow-application-flags.ts";
import { allow } from "./rbac.ts";

export const sparkConnect: Kind<typeof kubeflowFlags, Record<never, never>> = {
  name: "spark-connect",
  api: "kubeflow",
  resource: SPARK_CONNECTS,
  ownsPods: true,
  optional: true,
  specFlags: kubeflowFlags,
  lifecycleFlags: {},
  rbac: {
    webhooks: [{ ...allow(["list"], SPARK_CONNECTS), feature: "--enable-resource-quota-enforcement" }],
    functions: [allow(["update", "patch"], SERVICES)],
    relay: [allow(["get", "list", "watch", "patch"], SERVICES)],
  },
  hooks: [],
  finalizers: [],

  spec: async (settings) => (await import("../../lib/kinds/spark-connect/spec.ts")).connectSpec(settings),
  admission: async (kube, settings, lookUp) =>
    (await import("../../webhooks/spark-connect/steps.ts")).connectAdmission(kube, settings, lookUp),
  feed: async ({ operatorNamespace }) =>
    (await import("../../functions/spark-connect/feed.ts")).connectFeed(operatorNamespace),
  reconciler: async (kube, settings) =>
    (await import("../../functions/spark-connect/function.ts")).connectFunction(kube, settings),
};
