import { stateOf } from "../../lib/kinds/spark-cluster/view.ts";
import { queueOf } from "../../lib/kueue/labels.ts";
import { diagnosisOf } from "../loop/blocked.ts";
import { IDLE } from "../loop/plan.ts";
import { digest } from "../owned/record.ts";
import type { ClusterPlan, Context, Observed } from "./plan.ts";
import { confirmWorkload, deleteWorkload, workloadOf } from "./queue.ts";
import { awaitOverdue, release } from "./release.ts";
import { type Entry, enter, record } from "./status.ts";

const FAILED: Entry = ["Failed", "The cluster cannot start. It is tried again when its spec is edited."];

/** What an edit must change for a failed cluster to be tried again. */
function specDigest({ owner }: Observed): string {
  return digest([{ ...owner.spec, suspend: undefined }, queueOf(owner.metadata)]);
}

export function fail(observed: Observed, context: Context, summary: string): ClusterPlan {
  const remedy = "Correct the field that the message names. The cluster then starts by itself.";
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
  if (!failure) return retry(`The cluster was ${stateOf(observed.owner)} under another operator, and is tried again.`);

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
