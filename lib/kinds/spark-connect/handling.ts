import { type Handling, newValueOf } from "../../job/handling.ts";
import { RERUN_ANNOTATION } from "../../job/names.ts";
import { CONNECT_NAME_LABEL, WAKE_ANNOTATION } from "./names.ts";
import type { SparkConnect } from "./schema.ts";

export const CONNECT_HANDLING: Handling<SparkConnect> = {
  actions: {
    rerun: { patch: newValueOf(RERUN_ANNOTATION) },
    resume: {
      patch: newValueOf(WAKE_ANNOTATION),
      refusal: (_, { phase }) => (phase === "Suspended" ? undefined : "is not asleep"),
    },
  },
  pods: { nameLabel: CONNECT_NAME_LABEL, mainRole: "connect-server" },
};
