import { SCRIPT_ANNOTATION } from "../../local/simulated/script.ts";
import { APACHE, BYSTANDER, type KUBEFLOW, MEMORY_FACTOR, OPT_IN, SCHEDULES, TENANT } from "./observer/facts.ts";

export const RELEASE_DEADLINE_MS = 3000;

/** A tiny job, in terms that either API can express. */
export interface Job {
  resource: typeof KUBEFLOW;
  namespace: string;
  name: string;
  labels?: Record<string, string>;
  tenant?: string;
  /** What the simulated driver does. */
  script: string;
  executors: number;
  retries?: number;
  memoryFactor?: number;
  suspend?: boolean;
  expires?: boolean;
  /** Its pods never answer a deletion, as on a node that is lost. */
  stuck?: boolean;
  /** Apache's API keeps the driver only on request. It would keep running executors too, so those jobs have none. */
  retained?: boolean;
}

export function manifestOf(job: Job) {
  const { resource, namespace, name, tenant, memoryFactor } = job;
  const labels = { ...job.labels, ...(tenant && { [OPT_IN]: "enabled", [TENANT]: tenant }) };
  const annotations = memoryFactor && { annotations: { [MEMORY_FACTOR]: String(memoryFactor) } };
  const spec = resource === APACHE ? apacheSpec(job) : kubeflowSpec(job);
  return {
    apiVersion: resource.apiVersion,
    kind: resource.kind,
    metadata: { namespace, name, labels, ...annotations },
    spec,
  };
}

export function scheduleOf(job: Job, concurrencyPolicy: string) {
  const spec = { schedule: "@every 2s", concurrencyPolicy, template: kubeflowSpec(job) };
  return { ...manifestOf({ ...job, resource: SCHEDULES }), spec };
}

function sparkConf({ executors }: Job) {
  return executors > 0
    ? { "spark.executor.instances": String(executors) }
    : { "spark.dynamicAllocation.enabled": "true", "spark.dynamicAllocation.shuffleTracking.enabled": "true" };
}

function podsOf({ script, stuck }: Job) {
  const pod = (script: string) => ({
    annotations: { [SCRIPT_ANNOTATION]: stuck ? `${script} stop=never` : script },
    terminationGracePeriodSeconds: stuck ? 1 : undefined,
  });
  // Executors take a moment to stop, which gives a hasty next attempt something to overlap with.
  return { driver: pod(script), executor: pod("stop=400") };
}

function kubeflowSpec(job: Job) {
  const { retries, suspend, expires } = job;
  return {
    type: "Scala",
    sparkVersion: "4.0.1",
    image: "spark:4.0.1",
    mainClass: "org.example.Job",
    mainApplicationFile: "local:///opt/job.jar",
    sparkConf: sparkConf(job),
    ...podsOf(job),
    restartPolicy: retries ? { type: "OnFailure", onFailureRetries: retries, onFailureRetryInterval: 1 } : undefined,
    timeToLiveSeconds: expires ? 1 : undefined,
    suspend,
  };
}

function apacheSpec(job: Job) {
  const { retries, suspend, expires, stuck, retained } = job;
  const { driver, executor } = podsOf(job);
  const template = ({ annotations, terminationGracePeriodSeconds }) => ({
    podTemplateSpec: { metadata: { annotations }, spec: { terminationGracePeriodSeconds } },
  });
  return {
    mainClass: "org.example.Job",
    jars: "local:///opt/job.jar",
    runtimeVersions: { sparkVersion: "4.0.1" },
    sparkConf: { "spark.kubernetes.container.image": "spark:4.0.1", ...sparkConf(job) },
    driverSpec: template(driver),
    executorSpec: template(executor),
    applicationTolerations: {
      restartConfig: retries
        ? { restartPolicy: "OnFailure", maxRestartAttempts: retries, restartBackoffMillis: 200 }
        : undefined,
      applicationTimeoutConfig: stuck ? { forceTerminationGracePeriodMillis: RELEASE_DEADLINE_MS } : undefined,
      resourceRetainPolicy: retained && job.executors === 0 ? "Always" : undefined,
      ttlAfterStopMillis: expires ? 1000 : undefined,
    },
    suspend,
  };
}

/** Objects with the names and labels that the job's own would have. A gate of their own keeps the pods unchanged. */
export function bystandersOf({ resource, namespace, name }: Job) {
  const nameLabel = resource === APACHE ? "spark.operator/spark-app-name" : "sparkoperator.k8s.io/app-name";
  const object = (kind: string, suffix: string, role: string, spec: object) => ({
    apiVersion: "v1",
    kind,
    metadata: {
      namespace,
      name: name + suffix,
      labels: { [BYSTANDER]: "true", [nameLabel]: name, "spark-role": role },
    },
    spec,
  });
  const gated = { containers: [{ name: "main", image: "none" }], schedulingGates: [{ name: BYSTANDER }] };
  return {
    driver: object("Pod", resource === APACHE ? "-0-driver" : "-driver", "driver", gated),
    executor: object("Pod", "-exec-1", "executor", gated),
    service: object("Service", "-ui-svc", "driver", { clusterIP: "None" }),
  };
}
