import type { JobRow } from "../../protocol/jobs.ts";
import { COLUMNS, type Section, type Status } from "../parts/job-cells.tsx";
import type { Column } from "../parts/table.tsx";
import { When } from "../parts/time.tsx";

interface SectionLook {
  title: string;
  about: string;
  /** What it says while there are none, and the command that makes one. */
  empty: [title: string, command: string];
  statuses: Status[];
  columns: Column<JobRow>[];
}

const { name, status, reason, executors, duration, created } = COLUMNS;

const timetable: Column<JobRow>[] = [
  {
    name: "Schedule",
    shape: "number",
    cell: ({ schedule }) => <code>{[schedule?.cron, schedule?.timeZone].join(" ").trim()}</code>,
  },
  {
    name: "Last run",
    shape: "number",
    sortBy: ({ startedAt }) => startedAt ?? "",
    cell: ({ startedAt }) => startedAt && <When time={startedAt} />,
  },
  {
    name: "Next run",
    shape: "number",
    sortBy: ({ schedule }) => schedule?.nextRun ?? "never",
    cell: ({ schedule }) => schedule?.nextRun && <When time={schedule.nextRun} />,
  },
];

const LONG_LIVED: Status[] = ["Failed", "Stuck", "Running", "Pending", "Suspended"];

export const SECTIONS: Record<Section, SectionLook> = {
  jobs: {
    title: "Jobs",
    about: "Spark applications, with the reason for any that has failed or is held up.",
    empty: ["No jobs yet", "sparkshard submit job.py"],
    statuses: ["Failed", "Stuck", "Running", "Pending", "Queued", "Suspended", "Succeeded"],
    columns: [name, status, reason, executors, duration, created],
  },
  schedules: {
    title: "Schedules",
    about: "Applications that run by a timetable.",
    empty: ["No schedules yet", "kubectl explain scheduledsparkapplication.spec"],
    statuses: [],
    columns: [name, status, reason, ...timetable],
  },
  clusters: {
    title: "Clusters",
    about: "Standalone Spark clusters: a master and its workers.",
    empty: ["No clusters yet", "kubectl explain sparkcluster.spec"],
    statuses: LONG_LIVED,
    columns: [name, status, reason, { ...executors, name: "Workers" }, created],
  },
  connect: {
    title: "Connect servers",
    about: "Spark Connect servers, for notebooks and applications.",
    empty: ["No Connect servers yet", "kubectl explain sparkconnect.spec"],
    statuses: LONG_LIVED,
    columns: [name, status, reason, executors, created],
  },
};

export function isSection(word: string): word is Section {
  return Object.hasOwn(SECTIONS, word);
}
