import { deadWebhook, gatingWebhook, hangingWebhook, refusingPolicy } from "./admission.ts";
import { functionsDown, rightsTaken, roleDown } from "./outages.ts";
import { restore } from "./restore.ts";
import type { Neighbour } from "./scene.ts";
import { strippedLabels } from "./stripped-labels.ts";

/**
 * The faults of a wave come at once. A timed wave is judged by the clock, so no other fault is under way beside it. One
 * that times single jobs leaves only `users` at work: on a saturated machine, each job waits for all the others.
 */
export const WAVES = {
  admission: {
    isTimed: true,
    users: 12,
    faults: {
      "foreign webhook hangs": hangingWebhook,
      "foreign webhook fails": deadWebhook,
      "foreign webhook adds a gate": gatingWebhook,
      "policy refuses creates": refusingPolicy("CREATE"),
      "policy refuses updates": refusingPolicy("UPDATE"),
    },
  },
  rights: { isTimed: true, faults: { "a relay's rights taken": rightsTaken } },
  functions: { isTimed: true, faults: { "every function down": functionsDown } },
  upheaval: {
    isTimed: false,
    faults: {
      "every relay down": roleDown("relay"),
      "every webhook down": roleDown("webhooks"),
      "labels stripped": strippedLabels,
      restore,
    },
  },
} satisfies Record<string, { isTimed: boolean; users?: number; faults: Record<string, Neighbour> }>;

export type Wave = keyof typeof WAVES;
