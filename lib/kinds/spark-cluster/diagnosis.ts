import { byRole, type FieldNames } from "../../diagnosis/fields.ts";
import { type Finding, findingOf } from "../../diagnosis/finding.ts";
import { cannotRun } from "../../diagnosis/pod.ts";
import { withMessage } from "../../diagnosis/quote.ts";
import { causeOf } from "../../diagnosis/waiting.ts";
import { templateField } from "./daemon-rules.ts";
import type { Daemon } from "./names.ts";
import { IMAGE_KEY } from "./options.ts";

interface UnreadyPod {
  name: string;
  daemon: Daemon;
  deletedAt?: string;
  waiting?: { reason?: string; message?: string };
  crash?: { container: string; exitCode: number; reason?: string };
}

/** Remedies speak of a driver's or an executor's fields. For a daemon, nearly all of those are its template. */
function fieldsOf(daemon: Daemon): FieldNames {
  const template = templateField(daemon);
  const both = (name: string) => byRole(() => name);
  return {
    memory: both("its memory request"),
    overhead: both("its memory limit"),
    cores: both(`the ${daemon}'s cpu request`),
    javaOptions: both("SPARK_DAEMON_JAVA_OPTS"),
    pod: both(template),
    image: `spec.sparkConf[${IMAGE_KEY}]`,
    imagePullSecrets: `the imagePullSecrets of ${template}`,
    serviceAccount: `the serviceAccountName of ${template}`,
    mainFile: template,
    mainClass: template,
    dependencies: template,
    volumes: `the volumes of ${template}`,
    conf: "spec.sparkConf",
  };
}

/** Why a master's or a worker's pod is not ready. */
export function diagnoseDaemon({ name, daemon, deletedAt, waiting = {}, crash }: UnreadyPod): Finding {
  const fields = fieldsOf(daemon);
  if (deletedAt)
    return findingOf("PodsTerminating", `Pod ${name} is being deleted, and cannot be replaced yet`, fields);
  const cause = causeOf(waiting);
  if (cause) return findingOf(cause, withMessage(`Pod ${name} has not started (${cause})`, waiting.message), fields);
  if (!crash) return findingOf("PodsNotReady", withMessage(`Pod ${name} is not ready`, waiting.message), fields);

  const { container, exitCode, reason } = crash;
  const summary = `Container ${container} of pod ${name} ended with code ${exitCode}${reason ? ` (${reason})` : ""}`;
  const finding = findingOf(cannotRun(crash) ? "ContainerCannotRun" : "CrashLoopBackOff", summary, fields);
  const remedy = `Raise its memory limit in ${templateField(daemon)}, or lower SPARK_DAEMON_MEMORY or SPARK_WORKER_MEMORY.`;
  return reason === "OOMKilled" ? { ...finding, remedy } : finding;
}
