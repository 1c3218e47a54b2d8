import { once } from "node:events";
import { stripVTControlCharacters } from "node:util";

/** Text from the cluster must not steer the terminal. */
const printable = (text: string) => stripVTControlCharacters(text).replace(/[^\P{Cc}\t]/gu, " ");

// A reader such as `head` may leave early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

/** Resolves when the reader can take more. */
export async function write(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export const print = (lines: string[]) => write(lines.map((line) => `${printable(line)}\n`).join(""));
export const printJson = (value: unknown) => write(`${JSON.stringify(value, null, 2)}\n`);

/** Progress goes to standard error, which leaves standard output to the log or the result. */
export function tell(...lines: string[]): void {
  for (const line of lines) console.error(printable(line));
}

/** Returns what lays out a row in columns that fit `rows`. */
export function columnsFor(rows: string[][]): (row: string[]) => string {
  const widths = (rows[0] ?? []).map((_, at) => rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
  return (row) =>
    row
      .map((cell, at) => cell.padEnd(widths[at] ?? 0))
      .join("   ")
      .trimEnd();
}

export const table = (rows: string[][]) => rows.map(columnsFor(rows));

/** In its two largest units, as kubectl prints an age. */
export function duration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const pair = (large: number, unit: string, small: number, smallUnit: string) => {
    const rest = Math.floor((seconds % large) / small);
    return `${Math.floor(seconds / large)}${unit}${rest && seconds < 10 * large ? rest + smallUnit : ""}`;
  };
  if (seconds < 120) return `${seconds}s`;
  if (seconds < 2 * 3600) return pair(60, "m", 1, "s");
  return seconds < 2 * 86_400 ? pair(3600, "h", 60, "m") : pair(86_400, "d", 3600, "h");
}

export const age = (time: string) => duration(Date.now() - Date.parse(time));
