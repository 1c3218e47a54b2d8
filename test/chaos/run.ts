import { mkdtemp, writeFile } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { addFlags, flag } from "../../cli/flags/flag.ts";
import { Campaign } from "./campaign.ts";
import { WAVES } from "./neighbours/waves.ts";
import { QUEUED_NAMESPACE } from "./observer/queues.ts";
import { measureSpells } from "./observer/spells.ts";
import { SAFEGUARDS } from "./sabotage.ts";
import { startStage } from "./stage.ts";

const MAX_SHOWN = 30;

const command = new Command("npm run chaos --").description("Runs a fault campaign on a cluster of its own.");
const flags = addFlags(command, {
  seed: flag.integer("--seed <number>", "chooses the jobs and the faults", 1),
  applications: flag.integer("--applications <count>", "the least number of jobs", 2000, { min: 1 }),
  faults: flag.integer("--faults <count>", "the least number of faults", 500),
  apiServerRestarts: flag.integer("--api-server-restarts <count>", "among those faults", 3),
  neighbours: flag.integer("--neighbours <rounds>", "how often each of the neighbours' faults comes, among those", 1),
  only: flag.choice("--only <wave>", "of the neighbours' faults, just this wave", Object.keys(WAVES), undefined),
  servers: flag.integer("--servers <count>", "Spark Connect servers, beside the jobs", 40),
  clusters: flag.integer("--clusters <count>", "standalone clusters, beside the jobs", 40),
  users: flag.integer("--users <count>", "jobs under way at a time", 80, { min: 1 }),
  queues: flag.integer("--queues <count>", "namespaces with a queue, which each get one job in 16", 2, { max: 16 }),
  limitMs: flag.duration("--time-limit <duration>", "fail after this long", "20m"),
  without: flag.choice(
    "--without <safeguard>",
    "strip this from the operator's calls",
    Object.keys(SAFEGUARDS),
    undefined,
  ),
  logLevel: flag.text("--log-level <level>", "for the operator's logs, which are kept after a violation", "warn"),
});
command.parse();
const plan = flags();
// Exiting, unlike dying of the signal, ends the operator's processes too.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));

const stage = await startStage(plan.logLevel);
const campaign = new Campaign(stage, plan);
const startedAt = Date.now();
const seconds = () => Math.round((Date.now() - startedAt) / 1000);
const progress = setInterval(
  () => console.log(`${seconds()} s: ${campaign.started} jobs, ${campaign.landed} faults`),
  15_000,
);
try {
  const violations = await campaign.run();
  report();
  for (const { rule, subject, what } of violations.slice(0, MAX_SHOWN)) console.log(`${rule}: ${subject}: ${what}`);
  console.log(`${violations.length} violations.`);
  if (violations.length > 0) {
    console.log(`Every write and the operator's logs are in ${await keepEvidence(violations)}`);
    process.exitCode = 1;
  }
} finally {
  clearInterval(progress);
  await stage.stop();
}

function report(): void {
  const changes = stage.observer.changes();
  const count = (isOne) => new Set(changes.filter(({ fact }) => isOne(fact)).map(({ fact }) => fact.uid)).size;
  console.table(campaign.stories);
  console.table(campaign.faults);
  console.table({
    seed: plan.seed,
    cores: availableParallelism(),
    seconds: seconds(),
    applications: count(({ kind }) => kind === "application"),
    "of them scheduled runs": count(({ schedule }) => schedule),
    "of them in a queue": count(({ kind, name }) => kind === "application" && name.startsWith(QUEUED_NAMESPACE)),
    "drivers that ran": count(({ isDriver, gated }) => isDriver && !gated),
    "drivers that never ran": count(({ isDriver }) => isDriver) - count(({ isDriver, gated }) => isDriver && !gated),
    executors: count(({ isDriver }) => isDriver === false),
    bystanders: count(({ kind }) => kind === "bystander"),
    tenants: new Set(changes.flatMap(({ fact }) => fact.tenant || [])).size,
    faults: campaign.landed,
    "events delivered": stage.fleet.events.delivered(),
    "API calls by the operator": campaign.apiCalls + stage.proxy.requests.length,
    "writes judged": changes.length,
    "of them read back from storage": stage.observer.recovered(),
    "objects that Kubernetes never collected": stage.observer.uncollected(),
    ...longestWaits(stage.observer),
    "longest job, seconds": Math.round(campaign.longestStoryMs / 1000),
  });
}

function longestWaits({ changes, relayChanges, spells }) {
  const waits = measureSpells([...changes(), ...relayChanges()], spells, Date.now());
  const longest = (rule: string) => Math.max(0, ...waits.filter((wait) => wait.rule === rule).map(({ ms }) => ms));
  const rules = new Set(waits.map(({ rule }) => rule));
  return Object.fromEntries([...rules].map((rule) => [`longest wait under "${rule}", ms`, longest(rule)]));
}

async function keepEvidence(violations: object[]): Promise<string> {
  const dir = await mkdtemp(join(tmpdir(), "sparkshard-chaos-"));
  const { changes, relayChanges, spells } = stage.observer;
  const writes = [...changes(), ...relayChanges()].sort((a, b) => a.version - b.version);
  const logs = stage.fleet.logs().sort((a, b) => a.time - b.time);
  for (const [name, lines] of Object.entries({ violations, writes, spells, logs })) {
    await writeFile(join(dir, `${name}.jsonl`), lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
  }
  return dir;
}
