import type { JobName, JobRow } from "../../protocol/jobs.ts";
import { type Query, urlOf } from "../state/router.ts";
import { count } from "./format.ts";
import type { IconName } from "./icon.tsx";
import { Badge, type Tone } from "./layout.tsx";
import type { Column } from "./table.tsx";
import { Elapsed, When } from "./time.tsx";

export type Section = "jobs" | "schedules" | "clusters" | "connect";

const SECTIONS: Record<string, Section> = {
  scheduledsparkapplication: "schedules",
  sparkcluster: "clusters",
  sparkconnect: "connect",
};

export function sectionOf({ kind }: Pick<JobName, "kind">): Section {
  return SECTIONS[kind.slice(0, kind.indexOf("."))] ?? "jobs";
}

export function apiOf({ kind }: JobName): string {
  return kind.endsWith(".spark.apache.org") ? "Apache" : "Kubeflow";
}

export function pageOf(job: JobName, tab?: string, query?: Query): string {
  return urlOf([sectionOf(job), job.kind, job.namespace, job.name, ...(tab ? [tab] : [])], query);
}

/** A phase, unless the job is stuck. */
export type Status = JobRow["phase"] | "Stuck";

export const statusOf = ({ stuck, phase }: JobRow): Status => (stuck ? "Stuck" : phase);

export const LOOKS: Record<Status, { tone: Tone; icon: IconName }> = {
  Failed: { tone: "bad", icon: "cross" },
  Stuck: { tone: "warning", icon: "warning" },
  Running: { tone: "active", icon: "play" },
  Pending: { tone: "neutral", icon: "clock" },
  Queued: { tone: "waiting", icon: "queue" },
  Suspended: { tone: "neutral", icon: "pause" },
  Succeeded: { tone: "good", icon: "check" },
};

const OWN_WORDS: Partial<Record<Section, Partial<Record<Status, string>>>> = {
  schedules: { Running: "Scheduled" },
  connect: { Suspended: "Asleep" },
};

export const wordFor = (status: Status, section: Section) => OWN_WORDS[section]?.[status] ?? status;

export function StatusBadge({ job }: { job: JobRow }) {
  const status = statusOf(job);
  return <Badge {...LOOKS[status]}>{wordFor(status, sectionOf(job))}</Badge>;
}

export function Reason({ cause, summary }: { cause: string; summary: string }) {
  return (
    <>
      {cause}
      <span class="detail clamped" title={summary}>
        {summary}
      </span>
    </>
  );
}

export function executorsText({ executors, phase }: JobRow): string | undefined {
  if (!executors || (phase !== "Running" && executors.running + executors.pending === 0)) return undefined;
  const { running, pending } = executors;
  return pending > 0 ? `${count(running)} of ${count(running + pending)}` : count(running);
}

/** An attempt that was suspended, or that awaits a retry, may have no recorded end. */
export function JobDuration({ job: { startedAt, finishedAt, phase } }: { job: JobRow }) {
  if (!startedAt || (!finishedAt && phase !== "Running")) return null;
  return <Elapsed from={startedAt} to={finishedAt} />;
}

const column = (definition: Column<JobRow>) => definition;

export const COLUMNS = {
  name: column({
    name: "Name",
    shape: "title",
    sortBy: ({ name }) => name,
    cell: (job) => (
      <>
        <a class="name" href={pageOf(job)}>
          {job.name}
        </a>
        <span class="detail">
          {job.namespace}
          {job.attemptCount > 1 && ` · attempt ${job.attemptCount}`}
        </span>
      </>
    ),
  }),
  status: column({
    name: "Status",
    shape: "tight",
    sortBy: (job) => Object.keys(LOOKS).indexOf(statusOf(job)),
    cell: (job) => <StatusBadge job={job} />,
  }),
  reason: column({ name: "Reason", shape: "prose", cell: ({ reason }) => reason && <Reason {...reason} /> }),
  executors: column({
    name: "Executors",
    shape: "number",
    sortBy: ({ executors }) => executors?.running ?? 0,
    cell: executorsText,
  }),
  duration: column({
    name: "Duration",
    shape: "number",
    sortBy: ({ startedAt, finishedAt }) =>
      startedAt ? (finishedAt ? Date.parse(finishedAt) : Date.now()) - Date.parse(startedAt) : 0,
    cell: (job) => <JobDuration job={job} />,
  }),
  created: column({
    name: "Created",
    shape: "number",
    sortBy: ({ createdAt }) => createdAt,
    cell: ({ createdAt }) => <When time={createdAt} />,
  }),
};
