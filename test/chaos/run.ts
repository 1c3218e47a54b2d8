import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { addFlags, flag } from "../../cli/flags/flag.ts";
import { Campaign } from "./campaign.ts";
import { openEvidence } from "./evidence.ts";
import { WAVES } from "./neighbours/waves.ts";
import { APACHE, KUBEFLOW } from "./observer/facts.ts";
import { ASKED_MEMORY } from "./observer/memory.ts";
import { QUEUED_NAMESPACE } from "./observer/queues.ts";
import { measureSpells } from "./observer/spells.ts";
import { SAFEGUARDS } from "./sabotage.ts";
import { startStage } from "./stage.ts";

const MAX_SHOWN = 30;

const command = new Command("npm run chaos --").description("Runs a fault campaign on a cluster of its own.");
const flags = addFlags(command, {
  seed: flag.integer("--seed <number>", "chooses the jobs and the faults", 1),
  from: flag.optionalText("--from <folder>", "begin on the release that is built there, and upgrade it under load"),
  applications: flag.integer("--applications <count>", "the least number, scheduled runs included", 2000, { min: 1 }),
  faults: flag.integer("--faults <count>", "the least number of faults", 500),
  apiServerRestarts: flag.integer("--api-server-restarts <count>", "among those faults", 3),
  neighbours: flag.integer("--neighbours <rounds>", "how often each of the neighbours' faults comes, among those", 1),
  only: flag.choice("--only <wave>", "of the neighbours' faults, just this wave", Object.keys(WAVES), undefined),
  servers: flag.integer("--servers <count>", "Spark Connect servers, beside the jobs", 40),
  clusters: flag.integer("--clusters <count>", "standalone clusters, beside the jobs", 40),
  users: flag.integer("--users <count>", "jobs under way at a time", 60, { min: 1 }),
  queues: flag.integer("--queues <count>", "namespaces with a queue, which each get one job in 16", 2, { max: 16 }),
  limitMs: flag.duration("--time-limit <duration>", "fail after this long", "20m"),
  without: flag.choice(
    "--without <safeguard>",
    "strip this from the operator's calls",
    Object.keys(SAFEGUARDS),
    undefined,
  ),
  logLevel: flag.text("--log-level <level>", "for the operator's logs, which are kept after a violation", "info"),
});
command.parse();
const plan = flags();
// Exiting, unlike dying of the signal, ends the operator's processes too.
for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => process.exit(130));

const evidence = await openEvidence();
console.log(`Evidence goes to ${evidence.dir}, and is removed if no rule breaks.`);
const stage = await startStage(plan);
const campaign = new Campaign(stage, plan);
const startedAt = Date.now();
const seconds = () => Math.round((Date.now() - startedAt) / 1000);
const say = (text: string) => console.log(`${seconds()} s: ${text}`);
const describe = ({ rule, subject, what }) => `${rule}: ${subject}: ${what}`;
let broken = 0;
let passed = false;

keepEvidence();
campaign.on("milestone", say);
campaign.on("violation", (violation) => ++broken <= MAX_SHOWN && say(`VIOLATION ${describe(violation)}`));
const progress = setInterval(() => {
  const stored = stage.observer.current(KUBEFLOW).size + stage.observer.current(APACHE).size;
  const heap = Math.round(process.memoryUsage().heapUsed / 2 ** 20);
  say(
    `${campaign.applications} applications, ${campaign.landed} faults, ${broken} violations; ${stored} stored, heap ${heap} MiB`,
  );
}, 15_000);
try {
  const violations = await campaign.run();
  evidence.add("verdict", violations);
  report();
  for (const violation of violations.slice(0, MAX_SHOWN)) console.log(describe(violation));
  console.log(`${violations.length} violations.`);
  passed = violations.length === 0;
} finally {
  clearInterval(progress);
  evidence.add("spells", stage.observer.spells);
  await evidence.copyLogsFrom(join(stage.cluster.dir, "cluster-state"));
  await stage.stop();
  await evidence.close({ keep: !passed || broken > 0 });
  if (!passed) console.log(`The evidence is in ${evidence.dir}`);
  process.exitCode = passed ? 0 : 1;
}

function keepEvidence(): void {
  stage.observer.onChange((change, { metadata: { managedFields: _, ...metadata }, status, message }) =>
    evidence.add("writes", [{ ...change, metadata, status, message }]),
  );
  const brief = ({ at, verb, path, name, code }) => ({ at, verb, path, name, code });
  campaign.on("calls", (calls) => evidence.add("calls", calls.map(brief)));
  campaign.on("logs", (lines) => evidence.add("logs", lines));
  campaign.on("fault", (fault) => evidence.add("timeline", [fault]));
  campaign.on("milestone", (milestone) => evidence.add("timeline", [{ milestone, at: Date.now() }]));
  campaign.on("violation", (violation) => evidence.add("timeline", [{ ...violation, at: Date.now() }]));
}

function report(): void {
  const changes = stage.observer.changes();
  const count = (isOne) => new Set(changes.filter(({ fact }) => isOne(fact)).map(({ fact }) => fact.uid)).size;
  console.table(campaign.stories);
  console.table(campaign.faults);
  if (plan.from) console.table(stage.fleet.pairings);
  console.table({
    seed: plan.seed,
    cores: availableParallelism(),
    seconds: seconds(),
    applications: count(({ kind }) => kind === "application"),
    "of them scheduled runs": count(({ schedule }) => schedule),
    "of them in a queue": count(({ kind, name }) => kind === "application" && name.startsWith(QUEUED_NAMESPACE)),
    "drivers that ran": count(({ isDriver, gated }) => isDriver && !gated),
    "drivers that never ran": count(({ isDriver }) => isDriver) - count(({ isDriver, gated }) => isDriver && !gated),
    "drivers with raised memory": count(({ isDriver, gated, memory }) => isDriver && !gated && memory !== ASKED_MEMORY),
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
    "peak memory of this process, MiB": Math.round(process.resourceUsage().maxRSS / 1024),
    "longest job, seconds": Math.round(campaign.longestStoryMs / 1000),
  });
}

function longestWaits({ changes, relayChanges, spells }) {
  const waits = measureSpells([...changes(), ...relayChanges()], spells, Date.now());
  const longest = (rule: string) => Math.max(0, ...waits.filter((wait) => wait.rule === rule).map(({ ms }) => ms));
  const rules = new Set(waits.map(({ rule }) => rule));
  return Object.fromEntries([...rules].map((rule) => [`longest wait under "${rule}", ms`, longest(rule)]));
}
