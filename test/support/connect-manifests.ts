import { SPARK_CONNECTS } from "../../lib/kinds/spark-connect/names.ts";
import { SCRIPT_ANNOTATION } from "../../local/simulated/script.ts";

/** A valid server with one executor, whose simulated pod follows `script`. `spec` is laid over the rest. */
export function connectServer(namespace: string, name: string, { script = "", spec = {}, metadata = {} } = {}) {
  return {
    apiVersion: SPARK_CONNECTS.apiVersion,
    kind: SPARK_CONNECTS.kind,
    metadata: { namespace, name, ...metadata },
    spec: {
      sparkVersion: "4.0.1",
      image: "spark:4.0.1",
      ...spec,
      sparkConf: {
        "spark.kubernetes.driver.request.cores": "10m",
        "spark.kubernetes.executor.request.cores": "10m",
        ...spec.sparkConf,
      },
      server: {
        ...(script && { template: { metadata: { annotations: { [SCRIPT_ANNOTATION]: script } } } }),
        ...spec.server,
      },
      executor: { instances: 1, ...spec.executor },
    },
  };
}

/** What Kubeflow's operator makes for a stored server: its ConfigMap, pod and Service, and then its status. */
export function leftByKubeflow({ apiVersion, kind, metadata: { namespace, name, uid }, spec }) {
  const own = (more: object) => ({ "sparkoperator.k8s.io/connect-name": name, ...more });
  const created = own({ "sparkoperator.k8s.io/created-by-spark-operator": "true" });
  const launched = own({ "sparkoperator.k8s.io/launched-by-spark-operator": "true" });
  const selector = { ...launched, "spark-role": "connect-server", "spark-version": spec.sparkVersion };
  const ownerReferences = [{ apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true }];
  const object = (kind: string, suffix: string, labels: object, body: object) => ({
    apiVersion: "v1",
    kind,
    metadata: { namespace, name: `${name}-${suffix}`, labels, ownerReferences },
    ...body,
  });
  const file = "executor-pod-template.yaml";
  const probe = { tcpSocket: { port: 15002 }, periodSeconds: 10, timeoutSeconds: 1 };
  const container = {
    name: "spark-kubernetes-driver",
    image: spec.image,
    command: ["bash", "-c"],
    args: [`\${SPARK_HOME}/sbin/start-connect-server.sh --conf spark.kubernetes.driver.pod.name=${name}-server`],
    env: [
      { name: "POD_IP", valueFrom: { fieldRef: { fieldPath: "status.podIP" } } },
      { name: "SPARK_NO_DAEMONIZE", value: "true" },
    ],
    volumeMounts: [{ name: "spark-conf", subPath: file, mountPath: `/tmp/spark/${file}`, readOnly: true }],
    lifecycle: { preStop: { exec: { command: ["bash", "-c", `\${SPARK_HOME}/sbin/stop-connect-server.sh`] } } },
    startupProbe: { ...probe, initialDelaySeconds: 5, failureThreshold: 30 },
    readinessProbe: { ...probe, failureThreshold: 3 },
  };
  const volumes = [{ name: "spark-conf", configMap: { name: `${name}-conf`, items: [{ key: file, path: file }] } }];
  const ports = [
    ["driver-rpc", 7078, "tcp"],
    ["blockmanager", 7079, "tcp"],
    ["web-ui", 4040, "http"],
    ["spark-connect-server", 15002, "grpc"],
  ].map(([name, port, appProtocol]) => ({ name, port, targetPort: port, protocol: "TCP", appProtocol }));
  const time = "2024-05-01T10:00:00Z";
  const ready = { type: "ServerPodReady", status: "True", reason: "ServerPodReady", message: "Server pod is ready" };
  return {
    confMap: object("ConfigMap", "conf", created, { data: { [file]: "null\n" } }),
    pod: object("Pod", "server", selector, { spec: { containers: [container], volumes } }),
    service: object("Service", "server", created, { spec: { selector, ports } }),
    executorOf: (server) => ({
      apiVersion: "v1",
      kind: "Pod",
      metadata: {
        namespace,
        name: `${name}-exec-1`,
        labels: { ...launched, "spark-role": "executor" },
        ownerReferences: [{ apiVersion: "v1", kind: "Pod", name: server.name, uid: server.uid, controller: true }],
      },
      spec: { restartPolicy: "Never", containers: [{ name: "spark-kubernetes-executor", image: spec.image }] },
    }),
    status: {
      state: "Ready",
      conditions: [{ ...ready, lastTransitionTime: time }],
      server: { podName: `${name}-server`, serviceName: `${name}-server` },
      executors: { running: 1 },
      startTime: time,
      lastUpdateTime: time,
    },
  };
}
