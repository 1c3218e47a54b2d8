import type { Queue } from "../../protocol/platform.ts";
import { count } from "../parts/format.ts";
import { COLUMNS } from "../parts/job-cells.tsx";
import { Badge, Card, Meter } from "../parts/layout.tsx";
import { Loaded, State } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { apiUrl } from "../state/api.ts";
import { usePolled } from "../state/polled.ts";

const POLL_MS = 5000;

const WAITING: Column<Queue["waiting"][number]>[] = [
  {
    name: "Place",
    shape: "tight",
    cell: ({ place }) => <Badge tone={place ? "waiting" : "warning"}>{place ? `#${place}` : "Never fits"}</Badge>,
  },
  ...[COLUMNS.name, COLUMNS.reason, COLUMNS.created].map(({ name, shape, cell }) => ({
    name,
    shape,
    cell: ({ job }: Queue["waiting"][number]) => cell(job),
  })),
];

export function Queues({ namespace }: { namespace?: string }) {
  return (
    <Loaded from={usePolled<Queue[]>(apiUrl(["queues"], { namespace }), POLL_MS)}>
      {(queues) =>
        queues.length > 0 ? (
          queues.map((queue) => <QueueCard key={queue.namespace} queue={queue} />)
        ) : (
          <Card>
            <State icon="queue" title="No queue is in use">
              <p>
                Annotate a namespace with <code>sparkshard.io/queue: "true"</code> to hold its jobs until they fit its
                quotas.
              </p>
            </State>
          </Card>
        )
      }
    </Loaded>
  );
}

function QueueCard({ queue: { namespace, limits, waiting, forbidden, running = 0, maxRunning } }: { queue: Queue }) {
  const gauges = limits.map(({ quota, resource, used, hard, share }) => ({
    name: `${resource} (${quota})`,
    text: `${used} of ${hard}`,
    share,
  }));
  if (maxRunning !== undefined) {
    const text = `${count(running)} of ${count(maxRunning)}`;
    gauges.unshift({ name: "Jobs with room", text, share: maxRunning > 0 ? running / maxRunning : 1 });
  }
  const unread = forbidden.length > 0 ? `. You may not read its ${forbidden.join(" or ")}` : "";
  return (
    <Card title={`Queue of ${namespace}`} note={`${count(waiting.length)} waiting${unread}`}>
      {gauges.length > 0 && (
        <dl class="facts gauges">
          {gauges.map(({ name, text, share }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                {text}
                <Meter share={share} tone={share >= 1 ? "warning" : "active"} />
              </dd>
            </div>
          ))}
        </dl>
      )}
      {waiting.length > 0 && (
        <Table label={`Waiting in ${namespace}`} columns={WAITING} rows={waiting} keyOf={({ job }) => job.uid} />
      )}
    </Card>
  );
}
