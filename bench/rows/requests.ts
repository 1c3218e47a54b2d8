import { setTimeout as sleep } from "node:timers/promises";
import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import { PODS } from "../../lib/kube/resources.ts";
import { Jobs, POD_START_MS, SETTLE_MS } from "../lab/jobs.ts";
import type { Lab, Row } from "../lab/lab.ts";
import { startOperator } from "../lab/operator.ts";
import { isUpkeep, type Recording, startRecordingProxy, tally } from "../lab/recording-proxy.ts";
import { until } from "../lab/wait.ts";
import { startKubeflow } from "../peers/spark.ts";
import type { Measure } from "../report/results.ts";

export const requests: Row = async (lab) => {
  const { kubeflow } = lab.settings;
  const ours = await record(lab, lab.sizes.idleSeconds, ({ kubeconfig }) => startOperator(lab, kubeconfig));
  const theirs = kubeflow
    ? await record(lab, 0, (proxy, jobs) => startKubeflow(lab, kubeflow, proxy, jobs))
    : undefined;
  const life = (pods: keyof typeof ours, name: string): Measure => ({
    name: `A job's life, 5 executors, pods ${name}`,
    unit: "requests",
    value: ours[pods].life.length,
    ...(theirs && { beside: { name: "Kubeflow's operator", value: theirs[pods].life.length }, target: { below: 1 } }),
  });
  const { idle, upkeep } = ours.pending;
  const podLists = [...ours.pending.life, ...ours.instant.life].filter(({ kind }) => kind === "LIST pods");
  const none = { unit: "", target: { atMost: 0 } };
  const tallies = ({ pending, instant }: typeof ours) => ({
    pending: tally(pending.life),
    instant: tally(instant.life),
  });
  return {
    measures: [
      life("pending", `pending for ${POD_START_MS / 1000} s`),
      life("instant", "running at once"),
      { name: "Lists of pods", value: podLists.length, ...none },
      { name: `While it runs unchanged for ${lab.sizes.idleSeconds} s`, value: idle.length, ...none },
      { name: "Upkeep that no job causes", unit: "a second", value: upkeep.length / lab.sizes.idleSeconds },
    ],
    details: { sparkshard: tallies(ours), upkeepWhileIdle: tally(upkeep), kubeflow: theirs && tallies(theirs) },
  };
};

/** Create, run, idle, succeed and delete. The first job is not counted, as it bears the operator's start. */
function record(lab: Lab, idleSeconds: number, start: (proxy: Recording, jobs: Jobs) => Promise<unknown>) {
  return lab.trial(async () => {
    const { kube, kubeconfig } = await lab.cluster({ nodes: "simulated" });
    const jobs = await Jobs.open(lab, kube);
    const { running, completed } = await jobs.watchStatus();
    const proxy = await startRecordingProxy(lab, kubeconfig);
    await start(proxy, jobs);
    const settled = async () => {
      await sleep(SETTLE_MS);
      return proxy.requests.splice(0);
    };
    await jobs.create("first");
    await running.of(["first"]);
    await settled();

    async function live(name: string, startMs: number, idleMs: number) {
      const job = { namespace: jobs.namespace, name };
      await jobs.create(name, { startMs });
      await running.of([name]);
      const starting = await settled();
      await sleep(idleMs);
      const idle = proxy.requests.splice(0);
      await jobs.finish(name);
      await completed.of([name]);
      const ending = await settled();
      await kube.delete(SPARK_APPLICATIONS, job);
      await until("the driver to go", async () => !(await kube.get(PODS, { ...job, name: `${name}-driver` })));
      return {
        life: [...starting, ...idle, ...ending, ...(await settled())].filter((request) => !isUpkeep(request)),
        idle: idle.filter((request) => !isUpkeep(request)),
        upkeep: idle.filter(isUpkeep),
      };
    }
    return {
      pending: await live("pending", POD_START_MS, idleSeconds * 1000),
      instant: await live("instant", 0, 0),
    };
  });
}
