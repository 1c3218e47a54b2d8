import { CONNECT_SERVER_ROLE, ROLE_LABEL } from "../../job/names.ts";
import type { Container, StringMap } from "../../kube/types.ts";
import { type Context, createContext, PodDraft } from "../../spark/draft.ts";
import type { SparkJob } from "../../spark/job.ts";
import { DNS_SUBDOMAIN } from "../../spark/kube-syntax.ts";
import { exceeds, readPodSize, sizeAsResources } from "../../spark/sizes.ts";
import { readImage } from "../../spark/step-basic.ts";
import { metadataStep } from "../../spark/step-metadata.ts";
import { FILE_LISTS } from "../../spark/submit-conf.ts";
import { EXECUTOR_TEMPLATE_FILE, EXECUTOR_TEMPLATE_PATH } from "./conf.ts";
import { confMapName, SERVER_CLASS } from "./names.ts";
import { calledPorts, readPorts } from "./ports.ts";

/**
 * What `start-connect-server.sh` comes to; PySpark's distribution lacks that script. The user's conf arrives as
 * arguments, which the shell does not read.
 */
const START = [
  'host=$POD_IP; [[ $host == *:* ]] && host="[$host]"',
  `exec "$SPARK_HOME/bin/spark-submit" --class ${SERVER_CLASS} --conf "spark.driver.host=$host" "$@"`,
].join("\n");

/** Time enough to download packages. */
const START_LIMIT_SECONDS = 600;

/** The server is its own submitter, so the files that it lists may be anywhere on its disk. */
export function serverContext(job: SparkJob): Context {
  const conf = Object.fromEntries(Object.entries(job.conf).filter(([key]) => !FILE_LISTS.includes(key)));
  const applicationId = job.conf["spark.app.id"] ?? "spark";
  return createContext({ ...job, conf }, { applicationId, uniqueId: "", submitTime: 0 });
}

/** The server's pod without its command. What is wrong is left in `context.conf.problems`. */
export function draftServer(context: Context, name: string): PodDraft {
  const { conf } = context;
  const draft = new PodDraft(context, "driver");
  const { container, spec, metadata } = draft;
  metadataStep(draft, context);
  metadata.labels = { ...metadata.labels, [ROLE_LABEL]: CONNECT_SERVER_ROLE };
  container.image = readImage(context, "driver");
  container.imagePullPolicy ??= conf.oneOf("spark.kubernetes.container.image.pullPolicy", [
    "Always",
    "Never",
    "IfNotPresent",
  ]);
  const pullSecrets = conf.list("spark.kubernetes.container.image.pullSecrets").map((secret) => ({ name: secret }));
  if (pullSecrets.length > 0) spec.imagePullSecrets = [...(spec.imagePullSecrets ?? []), ...pullSecrets];
  const account = conf.name("spark.kubernetes.authenticate.driver.serviceAccountName", DNS_SUBDOMAIN);
  spec.serviceAccountName ||= spec.serviceAccount || account;
  // A container that restarted in place would meet its last executors, and leave no diagnosis.
  spec.restartPolicy = "Never";
  container.resources = resourcesOf(container, context);

  draft.addEnv({ name: "POD_IP", valueFrom: { fieldRef: { fieldPath: "status.podIP" } } });
  draft.mount(
    { name: "spark-conf", configMap: { name: confMapName(name) } },
    { mountPath: EXECUTOR_TEMPLATE_PATH, subPath: EXECUTOR_TEMPLATE_FILE, readOnly: true },
  );
  const tcpSocket = { port: calledPorts(context.job.conf).port ?? 0 };
  // A call waits for these when it wakes the server, so they are frequent.
  container.startupProbe ??= { tcpSocket, periodSeconds: 1, failureThreshold: START_LIMIT_SECONDS };
  container.readinessProbe ??= { tcpSocket, periodSeconds: 2, failureThreshold: 15 };
  return draft;
}

/** The template's own amounts win, as they are all that Kubeflow's operator sets. Spark's memory limit is left off. */
function resourcesOf({ resources }: Container, { conf, language }: Context): Container["resources"] {
  const sized = sizeAsResources(readPodSize(conf, language, "driver"));
  const { memory: _, ...sparkLimits } = sized.limits;
  const limits: StringMap = { ...sparkLimits, ...resources?.limits };
  const requests = Object.entries(sized.requests).map(([name, amount]) => {
    const limit = limits[name];
    return [name, limit !== undefined && exceeds(amount, limit) ? limit : amount];
  });
  return {
    ...resources,
    requests: { ...Object.fromEntries(requests), ...resources?.requests },
    ...(Object.keys(limits).length > 0 && { limits }),
  };
}

export function serverCommand(job: SparkJob, { conf }: Context, { env = [] }: Container): Partial<Container> {
  const ports = readPorts(conf).map(({ key, port }) => [key, String(port)]);
  const properties: StringMap = { ...job.conf, ...Object.fromEntries(ports) };
  // The kubelet expands $(NAME) in arguments. Only a variable that the template defines is meant so.
  const escaped = (text: string) =>
    text.replace(/\$(?:\(([^)$]*)\))?/g, (whole, name) => (env.some((one) => one.name === name) ? whole : `$${whole}`));
  const keys = Object.keys(properties).filter((key) => key.startsWith("spark."));
  return {
    command: ["bash", "-c", START, "spark-connect"],
    args: keys.sort().flatMap((key) => ["--conf", escaped(`${key}=${properties[key]}`)]),
  };
}
