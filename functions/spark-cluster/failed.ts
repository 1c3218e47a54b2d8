import { RERUN_ANNOTATION } from "../../lib/job/names.ts";
import { evenHash } from "../engine/decide/spec-hash.ts";
import { diagnosisOf } from "../loop/blocked.ts";
import { IDLE } from "../loop/plan.ts";
import type { ClusterPlan, Context, Observed } from "./plan.ts";
import { confirmWorkload, deleteWorkload, workloadOf } from "./queue.ts";
import { awaitOverdue, release } from "./release.ts";
import { type Entry, enter, record } from "./status.ts";

export const INHERITED_FAILURE = "The cluster failed under another operator, and is tried again.";
const FAILED: Entry = ["Failed", "The cluster cannot start. It is tried again when its spec is edited."];

/** What an edit must change for a failed cluster to be tried again. */
function specDigest({ owner }: Observed): string {
  const { labels, annotations } = owner.metadata;
  const queueing = Object.entries(labels ?? {}).filter(([key]) => key.startsWith("kueue.x-k8s.io/"));
  const rerun = annotations?.[RERUN_ANNOTATION];
  return evenHash({ spec: { ...owner.spec, suspend: undefined }, labels: Object.fromEntries(queueing), rerun });
}

export function fail(observed: Observed, context: Context, summary: string): ClusterPlan {
  const remedy = `Correct the field that the message names. If the cause lies elsewhere, mend that and give ${RERUN_ANNOTATION} a new value.`;
  const diagnosis = diagnosisOf({ cause: "SubmissionFailed", blame: "Configuration", summary, remedy }, context.now);
  const failure = { spec: specDigest(observed), diagnosis };
  return enter(observed, context, [["SchedulingFailure", summary], FAILED], { failure, diagnosis });
}

/** A failed cluster runs no pod and holds no quota. */
export function awaitCorrection(observed: Observed, context: Context): ClusterPlan {
  const { failure, admission } = observed.owner.status?.sparkshard ?? {};
  const retry = (message: string) =>
    enter(observed, context, [["Submitted", message]], { failure: undefined, diagnosis: undefined });
  // Its spec may have been corrected long ago, and whatever of it runs is left running.
  if (!failure) return retry(INHERITED_FAILURE);

  const isEdited = failure.spec !== specDigest(observed);
  const confirm = isEdited || admission !== undefined || workloadOf(observed) !== undefined;
  return (
    release(observed, context, { confirm }) ??
    (confirm ? confirmWorkload(observed, context) : undefined) ??
    deleteWorkload(observed) ??
    (admission && record(observed, { admission: undefined })) ??
    awaitOverdue(observed, context) ??
    (isEdited ? retry("The spec was edited, so the cluster is tried again.") : IDLE)
  );
}
