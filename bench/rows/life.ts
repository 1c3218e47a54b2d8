import { setTimeout as sleep } from "node:timers/promises";
import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import { PODS } from "../../lib/kube/resources.ts";
import type { Build } from "../lab/build.ts";
import { CONTROL_PLANE, type CpuUse, cpuMeter, meanCpuMs, OUR_ROLES } from "../lab/cpu-use.ts";
import { IN_FLIGHT, Jobs, names, POD_START_MS, QUIETLY, SETTLE_MS } from "../lab/jobs.ts";
import { type Lab, type Row, THIS_BUILD } from "../lab/lab.ts";
import { startOperator } from "../lab/operator.ts";
import { isUpkeep, startRecordingProxy, tally } from "../lab/recording-proxy.ts";
import { takeTurns } from "../lab/turns.ts";
import { atIntervals, inParallel, until } from "../lab/wait.ts";
import { type Measure, mean, sum } from "../report/results.ts";

/** Under what two cores can carry: an operator that falls behind merges changes, and so seems to do less. */
const LIVES_A_SECOND = 3;

interface Lives {
  cpuMsEach: CpuUse;
  requestsEach: Record<string, number>;
}

/** Counts all that a job costs, so that work put off until after submission is not taken for work saved. */
export const life: Row = async (lab) => {
  const { release } = lab.settings;
  const { sparkshard: ours = [], release: theirs } = await takeTurns(lab.sizes.lifeRounds, {
    sparkshard: () => livesOf(lab, THIS_BUILD),
    release: release && (() => livesOf(lab, release)),
  });
  const measure = (name: string, unit: string, figure: (rounds: Lives[]) => number): Measure => ({
    name,
    unit,
    value: figure(ours),
    beside: theirs && { name: "the release", value: figure(theirs) },
  });
  const requests = (rounds: Lives[]) => mean(rounds.map(({ requestsEach }) => sum(Object.values(requestsEach))));
  const whole = "A job's whole life, 5 executors: CPU of operator, API server and etcd";
  return {
    measures: [
      {
        ...measure(whole, "ms", (rounds) => meanCpuMs(rounds, [...OUR_ROLES, ...CONTROL_PLANE])),
        target: theirs && { atMost: 0.8 },
      },
      measure("The operator's part of that", "ms", (rounds) => meanCpuMs(rounds, OUR_ROLES)),
      { name: "The operator's requests in that life", unit: "requests", value: requests(ours), target: { atMost: 15 } },
      ...(theirs ? [measure("The operator's requests in that life", "requests", requests)] : []),
    ],
    details: { sparkshard: ours, release: theirs },
  };
};

function livesOf(lab: Lab, build: Build): Promise<Lives> {
  return lab.trial(async () => {
    const { kube, kubeconfig } = await lab.cluster({ nodes: "simulated" }, build);
    const jobs = await Jobs.open(lab, kube);
    const { namespace } = jobs;
    const { running, completed } = await jobs.watchStatus();
    const proxy = await startRecordingProxy(lab, kubeconfig);
    await startOperator(lab, proxy.kubeconfig, { build });

    async function live(name: string) {
      await jobs.create(name, { startMs: POD_START_MS });
      await running.of([name]);
      await sleep(SETTLE_MS);
      await jobs.finish(name);
      await completed.of([name]);
      await sleep(SETTLE_MS);
      await kube.delete(SPARK_APPLICATIONS, { namespace, name });
    }
    async function allGone() {
      for (const resource of [SPARK_APPLICATIONS, PODS]) {
        const areGone = async () => (await kube.list(resource, { namespace }, QUIETLY)).length === 0;
        await until(`every ${resource.kind} to go`, areGone, { everyMs: 250, limitMs: 60_000 });
      }
      await sleep(SETTLE_MS);
      return proxy.requests.splice(0).filter((request) => !isUpkeep(request));
    }

    await inParallel(names("warm-up", lab.sizes.warmUpLives), IN_FLIGHT, live);
    await allGone();
    const count = lab.sizes.lives;
    const cpuEach = cpuMeter(count);
    await atIntervals(names("job", count), 1000 / LIVES_A_SECOND, live);
    const requests = await allGone();
    return { cpuMsEach: cpuEach(), requestsEach: tally(requests, count) };
  });
}
