import { shuffleSettingsOf } from "../flags/shuffle.ts";
import { kindsOf } from "../kinds/kinds.ts";
import type { Runtime } from "./runtime.ts";

/** What the webhooks and the function both need for shuffle sharding. */
export function shuffleOptions({ kube, flags, log }: Runtime) {
  const applications = kindsOf(flags.apis)
    .filter(({ ownsPods }) => ownsPods)
    .map(({ resource, optional }) => ({ ...resource, optional }));
  return { kube, log, settings: shuffleSettingsOf(flags), applications };
}
