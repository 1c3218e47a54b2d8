import type { KubeObject } from "../../kube/types.ts";
import { SCHEDULE_GATE_ANNOTATION, TRIGGERED_BY_ANNOTATION } from "./names.ts";
import type { Trigger } from "./trigger.ts";

export interface Gate {
  /** The schedule's generation that the run was made from. */
  generation: number;
  tick: number;
  trigger?: Trigger;
}

/** A run that has lost its schedule has nobody left to lift its gate, so it has none. */
export function scheduleGateOf({ metadata }: KubeObject): Gate | undefined {
  const [, generation, tick] = /^(\d+)\/(\d+)$/.exec(metadata?.annotations?.[SCHEDULE_GATE_ANNOTATION] ?? "") ?? [];
  if (!tick || !metadata?.ownerReferences?.length) return undefined;
  const [, serial, value] = /^(\d{1,9})\/(.+)$/s.exec(metadata.annotations?.[TRIGGERED_BY_ANNOTATION] ?? "") ?? [];
  const trigger = value && { trigger: { serial: Number(serial), value } };
  return { generation: Number(generation), tick: Number(tick), ...trigger };
}
