import { randomBytes } from "node:crypto";
import type { PatchAction } from "../job/handling.ts";
import type { Kube } from "../kube/client.ts";
import { hasCode } from "../kube/errors.ts";
import { AccessError, type Job, jobOf, reread, titleOf } from "./job.ts";

export type Action = PatchAction | "delete";

/** A running job's status changes often, and each change fails a guarded write. */
const MAX_TRIES = 8;

/** Why an action does not apply to a job as it is, whatever the caller's rights. */
function whyNot({ kind, object, view }: Job, action: Action): string | undefined {
  if (object.metadata.deletionTimestamp) return `${titleOf(view)} is being deleted.`;
  if (action === "delete") return undefined;
  const rule = kind.handling.actions[action];
  if (!rule) return `${titleOf(view)} is of a kind that has no ${action}.`;
  const refusal = rule.refusal?.(object, view);
  return refusal && `${titleOf(view)} ${refusal}.`;
}

/** The actions that apply to a job as it is. `delete` needs the right to delete it, and the others to patch it. */
export function actionsOf(job: Job): Action[] {
  const all = [...Object.keys(job.kind.handling.actions), "delete"] as Action[];
  return all.filter((action) => !whyNot(job, action));
}

/** Acts on the very object that was read, and resolves with it as written. `time` is a triggered run's scheduled time. */
export async function act(kube: Kube, given: Job, action: Action, { time }: { time?: number } = {}): Promise<Job> {
  const id = randomBytes(6).toString("hex");
  for (let job = given, tries = 1; ; job = await reread(kube, job), tries++) {
    const { kind, object, view } = job;
    const refusal = whyNot(job, action);
    if (refusal) throw new AccessError("Conflict", refusal);
    if (action === "delete") {
      await kube.delete(kind.resource, view, { preconditions: { uid: view.uid }, propagationPolicy: "Background" });
      return job;
    }
    const patch = kind.handling.actions[action]?.patch({ id, time });
    const metadata = { ...patch?.metadata, resourceVersion: object.metadata.resourceVersion };
    try {
      return jobOf(kind, await kube.patch(kind.resource, view, { ...patch, metadata }));
    } catch (error) {
      if (!hasCode(error, 409) || tries === MAX_TRIES) throw error;
    }
  }
}
