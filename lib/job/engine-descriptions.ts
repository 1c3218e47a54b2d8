import { type Descriptions, section } from "../schema/descriptions.ts";

/** The fields of `status.sparkshard` that both APIs have. */
export const ENGINE_FIELDS: Descriptions = {
  serial: "The number of the latest attempt, counted from 1 and never reset.",
  ...section("driver", "The one pod that may run as the latest attempt's driver.", {
    name: "The pod's name.",
    uid: "The pod's uid.",
  }),
  objects: "What the attempt created beside its pods and has not released yet.",
  "objects.apiVersion": "The object's API version.",
  "objects.kind": "The object's kind.",
  "objects.name": "The object's name.",
  "objects.uid": "The object's uid. Absent for what another operator created.",
  "objects.pendingFor": "The uid of the driver that the object is for, while it is still to be created.",
  statedDefaults: "Conf keys whose fields the spec set to Spark's own default, which the fingerprint leaves out.",
  dueAt: "When the attempt was due, if its submission was blocked. Its start deadline counts from here.",
  diagnosis: "Why the application is blocked, or why it failed.",
  abandoned: "The attempt was given up while its driver could still run, so the driver is not kept for its logs.",
  fingerprint: "A hash of the spec that the attempt was built from, by which an edit is noticed.",
  rerun: "The value of the annotation sparkshard.io/rerun that has been acted on. Empty for none.",
  since: "When the current state was entered.",
  disruptions:
    "Disrupted attempts that were started again without using the restart policy, since the last edit or success.",
  freeRetry: "The latest attempt was disrupted, and is started again without using the restart policy.",
  failedRuns: "Runs that failed since the last edit or success.",
  failedSubmissions: "Submissions that failed since the last edit or success.",
};
