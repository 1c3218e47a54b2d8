import { useRef } from "preact/hooks";
import type { Tenants } from "../../protocol/platform.ts";
import { amount, counted } from "../parts/format.ts";
import { Badge, Card, Notice, Page, type Tone } from "../parts/layout.tsx";
import { Loaded, Loading, State } from "../parts/states.tsx";
import { paged } from "../parts/table.tsx";
import { apiUrl } from "../state/api.ts";
import { usePolled } from "../state/polled.ts";
import { setQuery } from "../state/router.ts";

const POLL_MS = 15_000;

const LOSSES: Record<Tenants["losses"][number]["loses"], { tone: Tone; text: string }> = {
  All: { tone: "bad", text: "Loses all" },
  Part: { tone: "warning", text: "Loses part" },
  None: { tone: "neutral", text: "Loses drivers" },
};

export function TenantsPage({ query }: { query: URLSearchParams }) {
  const without = query.get("without") ?? "";
  const chosen = without.split(",").filter(Boolean);
  const { data, error } = usePolled<Tenants>(apiUrl(["tenants"], { without }), POLL_MS);
  // The picture stays, and the keyboard's place in it, while a new choice is worked out.
  const last = useRef(data);
  if (data || error) last.current = data;
  return (
    <Page title="Tenants" about="Each tenant's pods keep to its own combination of node groups.">
      <Loaded from={{ data: last.current, error }}>
        {(report) =>
          report.tenants.length === 0 ? (
            <Card>
              <State icon="tenants" title="No tenant has a shuffle shard">
                <p>
                  Label a namespace <code>kube-shuffle-sharder.io/affinity-injection=enabled</code> to give it one.
                </p>
              </State>
            </Card>
          ) : (
            <>
              {report.unread.length > 0 && (
                <Notice tone="neutral">You may not list {report.unread.join(" or ")}, so some figures lack.</Notice>
              )}
              <div class="split">
                <Matrix report={report} chosen={chosen} page={Number(query.get("page")) || 1} />
                <Impact report={data} chosen={chosen} />
              </div>
            </>
          )
        }
      </Loaded>
    </Page>
  );
}

function Matrix({
  report: { tenants, groups, losses },
  chosen,
  page,
}: {
  report: Tenants;
  chosen: string[];
  page: number;
}) {
  const { shown, pager } = paged(tenants, page, (next) => setQuery({ page: next }));
  const toggle = (name: string) =>
    setQuery({
      page,
      without: (chosen.includes(name) ? chosen.filter((one) => one !== name) : [...chosen, name]).join(),
    });
  const classOf = (group: string) => (chosen.includes(group) ? "chosen" : undefined);
  return (
    <Card
      title="Tenants against node groups"
      note={`${counted(tenants.length, "tenant")}, ${counted(groups.length, "group")}`}
    >
      <div class="matrix-frame">
        <table class="matrix" aria-label="Tenants against node groups">
          <thead>
            <tr>
              <th scope="col" class="muted">
                Tenant
              </th>
              {groups.map(({ name, state, nodes, zone }) => (
                <th key={name} scope="col" class={classOf(name)}>
                  <button type="button" class="group" aria-pressed={chosen.includes(name)} onClick={() => toggle(name)}>
                    {name} <small>{state === "Ready" ? counted(nodes, "node") : state}</small> <small>{zone}</small>
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ name, groups: own, usableGroups, usage, clash }) => {
              const loss = losses.find(({ tenant }) => tenant === name);
              const load = `${counted(usage.pods, "pod")}, ${amount(usage.cpuCores)} CPU`;
              return (
                <tr key={name} data-tone={loss?.loses === "All" ? "bad" : "warning"}>
                  <th scope="row">
                    <span class="name">{name}</span>
                    <span class="detail">{clash ?? (own.length > 0 ? load : "No shard yet")}</span>
                  </th>
                  {groups.map(({ name: group }) => {
                    const isLost = chosen.includes(group) || !usableGroups.includes(group);
                    const look = !own.includes(group) ? "unused" : isLost ? "lost" : "used";
                    return (
                      <td key={group} class={classOf(group)}>
                        <span class={`cell ${look}`} data-tone={look === "used" ? "active" : undefined} />
                        <span class="unseen">{look}</span>
                      </td>
                    );
                  })}
                </tr>
              );
            })}
          </tbody>
        </table>
      </div>
      <p class="legend row muted" aria-hidden="true">
        <span class="cell" data-tone="active" /> In its shard
        <span class="cell lost" data-tone="warning" /> Lost
        <span class="cell lost" data-tone="bad" /> Lost, with none left
      </p>
      {pager}
    </Card>
  );
}

function Impact({ report, chosen }: { report?: Tenants; chosen: string[] }) {
  const { tenants = [], losses = [] } = report ?? {};
  const stranded = losses.filter(({ loses }) => loses === "All").length;
  return (
    <Card title="Who would be hit">
      <div class="card-body stack">
        <p role="status" class={chosen.length > 0 ? undefined : "muted"}>
          {chosen.length === 0
            ? "Choose one or more node groups to see who would lose capacity and drivers without them."
            : report &&
              `Without ${chosen.join(" and ")}, ${losses.length} of ${counted(tenants.length, "tenant")} would be hit, and ${stranded || "none"} would have no node group left.`}
        </p>
        {!report && chosen.length > 0 && <Loading />}
        {losses.length > 0 && (
          <ul class="impact">
            {losses.map(({ tenant, loses, remainingGroups, drivers }) => (
              <li key={tenant}>
                <span>
                  <span class="name">{tenant}</span>
                  {remainingGroups.length > 0 && <span class="detail">Keeps {remainingGroups.join(", ")}</span>}
                  {drivers.length > 0 && (
                    <span class="detail" title={drivers.map(({ name }) => name).join(", ")}>
                      {counted(drivers.length, "driver")} would stop
                    </span>
                  )}
                </span>
                <Badge tone={LOSSES[loses].tone}>{LOSSES[loses].text}</Badge>
              </li>
            ))}
          </ul>
        )}
      </div>
    </Card>
  );
}
