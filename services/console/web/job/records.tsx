import type { JobEvent, JobManifest, JobRow } from "../../protocol/jobs.ts";
import { Badge, Card } from "../parts/layout.tsx";
import { Loaded, State } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { When } from "../parts/time.tsx";
import { usePolled } from "../state/polled.ts";
import { jobUrl } from "./urls.ts";

const POLL_MS = 5000;

const EVENT_COLUMNS: Column<JobEvent>[] = [
  {
    name: "Reason",
    shape: "title",
    cell: ({ reason, object }) => (
      <>
        <span class="name">{reason}</span>
        <span class="detail">{object}</span>
      </>
    ),
  },
  {
    name: "Type",
    shape: "tight",
    cell: ({ type }) => <Badge tone={type === "Warning" ? "warning" : "neutral"}>{type}</Badge>,
  },
  { name: "Message", shape: "prose", cell: ({ message }) => message },
  { name: "Times", shape: "number", cell: ({ count }) => count },
  { name: "Last seen", shape: "number", cell: ({ time }) => <When time={time} /> },
];

export function Events({ job }: { job: JobRow }) {
  return (
    <Loaded from={usePolled<JobEvent[]>(jobUrl(job, ["events"]), POLL_MS, job.state)}>
      {(events) => (
        <Card title="Events" note="Its own, and its pods' warnings">
          {events.length > 0 ? (
            <Table
              label="Events"
              columns={EVENT_COLUMNS}
              rows={events.toReversed()}
              keyOf={(event) => events.indexOf(event)}
            />
          ) : (
            <State icon="clock" title="No Events">
              <p>A cluster usually keeps them for an hour.</p>
            </State>
          )}
        </Card>
      )}
    </Loaded>
  );
}

export function Manifest({ job }: { job: JobRow }) {
  return (
    <Loaded from={usePolled<JobManifest>(jobUrl(job, ["manifest"]), POLL_MS, job.state)}>
      {({ yaml }) => (
        <Card title="Manifest" note="As the cluster stores it">
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
          <section class="code" tabIndex={0} aria-label="YAML">
            <pre>{yaml}</pre>
          </section>
        </Card>
      )}
    </Loaded>
  );
}
