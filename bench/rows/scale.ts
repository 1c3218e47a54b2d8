import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { parse } from "yaml";
import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import { freePort } from "../../local/ports.ts";
import { cpuMeter } from "../lab/cpu-use.ts";
import { IN_FLIGHT, Jobs, names, QUIETLY, SETTLE_MS, type Sightings } from "../lab/jobs.ts";
import { type Lab, ROOT, type Row } from "../lab/lab.ts";
import { metric, type Operator, startOperator, startRole } from "../lab/operator.ts";
import { atIntervals, inParallel, until } from "../lab/wait.ts";
import { formatNumber, type Measure, median, percentile, sum, unevenness } from "../report/results.ts";

const ENDINGS_A_SECOND = 10;
const PODS_PER_JOB = 6;
/** Applications on their way to running. It is fixed, so that sizes differ only in how much is already there. */
const STARTING_AT_ONCE = 64;

export const scale: Row = async (lab) => {
  const { scaleStep, scaleSteps } = lab.sizes;
  // Nothing is deleted, so the garbage collector would only take CPU.
  const { kube, kubeconfig } = await lab.cluster({ nodes: "simulated", garbageCollector: false });
  const jobs = await Jobs.open(lab, kube);
  const { running, completed } = await jobs.watchStatus();
  const operator = await startOperator(lab, kubeconfig);

  const steps = [];
  for (let step = 1; step <= scaleSteps; step++) {
    const [startedAt, cpuBefore, cpuEach] = [performance.now(), operator.cpuMs(), cpuMeter(scaleStep)];
    await inParallel(names(`step-${step}`, scaleStep), STARTING_AT_ONCE, async (name) => {
      await jobs.create(name, { executors: PODS_PER_JOB - 1 });
      await running.of([name]);
    });
    const seconds = (performance.now() - startedAt) / 1000;
    const cpuMsEach = (operator.cpuMs() - cpuBefore) / scaleStep;
    const peakMB = Object.fromEntries(operator.roles.map(({ name, process }) => [name, process.peakMemoryMB]));
    steps.push({ applications: running.size, seconds, cpuMsEach, byProgram: cpuEach(), peakMB });
    console.error(`  ${running.size} applications running; the last ${scaleStep} took ${Math.round(seconds)} s`);
  }

  const all = [...running.keys()];
  const { waits, ...endings } = await endSome(lab, jobs, all, completed);
  const toStatus = `A driver's end to its status, ${formatNumber(all.length)} running, ${ENDINGS_A_SECOND} ending a second`;

  const costs = steps.map(({ cpuMsEach }) => cpuMsEach);
  const [first = Number.NaN, second = Number.NaN] = costs;
  const cpu = { unit: "ms", target: { atMost: 1.25 } };
  const whole = `${formatNumber(running.size)} with ${formatNumber(running.size * PODS_PER_JOB)} pods running`;
  const measures: Measure[] = [
    {
      name: `CPU per application, ${whole}`,
      value: sum(costs) / scaleSteps,
      beside: { name: `at ${scaleStep}`, value: first },
      ...cpu,
    },
    // The first step pays for warming up, which flatters the ratio above.
    {
      name: `The same for the last ${scaleStep} alone`,
      value: costs.at(-1) ?? Number.NaN,
      beside: { name: `the second ${scaleStep}`, value: second },
      ...cpu,
    },
    { name: `${toStatus}, median`, unit: "ms", value: median(waits) },
    { name: `${toStatus}, p99`, unit: "ms", value: percentile(waits, 99), target: { below: 1000 } },
    { name: "Drivers that the simulated nodes did end", unit: "a second", value: endings.perSecond },
    ...operator.roles.map(({ name, process }) => ({
      name: `Peak resident memory, ${name}`,
      unit: "MB",
      value: process.peakMemoryMB,
      target: { below: name === "relay" ? 400 : 150 },
    })),
    ...(await memoryInAll(lab, kubeconfig, operator)),
  ];
  return { measures, details: { steps, endings } };
};

/** A driver has ended when its pod says so. Its simulated node deletes its executors first, as Spark does. */
async function endSome({ sizes }: Lab, jobs: Jobs, all: string[], completed: Sightings) {
  // Spread over the steps, so that old and new applications end alike.
  const ending = all.filter((_, index) => index % Math.ceil(all.length / sizes.endings) === 0);
  const { succeeded } = await jobs.watchDrivers();
  await sleep(SETTLE_MS);
  const [startedAt, cpuEach] = [performance.now(), cpuMeter(ending.length)];
  await atIntervals(ending, 1000 / ENDINGS_A_SECOND, (name) => jobs.finish(name));
  const perSecond = (1000 * ending.length) / ((await succeeded.of(ending)) - startedAt);
  await completed.of(ending);
  const waits = ending.map((name) => (completed.get(name) ?? Number.NaN) - (succeeded.get(name) ?? Number.NaN));
  return { waits, perSecond, byProgram: cpuEach() };
}

