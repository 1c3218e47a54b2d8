import type { Role } from "../spark/job.ts";
import type { FieldNames } from "./fields.ts";

export type Blame = "Job" | "Configuration" | "Infrastructure" | "Person";

interface Advice {
  blame: Blame;
  remedy(fields: FieldNames, role: Role): string;
}

const blaming =
  (blame: Blame) =>
  (remedy: string | Advice["remedy"]): Advice => ({
    blame,
    remedy: typeof remedy === "string" ? () => remedy : remedy,
  });
const job = blaming("Job");
const configuration = blaming("Configuration");
const infrastructure = blaming("Infrastructure");
const person = blaming("Person");

const mounts = (f: FieldNames) =>
  `Create the Secret, ConfigMap or claim that the message names, or correct ${f.volumes}.`;

/** Every cause, with its usual blame and remedy. A rule that knows more may give others. */
export const ADVICE = {
  Queued: infrastructure("Wait for other jobs to end, or raise the queue's quota."),
  ScheduleBlocked: configuration("Remove what the message names; the schedule then starts its run."),
  SubmissionBlocked: configuration("Remove what the message names; the submission is tried again by itself."),
  SubmissionFailed: configuration("Correct the field that the message names."),
  EditRefused: configuration("Correct the edit, or undo it."),
  StepFailing: infrastructure("The step is tried again by itself. If it keeps failing, remove what the message names."),
  PodsTerminating: infrastructure("If they outlast their grace period, look at their finalizers and their nodes."),
  SchedulingGated: configuration("Have the controller that owns the scheduling gate lift it."),
  Unschedulable: infrastructure(
    (f, role) =>
      `Add nodes, or lower ${f.cores[role]} or ${f.memory[role]}, or correct the node selector and tolerations in ${f.pod[role]}.`,
  ),
  ImagePullBackOff: configuration((f) => `Check ${f.image}, ${f.imagePullSecrets} and the registry.`),
  InvalidImageName: configuration((f) => `Correct ${f.image}.`),
  ErrImageNeverPull: configuration((f) => `Put the image of ${f.image} on the node, or change its pull policy.`),
  CreateContainerConfigError: configuration(
    (f, role) => `Create the Secret, ConfigMap or key that the message names, or correct ${f.pod[role]}.`,
  ),
  FailedMount: configuration(mounts),
  FailedAttachVolume: infrastructure("Check the storage driver, and that no other node still uses the volume."),
  FailedCreatePodSandBox: infrastructure("Check the node's network plugin, and that it has addresses left."),
  FailedCreate: configuration("Change the pod template, or the quota or policy that refuses the pods."),
  CrashLoopBackOff: configuration(
    "Read its log with kubectl logs --previous, and correct the conf or the pod template.",
  ),
  PodsNotReady: infrastructure("Read the pod's log and Events. A worker is ready once it has reached the master."),
  StartDeadlineExceeded: infrastructure("Remove what held the start up, or allow it more time."),
  ExecutorsNotStarting: configuration(
    "Read the driver's log, and check that executors can reach the driver's Service.",
  ),
  ActivityUnknown: configuration(
    "Let the operator's functions reach the server's web UI, or set the annotation sparkshard.io/idle-timeout to never.",
  ),

  Disrupted: infrastructure(
    "Run it again; the annotation sparkshard.io/disruption-retries does so by itself. Keep drivers off spot nodes.",
  ),
  ExecutorsDisrupted: infrastructure(
    (f) => `Run it again. In ${f.conf}, set spark.decommission.enabled, or raise spark.executor.maxNumFailures.`,
  ),
  DriverDeleted: person("Run it again. To stop a job, suspend or delete the application and not its pod."),
  DriverNotFound: person("Run it again, and find what removed the pod in the cluster's audit log."),
  RunTimeExceeded: job("Make the job faster, or raise the annotation sparkshard.io/max-run-time."),
  DeadlineExceeded: job("Make the job faster, or raise the limit that the message names."),
  EphemeralStorageExceeded: configuration(
    (f, role) =>
      `Raise the ephemeral-storage limit in ${f.pod[role]}, or give Spark more scratch space in ${f.volumes}.`,
  ),
  InitContainerFailed: configuration((f, role) => `Read that container's log, and correct it in ${f.pod[role]}.`),
  SidecarFailed: configuration((f, role) => `Read that container's log, and correct it in ${f.pod[role]}.`),
  ContainerCannotRun: configuration(
    (f) => `Check that ${f.image} is a Spark image, built for the node's architecture.`,
  ),
  DriverOutOfMemory: configuration((f) => `Raise ${f.memory.driver}, or collect and broadcast less.`),
  ExecutorOutOfMemory: configuration(
    (f) => `Raise ${f.memory.executor}, lower ${f.cores.executor}, or use more partitions.`,
  ),
  MemoryTooSmall: configuration((f, role) => `Raise ${f.memory[role]} to 512m or more.`),
  InvalidConfiguration: configuration((f) => `Correct the setting in ${f.conf} or ${f.javaOptions.driver}.`),
  Forbidden: configuration(
    (f) => `Set ${f.serviceAccount} to an account whose Role lets it manage pods, services, configmaps and claims.`,
  ),
  QuotaExceeded: configuration(
    (f) =>
      `Raise the namespace's ResourceQuota, wait for other jobs, or lower ${f.cores.executor} or ${f.memory.executor}.`,
  ),
  MainNotFound: configuration((f) => `Check ${f.mainFile} and ${f.mainClass}. A local:// path must be in the pod.`),
  MissingDependency: configuration(
    (f) => `Add it, in a version that fits this Spark, to ${f.image} or ${f.dependencies}.`,
  ),
  InputNotFound: job("Correct the path or the table's name. A retry helps only if the input is late."),
  ResultTooLarge: job((f) => `Collect less, or raise spark.driver.maxResultSize in ${f.conf}.`),
  PythonWorkerCrashed: job(
    (f, role) =>
      `Look for a crash in native code with spark.python.worker.faulthandler.enabled. If memory ran out, raise ${f.overhead[role]}.`,
  ),
  ExecutorsFailed: job(
    (f) =>
      `Read an executor's log. To keep its pod, set spark.kubernetes.executor.deleteOnTermination to false in ${f.conf}.`,
  ),
  ApplicationError: job("Correct the job's code or its input. The driver's log has the stack trace."),
  InternalError: infrastructure("Report it, with the operator's log."),
  Unknown: job("Read the pod's Events and the driver's log."),
} satisfies Record<string, Advice>;
