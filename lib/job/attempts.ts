import { type Static, Type } from "@sinclair/typebox";
import { OneOf, optional } from "../schema/types.ts";
import { Diagnosis } from "./diagnosis.ts";

const text = (description: string) => Type.String({ description });

export const Usage = Type.Object(
  {
    cpuCoreSeconds: Type.Number({ description: "CPU requested, times the seconds for which pods held it." }),
    memoryGibSeconds: Type.Number({
      description: "Memory requested in GiB, times the seconds for which pods held it.",
    }),
  },
  { description: "What the driver and executors requested, over time." },
);
export type Usage = Static<typeof Usage>;

const Memory = (description: string) =>
  Type.Object(
    optional({
      heapMib: Type.Integer({ description: "The JVM's heap." }),
      overheadMib: Type.Integer({ description: "Memory beside the heap." }),
    }),
    { description },
  );
export type Memory = Static<ReturnType<typeof Memory>>;

const roles = optional({ driver: Memory("Of the driver."), executor: Memory("Of each executor.") });
const Sizes = Type.Object(
  {
    ...roles,
    executors: Type.Integer({ description: "How many executors it starts with." }),
    minExecutors: Type.Optional(Type.Integer({ description: "How few it may keep, under dynamic allocation." })),
  },
  { description: "The sizes that the attempt was submitted with." },
);
export type Sizes = Static<typeof Sizes>;

const specHash = text("A hash of the spec that this holds for. An edit starts afresh.");

export const RaisedMemory = Type.Object(
  { spec: specHash, ...roles },
  { description: "Memory that was raised after it ran out, and that replaces the spec's at submission." },
);
export type RaisedMemory = Static<typeof RaisedMemory>;

export const Exhausted = Type.Object(
  {
    spec: specHash,
    role: OneOf(["driver", "executor"], { description: "Whose memory ran out." }),
    part: OneOf(["heap", "overhead"], { description: "Which part of it." }),
  },
  { description: "The memory that the last attempt ran out of, until the next one is submitted." },
);

const common = optional({
  applicationId: text("Spark's application id."),
  startedAt: text("When it was submitted."),
  sizes: Sizes,
  usage: Usage,
});

export const CurrentAttempt = Type.Object(
  {
    ...common,
    ...optional({
      usageAt: text("The time up to which usage is counted."),
      hadExecutors: Type.Boolean({ description: "An executor of it has run." }),
    }),
  },
  { description: "The attempt that has not ended." },
);
export type CurrentAttempt = Static<typeof CurrentAttempt>;

export const EndedAttempt = Type.Object({
  serial: Type.Integer({ description: "Its number, which is never reset." }),
  finishedAt: text("When its end was recorded."),
  outcome: Type.Unsafe<"Succeeded" | "Failed" | "Suspended" | "Edited" | "Rerun" | "Moved">(
    text("Succeeded, Failed, Suspended, Edited, Rerun or Moved."),
  ),
  ...common,
  ...optional({
    diagnosis: Diagnosis,
    historyUrl: text("Its page on the history server, from --history-server-url."),
    logUrl: text("Its logs, from --log-url-format."),
  }),
});
export type EndedAttempt = Static<typeof EndedAttempt>;
