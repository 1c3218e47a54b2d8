import type { JobRow } from "../../protocol/jobs.ts";
import { Liveness, NamespaceForm, WithJobs } from "../parts/feed-states.tsx";
import { Search, Select } from "../parts/fields.tsx";
import { count } from "../parts/format.ts";
import { apiOf, LOOKS, type Section, sectionOf, statusOf, wordFor } from "../parts/job-cells.tsx";
import { Card, Page } from "../parts/layout.tsx";
import { Loading, State } from "../parts/states.tsx";
import { Table } from "../parts/table.tsx";
import type { Jobs } from "../state/jobs.ts";
import { setQuery, urlOf, withQuery } from "../state/router.ts";
import { SECTIONS } from "./sections.tsx";

export function ListPage({ section, jobs, query }: { section: Section; jobs: Jobs; query: URLSearchParams }) {
  const { title, about, columns } = SECTIONS[section];
  const { search = "", namespace = "", api = "", status = "", sort, page } = Object.fromEntries(query);
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const all = jobs.rows.filter((job) => sectionOf(job) === section);
  const matching = all.filter(
    (job) => (!namespace || job.namespace === namespace) && (!api || apiOf(job) === api) && hasWords(job, words),
  );
  const rows = status ? matching.filter((job) => statusOf(job) === status) : matching;
  const choices = (of: (job: JobRow) => string) =>
    [...new Set(all.map(of))].sort().map((one): [string, string] => [one, one]);
  const apis = choices(apiOf);

  return (
    <Page title={title} about={about} aside={<Liveness jobs={jobs} />}>
      <WithJobs jobs={jobs}>
        {all.length > 0 && <Tiles section={section} rows={matching} chosen={status} />}
        <Card>
          <div class="toolbar row">
            <Search label="Search names and reasons" value={search} onChange={(text) => setQuery({ search: text })} />
            {jobs.onlyIn ? (
              <NamespaceForm namespace={jobs.onlyIn} />
            ) : (
              <Select
                label="Namespace"
                value={namespace}
                options={[["", "All namespaces"], ...choices((job) => job.namespace)]}
                onChange={(name) => setQuery({ namespace: name })}
              />
            )}
            {(apis.length > 1 || api) && (
              <Select
                label="API"
                value={api}
                options={[["", "Both APIs"], ...apis]}
                onChange={(name) => setQuery({ api: name })}
              />
            )}
          </div>
          {rows.length > 0 ? (
            <Table
              label={title}
              columns={columns}
              rows={rows}
              keyOf={({ uid }) => uid}
              arranged={[{ sort, page: Number(page) || 1 }, (next) => setQuery({ ...next })]}
            />
          ) : !jobs.isListed ? (
            <Loading />
          ) : all.length > 0 ? (
            <State icon="search" title="Nothing matches">
              <a class="button" href={urlOf([section], { namespace: jobs.onlyIn })}>
                Clear the filters
              </a>
            </State>
          ) : (
            <Empty section={section} jobs={jobs} />
          )}
        </Card>
      </WithJobs>
    </Page>
  );
}

function Empty({ section, jobs: { kinds, onlyIn } }: { section: Section; jobs: Jobs }) {
  const [readable, forbidden] = [kinds?.readable, kinds?.forbidden].map((all = []) =>
    all.filter((kind) => sectionOf({ kind }) === section),
  );
  const [title, command] = SECTIONS[section].empty;
  if (readable?.length) {
    return (
      <State icon={section} title={title}>
        <p>
          They appear here as they are created. Start with <code>{command}</code>
        </p>
      </State>
    );
  }
  return forbidden?.length ? (
    <State icon="lock" title="You may not see this">
      <p>
        You may not list {forbidden.join(" or ")} in {onlyIn ?? "all namespaces"}.
      </p>
    </State>
  ) : (
    <State icon={section} title="Not installed">
      <p>
        This cluster lacks their CRD. The operator's <code>--apis</code> chooses which it gets.
      </p>
    </State>
  );
}

function hasWords({ name, namespace, state, reason }: JobRow, words: string[]): boolean {
  if (words.length === 0) return true;
  const text = [name, namespace, state, reason?.cause, reason?.summary].join(" ").toLowerCase();
  return words.every((word) => text.includes(word));
}

function Tiles({ section, rows, chosen }: { section: Section; rows: JobRow[]; chosen: string }) {
  const { statuses } = SECTIONS[section];
  if (statuses.length === 0) return null;
  return (
    <nav class="tiles" aria-label="Filter by status">
      {[undefined, ...statuses].map((status) => {
        const number = status ? rows.filter((job) => statusOf(job) === status).length : rows.length;
        const isAlarming = number > 0 && (status === "Failed" || status === "Stuck");
        return (
          <a
            key={status}
            class={isAlarming ? "card tile alarming" : "card tile"}
            data-tone={status ? LOOKS[status].tone : "neutral"}
            href={withQuery({ status })}
            aria-current={(status ?? "") === chosen ? "true" : undefined}
          >
            <span class="tile-name">{status ? wordFor(status, section) : "All"}</span>{" "}
            <span class="tile-count">{count(number)}</span>
          </a>
        );
      })}
    </nav>
  );
}
