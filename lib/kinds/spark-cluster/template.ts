import { ROLE_LABEL } from "../../job/names.ts";
import type { FullTemplate } from "../../job/pod-template.ts";
import { compact } from "../../kube/json.ts";
import type { Container, PodTemplateSpec, StringMap } from "../../kube/types.ts";
import { CLUSTER_NAME_LABEL, type Daemon, MASTER_PORT, masterUrl, PORTS, VERSION_LABEL } from "./names.ts";
import { daemonOptions, IMAGE_KEY, SCHEDULER_KEY, withVersion } from "./options.ts";
import type { ClusterSpec, NamedCluster } from "./schema.ts";

const DEFAULT_IMAGE = "apache/spark:{{SPARK_VERSION}}";

/** In the foreground, so that its log, its signals and its exit code are the container's. */
const COMMAND = ["/opt/spark/bin/spark-class"];

/** A worker's page opens before it has registered. One that a filter or TLS hides counts as ready once it answers. */
const HAS_REGISTERED = [
  'exec 3<>"/dev/tcp/$HOSTNAME/$0"',
  "printf 'GET /json/ HTTP/1.0\\r\\n\\r\\n' >&3",
  `! grep -q '"masterwebuiurl" *: *""' <&3`,
].join(" && ");

export function ownTemplate(spec: ClusterSpec, daemon: Daemon): PodTemplateSpec {
  return spec[`${daemon}Spec`]?.statefulSetSpec?.template ?? {};
}

export function daemonContainer({ spec }: PodTemplateSpec, daemon: Daemon): Container | undefined {
  return spec?.containers?.find(({ name }) => name === daemon);
}

/** Selects the pods of one role of this cluster, and of no other. */
export function selectorOf(name: string, daemon: Daemon): StringMap {
  return { [ROLE_LABEL]: daemon, [CLUSTER_NAME_LABEL]: name };
}

/** The user's template, with what the daemon needs. */
export function podTemplate(cluster: NamedCluster, daemon: Daemon): FullTemplate {
  const { name, spec } = cluster;
  const own = compact(ownTemplate(spec, daemon));
  const given = own.spec?.containers ?? [];
  const containers = daemonContainer(own, daemon) ? given : [...given, { name: daemon }];
  const labels = {
    ...own.metadata?.labels,
    ...spec[`${daemon}Spec`]?.statefulSetSpec?.selector?.matchLabels,
    ...selectorOf(name, daemon),
    [VERSION_LABEL]: spec.runtimeVersions.sparkVersion,
  };
  return compact({
    metadata: { ...own.metadata, labels },
    spec: {
      terminationGracePeriodSeconds: 0,
      ...own.spec,
      schedulerName: spec.sparkConf?.[SCHEDULER_KEY] || own.spec?.schedulerName || "default-scheduler",
      containers: containers.map((one) => unprivileged(one.name === daemon ? running(cluster, daemon, one) : one)),
      initContainers: own.spec?.initContainers?.map(unprivileged),
    },
  });
}

function running(cluster: NamedCluster, daemon: Daemon, own: Container): Container {
  const { sparkConf = {} } = cluster.spec;
  const ports = Object.entries(PORTS[daemon])
    .map(([name, containerPort]) => ({ name, containerPort }))
    .filter(({ name }) => !own.ports?.some((port) => port.name === name));
  const args =
    daemon === "master"
      ? ["org.apache.spark.deploy.master.Master", "--port", `${MASTER_PORT}`, "--webui-port", `${PORTS.master.web}`]
      : ["org.apache.spark.deploy.worker.Worker", "--webui-port", `${PORTS.worker.web}`, masterUrl(cluster.name)];
  const workerPort = sparkConf["spark.worker.ui.port"] ?? `${PORTS.worker.web}`;
  const probe =
    daemon === "master"
      ? { tcpSocket: { port: "spark" }, periodSeconds: 2 }
      : { exec: { command: ["bash", "-c", HAS_REGISTERED, workerPort] }, periodSeconds: 5, timeoutSeconds: 5 };
  return {
    ...(!own.command && { command: COMMAND, args }),
    readinessProbe: probe,
    ...own,
    image: withVersion(sparkConf[IMAGE_KEY] || own.image || DEFAULT_IMAGE, cluster),
    env: withOptions(own.env ?? [], `SPARK_${daemon.toUpperCase()}_OPTS`, daemonOptions(cluster)),
    ports: [...(own.ports ?? []), ...ports],
  };
}

/** Comes last, so that it can refer to the other variables, and after any options that the template gives. */
function withOptions(env: NonNullable<Container["env"]>, name: string, options: string): Container["env"] {
  const own = env.findLast((variable) => variable.name === name);
  if (own?.valueFrom) return [...env, { name, value: `$(${name}) ${options}` }];
  return [...env.filter((variable) => variable !== own), { name, value: `${own?.value ?? ""} ${options}`.trim() }];
}

/** The API server refuses the default beside either of the two ways to be privileged. */
function unprivileged(container: Container): Container {
  const { securityContext: context } = container;
  if (context?.privileged || context?.capabilities?.add?.includes("CAP_SYS_ADMIN")) return container;
  return { ...container, securityContext: { allowPrivilegeEscalation: false, ...context } };
}
