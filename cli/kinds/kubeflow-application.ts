import { ATTEMPT_LABEL, ROLE_LABEL } from "../../lib/job/names.ts";
import { LAUNCHED_BY_LABEL, SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import { parseSelector } from "../../lib/kube/selector.ts";
import { NEW_POD } from "./hook.ts";
import type { Kind } from "./kind.ts";
import { kubeflowFlags, kubeflowLifecycleFlags } from "./kubeflow-application-flags.ts";
import { allow } from "./rbac.ts";

const verbs = ["get", "create", "delete"];

export const kubeflowApplication: Kind<typeof kubeflowFlags, typeof kubeflowLifecycleFlags> = {
  name: "kubeflow-application",
  api: "kubeflow",
  resource: SPARK_APPLICATIONS,
  ownsPods: true,
  specFlags: kubeflowFlags,
  lifecycleFlags: kubeflowLifecycleFlags,
  rbac: {
    // The executors of jobs adopted from Kubeflow's operator get their settings from the application.
    webhooks: [
      allow(["get"], SPARK_APPLICATIONS),
      { ...allow(["list"], SPARK_APPLICATIONS), feature: "--enable-resource-quota-enforcement" },
    ],
    functions: [
      allow(["list", "patch", "delete"], SPARK_APPLICATIONS),
      { apiGroups: ["networking.k8s.io"], resources: ["networkpolicies"], verbs },
      {
        feature: "--http-route-url-format",
        apiGroups: ["gateway.networking.k8s.io"],
        resources: ["httproutes"],
        verbs,
      },
      { feature: "--enable-driver-pdb", apiGroups: ["policy"], resources: ["poddisruptionbudgets"], verbs },
      {
        feature: "--enable-batch-scheduler",
        apiGroups: ["scheduling.volcano.sh", "scheduling.x-k8s.io"],
        resources: ["podgroups"],
        verbs,
      },
    ],
  },
  hooks: [
    {
      name: "adopted-executors",
      ...NEW_POD,
      objects: parseSelector(`${LAUNCHED_BY_LABEL}=true,${ROLE_LABEL}=executor,!${ATTEMPT_LABEL}`),
    },
  ],
  finalizers: [],

  spec: async (settings) => (await import("../../lib/kinds/kubeflow-application/spec.ts")).kubeflowSpec(settings),
  admission: async (kube, settings, lookUp) =>
    (await import("../../webhooks/kubeflow-application/steps.ts")).kubeflowAdmission(kube, settings, lookUp),
  feed: async ({ operatorNamespace }) =>
    (await import("../../functions/kubeflow-application/feed.ts")).kubeflowFeed(operatorNamespace),
  reconciler: async (kube, settings) =>
    (await import("../../functions/kubeflow-application/function.ts")).kubeflowFunction(kube, settings),
};
