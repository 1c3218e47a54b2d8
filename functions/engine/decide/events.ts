import type { KubeEvent } from "../../../lib/kube/events.ts";
import { type EngineSettings, type Observed, type Plan, take } from "./plan.ts";

/** Records a recurring Event that goes with no status write. Undefined once this reconcile has done so. */
export function recordOnce({ recordedAt }: Observed, event: KubeEvent, minIntervalMs: number): Plan | undefined {
  return recordedAt?.[event.reason] === undefined ? take({ do: "recordEvent", event, minIntervalMs }) : undefined;
}

/** Each Event is a write to etcd, so those that only repeat status are left out unless they are asked for. */
export function wantedEvents(events: KubeEvent[], { progressEvents }: EngineSettings): KubeEvent[] {
  return events.filter(({ isProgress }) => progressEvents || !isProgress);
}
