import { validateCluster } from "../../lib/kinds/spark-cluster/validate.ts";
import { describeProblems } from "../../lib/schema/problem.ts";
import { isPlan, together, unlessFailed, waitFor } from "../loop/plan.ts";
import { keepObjects } from "../owned/decide.ts";
import { explainUnready } from "./diagnose.ts";
import { wantedObjects } from "./objects.ts";
import type { ClusterPlan, Context, Observed } from "./plan.ts";
import { checkAdmission, reportPodsReady } from "./queue.ts";
import { enter, updateReadiness } from "./status.ts";
import { evicted, SUSPENDED_BY_USER } from "./suspended.ts";

/** Applies edits, repairs drift, and says what is ready. */
export function run(observed: Observed, context: Context): ClusterPlan {
  const { owner } = observed;
  const { now } = context;
  if (owner.spec.suspend) return enter(observed, context, [SUSPENDED_BY_USER]);
  const { problems } = validateCluster(owner, context.settings);
  const admission = checkAdmission(observed, context, problems.length === 0);
  if (isPlan(admission)) return admission;
  if (admission.lost) return evicted(observed, context, admission.lost);

  return together(
    problems.length > 0 ? refuseEdit(describeProblems(problems), now) : keep(observed, context),
    unlessFailed(observed, updateReadiness(observed, context)),
    unlessFailed(observed, reportPodsReady(observed, now)),
    explainUnready(observed, context),
  );
}

function keep(observed: Observed, context: Context): ClusterPlan | undefined {
  const plan = unlessFailed(observed, keepObjects(observed, wantedObjects(observed, context), context.now));
  if (!plan?.blocker || !observed.invalid) return plan;
  const remedy =
    "Correct the edit. For a field that a StatefulSet cannot change, such as its claims, suspend and resume.";
  return { ...plan, blocker: { ...plan.blocker, remedy } };
}

export function refuseEdit(problems: string, since: number): ClusterPlan {
  return waitFor({
    cause: "EditRefused",
    blame: "Configuration",
    summary: `The cluster runs as it was, and is not repaired, as its spec is not valid: ${problems}`,
    remedy: "Correct the edit, or undo it.",
    since,
    isCertain: true,
  });
}
