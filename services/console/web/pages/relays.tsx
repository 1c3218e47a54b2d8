import type { Relays } from "../../protocol/platform.ts";
import { count } from "../parts/format.ts";
import { Badge, Card, Meter, Notice, Page, type Tone } from "../parts/layout.tsx";
import { Loaded, State } from "../parts/states.tsx";
import { type Column, Table } from "../parts/table.tsx";
import { When } from "../parts/time.tsx";
import { apiUrl } from "../state/api.ts";
import { usePolled } from "../state/polled.ts";

type Relay = Relays["relays"][number];

const POLL_MS = 3000;
const COLOURS = 6;
const LABELS = Array.from({ length: 101 }, (_, label) => label);
const TONES: Record<Relay["role"], Tone> = {
  leader: "good",
  member: "active",
  "stand-by": "neutral",
  aside: "warning",
  late: "bad",
};

export function RelaysPage() {
  return (
    <Page title="Relays" about="Each application has a shard label from 0 to 100, and the relays divide the labels.">
      <Loaded from={usePolled<Relays>(apiUrl(["relays"]), POLL_MS)}>
        {({ relays, problems }) => (
          <>
            {problems.map((problem) => (
              <Notice key={problem} tone="warning">
                {problem}
              </Notice>
            ))}
            {[...new Set(relays.map(({ selector }) => selector))].map((selector) => (
              <Division key={selector} selector={selector} relays={relays.filter((one) => one.selector === selector)} />
            ))}
            {relays.length === 0 && (
              <Card>
                <State icon="relays" title="No relay holds a Lease">
                  <p>
                    Check the console's <code>--operator-namespace</code>. Relays started with <code>--shards</code>{" "}
                    hold none.
                  </p>
                </State>
              </Card>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}

/** The relays of one selector, which divide all the labels among themselves. */
function Division({ selector, relays }: { selector: string; relays: Relay[] }) {
  const colourOf = (relay: Relay) => relays.indexOf(relay) % COLOURS;
  const most = Math.max(1, ...relays.map(({ load }) => load.applications));
  const serving = relays.filter(({ role }) => role !== "late" && role !== "aside");
  const columns: Column<Relay>[] = [
    {
      name: "Relay",
      shape: "title",
      cell: (relay) => (
        <>
          <span class="swatch" data-series={colourOf(relay)} />
          <span class="name">{relay.name}</span>
          <span class="detail">{relay.ranges ? `Labels ${relay.ranges}` : "No labels"}</span>
        </>
      ),
    },
    { name: "Role", shape: "tight", cell: ({ role }) => <Badge tone={TONES[role]}>{role}</Badge> },
    {
      name: "Applications",
      shape: "number",
      cell: ({ load }) => (
        <>
          {count(load.applications)}
          <Meter share={load.applications / most} />
        </>
      ),
    },
    { name: "Pods", shape: "number", cell: ({ load }) => count(load.pods) },
    { name: "Queued events", shape: "number", cell: ({ load }) => count(load.queued) },
    { name: "Renewed", shape: "number", cell: ({ renewedAt }) => renewedAt && <When time={renewedAt} /> },
  ];
  return (
    <Card title={selector ? `Shard labels for ${selector}` : "Shard labels"}>
      <div class="card-body" aria-hidden="true">
        <div class="labels">
          {LABELS.map((label) => {
            const owner = serving.find(({ labels }) => labels.includes(label));
            const title = `${label}: ${owner?.name ?? "no relay"}`;
            return <span key={label} data-series={owner && colourOf(owner)} title={title} />;
          })}
        </div>
        <div class="axis">
          <span>0</span>
          <span>50</span>
          <span>100</span>
        </div>
      </div>
      <Table label="Relays" columns={columns} rows={relays} keyOf={({ name }) => name} />
    </Card>
  );
}