/** The chart's figure is an upper bound: each replica is counted at the peak of one that did all its role's work. */
async function memoryInAll(lab: Lab, kubeconfig: string, { roles }: Operator): Promise<Measure[]> {
  const chart: Record<string, { replicas: number }> = parse(
    await readFile(join(ROOT, "manifests/chart/values.yaml"), "utf8"),
  );
  const webhooks = roles.find(({ name }) => name === "webhooks");
  const args = [`--webhook-port=${await freePort()}`, `--webhooks-url=${webhooks?.url}`];
  const front = await startRole(lab, kubeconfig, "front", args);
  const replicas = [...roles, front].flatMap((role) =>
    Array.from({ length: chart[role.name]?.replicas ?? 0 }, () => role),
  );
  const total = (name: string, counted: typeof roles) => ({
    name,
    unit: "MB",
    value: sum(counted.map(({ process }) => process.peakMemoryMB)),
  });
  return [
    total("Those peaks together, one process a role", roles),
    total(`The same for the chart's ${replicas.length} replicas, with the fronts at rest`, replicas),
  ];
}

export const executors: Row = async (lab) => {
  const { kube, kubeconfig } = await lab.cluster({ nodes: "simulated" });
  const jobs = await Jobs.open(lab, kube);
  const { running, completed } = await jobs.watchStatus();
  const operator = await startOperator(lab, kubeconfig);
  async function costEach(name: string, count: number) {
    const [cpuBefore, bytesBefore] = [operator.cpuMs(), operator.bytesWritten()];
    await jobs.create(name, { executors: count });
    await running.of([name]);
    await jobs.finish(name);
    await completed.of([name]);
    await jobs.executorsGone();
    return { ms: (operator.cpuMs() - cpuBefore) / count, bytes: (operator.bytesWritten() - bytesBefore) / count };
  }

  const many = lab.sizes.executors;
  const few = many / 10;
  await costEach("warm-up", few);
  const [small, large] = [await costEach("small", few), await costEach("large", many)];
  const measure = (name: string, unit: keyof typeof small): Measure => ({
    name: `${name} per executor, one job with ${formatNumber(many)}`,
    unit,
    value: large[unit],
    beside: { name: `with ${few}`, value: small[unit] },
    target: { atMost: 2 },
  });
  return { measures: [measure("CPU", "ms"), measure("Bytes sent", "bytes")] };
};

const WATCH_EVENTS = "sparkshard_watch_events_total";
const EVENTS_SENT = "sparkshard_events_sent_total";

/** One relay, then two, then four, over the same running applications. Each time, every application is edited once. */
export const relays: Row = async (lab) => {
  const { kube, kubeconfig } = await lab.cluster({ nodes: "simulated", garbageCollector: false });
  const jobs = await Jobs.open(lab, kube);
  const { running } = await jobs.watchStatus();
  const operator = await startOperator(lab, kubeconfig);
  const all = names("job", lab.sizes.relayApplications);
  await inParallel(all, STARTING_AT_ONCE, async (name) => {
    await jobs.create(name, { executors: 1 });
    await running.of([name]);
  });

  const read = (name: string) => Promise.all(operator.relays.map((relay) => metric(relay, name)));
  async function whenQuiet() {
    const sent = async () => sum(await read(EVENTS_SENT));
    await until("the relays to fall quiet", async () => (await sent()) === (await sleep(SETTLE_MS).then(sent)));
    return { watched: await read(WATCH_EVENTS), sent: await read(EVENTS_SENT) };
  }
  async function countsWith(relayCount: number) {
    await operator.growRelaysTo(relayCount);
    const before = await whenQuiet();
    const edit = { metadata: { annotations: { "sparkshard.io/max-run-time": `${relayCount}h` } } };
    await inParallel(all, IN_FLIGHT, (name) =>
      kube.patch(SPARK_APPLICATIONS, { namespace: jobs.namespace, name }, edit, QUIETLY),
    );
    const after = await whenQuiet();
    const added = (what: keyof typeof after) => after[what].map((count, relay) => count - (before[what][relay] ?? 0));
    return new Map([
      ["Watch events", added("watched")],
      ["Events sent", added("sent")],
      ["Cached objects", await read("sparkshard_cached_objects")],
    ]);
  }

  const alone = await countsWith(1);
  const details: Record<number, object> = { 1: Object.fromEntries(alone) };
  const measures: Measure[] = [];
  for (let relayCount = 2; relayCount <= lab.sizes.mostRelays; relayCount *= 2) {
    const counts = await countsWith(relayCount);
    details[relayCount] = Object.fromEntries(counts);
    for (const [what, parts] of counts) {
      const name = `${what}, ${relayCount} relays: furthest from 1/${relayCount} of one's`;
      measures.push({ name, unit: "%", value: unevenness(parts, sum(alone.get(what) ?? [])), target: { atMost: 15 } });
    }
  }
  return { measures, details };
};
