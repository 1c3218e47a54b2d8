import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ROOT } from "./lab/lab.ts";
import { chartOf } from "./report/chart.ts";
import type { Results } from "./report/results.ts";

export const WORK_DIR = join(ROOT, ".sparkshard/bench");

export const resultsFile = (folder: string) => join(folder, "performance.json");

export async function readResults(folder: string): Promise<Results> {
  return JSON.parse(await readFile(resultsFile(folder), "utf8"));
}

export async function saveResults(results: Results, folder: string): Promise<void> {
  const rounded = (_key: string, value: unknown) => (typeof value === "number" ? Number(value.toFixed(3)) : value);
  await writeFile(resultsFile(folder), `${JSON.stringify(results, rounded, 2)}\n`);
  await writeFile(join(folder, "performance.svg"), chartOf(results));
}
