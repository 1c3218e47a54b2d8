import { type Static, Type } from "@sinclair/typebox";
import { CurrentAttempt, EndedAttempt, Exhausted, RaisedMemory, Usage } from "./attempts.ts";
import { Diagnosis } from "./diagnosis.ts";

const CreatedObject = Type.Object({
  apiVersion: Type.String(),
  kind: Type.String(),
  name: Type.String(),
  /** Unknown for what another operator made; the object's owner is then checked before it is deleted. */
  uid: Type.Optional(Type.String()),
  /** The uid of the driver that it is for, while it is still to be created. */
  pendingFor: Type.Optional(Type.String()),
});
export type CreatedObject = Static<typeof CreatedObject>;

const QueueEntry = Type.Object(
  {
    since: Type.String({ description: "When the attempt became due. Jobs are served in this order." }),
    order: Type.Integer({ description: "Orders the jobs of one second." }),
    needs: Type.Unsafe<Record<string, string>>({
      type: "object",
      additionalProperties: { type: "string" },
      description: "What the driver and the first executors request in all.",
    }),
    neverFits: Type.Optional(Type.Boolean({ description: "It exceeds a ResourceQuota even alone, and has no place." })),
  },
  { description: "While it waits in its namespace's queue: what its place is worked out from." },
);
export type QueueEntry = Static<typeof QueueEntry>;

/** `status.sparkshard` in both APIs: what the engine must remember, and what it can tell users. */
export const EngineStatus = Type.Object({
  /** The latest attempt's number, whether or not it got a driver. Never reset. */
  serial: Type.Integer(),
  /** The one pod that may run as that attempt's driver. */
  driver: Type.Optional(Type.Object({ name: Type.String(), uid: Type.String() })),
  /** What the attempt created beside its pods and has not released yet. */
  objects: Type.Optional(Type.Array(CreatedObject)),
  /** The attempt was given up while its driver could still run, so the driver is not kept for its logs. */
  abandoned: Type.Optional(Type.Boolean()),
  /** `<version>:<hash>` of the spec that the attempt was built from. */
  fingerprint: Type.Optional(Type.String()),
  /** Conf keys whose fields the spec set to Spark's own default, which the fingerprint leaves out. */
  statedDefaults: Type.Optional(Type.String()),
  /** When the attempt was due, if its submission was blocked. Its start deadline counts from here. */
  dueAt: Type.Optional(Type.String()),
  diagnosis: Type.Optional(Diagnosis),
  queue: Type.Optional(QueueEntry),
  current: Type.Optional(CurrentAttempt),
  attempts: Type.Optional(Type.Array(EndedAttempt, { description: "The last 10 attempts that ended, oldest first." })),
  usage: Type.Optional(Usage),
  exhausted: Type.Optional(Exhausted),
  raisedMemory: Type.Optional(RaisedMemory),
  /** Disrupted attempts that were started again without using the restart policy, since the last edit or success. */
  disruptions: Type.Optional(Type.Integer()),
  /** The latest attempt is one of those. */
  freeRetry: Type.Optional(Type.Boolean()),
  /** The value of the rerun annotation that has been acted on; empty for none. */
  rerun: Type.Optional(Type.String()),
  /** When the current state was entered. */
  since: Type.Optional(Type.String()),
  /** Runs and submissions that failed since the last edit or success; resumes and reruns are not among them. */
  failedRuns: Type.Optional(Type.Integer()),
  failedSubmissions: Type.Optional(Type.Integer()),
});
export type EngineStatus = Static<typeof EngineStatus>;
