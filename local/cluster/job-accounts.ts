import { DRIVER_RULES } from "../../lib/job/driver-rules.ts";
import type { Kube } from "../../lib/kube/client.ts";

/** The names that Kubeflow's and Apache's examples use. */
export const JOB_ACCOUNTS = ["spark-operator-spark", "spark"];

const RBAC = "rbac.authorization.k8s.io";

/** Creates the namespace if need be, with service accounts under which a driver can manage its executors. */
export async function createJobAccounts(kube: Kube, namespace: string): Promise<void> {
  const metadata = { namespace, name: "spark-driver" };
  const objects = [
    { apiVersion: "v1", kind: "Namespace", metadata: { name: namespace } },
    ...JOB_ACCOUNTS.map((name) => ({ apiVersion: "v1", kind: "ServiceAccount", metadata: { namespace, name } })),
    { apiVersion: `${RBAC}/v1`, kind: "Role", metadata, rules: DRIVER_RULES },
    {
      apiVersion: `${RBAC}/v1`,
      kind: "RoleBinding",
      metadata,
      roleRef: { apiGroup: RBAC, kind: "Role", name: metadata.name },
      subjects: JOB_ACCOUNTS.map((name) => ({ kind: "ServiceAccount", namespace, name })),
    },
  ];
  for (const object of objects) await kube.apply(object);
}
