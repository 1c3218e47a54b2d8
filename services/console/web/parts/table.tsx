import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { count } from "./format.ts";

const PAGE_SIZE = 50;

export interface Column<Row> {
  name: string;
  /** How wide it is, and where it goes on a narrow screen. */
  shape: "title" | "prose" | "tight" | "number";
  cell(row: Row): ComponentChildren;
  sortBy?(row: Row): string | number;
}

/** `sort` is a column's name, after a minus sign for falling order. */
export interface Arrangement {
  sort?: string;
  page?: number;
}

interface TableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  keyOf(row: Row): string | number;
  /** For a table whose order and page are kept elsewhere, such as in the address. */
  arranged?: [Arrangement, (next: Arrangement) => void];
}

export function Table<Row>({ label, columns, rows, keyOf, arranged }: TableProps<Row>) {
  const own = useState<Arrangement>({});
  const [{ sort = "", page = 1 }, arrange] = arranged ?? own;
  const isFalling = sort.startsWith("-");
  const sorted = columns.find(({ name }) => name === sort.replace(/^-/, ""));
  const ordered = useMemo(() => inOrder(rows, sorted?.sortBy, isFalling), [rows, sorted, isFalling]);
  const { shown, pager } = paged(ordered, page, (next) => arrange({ sort, page: next }));
  return (
    <>
      <table class="table" aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ name, shape, sortBy }) => (
              <th
                key={name}
                scope="col"
                class={shape}
                aria-sort={name !== sorted?.name ? undefined : isFalling ? "descending" : "ascending"}
              >
                {sortBy ? (
                  <button
                    type="button"
                    class="sort"
                    onClick={() => arrange({ sort: sort === name ? `-${name}` : name })}
                  >
                    {name}
                  </button>
                ) : (
                  name
                )}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((row) => (
            <tr key={keyOf(row)}>
              {columns.map(({ name, shape, cell }) => (
                <td key={name} class={shape} data-label={name}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {pager}
    </>
  );
}

function inOrder<Row>(rows: Row[], sortBy: Column<Row>["sortBy"], isFalling: boolean): Row[] {
  if (!sortBy) return rows;
  const keyed = rows.map((row) => ({ row, key: sortBy(row) }));
  keyed.sort((a, b) => (a.key < b.key ? -1 : a.key > b.key ? 1 : 0) * (isFalling ? -1 : 1));
  return keyed.map(({ row }) => row);
}

/** One page of rows, and the buttons that lead to the others. */
export function paged<Row>(rows: Row[], wanted: number, turnTo: (page: number) => void) {
  const pages = Math.ceil(rows.length / PAGE_SIZE);
  const page = Math.max(1, Math.min(pages, Math.floor(wanted)));
  const start = (page - 1) * PAGE_SIZE;
  const shown = rows.slice(start, start + PAGE_SIZE);
  const pager = pages > 1 && (
    <div class="pager row">
      <span>
        {count(start + 1)} to {count(start + shown.length)} of {count(rows.length)}
      </span>
      <span class="row">
        <button type="button" class="button" disabled={page === 1} onClick={() => turnTo(page - 1)}>
          Previous
        </button>
        <button type="button" class="button" disabled={page === pages} onClick={() => turnTo(page + 1)}>
          Next
        </button>
      </span>
    </div>
  );
  return { shown, pager };
}
