import { unlessForbidden } from "../../lib/access/forbidden.ts";
import { DRIVER_ACCOUNT_KEY } from "../../lib/job/administrator.ts";
import { namespaceDefaultsOf } from "../../lib/job/policy-namespace.ts";
import { DEFAULT_SPARK_VERSION, type SubmitRequest } from "../../lib/job/submit-request.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { NAMESPACES, resourceOf } from "../../lib/kube/resources.ts";
import { DEFAULT_ACCOUNT } from "../onboard/flags.ts";
import type { Note } from "./conf.ts";

const IMAGE_KEY = "spark.kubernetes.container.image";
const DEFAULT_IMAGE = `apache/spark:${DEFAULT_SPARK_VERSION}`;
/** The chart's, which is also Kubeflow's, and then the one in Spark's own documentation. */
const USUAL_ACCOUNTS = [DEFAULT_ACCOUNT, "spark"];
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
  if (conf[DRIVER_ACCOUNT_KEY] || templates.driver?.spec?.serviceAccountName) return;
  const account = cluster ? await usualAccount(cluster.kube, cluster.namespace) : USUAL_ACCOUNTS[0];
  if (!account) return;
  conf[DRIVER_ACCOUNT_KEY] = account;
  note(`Using the service account ${account}, over any default of the operator's. --service-account names another.`);
}

/** Undefined where the namespace has a default of its own or may have one, or has neither account. */
async function usualAccount(kube: Kube, namespace: string): Promise<string | undefined> {
  const own = await unlessForbidden(kube.get(NAMESPACES, { name: namespace }));
  const { serviceAccount, sparkConf } = namespaceDefaultsOf(own?.metadata.annotations);
  if (!own || serviceAccount || sparkConf?.[DRIVER_ACCOUNT_KEY]) return undefined;
  const found = await Promise.all(
    USUAL_ACCOUNTS.map((name) => unlessForbidden(kube.get(ACCOUNTS, { namespace, name }))),
  );
  return found.find(Boolean)?.metadata.name;
}

export function applyShorthands({ conf }: SubmitRequest, flags: { image?: string; serviceAccount?: string }): void {
  if (flags.image) conf[IMAGE_KEY] = flags.image;
  if (flags.serviceAccount) conf[DRIVER_ACCOUNT_KEY] = flags.serviceAccount;
}
