import { APPLICATION_UID_LABEL, ATTEMPT_LABEL, ROLE_LABEL } from "../job/names.ts";
import type { Kube } from "../kube/client.ts";
import { PODS } from "../kube/resources.ts";
import type { Container, Pod, Stored } from "../kube/types.ts";
import type { Job } from "./job.ts";

const EXECUTOR_ID_LABEL = "spark-exec-id";

export interface JobPod {
  name: string;
  uid: string;
  /** Its `spark-role`: driver, executor, master and so on. */
  role: string;
  isMain: boolean;
  executorId?: string;
  attempt?: number;
  /** The one that runs Spark. */
  container: string;
  pod: Stored<Pod>;
}

/** A job's pods, the main one first and otherwise the newest. `only` spares listing every executor to find one. */
export async function podsOf(
  kube: Kube,
  { kind, view }: Job,
  only?: "main" | { executorId: string },
  signal?: AbortSignal,
): Promise<JobPod[]> {
  const { pods } = kind.handling;
  if (!pods) return [];
  const terms = [`${pods.nameLabel}=${view.name}`];
  if (only === "main") terms.push(`${ROLE_LABEL}=${pods.mainRole}`);
  else if (only) terms.push(`${EXECUTOR_ID_LABEL}=${Number(only.executorId)}`);
  const listed = await kube.list<Pod>(PODS, { namespace: view.namespace, labelSelector: terms.join(",") }, { signal });

  // An earlier job of the same name may have left pods behind.
  const isOwn = ({ metadata: { labels, ownerReferences } }: Stored<Pod>) =>
    (labels?.[APPLICATION_UID_LABEL] ?? ownerReferences?.find((owner) => owner.kind === view.kind)?.uid ?? view.uid) ===
    view.uid;
  const described = listed.filter(isOwn).map((pod): JobPod => {
    const { name, uid, labels = {} } = pod.metadata;
    const role = labels[ROLE_LABEL] ?? "";
    const attempt = Number(labels[ATTEMPT_LABEL]) || undefined;
    const isMain = role === pods.mainRole;
    return {
      name,
      uid,
      role,
      isMain,
      executorId: labels[EXECUTOR_ID_LABEL],
      attempt,
      container: sparkContainer(pod),
      pod,
    };
  });
  const createdAt = ({ pod }: JobPod) => pod.metadata.creationTimestamp;
  return described.sort((a, b) => Number(b.isMain) - Number(a.isMain) || createdAt(b).localeCompare(createdAt(a)));
}

/** A template may name Spark's container anything, and put sidecars before it. */
function sparkContainer({ metadata, spec }: Pod): string {
  const isSpark = ({ env }: Container) => env?.some(({ name }) => name === "SPARK_APPLICATION_ID");
  const chosen = metadata?.annotations?.["kubectl.kubernetes.io/default-container"];
  return spec?.containers.find(isSpark)?.name ?? chosen ?? spec?.containers[0]?.name ?? "";
}
