import { inColumns } from "./columns.ts";

export interface Table {
  columns: string[];
  rows: (string | number)[][];
  /** Lines above the rows; with no rows, they say why. */
  notes: string[];
  /** Some of it could not be read. */
  incomplete?: boolean;
}

export function formatTable(title: string, { columns, rows, notes }: Table): string {
  const cells = rows.length === 0 ? [] : [columns, ...rows].map((row) => row.map((cell) => printable(String(cell))));
  return [title, ...[...notes.map(printable), ...inColumns(cells)].map((line) => `  ${line.trimEnd()}`)].join("\n");
}

/** Text from the cluster must not steer the terminal. */
function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}
