/** Returns what lays out a row in columns that fit `rows`. */
export function columnsFor(rows: string[][]): (row: string[]) => string {
  const widths = (rows[0] ?? []).map((_, at) => rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
  return (row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join("   ")
      .trimEnd();
}

export const inColumns = (rows: string[][]) => rows.map(columnsFor(rows));
