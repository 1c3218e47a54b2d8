import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join, resolve } from "node:path";
import { Argument, Command, InvalidArgumentError } from "commander";
import { readResults, resultsFile, saveResults, WORK_DIR } from "./files.ts";
import { type Build, buildAt } from "./lab/build.ts";
import { APACHE_CRDS, APACHE_JARS } from "./peers/apache.ts";
import { type Results, verdictOf } from "./report/results.ts";
import { FULL_SIZES, QUICK_SIZES, type Sizes } from "./report/sizes.ts";
import { tableOf } from "./report/table.ts";
import { ROWS } from "./rows/rows.ts";
import { runRow } from "./run-row.ts";

interface Options {
  quick?: boolean;
  size: Partial<Sizes>;
  apache?: string;
  kubeflow?: string;
  release?: Build;
  out: string;
  merge?: boolean;
  profile?: boolean;
}

function parseSize(text: string, earlier: Partial<Sizes>): Partial<Sizes> {
  const [, name = "", value] = /^(\w+)=([1-9]\d*)$/.exec(text) ?? [];
  if (Object.hasOwn(FULL_SIZES, name)) return { ...earlier, [name]: Number(value) };
  throw new InvalidArgumentError(`Use NAME=NUMBER, with one of ${Object.keys(FULL_SIZES).join(", ")}.`);
}

function parseProgram(path: string): string {
  if (existsSync(path)) return resolve(path);
  throw new InvalidArgumentError("There is no such file.");
}

function builtCheckout(folder: string, parts: string[]): string {
  const missing = parts.find((part) => !existsSync(join(folder, part)));
  if (missing) throw new InvalidArgumentError(`It has no ${missing}. Give a checkout that has been built.`);
  return resolve(folder);
}

const parseApache = (folder: string) => builtCheckout(folder, [APACHE_JARS, APACHE_CRDS]);
const parseRelease = (folder: string) =>
  buildAt(builtCheckout(folder, ["dist/sparkshard.js", "manifests/crds", "Dockerfile"]));

async function bench(chosen: string[], { quick, size, out, merge, ...settings }: Options): Promise<void> {
  const logs = join(WORK_DIR, "logs");
  await rm(logs, { recursive: true, force: true });
  for (const folder of [logs, out]) await mkdir(folder, { recursive: true });
  const sizes = { ...(quick ? QUICK_SIZES : FULL_SIZES), ...size };
  const kept = merge && existsSync(resultsFile(out)) ? await readResults(out) : {};
  const earlier: Results = {};
  let results = kept;

  const order = Object.keys(ROWS);
  for (const name of order.filter((row) => chosen.length === 0 || chosen.includes(row))) {
    console.error(`${name}...`);
    const result = await runRow(name, { ...settings, sizes, earlier, dir: join(logs, name) });
    const missed = result.measures.filter((measure) => verdictOf(measure) === "missed").length;
    console.error(`  ${result.error ?? (missed > 0 ? `${missed} missed` : "met")} (${result.seconds} s)`);
    // The targets are for the full sizes; a small run is too short to be held to them.
    if (result.error || (missed > 0 && !quick)) process.exitCode = 1;
    earlier[name] = result;
    const entries = Object.entries({ ...kept, ...earlier });
    results = Object.fromEntries(entries.sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)));
    await saveResults(results, out);
  }
  console.log(`\n${tableOf(results)}\n\nThe figures and the chart are in ${out}, and the logs in ${logs}.`);
}

await new Command("npm run bench --")
  .description("measure the built operator beside its baselines, on a cluster of its own")
  .addArgument(new Argument("[rows...]", "the rows to run; otherwise all").choices(Object.keys(ROWS)))
  .option("--quick", "small sizes, for a run of under 5 minutes")
  .option("--size <name=number>", "change one size; may be repeated", parseSize, {})
  .option("--apache <folder>", "also measure Apache's operator, given its built checkout", parseApache)
  .option("--kubeflow <path>", "also measure Kubeflow's operator, given its binary", parseProgram)
  .option("--release <folder>", "also measure another release, given its built checkout", parseRelease)
  .option("--out <folder>", "where to write performance.json and performance.svg", WORK_DIR)
  .option("--merge", "keep the other rows that the folder already holds")
  .option("--profile", "write a CPU profile of each role beside its log, which slows it")
  .action(bench)
  .parseAsync();
