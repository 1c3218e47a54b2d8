import { setTimeout as sleep } from "node:timers/promises";
import { cpuByProgram } from "../lab/cpu-use.ts";
import { IN_FLIGHT, Jobs, names } from "../lab/jobs.ts";
import type { Lab, Row } from "../lab/lab.ts";
import { startOperator, startWebhooks } from "../lab/operator.ts";
import { atIntervals, inParallel } from "../lab/wait.ts";
import { bareClient } from "../peers/bare-client.ts";
import { sparkSubmit, startKubeflow } from "../peers/spark.ts";
import { formatNumber, type Measure, median, percentile } from "../report/results.ts";

const LATENCY_RATE = 10;
const PEER_LIMIT_MS = 900_000;

/** What an operator that cost nothing beyond its webhooks would reach. */
const CEILING = "all our writes, bare";

type Submitter = "sparkshard" | "bare client" | typeof CEILING | "spark-submit" | "Kubeflow's operator";

/** An empty cluster with no nodes for each submitter, so that none inherits another's objects. */
async function prepare(lab: Lab, submitter: Submitter) {
  const { kube, kubeconfig } = await lab.cluster({ nodes: "none" });
  const jobs = await Jobs.open(lab, kube);
  const { ungated } = await jobs.watchDrivers();
  const target = { kubeconfig, server: kube.connection.server };
  let submit: (name: string) => Promise<unknown> = (name) => jobs.create(name);
  if (submitter === "sparkshard") await startOperator(lab, kubeconfig);
  else if (submitter === "bare client") submit = await bareClient(lab, jobs, "essential");
  else if (submitter === CEILING) {
    await startWebhooks(lab, kubeconfig);
    submit = await bareClient(lab, jobs, "all");
  } else if (submitter === "spark-submit") {
    const start = await sparkSubmit(lab, target, jobs);
    submit = (name) => start(name).succeeds();
  } else await startKubeflow(lab, lab.settings.kubeflow ?? "", target, jobs);

  const isJvm = submitter === "spark-submit" || submitter === "Kubeflow's operator";
  // Each JVM starts cold whatever went before.
  const warmUp = isJvm ? [] : names("warm-up", lab.sizes.warmUpApplications);
  await inParallel(warmUp, IN_FLIGHT, submit);
  await ungated.of(warmUp);
  await sleep(500);
  return { submit, ungated };
}

interface Burst {
  perMinute: number;
  /** By program. */
  cpuMsEach: Record<string, number>;
}

function burstOf(lab: Lab, submitter: Submitter, count: number): Promise<Burst> {
  return lab.trial(async () => {
    const { submit, ungated } = await prepare(lab, submitter);
    const all = names("job", count);
    const [cpuBefore, startedAt] = [cpuByProgram(), performance.now()];
    await inParallel(all, IN_FLIGHT, submit);
    const perMinute = (count * 60_000) / ((await ungated.of(all, PEER_LIMIT_MS)) - startedAt);
    const used = Object.entries(cpuByProgram()).map(
      ([name, ms]) => [name, (ms - (cpuBefore[name] ?? 0)) / count] as const,
    );
    return { perMinute, cpuMsEach: Object.fromEntries(used.filter(([, ms]) => ms > 0)) };
  });
}

const medianRate = (bursts: Burst[]) => median(bursts.map(({ perMinute }) => perMinute));

/** Kept so that both rows show one rate. */
const ourBursts = new WeakMap<Lab, Burst[]>();

function rateBeside(lab: Lab, ours: Burst[], name: Submitter, theirs: Burst[]): Measure {
  return {
    name: `${formatNumber(lab.sizes.submissions)} applications at once`,
    unit: "a minute",
    value: medianRate(ours),
    beside: { name, value: medianRate(theirs) },
  };
}

/** The submitters take turns, so that a slow minute of the machine falls on them alike. */
export const submission: Row = async (lab) => {
  const [bare, ours, ceiling]: [Burst[], Burst[], Burst[]] = [[], [], []];
  for (let round = 0; round < lab.sizes.submissionRounds; round++) {
    bare.push(await burstOf(lab, "bare client", lab.sizes.submissions));
    ours.push(await burstOf(lab, "sparkshard", lab.sizes.submissions));
    ceiling.push(await burstOf(lab, CEILING, lab.sizes.submissions));
  }
  ourBursts.set(lab, ours);
  return {
    measures: [
      { ...rateBeside(lab, ours, "bare client", bare), target: { atLeast: 0.4 } },
      rateBeside(lab, ours, CEILING, ceiling),
    ],
    details: { sparkshard: ours, "bare client": bare, [CEILING]: ceiling },
  };
};

export const peers: Row = async (lab) => {
  const ours = ourBursts.get(lab) ?? [await burstOf(lab, "sparkshard", lab.sizes.submissions)];
  const measures: Measure[] = [];
  for (const name of ["spark-submit", ...(lab.settings.kubeflow ? ["Kubeflow's operator" as const] : [])] as const) {
    const theirs = [await burstOf(lab, name, lab.sizes.peerJobs)];
    measures.push({ ...rateBeside(lab, ours, name, theirs), target: { atLeast: 100 } });
  }
  return { measures };
};

export const latency: Row = async (lab) => {
  const waits = (submitter: Submitter) =>
    lab.trial(async () => {
      const { submit, ungated } = await prepare(lab, submitter);
      return atIntervals(names("job", lab.sizes.latencySeconds * LATENCY_RATE), 1000 / LATENCY_RATE, async (name) => {
        const startedAt = performance.now();
        await submit(name);
        return (await ungated.of([name])) - startedAt;
      });
    });
  const [bare, ours] = [await waits("bare client"), await waits("sparkshard")];
  const measure = (name: string, pick: (samples: number[]) => number): Measure => ({
    name: `Create to driver pod at ${LATENCY_RATE} a second, ${name}`,
    unit: "ms",
    value: pick(ours),
    beside: { name: "bare client", value: pick(bare) },
  });
  return {
    measures: [measure("median", median), { ...measure("p99", (all) => percentile(all, 99)), target: { atMost: 5 } }],
  };
};
