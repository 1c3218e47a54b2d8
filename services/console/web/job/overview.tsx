import type { ComponentChildren } from "preact";
import type { JobDetail, JobRow, PodRow } from "../../protocol/jobs.ts";
import { count, hours } from "../parts/format.ts";
import { apiOf, COLUMNS, executorsText, JobDuration, pageOf, Reason, sectionOf } from "../parts/job-cells.tsx";
import { Badge, Card, ExternalLink, Notice } from "../parts/layout.tsx";
import { State } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { Elapsed, When } from "../parts/time.tsx";
import { Timeline, toneOf } from "./timeline.tsx";

type Attempt = JobDetail["attempts"][number];

const { name, status, reason, duration, created } = COLUMNS;

export function Overview({ detail }: { detail: JobDetail }) {
  const { job, attempts, pods = [], podCount = 0, runs, forbidden, message, diagnosis } = detail;
  return (
    <>
      {message && !diagnosis && job.phase !== "Running" && job.phase !== "Succeeded" && (
        <Notice tone="neutral">{message}</Notice>
      )}
      <Facts detail={detail} />
      {forbidden.map((part) => (
        <Notice key={part} tone="neutral">
          You may not list the {part} in {job.namespace}, so they are not shown.
        </Notice>
      ))}
      <Timeline detail={detail} />
      {attempts.length > 0 && (
        <Card title="Attempts" note={attempts.length === 10 && "The last 10 that ended"}>
          <Table label="Attempts" columns={ATTEMPT_COLUMNS} rows={attempts.toReversed()} keyOf={(one) => one.serial} />
        </Card>
      )}
      {pods.length > 0 && (
        <Card title="Pods" note={podCount > pods.length && `The newest ${pods.length} of ${count(podCount)}`}>
          <Table label="Pods" columns={podColumns(job)} rows={pods} keyOf={(pod) => pod.name} />
        </Card>
      )}
      {runs && !forbidden.includes("runs") && (
        <Card title="Runs">
          {runs.length > 0 ? (
            <Table
              label="Runs"
              columns={[name, status, reason, duration, created]}
              rows={runs}
              keyOf={(run) => run.uid}
            />
          ) : (
            <State icon="schedules" title="No runs yet" />
          )}
        </Card>
      )}
    </>
  );
}

function Facts({ detail: { job, links } }: { detail: JobDetail }) {
  const { schedule, scheduleName, usage, startedAt } = job;
  const hasDuration = startedAt && !schedule && (job.finishedAt || job.phase === "Running");
  const facts: [string, ComponentChildren][] = Object.entries({
    [`${apiOf(job)} state`]: job.state || "None yet",
    Schedule: schedule && <code>{schedule.cron}</code>,
    "Run of": scheduleName && (
      <a href={pageOf({ ...job, kind: `scheduled${job.kind}`, name: scheduleName })}>{scheduleName}</a>
    ),
    "Time zone": schedule?.timeZone,
    Created: <When time={job.createdAt} />,
    "Last run": schedule && startedAt && <When time={startedAt} />,
    "Next run": schedule?.nextRun && <When time={schedule.nextRun} />,
    Duration: hasDuration && <JobDuration job={job} />,
    Attempts: job.attemptCount > 0 && count(job.attemptCount),
    [sectionOf(job) === "clusters" ? "Workers" : "Executors"]: executorsText(job),
    "CPU requested": usage && `${hours(usage.cpuCoreSeconds)} core-hours`,
    "Memory requested": usage && `${hours(usage.memoryGibSeconds)} GiB-hours`,
    "Stored logs": links.logs && <ExternalLink url={links.logs}>Open</ExternalLink>,
  });
  return (
    <dl class="card facts">
      {facts.map(
        ([term, value]) =>
          value && (
            <div key={term}>
              <dt>{term}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

const ATTEMPT_COLUMNS: Column<Attempt>[] = [
  {
    name: "Attempt",
    shape: "title",
    cell: ({ serial, historyUrl, logUrl, applicationId }) => (
      <span class="row">
        <span class="name" title={applicationId}>
          Attempt {serial}
        </span>
        <ExternalLink url={historyUrl}>History</ExternalLink>
        <ExternalLink url={logUrl}>Logs</ExternalLink>
      </span>
    ),
  },
  { name: "Outcome", shape: "tight", cell: ({ outcome }) => <Badge tone={toneOf(outcome)}>{outcome}</Badge> },
  { name: "Reason", shape: "prose", cell: ({ diagnosis }) => diagnosis && <Reason {...diagnosis} /> },
  {
    name: "Executors",
    shape: "number",
    cell({ sizes }) {
      const { heapMib = 0, overheadMib = 0 } = sizes?.executor ?? {};
      return sizes && `${count(sizes.executors)}${heapMib ? ` × ${count(heapMib + overheadMib)} MiB` : ""}`;
    },
  },
  { name: "Core-hours", shape: "number", cell: ({ usage }) => usage && hours(usage.cpuCoreSeconds) },
  {
    name: "Duration",
    shape: "number",
    cell: ({ startedAt, finishedAt }) => startedAt && <Elapsed from={startedAt} to={finishedAt} />,
  },
];

function podColumns(job: JobRow): Column<PodRow>[] {
  return [
    {
      name: "Pod",
      shape: "title",
      cell: (pod) => (
        <a class="name" href={pageOf(job, "logs", { pod: !pod.isMain && pod.name })}>
          {pod.name}
        </a>
      ),
    },
    { name: "Phase", shape: "tight", cell: ({ phase }) => <Badge tone={toneOf(phase)}>{phase}</Badge> },
    { name: "Reason", shape: "tight", cell: ({ reason }) => reason },
    { name: "Role", shape: "number", cell: ({ role }) => role },
    { name: "Node", shape: "number", cell: ({ node }) => node },
    { name: "Created", shape: "number", cell: ({ createdAt }) => <When time={createdAt} /> },
  ];
}
