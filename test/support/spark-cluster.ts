import { expect } from "vitest";
import {
  CLUSTER_NAME_LABEL,
  SPARK_CLUSTERS,
  STATEFUL_SETS,
  workloadName,
} from "../../lib/kinds/spark-cluster/names.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { EVENTS, PODS } from "../../lib/kube/resources.ts";
import { eventually, found } from "./eventually.ts";

export const workers = (initWorkers: number, minWorkers = initWorkers, maxWorkers = minWorkers) => ({
  clusterTolerations: { instanceConfig: { initWorkers, minWorkers, maxWorkers } },
});

/** The part of a spec that gives one role this pod template. */
export const templated = (daemon: string, spec: object = {}, metadata: object = {}) => ({
  [`${daemon}Spec`]: { statefulSetSpec: { template: { metadata, spec: { containers: [], ...spec } } } },
});

/** A valid cluster with one worker. */
export function sparkCluster(namespace: string, name: string, spec = {}, labels = {}) {
  const { apiVersion, kind } = SPARK_CLUSTERS;
  const whole = { runtimeVersions: { sparkVersion: "4.0.1" }, ...workers(1), ...spec };
  return { apiVersion, kind, metadata: { namespace, name, labels }, spec: whole };
}

/** What a test does with one cluster. Each read asks the API server. */
export function clusterAt(kube: Kube, namespace: string, name: string, patience?: { timeoutMs: number }) {
  const target = { namespace, name };
  const get = () => kube.get(SPARK_CLUSTERS, target);
  const pods = () => kube.list(PODS, { namespace, labelSelector: `${CLUSTER_NAME_LABEL}=${name}` });
  const condition = async (type: string) => (await get()).status?.conditions?.find((one) => one.type === type);
  const hasStatus = (status: object) =>
    eventually(async () => expect((await get()).status).toMatchObject(status), patience);
  const events = () => kube.list(EVENTS, { namespace, fieldSelector: `involvedObject.name=${name}` });
  return {
    ...target,
    target,
    workload: { namespace, name: workloadName(name) },
    part: (suffix: string) => ({ namespace, name: `${name}-${suffix}` }),
    get,
    pods,
    condition,
    hasStatus,
    podUids: async () => (await pods()).map(({ metadata }) => metadata.uid).sort(),
    statefulSet: (daemon: string) => kube.get(STATEFUL_SETS, { namespace, name: `${name}-${daemon}` }),
    edit: (spec: object) => kube.patch(SPARK_CLUSTERS, target, { spec }),
    relabel: (labels: object) => kube.patch(SPARK_CLUSTERS, target, { metadata: { labels } }),
    states: async () =>
      Object.values((await get()).status?.stateTransitionHistory ?? {}).map((one) => one.currentStateSummary),
    reaches: (currentStateSummary: string) => hasStatus({ currentState: { currentStateSummary } }),
    isBlocked: (cause: string, text: string) =>
      hasStatus({ sparkshard: { diagnosis: { cause, summary: expect.stringContaining(text) } } }),
    hasPods: (count: number) => eventually(async () => expect(await pods()).toHaveLength(count), patience),
    isTold: (reason: string) => found(async () => (await events()).find((event) => event.reason === reason)),
    /** Waits until the present spec is applied and this many workers are ready. */
    isReady: (ready = 1) =>
      eventually(async () => {
        const { metadata, status } = await get();
        const wanted = { type: "Ready", status: "True", observedGeneration: metadata.generation };
        expect(status).toMatchObject({
          conditions: expect.arrayContaining([expect.objectContaining(wanted)]),
          sparkshard: { workers: { ready } },
        });
      }, patience),
  };
}

/** The objects of a cluster with two workers, as Apache's operator makes them. */
export function apacheObjects({ metadata: { namespace, name, uid } }) {
  const clusterLabel = { [CLUSTER_NAME_LABEL]: name };
  const version = { "spark-version": "4.0.1" };
  const { apiVersion, kind } = SPARK_CLUSTERS;
  const object = (type: string[], suffix: string, spec: object, labels = {}) => ({
    apiVersion: type[0],
    kind: type[1],
    metadata: {
      namespace,
      name: `${name}-${suffix}`,
      labels: { "spark.operator/name": "spark-kubernetes-operator", ...clusterLabel, ...version, ...labels },
      ownerReferences: [{ apiVersion, kind, name, uid, blockOwnerDeletion: true }],
    },
    spec,
  });
  const roles = {
    master: { ports: { web: 8080, spark: 7077, rest: 6066 }, script: "start-master.sh", main: "master.Master" },
    worker: { ports: { web: 8081 }, script: `start-worker.sh spark://${name}-master-svc:7077`, main: "worker.Worker" },
  };
  const ofRole = ([daemon, { ports, script, main }]) => {
    const role = { "spark-role": daemon };
    const isWorker = daemon === "worker";
    const alive = `/opt/spark/sbin/spark-daemon.sh status org.apache.spark.deploy.${main} 1`;
    const container = {
      name: daemon,
      image: "apache/spark:4.2.0",
      command: ["bash"],
      args: ["-c", `/opt/spark/sbin/${script} && while ${alive}; do sleep 1; done`],
      env: [
        ...(isWorker ? [{ name: "SPARK_LOG_DIR", value: "/opt/spark/work/logs" }] : []),
        { name: `SPARK_${daemon.toUpperCase()}_OPTS`, value: `-Dspark.kubernetes.namespace="${namespace}" ` },
      ],
      ports: Object.entries(ports).map(([name, containerPort]) => ({ name, containerPort })),
      securityContext: { allowPrivilegeEscalation: false },
    };
    const pod = {
      schedulerName: "default-scheduler",
      terminationGracePeriodSeconds: 0,
      containers: [container],
      ...(isWorker && { dnsConfig: { searches: [`${name}-worker-svc.${namespace}.svc.cluster.local`] } }),
    };
    const service = {
      clusterIP: "None",
      selector: { ...clusterLabel, ...role },
      ports: Object.entries(ports).map(([name, port]) => ({ name, port, targetPort: name })),
    };
    const statefulSet = {
      podManagementPolicy: "Parallel",
      replicas: isWorker ? 2 : 1,
      ...(isWorker && { serviceName: `${name}-worker-svc` }),
      selector: { matchLabels: role },
      template: { metadata: { labels: { ...role, ...clusterLabel, ...version } }, spec: pod },
    };
    return [
      object(["v1", "Service"], `${daemon}-svc`, service, role),
      object(["apps/v1", "StatefulSet"], daemon, statefulSet, role),
    ];
  };
  const selector = { matchLabels: { ...clusterLabel, "spark-role": "worker" } };
  const from = [clusterLabel, { "spark-role": "driver" }].map((matchLabels) => ({ podSelector: { matchLabels } }));
  return [
    ...Object.entries(roles).flatMap(ofRole),
    object(["networking.k8s.io/v1", "NetworkPolicy"], "worker", { podSelector: selector, ingress: [{ from }] }),
    object(["policy/v1", "PodDisruptionBudget"], "worker-pdb", { minAvailable: 1, selector }),
  ];
}
