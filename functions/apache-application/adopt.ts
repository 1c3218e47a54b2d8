import { effectiveStateOf, groupOf, stateOf } from "../../lib/kinds/apache-application/states.ts";
import { attemptOf, ownPods } from "../engine/decide/ownership.ts";
import { isDriver } from "../engine/decide/pod-summary.ts";
import { ownWorkload } from "../kueue/admission.ts";
import { type QueuedPlan, take } from "../kueue/plan.ts";
import type { ApacheContext, ApacheObserved } from "./context.ts";
import { APACHE_LABELS } from "./labels.ts";
import { type Entry, enter } from "./status.ts";

/** Takes over an application that Apache's operator was running. Its pods are left alone. */
export function adopt(observed: ApacheObserved, context: ApacheContext): QueuedPlan | undefined {
  const { application } = observed;
  const state = stateOf(application);
  // One that has only been reported as blocked has no state, and may still have that operator's driver.
  if ((application.status?.sparkshard && state !== "") || state === "ResourceReleased") return undefined;
  // The relay may not watch the pods yet, for want of a shard label.
  if (state !== "" && !observed.read.pods) return take({ do: "readPods" });

  const drivers = ownPods(observed).filter((pod) => isDriver(pod) && !pod.gated);
  const isInitializing = groupOf(effectiveStateOf(application)) === "initializing";
  const driver = drivers.find(({ deletedAt }) => !deletedAt) ?? (isInitializing ? undefined : drivers[0]);
  if (state === "" && !driver) return undefined;
  if (context.settings.kueue && !observed.queue?.read) {
    return take({ do: "readWorkload", name: APACHE_LABELS.workloadName(application.metadata.name) });
  }

  const engine = {
    serial: driver ? attemptOf(driver) : 0,
    driver: driver && { name: driver.name, uid: driver.uid },
    workload: driver && ownWorkload(observed, APACHE_LABELS)?.uid,
    ...context.api.runFacts(application),
  };
  // Apache's operator stopped between creating the driver and writing status.
  const entries: Entry[] =
    isInitializing && driver ? [{ state: "DriverRequested", message: `The driver pod ${driver.name} was found.` }] : [];
  return enter(observed, context, entries, { engine });
}
