import { eventsOf, type JobEvent } from "../../lib/access/events.ts";
import { listIfAllowed } from "../../lib/access/forbidden.ts";
import { type Access, type Job, titleOf } from "../../lib/access/job.ts";
import { runsOf } from "../../lib/access/list.ts";
import { type JobPod, podsOf } from "../../lib/access/pods.ts";
import { isStuck, reasonOf } from "../../lib/access/stuck.ts";
import type { JobView } from "../../lib/job/view.ts";
import { inColumns } from "../output/columns.ts";
import { age, duration } from "../output/duration.ts";
import { print, printJson } from "../output/print.ts";

const MAX_EVENTS = 15;

export async function why(access: Access, job: Job, output: string): Promise<void> {
  const { kube } = access;
  const { view } = job;
  const notShown: string[] = [];
  const pods = await listIfAllowed("pods", podsOf(kube, job), notShown);
  const events = await listIfAllowed("Events", eventsOf(kube, job, pods), notShown);
  const runs = (await listIfAllowed("runs", runsOf(access, job), notShown)).map((run) => run.view);
  if (output === "json") {
    const brief = pods.map(({ name, role, attempt, pod }) => ({ name, role, attempt, phase: pod.status?.phase }));
    return printJson({ ...view, stuck: isStuck(view), pods: brief, events, runs, notShown });
  }
  const links = Object.entries(view.links).flatMap(([name, url]) => (url ? [[name, url]] : []));
  await print([
    ...verdictOf(view),
    ...section("Attempts", ["#", "OUTCOME", "ENDED", "TOOK", "CAUSE"], view.attempts.map(attemptRow)),
    ...section("Runs", ["NAME", "PHASE", "AGE", "CAUSE"], runs.map(runRow)),
    ...section("Pods", ["ROLE", "PHASE", "COUNT", "SUCH AS"], podRows(pods)),
    ...section("Events", ["AGE", "TYPE", "REASON", "OBJECT", "MESSAGE"], relevant(events).map(eventRow)),
    ...section("Links", ["TO", "ADDRESS"], links),
    ...(notShown.length > 0 ? ["", `You may not list its ${notShown.join(" or ")}.`] : []),
  ]);
}

/** Where a job stands, and why. */
export function verdictOf(view: JobView): string[] {
  const { phase, state, startedAt, finishedAt, diagnosis, message, schedule } = view;
  const took = startedAt && finishedAt ? ` after ${duration(Date.parse(finishedAt) - Date.parse(startedAt))}` : "";
  const ownState = state && state.toLowerCase() !== phase.toLowerCase() && !took ? ` (${state})` : "";
  const reason = reasonOf(view);
  const facts = reason
    ? [
        ["Cause", diagnosis ? `${reason.cause} (blame: ${diagnosis.blame})` : reason.cause],
        ["Summary", reason.summary],
        ["Remedy", reason.remedy],
        ...(diagnosis && view.blocked ? [["Since", `${diagnosis.since} (${age(diagnosis.since)} ago)`]] : []),
      ]
    : message && phase !== "Succeeded"
      ? [["Message", message]]
      : [];
  if (schedule?.nextRun) facts.push(["Next run", `${schedule.nextRun} (${schedule.cron})`]);
  return [
    `${titleOf(view)}: ${phase}${ownState}${took}${isStuck(view) ? ", stuck" : ""}`,
    ...indented(inColumns(facts)),
  ];
}

const indented = (lines: string[]) => lines.map((line) => `  ${line}`);

function section(title: string, heading: string[], rows: string[][]): string[] {
  return rows.length === 0 ? [] : ["", title, ...indented(inColumns([heading, ...rows]))];
}

function attemptRow({ serial, outcome, startedAt, finishedAt, diagnosis }: JobView["attempts"][number]): string[] {
  const took = startedAt ? duration(Date.parse(finishedAt) - Date.parse(startedAt)) : "-";
  return [String(serial), outcome, `${age(finishedAt)} ago`, took, diagnosis?.cause ?? ""];
}

const runRow = (run: JobView) => [run.name, run.phase, age(run.createdAt), reasonOf(run)?.cause ?? ""];

function podRows(pods: JobPod[]): string[][] {
  const rows = new Map<string, [role: string, phase: string, count: number, name: string]>();
  for (const { role, name, pod } of pods) {
    const phase = pod.status?.phase ?? "Pending";
    const row = rows.get(role + phase) ?? [role, phase, 0, name];
    row[2]++;
    rows.set(role + phase, row);
  }
  return [...rows.values()].map((row) => row.map(String));
}

/** The latest, with warnings before all else where there are too many. */
function relevant(events: JobEvent[]): JobEvent[] {
  const isWarning = ({ type }: JobEvent) => Number(type === "Warning");
  const kept = new Set([...events].sort((a, b) => isWarning(a) - isWarning(b)).slice(-MAX_EVENTS));
  return events.filter((event) => kept.has(event));
}

function eventRow({ time, type, reason, object, message, count }: JobEvent): string[] {
  return [age(time), type, count > 1 ? `${reason} (x${count})` : reason, object, message];
}
