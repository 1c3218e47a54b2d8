import type { Kube } from "../../../lib/kube/client.ts";
import { hasCode } from "../../../lib/kube/errors.ts";
import { EVENTS } from "../../../lib/kube/resources.ts";
import type { KubeObject } from "../../../lib/kube/types.ts";
import type { EngineScope } from "./scope.ts";

const WINDOW_MS = 5000;
export const OWN_READS_PER_WINDOW = 3;

interface Warning {
  reason?: string;
  message?: string;
}

interface PodEvent extends KubeObject, Warning {
  involvedObject?: { uid?: string };
}

interface Window {
  reads: number;
  shared?: Promise<Map<string | undefined, Warning>>;
}

const windowsByClient = new WeakMap<Kube, Map<string | undefined, Window>>();

/**
 * Any list of Events makes the API server go through all those of the namespace. So when many drivers are slow
 * together, as in a burst that pulls a new image, they share one list for a few seconds.
 */
export async function readLatestWarning(
  { kube, namespace }: Pick<EngineScope, "kube" | "namespace">,
  { uid }: { uid: string },
): Promise<Warning> {
  const window = windowOf(kube, namespace);
  const isCrowded = ++window.reads > OWN_READS_PER_WINDOW;
  if (isCrowded) window.shared ??= latestWarnings(kube, namespace, "involvedObject.kind=Pod");
  const latest = await (window.shared ?? latestWarnings(kube, namespace, `involvedObject.uid=${uid}`));
  return latest.get(uid) ?? {};
}

/** The same for an object of any kind, with a list of its own. */
export async function readOwnWarning(
  { kube, namespace }: Pick<EngineScope, "kube" | "namespace">,
  { uid }: { uid: string },
): Promise<Warning> {
  return (await latestWarnings(kube, namespace, `involvedObject.uid=${uid}`)).get(uid) ?? {};
}

function windowOf(kube: Kube, namespace: string | undefined): Window {
  const windows = windowsByClient.get(kube) ?? new Map<string | undefined, Window>();
  windowsByClient.set(kube, windows);
  if (!windows.has(namespace)) setTimeout(() => windows.delete(namespace), WINDOW_MS).unref();
  const window = windows.get(namespace) ?? { reads: 0 };
  windows.set(namespace, window);
  return window;
}

/** By the pod's uid. */
async function latestWarnings(kube: Kube, namespace: string | undefined, pods: string) {
  const fieldSelector = `${pods},type=Warning,reason!=FailedScheduling`;
  const events = await kube.list<PodEvent>(EVENTS, { namespace, fieldSelector }).catch((error) => {
    // Only an explanation is lost.
    if (hasCode(error, 403)) return [];
    throw error;
  });
  events.sort((a, b) => a.metadata.creationTimestamp.localeCompare(b.metadata.creationTimestamp));
  return new Map(events.map(({ involvedObject, reason, message }) => [involvedObject?.uid, { reason, message }]));
}
