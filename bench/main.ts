import { existsSync } from "node:fs";
import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { availableParallelism, cpus, totalmem } from "node:os";
import { join, resolve } from "node:path";
import { Argument, Command, InvalidArgumentError } from "commander";
import { messageOf } from "../lib/kube/errors.ts";
import { type Build, buildAt } from "./lab/build.ts";
import { Lab, ROOT, type Row } from "./lab/lab.ts";
import { chartOf } from "./report/chart.ts";
import { type Results, type RowResult, verdictOf } from "./report/results.ts";
import { FULL_SIZES, QUICK_SIZES, type Sizes } from "./report/sizes.ts";
import { tableOf } from "./report/table.ts";
import { admission } from "./rows/admission.ts";
import { blastRadius } from "./rows/blast-radius.ts";
import { burst } from "./rows/burst.ts";
import { coldStart } from "./rows/cold-start.ts";
import { webConsole } from "./rows/console.ts";
import { gateway } from "./rows/gateway.ts";
import { life } from "./rows/life.ts";
import { newTenant } from "./rows/new-tenant.ts";
import { overload } from "./rows/overload.ts";
import { queue } from "./rows/queue.ts";
import { requests } from "./rows/requests.ts";
import { executors, relays, scale } from "./rows/scale.ts";
import { latency, peers, submission } from "./rows/submission.ts";

const ROWS: Record<string, Row> = {
  admission,
  submission,
  peers,
  latency,
  life,
  requests,
  scale,
  executors,
  relays,
  queue,
  "cold-start": coldStart,
  overload,
  burst,
  "new-tenant": newTenant,
  "blast-radius": blastRadius,
  console: webConsole,
  gateway,
};
const WORK_DIR = join(ROOT, ".sparkshard/bench");

interface Options {
  quick?: boolean;
  size: Partial<Sizes>;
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

function parseRelease(folder: string): Build {
  const missing = ["dist/sparkshard.js", "manifests/crds", "Dockerfile"].find(
    (path) => !existsSync(join(folder, path)),
  );
  if (missing) throw new InvalidArgumentError(`It has no ${missing}. Give a checkout in which npm ci has been run.`);
  return buildAt(resolve(folder));
}

async function runRow(lab: Lab, row: Row): Promise<RowResult> {
  const startedAt = new Date();
  const findings = await lab.trial(() => row(lab)).catch((error) => ({ measures: [], error: messageOf(error) }));
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const changed = Object.entries(lab.sizes).filter(([name, size]) => size !== FULL_SIZES[name as keyof Sizes]);
  return {
    startedAt: startedAt.toISOString(),
    seconds: Math.round((Date.now() - startedAt.getTime()) / 1000),
    machine: `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}, Node.js ${process.versions.node}`,
    sizes: Object.fromEntries(changed),
    ...findings,
  };
}

async function save(results: Results, out: string): Promise<void> {
  const rounded = (_key: string, value: unknown) => (typeof value === "number" ? Number(value.toFixed(3)) : value);
  await writeFile(join(out, "performance.json"), `${JSON.stringify(results, rounded, 2)}\n`);
  await writeFile(join(out, "performance.svg"), chartOf(results));
}

async function bench(chosen: string[], { quick, size, out, merge, ...settings }: Options): Promise<void> {
  const dir = join(WORK_DIR, "logs");
  await rm(dir, { recursive: true, force: true });
  for (const folder of [dir, out]) await mkdir(folder, { recursive: true });
  const lab = new Lab({ sizes: { ...(quick ? QUICK_SIZES : FULL_SIZES), ...size }, dir, ...settings });
  const file = join(out, "performance.json");
  let results: Results = merge && existsSync(file) ? JSON.parse(await readFile(file, "utf8")) : {};

  const order = Object.keys(ROWS);
  for (const [name, row] of Object.entries(ROWS)) {
    if (chosen.length > 0 && !chosen.includes(name)) continue;
    console.error(`${name}...`);
    const result = await runRow(lab, row);
    const missed = result.measures.filter((measure) => verdictOf(measure) === "missed").length;
    console.error(`  ${result.error ?? (missed > 0 ? `${missed} missed` : "met")} (${result.seconds} s)`);
    // The targets are for the full sizes; a small run is too short to be held to them.
    if (result.error || (missed > 0 && !quick)) process.exitCode = 1;
    const entries = Object.entries({ ...results, [name]: result });
    results = Object.fromEntries(entries.sort(([a], [b]) => order.indexOf(a) - order.indexOf(b)));
    await save(results, out);
  }
  console.log(`\n${tableOf(results)}\n\nThe figures and the chart are in ${out}, and the logs in ${dir}.`);
}

await new Command("npm run bench --")
  .description("measure the built operator beside its baselines, on a cluster of its own")
  .addArgument(new Argument("[rows...]", "the rows to run; otherwise all").choices(Object.keys(ROWS)))
  .option("--quick", "small sizes, for a run of under 5 minutes")
  .option("--size <name=number>", "change one size; may be repeated", parseSize, {})
  .option("--kubeflow <path>", "also measure Kubeflow's operator, given its binary", parseProgram)
  .option("--release <folder>", "also measure another release, given its built checkout", parseRelease)
  .option("--out <folder>", "where to write performance.json and performance.svg", WORK_DIR)
  .option("--merge", "keep the other rows that the folder already holds")
  .option("--profile", "write a CPU profile of each role beside its log, which slows it")
  .action(bench)
  .parseAsync();
