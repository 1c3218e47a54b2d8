import { setTimeout as sleep } from "node:timers/promises";
import { Jobs, names } from "../lab/jobs.ts";
import type { Row } from "../lab/lab.ts";
import { metric, startOperator } from "../lab/operator.ts";
import { inParallel } from "../lab/wait.ts";
import { formatNumber, type Measure, sum, unevenness } from "../report/results.ts";

const PODS_PER_JOB = 6;
/** Applications on their way to running. It is fixed, so that sizes differ only in how much is already there. */
const STARTING_AT_ONCE = 64;

export const scale: Row = async (lab) => {
  const { scaleStep, scaleSteps } = lab.sizes;
  // Nothing is deleted, so the garbage collector would only take CPU.
  const { kube, kubeconfig } = await lab.cluster({ nodes: "simulated", garbageCollector: false });
  const jobs = await Jobs.open(lab, kube);
  const { running } = await jobs.watchStatus();
  const operator = await startOperator(lab, kubeconfig);

  const steps = [];
  for (let step = 1; step <= scaleSteps; step++) {
    const [startedAt, cpuBefore] = [performance.now(), operator.cpuMs()];
    await inParallel(names(`step-${step}`, scaleStep), STARTING_AT_ONCE, async (name) => {
      await jobs.create(name, { executors: PODS_PER_JOB - 1 });
      await running.of([name]);
    });
    const seconds = (performance.now() - startedAt) / 1000;
    const cpuMsEach = (operator.cpuMs() - cpuBefore) / scaleStep;
    const peakMB = Object.fromEntries(operator.roles.map(({ name, process }) => [name, process.peakMemoryMB]));
    steps.push({ applications: running.size, seconds, cpuMsEach, peakMB });
    console.error(`  ${running.size} applications running; the last ${scaleStep} took ${Math.round(seconds)} s`);
  }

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
    ...operator.roles.map(({ name, process }) => ({
      name: `Peak resident memory, ${name}`,
      unit: "MB",
      value: process.peakMemoryMB,
      target: { below: name === "relay" ? 400 : 150 },
    })),
  ];
  return { measures, details: steps };
};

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

const PER_RELAY = {
  "Watch events": "sparkshard_watch_events_total",
  "Events sent": "sparkshard_events_sent_total",
  "Cached objects": "sparkshard_cached_objects",
};

export const relays: Row = async (lab) => {
  const countsWith = (relayCount: number) =>
    lab.trial(async () => {
      const { kube, kubeconfig } = await lab.cluster({ nodes: "simulated", garbageCollector: false });
      const jobs = await Jobs.open(lab, kube);
      const { running } = await jobs.watchStatus();
      const operator = await startOperator(lab, kubeconfig, { relayCount });
      await inParallel(names("job", lab.sizes.relayApplications), STARTING_AT_ONCE / 2, async (name) => {
        await jobs.create(name, { executors: 1 });
        await running.of([name]);
      });
      await sleep(500);
      const counts = new Map<string, number[]>();
      for (const [what, name] of Object.entries(PER_RELAY)) {
        counts.set(what, await Promise.all(operator.relays.map((relay) => metric(relay, name))));
      }
      return counts;
    });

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
