import type { Logger } from "pino";
import { textOf } from "../../lib/http/credential-secret.ts";
import { pause } from "../../lib/kube/backoff.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { retryOnConflict } from "../../lib/kube/conflict.ts";
import { hasCode, messageOf } from "../../lib/kube/errors.ts";
import { PODS, SECRETS } from "../../lib/kube/resources.ts";
import type { Secret } from "../../lib/kube/types.ts";
import { encodeBundle } from "./configurations.ts";
import { certificatesIn } from "./rotation.ts";
import { CERTIFICATE_SECRET } from "./store.ts";

/** The pods that the API server calls and that close its connections without asking. The chart labels those that ask. */
const ABRUPT_PODS = {
  labelSelector: [
    "app.kubernetes.io/name=sparkshard",
    "app.kubernetes.io/component in (front,webhooks)",
    "!serving.knative.dev/service",
    "!sparkshard.io/drains",
  ].join(),
  fieldSelector: "status.phase!=Failed,status.phase!=Succeeded",
};
/** Several turns fit into a pod's preStop sleep, so a later one makes up for a Service that was slow to drop the pod. */
const TURN_MS = 1000;

export interface ReconnectSettings {
  operatorNamespace: string;
  log: Logger;
  signal: AbortSignal;
}

/**
 * The API server goes on using its connections to a pod that has left the Service, and the first release closes them
 * at SIGTERM, which can refuse a review. This makes it connect anew while such a pod stops, and resolves once none is left.
 */
export async function reconnectPastOldPods(kube: Kube, { operatorNamespace, log, signal }: ReconnectSettings) {
  while (!signal.aborted) {
    try {
      const pods = await kube.list(PODS, { namespace: operatorNamespace, ...ABRUPT_PODS }, { metadataOnly: true });
      // A pod on a lost node stays long past its grace period.
      const live = pods.filter(({ metadata: { deletionTimestamp: end } }) => !end || Date.parse(end) > Date.now());
      if (live.length === 0) return;
      const stopping = live.filter(({ metadata }) => metadata.deletionTimestamp).map(({ metadata }) => metadata.name);
      if (stopping.length > 0) {
        await retryOnConflict(() => markBundle(kube, operatorNamespace));
        log.info({ stopping }, "CA bundle marked, so that the API server connects anew");
      }
    } catch (error) {
      if (signal.aborted) return;
      log.warn({ error: messageOf(error) }, "pods of an older release not checked");
      if (hasCode(error, 403)) return;
    }
    await pause(TURN_MS, signal);
  }
}

/**
 * The API server keeps a pool of connections for each CA bundle that it has seen, so the comment never repeats.
 * It goes into the Secret, as an older relay would undo a change to the webhook configurations alone.
 */
async function markBundle(kube: Kube, namespace: string): Promise<void> {
  const secret = await kube.get<Secret>(SECRETS, { namespace, name: CERTIFICATE_SECRET });
  if (!secret) return;
  const authorities = certificatesIn(textOf(secret, "ca.crt")).join("");
  const { resourceVersion } = secret.metadata;
  await kube.patch(SECRETS, secret.metadata, {
    metadata: { resourceVersion },
    data: { "ca.crt": encodeBundle(`# ${resourceVersion}\n${authorities}`) },
  });
}
