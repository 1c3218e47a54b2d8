import { useState } from "preact/hooks";
import type { JobDetail, JobName, JobRow } from "../../protocol/jobs.ts";
import { Icon } from "../parts/icon.tsx";
import { LOOKS, pageOf, StatusBadge, sectionOf, statusOf } from "../parts/job-cells.tsx";
import { Badge, Notice, Page } from "../parts/layout.tsx";
import { Loaded } from "../parts/states.tsx";
import { When } from "../parts/time.tsx";
import { usePolled } from "../state/polled.ts";
import { urlOf } from "../state/router.ts";
import { Actions, type Outcome } from "./actions.tsx";
import { Logs } from "./logs.tsx";
import { Overview } from "./overview.tsx";
import { Place } from "./place.tsx";
import { Events, Manifest } from "./records.tsx";
import { jobUrl } from "./urls.ts";

const POLL_MS = 3000;

interface JobPageProps {
  name: JobName;
  sectionTitle: string;
  tab: string;
  query: URLSearchParams;
  /** The job as the live list has it. Each change to that is a reason to read the rest again. */
  row?: JobRow;
}

export function JobPage({ name, sectionTitle, tab, query, row }: JobPageProps) {
  const [outcome, setOutcome] = useState<Outcome>();
  const polled = usePolled<JobDetail>(jobUrl(name), POLL_MS, JSON.stringify([row, outcome]));
  const { data } = polled;
  const section = sectionOf(name);
  return (
    <Page
      title={name.name}
      above={
        <nav class="detail" aria-label="Breadcrumb">
          <a href={urlOf([section])}>{sectionTitle}</a> /{" "}
          <a href={urlOf([section], { namespace: name.namespace })}>{name.namespace}</a>
        </nav>
      }
      badge={data && <StatusBadge job={data.job} />}
      aside={data && <Actions detail={data} onOutcome={setOutcome} />}
    >
      {outcome && <Notice tone={outcome.tone}>{outcome.message}</Notice>}
      <Loaded from={polled}>
        {(detail) => (
          <>
            <Diagnosis detail={detail} />
            <Tabs detail={detail} chosen={tab} query={query} />
          </>
        )}
      </Loaded>
    </Page>
  );
}

function Diagnosis({ detail: { job, diagnosis } }: { detail: JobDetail }) {
  if (!diagnosis) return null;
  const { cause, summary, remedy, blame, since } = diagnosis;
  const status = statusOf(job);
  const isCurrent = status === "Failed" || status === "Stuck" || status === "Queued";
  const { tone, icon } = LOOKS[isCurrent ? status : "Stuck"];
  return (
    <section class="card diagnosis" data-tone={tone} aria-label="Diagnosis">
      <div class="row">
        <h2>
          <Icon name={icon} />
          {cause}
        </h2>
        {blame && <Badge tone={tone}>Blame: {blame}</Badge>}
        {status === "Queued" && <Place job={job} />}
        {since && (
          <span class="detail">
            <When time={since} />
          </span>
        )}
      </div>
      <p class="diagnosis-summary">{summary}</p>
      <p class="remedy">
        <strong>What to do</strong>{" "}
        {remedy.split("`").map((part, at) => (at % 2 === 1 ? <code key={at}>{part}</code> : part))}
      </p>
    </section>
  );
}

function Tabs({ detail, chosen, query }: { detail: JobDetail; chosen: string; query: URLSearchParams }) {
  const { job, pods } = detail;
  const overview = { path: "", title: "Overview", content: <Overview detail={detail} /> };
  const tabs = [
    overview,
    ...(pods ? [{ path: "logs", title: "Logs", content: <Logs detail={detail} query={query} /> }] : []),
    { path: "events", title: "Events", content: <Events job={job} /> },
    { path: "manifest", title: "Manifest", content: <Manifest job={job} /> },
  ];
  const shown = tabs.find(({ path }) => path === chosen) ?? overview;
  return (
    <>
      <nav class="tabs" aria-label="Parts of the job">
        {tabs.map(({ path, title }) => (
          <a key={path} class="tab" href={pageOf(job, path)} aria-current={path === shown.path ? "page" : undefined}>
            {title}
          </a>
        ))}
      </nav>
      {shown.content}
    </>
  );
}
