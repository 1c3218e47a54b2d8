import type { JobRow } from "../../protocol/jobs.ts";
import { Liveness, WithJobs } from "../parts/feed-states.tsx";
import { count, hours } from "../parts/format.ts";
import { LOOKS, type Status, sectionOf, statusOf } from "../parts/job-cells.tsx";
import { Card, Meter, Page } from "../parts/layout.tsx";
import { State } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import type { Jobs } from "../state/jobs.ts";
import { urlOf } from "../state/router.ts";
import { Queues } from "./queues.tsx";

interface Tally {
  name: string;
  statuses: Partial<Record<Status, number>>;
  cpuCoreSeconds: number;
  memoryGibSeconds: number;
}

function talliesOf(rows: JobRow[]): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const job of rows) {
    const { namespace: name, usage } = job;
    const tally = tallies.get(name) ?? { name, statuses: {}, cpuCoreSeconds: 0, memoryGibSeconds: 0 };
    tallies.set(name, tally);
    if (sectionOf(job) === "jobs") tally.statuses[statusOf(job)] = (tally.statuses[statusOf(job)] ?? 0) + 1;
    tally.cpuCoreSeconds += usage?.cpuCoreSeconds ?? 0;
    tally.memoryGibSeconds += usage?.memoryGibSeconds ?? 0;
  }
  return [...tallies.values()].sort((a, b) => b.cpuCoreSeconds - a.cpuCoreSeconds || a.name.localeCompare(b.name));
}

function columnsFor(tallies: Tally[]): Column<Tally>[] {
  const jobsIn = (status: Status): Column<Tally> => ({
    name: status,
    shape: "number",
    sortBy: ({ statuses }) => statuses[status] ?? 0,
    cell: ({ name, statuses: { [status]: number } }) =>
      number && (
        <a class="toned" data-tone={LOOKS[status].tone} href={urlOf(["jobs"], { namespace: name, status })}>
          {count(number)}
        </a>
      ),
  });
  const used = (name: string, key: "cpuCoreSeconds" | "memoryGibSeconds"): Column<Tally> => {
    const most = Math.max(1, ...tallies.map((tally) => tally[key]));
    return {
      name,
      shape: "number",
      sortBy: (tally) => tally[key],
      cell: (tally) => (
        <>
          {hours(tally[key])}
          <Meter share={tally[key] / most} />
        </>
      ),
    };
  };
  return [
    {
      name: "Namespace",
      shape: "title",
      sortBy: ({ name }) => name,
      cell: ({ name }) => (
        <a class="name" href={urlOf(["jobs"], { namespace: name })}>
          {name}
        </a>
      ),
    },
    ...(["Running", "Queued", "Stuck", "Failed", "Succeeded"] as const).map(jobsIn),
    used("Core-hours", "cpuCoreSeconds"),
    used("GiB-hours", "memoryGibSeconds"),
  ];
}

export function NamespacesPage({ jobs }: { jobs: Jobs }) {
  const tallies = talliesOf(jobs.rows);
  return (
    <Page
      title="Queues and usage"
      about="What each namespace runs, waits for and uses."
      aside={<Liveness jobs={jobs} />}
    >
      <WithJobs jobs={jobs}>
        <Card title="Usage by namespace" note="Requested by the jobs that still exist, each up to its last change">
          {tallies.length > 0 ? (
            <Table label="Usage by namespace" columns={columnsFor(tallies)} rows={tallies} keyOf={({ name }) => name} />
          ) : (
            <State icon="namespaces" title="No namespace has a job" />
          )}
        </Card>
        <Queues namespace={jobs.onlyIn} />
      </WithJobs>
    </Page>
  );
}
