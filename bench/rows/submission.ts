import { setTimeout as sleep } from "node:timers/promises";
import { type CpuUse, cpuMeter, meanCpuMs, OUR_ROLES } from "../lab/cpu-use.ts";
import { IN_FLIGHT, Jobs, names, SETTLE_MS } from "../lab/jobs.ts";
import type { Lab, Row } from "../lab/lab.ts";
import { startOperator } from "../lab/operator.ts";
import { takeTurns } from "../lab/turns.ts";
import { atIntervals, inParallel } from "../lab/wait.ts";
import { bareClient } from "../peers/bare-client.ts";
import { sparkSubmit, startKubeflow } from "../peers/spark.ts";
import { formatNumber, type Measure, mean, median, percentile } from "../report/results.ts";

const LATENCY_RATE = 10;
const PEER_LIMIT_MS = 900_000;

type Submitter = "sparkshard" | "the release" | "bare client" | "spark-submit" | "Kubeflow's operator";

/** An empty cluster with no nodes for each submitter, so that none inherits another's objects. */
async function prepare(lab: Lab, submitter: Submitter) {
  const build = submitter === "the release" ? lab.settings.release : undefined;
  const { kube, kubeconfig } = await lab.cluster({ nodes: "none" }, build);
  const jobs = await Jobs.open(lab, kube);
  const { ungated } = await jobs.watchDrivers();
  const target = { kubeconfig, server: kube.connection.server };
  let submit: (name: string) => Promise<unknown> = (name) => jobs.create(name);
  if (submitter === "sparkshard" || build) await startOperator(lab, kubeconfig, { build });
  else if (submitter === "bare client") submit = await bareClient(lab, jobs);
  else if (submitter === "spark-submit") {
    const start = await sparkSubmit(lab, target, jobs);
    submit = (name) => start(name).succeeds();
  } else await startKubeflow(lab, lab.settings.kubeflow ?? "", target, jobs);

  const isJvm = submitter === "spark-submit" || submitter === "Kubeflow's operator";
  // Each JVM starts cold whatever went before.
  const warmUp = isJvm ? [] : names("warm-up", lab.sizes.warmUpApplications);
  await inParallel(warmUp, IN_FLIGHT, submit);
  await ungated.of(warmUp);
  await sleep(isJvm ? 500 : lab.sizes.afterWarmUpSeconds * 1000);
  return { submit, ungated, jobs };
}

interface Burst {
  perMinute: number;
  cpuMsEach: CpuUse;
  reportedUnscheduled: number;
}

function burstOf(lab: Lab, submitter: Submitter, count: number): Promise<Burst> {
  return lab.trial(async () => {
    const { submit, ungated, jobs } = await prepare(lab, submitter);
    const all = names("job", count);
    const [cpuEach, startedAt] = [cpuMeter(count), performance.now()];
    await inParallel(all, IN_FLIGHT, submit);
    const perMinute = (count * 60_000) / ((await ungated.of(all, PEER_LIMIT_MS)) - startedAt);
    // What is written after the last gate counts too.
    await sleep(SETTLE_MS);
    return { perMinute, cpuMsEach: cpuEach(), reportedUnscheduled: await jobs.reportedUnscheduled(all) };
  });
}

const meanRate = (bursts: Burst[]) => mean(bursts.map(({ perMinute }) => perMinute));

function rateBeside(lab: Lab, ours: Burst[], name: Submitter, theirs: Burst[]): Measure {
  return {
    name: `${formatNumber(lab.sizes.submissions)} applications at once`,
    unit: "a minute",
    value: meanRate(ours),
    beside: { name, value: meanRate(theirs) },
  };
}

export const submission: Row = async (lab) => {
  const turn = (submitter: Submitter) => () => burstOf(lab, submitter, lab.sizes.submissions);
  const details = await takeTurns(lab.sizes.submissionRounds, {
    "bare client": turn("bare client"),
    sparkshard: turn("sparkshard"),
    "the release": lab.settings.release && turn("the release"),
  });
  const { sparkshard: ours = [], "bare client": bare = [], "the release": release } = details;
  const measures: Measure[] = [
    { ...rateBeside(lab, ours, "bare client", bare), target: { atLeast: 0.55 } },
    ...(release ? [rateBeside(lab, ours, "the release", release)] : []),
    {
      name: "Our own CPU per submission",
      unit: "ms",
      value: meanCpuMs(ours, OUR_ROLES),
      ...(release && {
        beside: { name: "the release", value: meanCpuMs(release, OUR_ROLES) },
        target: { atMost: 0.65 },
      }),
    },
  ];
  return { measures, details };
};

/** The peers that start a JVM for each job. They run far fewer, as each takes them seconds. */
export const peers: Row = async (lab) => {
  const { earlier, kubeflow, sizes } = lab.settings;
  const measured = earlier.submission?.details as { sparkshard: Burst[] } | undefined;
  const ours = measured?.sparkshard ?? [await burstOf(lab, "sparkshard", sizes.submissions)];
  const beside = async (peer: Submitter, count: number): Promise<Measure> => ({
    ...rateBeside(lab, ours, peer, [await burstOf(lab, peer, count)]),
    name: `${formatNumber(sizes.submissions)} applications at once for us, ${count} for the peer`,
    target: { atLeast: 100 },
  });
  const measures = [await beside("spark-submit", sizes.peerJobs)];
  if (kubeflow) measures.push(await beside("Kubeflow's operator", sizes.kubeflowJobs));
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
