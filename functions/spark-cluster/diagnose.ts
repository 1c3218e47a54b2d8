import { type Finding, oneLine } from "../../lib/diagnosis/finding.ts";
import { withMessage } from "../../lib/diagnosis/quote.ts";
import { withoutSecrets } from "../../lib/diagnosis/redact.ts";
import { diagnoseDaemon } from "../../lib/kinds/spark-cluster/diagnosis.ts";
import { DAEMONS, MASTER_READY, READY, WORKERS_READY } from "../../lib/kinds/spark-cluster/names.ts";
import { IDLE, unlessFailed, waitFor, waitUntil } from "../loop/plan.ts";
import { type ClusterPlan, type Context, type Observed, take } from "./plan.ts";
import { roleOf } from "./readiness.ts";

/** What only Events tell of is read once a start is slower than usual, and again now and then. */
const SLOW_START_MS = 15_000;
const MAX_RECHECK_MS = 300_000;

/** Ready pods of an earlier template are replaced at once, unless the StatefulSet's strategy says otherwise. */
function explainOutdated(observed: Observed, now: number): ClusterPlan {
  const daemon = DAEMONS.find((one) => roleOf(observed, one).isUpdating);
  if (!daemon) return IDLE;
  const ready = observed.owner.status?.conditions?.find(({ type }) => type === READY);
  return waitFor({
    cause: "PodsNotReady",
    blame: "Configuration",
    summary: `Some ${daemon} pods still run an earlier spec.`,
    remedy: `Delete them, or change the updateStrategy or minReadySeconds of spec.${daemon}Spec.statefulSetSpec.`,
    since: Date.parse(ready?.lastTransitionTime ?? "") || now,
  });
}

/** Names what keeps a running cluster's pods from being ready, the master's first. */
export function explainUnready(observed: Observed, { now }: Context): ClusterPlan {
  const role = DAEMONS.map((daemon) => ({ daemon, ...roleOf(observed, daemon) })).find(
    ({ ready, wanted }) => ready < wanted,
  );
  if (!role?.statefulSet) return explainOutdated(observed, now);
  const { daemon, statefulSet, pods, wanted } = role;
  const type = daemon === "master" ? MASTER_READY : WORKERS_READY;
  const condition = observed.owner.status?.conditions?.find((one) => one.type === type);
  const unready = pods
    .filter(({ ready, deletedAt }) => !ready || deletedAt)
    .sort((a, b) => a.name.localeCompare(b.name));
  const since = Math.max(Date.parse(condition?.lastTransitionTime ?? "") || now, Date.parse(statefulSet.createdAt));
  const blocking = (finding: Finding, wakeAt?: number) =>
    waitFor({ ...finding, summary: withoutSecrets(finding.summary, observed.owner), since }, wakeAt);

  const explained = unready.find(({ waiting, crash, deletedAt }) => (waiting || crash) && !deletedAt);
  if (explained) return blocking(diagnoseDaemon(explained));
  if (now < since + SLOW_START_MS) return waitUntil(since + SLOW_START_MS);

  const [pod] = pods.length < wanted ? [] : unready;
  const { uid } = pod ?? statefulSet;
  const warning = observed.warnings?.[uid];
  const reading = !warning && unlessFailed(observed, take({ do: "readWarning", uid }));
  if (reading) return reading;
  const recheckAt = now + Math.min(now - since, MAX_RECHECK_MS);
  if (pod) return blocking(diagnoseDaemon({ ...pod, waiting: warning }), recheckAt);
  // The pod's name would change the summary at each try.
  const refusal = warning?.message?.replace(/^create Pod \S+ in StatefulSet \S+ failed error: (pods "[^"]*" )?/i, "");
  const summary = withMessage(`StatefulSet ${statefulSet.name} has ${pods.length} of its ${wanted} pods`, refusal);
  const remedy = `Change spec.${daemon}Spec.statefulSetSpec.template, or the quota or policy that refuses its pods.`;
  return blocking({ cause: "FailedCreate", blame: "Configuration", summary: oneLine(summary, 300), remedy }, recheckAt);
}
