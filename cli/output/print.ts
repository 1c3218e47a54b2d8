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
