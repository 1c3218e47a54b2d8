import { pino } from "pino";
import type { Application } from "../../functions/engine/decide/plan.ts";
import { ROLE_LABEL } from "../../lib/job/names.ts";
import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import type { SparkApplication } from "../../lib/kinds/kubeflow-application/schema.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { Informer } from "../../lib/kube/informer.ts";
import { PODS, type Resource } from "../../lib/kube/resources.ts";
import type { KubeObject, Manifest, Pod, Stored } from "../../lib/kube/types.ts";
import { createJobAccounts } from "../../local/cluster/job-accounts.ts";
import { SCRIPT_ANNOTATION } from "../../local/simulated/script.ts";
import type { Lab } from "./lab.ts";
import { until } from "./wait.ts";

/** Enough to keep the API server busy, and the relay's own default. */
export const IN_FLIGHT = 32;
export const QUIETLY = { metadataOnly: true };
/** Long enough for an operator to have done all that a change calls for. */
export const SETTLE_MS = 1500;
/** How long pods stay pending where a job's life is followed. */
export const POD_START_MS = 1000;

export function names(prefix: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => `${prefix}-${index}`);
}

export interface JobShape {
  executors?: number;
  /** What the driver does on a simulated node. */
  script?: string;
  /** How long each simulated pod stays pending. */
  startMs?: number;
}

/** Spark's pi example, as in Kubeflow's own benchmark. */
export function piJob(namespace: string, name: string, shape: JobShape = {}): Manifest<SparkApplication> {
  const { executors = 5, script = "run=forever", startMs } = shape;
  const start = startMs ? `start=${startMs} ` : "";
  const size = { cores: 1, memory: "512m", labels: { team: "analytics" } };
  return {
    apiVersion: SPARK_APPLICATIONS.apiVersion,
    kind: SPARK_APPLICATIONS.kind,
    metadata: { namespace, name },
    spec: {
      type: "Scala",
      mode: "cluster",
      sparkVersion: "4.0.1",
      image: "spark:4.0.1",
      mainClass: "org.apache.spark.examples.SparkPi",
      mainApplicationFile: "local:///opt/spark/examples/jars/spark-examples.jar",
      arguments: [String(name.length * 100), `--run=${name}`],
      restartPolicy: { type: "Never" },
      driver: { ...size, serviceAccount: "spark", annotations: { [SCRIPT_ANNOTATION]: start + script } },
      executor: { ...size, instances: executors, ...(start && { annotations: { [SCRIPT_ANNOTATION]: start.trim() } }) },
    },
  };
}

/** When something was first seen, by name, on the clock of `performance.now()`. */
export class Sightings extends Map<string, number> {
  note(name: string): void {
    if (!this.has(name)) this.set(name, performance.now());
  }

  /** Resolves with the time of the last. */
  async of(wanted: readonly string[], limitMs?: number): Promise<number> {
    let found = 0;
    const allSeen = () => {
      while (this.has(wanted[found] ?? "")) found++;
      return found === wanted.length;
    };
    await until(`all ${wanted.length} of ${wanted[0]} and its like`, allSeen, { limitMs });
    return Math.max(...wanted.map((name) => this.get(name) ?? Number.NaN));
  }
}

/** One namespace, seen through the API server alone. */
export class Jobs {
  private constructor(
    private readonly lab: Lab,
    readonly kube: Kube,
    readonly namespace: string,
  ) {}

  static async open(lab: Lab, kube: Kube, namespace = "jobs"): Promise<Jobs> {
    await createJobAccounts(kube, namespace);
    return new Jobs(lab, kube, namespace);
  }

  create(name: string, shape?: JobShape): Promise<Stored> {
    return this.kube.create(piJob(this.namespace, name, shape), QUIETLY);
  }

  /** Has a simulated driver succeed now. */
  async finish(name: string): Promise<void> {
    const patch = { metadata: { annotations: { [SCRIPT_ANNOTATION]: "run=0" } } };
    await this.kube.patch(PODS, { namespace: this.namespace, name: `${name}-driver` }, patch, QUIETLY);
  }

  async executorsGone(): Promise<void> {
    const selection = { namespace: this.namespace, labelSelector: `${ROLE_LABEL}=executor` };
    const areGone = async () => (await this.kube.list(PODS, selection, QUIETLY)).length === 0;
    await until("the executors to go", areGone, { everyMs: 500 });
  }

  /** How many of these applications have been told that no scheduler has taken their driver. */
  async reportedUnscheduled(wanted: readonly string[], resource = SPARK_APPLICATIONS): Promise<number> {
    const all = await this.kube.list<Application>(resource, { namespace: this.namespace });
    const reported = all.filter(({ status }) => status?.sparkshard?.diagnosis?.cause === "Unschedulable");
    return reported.filter(({ metadata }) => wanted.includes(metadata.name)).length;
  }

  /** Drivers that are free to be scheduled, and drivers that have succeeded, by their application's name. */
  async watchDrivers(): Promise<{ ungated: Sightings; succeeded: Sightings }> {
    const seen = { ungated: new Sightings(), succeeded: new Sightings() };
    await this.watch<Pod>(
      PODS,
      ({ metadata, spec, status }) => {
        const name = metadata.name.replace(/-driver$/, "");
        if (!spec?.schedulingGates?.length) seen.ungated.note(name);
        if (status?.phase === "Succeeded") seen.succeeded.note(name);
      },
      `${ROLE_LABEL}=driver`,
    );
    return seen;
  }

  /** `running` means that status shows the driver and every executor running. */
  async watchStatus(): Promise<{ running: Sightings; completed: Sightings; blocked: Sightings }> {
    const seen = { running: new Sightings(), completed: new Sightings(), blocked: new Sightings() };
    await this.watch<SparkApplication>(SPARK_APPLICATIONS, ({ metadata, spec, status }) => {
      const state = status?.applicationState?.state;
      const executors = Object.values(status?.executorState ?? {}).filter((executor) => executor === "RUNNING");
      if (state === "RUNNING" && executors.length === spec.executor.instances) seen.running.note(metadata.name);
      if (status?.sparkshard?.diagnosis) seen.blocked.note(metadata.name);
      if (state === "COMPLETED") seen.completed.note(metadata.name);
    });
    return seen;
  }

  watch<T extends KubeObject>(resource: Resource, keep: (object: Stored<T>) => void, labelSelector = "") {
    const { kube, namespace } = this;
    const informer = new Informer(kube, { resource, namespace, labelSelector, keep, log: pino({ level: "error" }) });
    this.lab.defer(() => informer.stop());
    return informer.ready;
  }
}
