import { DEFAULT_SPARK_VERSION, type SubmitRequest } from "../../lib/job/submit-request.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { hasCode } from "../../lib/kube/errors.ts";
import { NAMESPACES, type ObjectName, type Resource, resourceOf } from "../../lib/kube/resources.ts";
import type { Note } from "./conf.ts";

const IMAGE_KEY = "spark.kubernetes.container.image";
const ACCOUNT_KEY = "spark.kubernetes.authenticate.driver.serviceAccountName";
const DEFAULT_IMAGE = `apache/spark:${DEFAULT_SPARK_VERSION}`;
/** The chart's, which is also Kubeflow's, and then the one in Spark's own documentation. */
const USUAL_ACCOUNTS = ["spark-operator-spark", "spark"];
const ACCOUNTS = resourceOf({ apiVersion: "v1", kind: "ServiceAccount" });

export function hasImage({ conf, templates }: SubmitRequest): boolean {
  const has = (role: "driver" | "executor") =>
    conf[`spark.kubernetes.${role}.container.image`] ?? templates[role]?.spec?.containers[0]?.image;
  return Boolean(conf[IMAGE_KEY] ?? (has("driver") && has("executor")));
}

export function useDefaultImage({ conf }: SubmitRequest, note: Note): void {
  conf[IMAGE_KEY] = DEFAULT_IMAGE;
  note(`Using the image ${DEFAULT_IMAGE}. --image names another.`);
}

/** A driver under the account `default` may not create executors. With no cluster to ask, the chart's account is assumed. */
export async function chooseAccount(request: SubmitRequest, note: Note, cluster?: { kube: Kube; namespace: string }) {
  const { conf, templates } = request;
  if (conf[ACCOUNT_KEY] || templates.driver?.spec?.serviceAccountName) return;
  const account = cluster ? await usualAccount(cluster.kube, cluster.namespace) : USUAL_ACCOUNTS[0];
  if (!account) return;
  conf[ACCOUNT_KEY] = account;
  note(`Using the service account ${account}. --service-account names another.`);
}

/** Undefined where the namespace has a default of its own, or has neither account. */
async function usualAccount(kube: Kube, namespace: string): Promise<string | undefined> {
  const read = (resource: Resource, name: ObjectName) =>
    kube.get(resource, name).catch((error) => (hasCode(error, 403) ? undefined : Promise.reject(error)));
  const annotations = (await read(NAMESPACES, { name: namespace }))?.metadata.annotations ?? {};
  const inConf = annotations["sparkshard.io/default-spark-conf"]?.includes(ACCOUNT_KEY);
  if (annotations["sparkshard.io/default-service-account"] || inConf) return undefined;
  const found = await Promise.all(USUAL_ACCOUNTS.map((name) => read(ACCOUNTS, { namespace, name })));
  return found.find(Boolean)?.metadata.name;
}

export function applyShorthands({ conf }: SubmitRequest, flags: { image?: string; serviceAccount?: string }): void {
  if (flags.image) conf[IMAGE_KEY] = flags.image;
  if (flags.serviceAccount) conf[ACCOUNT_KEY] = flags.serviceAccount;
}
