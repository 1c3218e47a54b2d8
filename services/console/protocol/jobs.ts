import { type Static, Type } from "@sinclair/typebox";
import { EndedAttempt, Usage } from "../../../lib/job/attempts.ts";
import { optional } from "../../../lib/schema/types.ts";
import { oneOf, text, texts, toggle, whole } from "./common.ts";
import { MAX_SEARCH_LENGTH, NAMESPACE_PATTERN, WRITE_HEADER } from "./names.ts";

const Namespace = Type.String({ pattern: NAMESPACE_PATTERN });
const name = (description: string) => Type.String({ pattern: "^[a-z0-9][-a-z0-9.]{0,252}$", description });

export const Scope = Type.Object({ namespace: Type.Optional(Namespace) });
export type Scope = Static<typeof Scope>;

export const JobName = Type.Object({
  kind: name("The kind and its group, such as sparkapplication.sparkoperator.k8s.io."),
  namespace: Namespace,
  name: name("The object's name."),
});
export type JobName = Static<typeof JobName>;

export const JobRow = Type.Object(
  {
    ...JobName.properties,
    uid: Type.String(),
    phase: oneOf(["Pending", "Queued", "Running", "Suspended", "Succeeded", "Failed"], "Common to all kinds."),
    state: text("The API's own name for its state; empty before the first."),
    stuck: toggle("Whether something other than its turn in a queue holds it up."),
    createdAt: Type.String(),
    attemptCount: whole("How many attempts have been made."),
    ...optional({
      reason: Type.Object(
        { cause: Type.String(), summary: Type.String() },
        { description: "Why it is held up, or why its latest attempt failed." },
      ),
      startedAt: text("Of the latest attempt, or a schedule's latest run."),
      finishedAt: Type.String(),
      executors: Type.Object({ running: Type.Integer(), pending: Type.Integer(), failed: Type.Integer() }),
      usage: Usage,
      scheduleName: text("For a run: the schedule that created it."),
      schedule: Type.Object({
        cron: Type.String(),
        ...optional({ timeZone: Type.String(), nextRun: Type.String(), lastRunName: Type.String() }),
      }),
    }),
  },
  { description: "An application, schedule, cluster or Connect server." },
);
export type JobRow = Static<typeof JobRow>;

const forbidden = texts("The kinds that the caller may not list.");

export const JobList = Type.Object({ jobs: Type.Array(JobRow), forbidden });

export const Kinds = Type.Object({ readable: texts("The kinds that are listed."), forbidden });
export type Kinds = Static<typeof Kinds>;

export const JobsMessage = Type.Union([
  Type.Object({ type: Type.Literal("jobs"), changed: Type.Array(JobRow), gone: texts("Their uids.") }),
  Type.Object({ type: Type.Literal("listed"), kinds: Kinds }, { description: "Every job has now been sent once." }),
]);
export type JobsMessage = Static<typeof JobsMessage>;

export const WriteHeaders = Type.Object({ [WRITE_HEADER]: text("Any value.") });

export const Action = oneOf(["suspend", "resume", "rerun", "trigger", "delete"]);
export type Action = Static<typeof Action>;

export const PodRow = Type.Object({
  name: Type.String(),
  role: text("Its spark-role: driver, executor, master and so on."),
  isMain: toggle("Whether its log is the job's."),
  phase: Type.String(),
  containers: texts("Spark's comes first."),
  createdAt: Type.String(),
  ...optional({
    reason: text("Why Spark's container waits, or why it ended."),
    executorId: Type.String(),
    attempt: Type.Integer(),
    node: Type.String(),
    startedAt: Type.String(),
    finishedAt: Type.String(),
  }),
});
export type PodRow = Static<typeof PodRow>;

export const JobDetail = Type.Object({
  job: JobRow,
  actions: Type.Array(Action, { description: "Those that apply to it now, whatever the caller's rights." }),
  attempts: Type.Array(EndedAttempt, { description: "The last 10 that ended, oldest first." }),
  links: Type.Object(optional({ ui: Type.String(), history: Type.String(), logs: Type.String() })),
  forbidden: Type.Array(oneOf(["pods", "runs"]), { description: "What the caller may not list, and is empty." }),
  ...optional({
    message: text("The API's own message."),
    diagnosis: Type.Object({
      cause: Type.String(),
      summary: Type.String(),
      remedy: Type.String(),
      ...optional({ blame: Type.String(), since: Type.String() }),
    }),
    pods: Type.Array(PodRow, { description: "For a kind that has pods: the main one, and the newest of the rest." }),
    podCount: whole("How many pods it has, shown or not."),
    runs: Type.Array(JobRow, { description: "For a schedule: the runs that it keeps, newest first." }),
  }),
});
export type JobDetail = Static<typeof JobDetail>;

export const Rights = Type.Object({
  patch: toggle("Needed to suspend, resume, rerun and trigger."),
  delete: Type.Boolean(),
  sparkUi: toggle("Whether the caller may forward a port of its pods."),
});
export type Rights = Static<typeof Rights>;

export const SparkUiLink = Type.Object({ url: text("Whoever has it sees that UI as the caller.") });
export type SparkUiLink = Static<typeof SparkUiLink>;

export const JobEvent = Type.Object({
  time: Type.String(),
  type: Type.String(),
  reason: Type.String(),
  message: Type.String(),
  count: Type.Integer(),
  object: text("What it is about, such as Pod/etl-driver."),
});
export type JobEvent = Static<typeof JobEvent>;

export const JobManifest = Type.Object({ yaml: text("The stored object, without managedFields.") });
export type JobManifest = Static<typeof JobManifest>;

export const LogQuery = Type.Object(
  optional({
    pod: name("One of the job's pods. Otherwise the main one, which is waited for and followed across retries."),
    container: name("Otherwise Spark's."),
    tail: Type.String({ pattern: "^[0-9]{1,9}$", description: "Start this many lines before the end." }),
    search: Type.String({ maxLength: MAX_SEARCH_LENGTH, description: "Only lines with this text, in any case." }),
  }),
);
export type LogQuery = Static<typeof LogQuery>;

export const LogMessage = Type.Union([
  Type.Object({ type: Type.Literal("waiting"), message: Type.String() }),
  Type.Object(
    { type: Type.Literal("pod"), name: Type.String(), attempt: Type.Optional(Type.Integer()) },
    { description: "The lines that follow are this pod's." },
  ),
  Type.Object({ type: Type.Literal("lines"), lines: Type.Array(Type.String()) }),
  Type.Object({ type: Type.Literal("end") }, { description: "There will be no more." }),
]);
export type LogMessage = Static<typeof LogMessage>;
