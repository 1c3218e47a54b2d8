import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { installCrds } from "../../cli/install/crds.ts";
import { APACHE_APPLICATIONS } from "../../lib/kinds/apache-application/names.ts";
import type { ApacheApplication } from "../../lib/kinds/apache-application/schema.ts";
import { NETWORK_POLICIES } from "../../lib/kinds/spark-cluster/names.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { CONFIG_MAPS, SERVICES } from "../../lib/kube/resources.ts";
import { createCrds } from "../lab/build.ts";
import { type CpuUse, cpuMeter, meanCpuMs, OUR_ROLES } from "../lab/cpu-use.ts";
import { IN_FLIGHT, Jobs, names, QUIETLY, SETTLE_MS, Sightings } from "../lab/jobs.ts";
import type { Lab, Row } from "../lab/lab.ts";
import { startOperator } from "../lab/operator.ts";
import { takeTurns } from "../lab/turns.ts";
import { inParallel } from "../lab/wait.ts";
import { APACHE_CRDS, startApache } from "../peers/apache.ts";
import { formatNumber, type Measure, mean, sum } from "../report/results.ts";

const PEER = "Apache's operator";

interface Round {
  perMinute: number;
  cpuMsEach: CpuUse;
  /** The part of the operator's CPU that went to compiling, which shows whether a JVM had warmed up. */
  jitMsEach?: number;
  peakMB: number;
  reportedUnscheduled: number;
}

/** Apache's operator builds drivers in one warm JVM, which makes it the fastest peer. */
export const apache: Row = async (lab) => {
  const { apache: checkout, sizes } = lab.settings;
  const details = await takeTurns(sizes.apacheRounds, {
    [PEER]: checkout ? () => roundOf(lab, checkout) : undefined,
    sparkshard: () => roundOf(lab),
  });
  const { sparkshard: ours = [], [PEER]: theirs } = details;
  const measure = (name: string, unit: string, figure: (rounds: Round[]) => number, target?: Measure["target"]) => ({
    name,
    unit,
    value: figure(ours),
    ...(theirs && { beside: { name: PEER, value: figure(theirs) }, target }),
  });
  const burst = `${formatNumber(sizes.apacheSubmissions)} applications at once in Apache's API`;
  return {
    measures: [
      measure(burst, "a minute", (rounds) => mean(rounds.map(({ perMinute }) => perMinute)), { atLeast: 1.75 }),
      measure("API server's CPU per application", "ms", (rounds) => meanCpuMs(rounds, ["kube-apiserver"]), {
        atMost: 1,
      }),
      measure("etcd's CPU per application", "ms", (rounds) => meanCpuMs(rounds, ["etcd"])),
      measure("Operator's CPU per application", "ms", (rounds) => meanCpuMs(rounds, [...OUR_ROLES, "java"])),
      measure("Peak resident memory, one process a role", "MB", (rounds) => mean(rounds.map(({ peakMB }) => peakMB))),
    ],
    details,
  };
};

/** Of Apache's operator if given its checkout, and otherwise of ours. Each has its own CRDs. */
function roundOf(lab: Lab, checkout?: string): Promise<Round> {
  return lab.trial(async () => {
    const beforeControllers = (kube: Kube) =>
      checkout ? createCrds(kube, join(checkout, APACHE_CRDS)) : installCrds(kube, ["apache"]);
    const { kube, kubeconfig } = await lab.cluster({ nodes: "none", beforeControllers });
    const jobs = await Jobs.open(lab, kube);
    const submit = await submitter(jobs);
    const jvm = checkout ? await startApache(lab, checkout, kubeconfig, jobs.namespace) : undefined;
    const processes = jvm
      ? [jvm]
      : (await startOperator(lab, kubeconfig, { args: ["--apis=apache"] })).roles.map((role) => role.process);

    const { apacheWarmUp, afterWarmUpSeconds, apacheSubmissions: count } = lab.sizes;
    await submit(names("warm-up", apacheWarmUp));
    await sleep(afterWarmUpSeconds * 1000);
    const all = names("job", count);
    const jitMs = () => jvm?.threadCpuMs(/^C[12] Compiler/) ?? 0;
    const [cpuEach, jitBefore, startedAt] = [cpuMeter(count), jitMs(), performance.now()];
    const perMinute = (count * 60_000) / ((await submit(all)) - startedAt);
    await sleep(SETTLE_MS);
    const round = {
      perMinute,
      cpuMsEach: cpuEach(),
      ...(jvm && { jitMsEach: (jitMs() - jitBefore) / count }),
      peakMB: sum(processes.map(({ peakMemoryMB }) => peakMemoryMB)),
      reportedUnscheduled: await jobs.reportedUnscheduled(all, APACHE_APPLICATIONS),
    };
    for (const resource of [CONFIG_MAPS, SERVICES]) {
      const { length } = await kube.list(resource, { namespace: jobs.namespace }, QUIETLY);
      if (length < apacheWarmUp + count) throw new Error(`Only ${length} applications got a ${resource.kind}.`);
    }
    return round;
  });
}

/** Creates applications, and resolves with the time at which the last had its driver, NetworkPolicy and status. */
async function submitter(jobs: Jobs): Promise<(all: string[]) => Promise<number>> {
  const { ungated } = await jobs.watchDrivers();
  const [policies, requested] = [new Sightings(), new Sightings()];
  await jobs.watch(NETWORK_POLICIES, ({ metadata }) => policies.note(metadata.name.replace(/-policy$/, "")));
  await jobs.watch<ApacheApplication>(APACHE_APPLICATIONS, ({ metadata, status }) => {
    if (status?.currentState?.currentStateSummary === "DriverRequested") requested.note(metadata.name);
  });
  return async (all) => {
    await inParallel(all, IN_FLIGHT, (name) => jobs.kube.create(piApplication(jobs.namespace, name), QUIETLY));
    const firstAttempts = all.map((name) => `${name}-0`);
    return Math.max(await requested.of(all), await ungated.of(firstAttempts), await policies.of(firstAttempts));
  };
}

/** Spark's pi example on Spark 4.2, whose drivers come with a NetworkPolicy under both operators. */
function piApplication(namespace: string, name: string) {
  const { apiVersion, kind } = APACHE_APPLICATIONS;
  const spec = {
    mainClass: "org.apache.spark.examples.SparkPi",
    jars: "local:///opt/spark/examples/jars/spark-examples.jar",
    driverArgs: [`--run=${name}`],
    sparkConf: {
      "spark.executor.instances": "5",
      "spark.kubernetes.authenticate.driver.serviceAccountName": "spark",
      "spark.kubernetes.container.image": "spark:4.2.0",
    },
    runtimeVersions: { sparkVersion: "4.2.0" },
  };
  return { apiVersion, kind, metadata: { namespace, name }, spec };
}
