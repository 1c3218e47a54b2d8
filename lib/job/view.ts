import type { Resource } from "../kube/resources.ts";
import type { Condition, KubeObject, Stored } from "../kube/types.ts";
import type { EndedAttempt, Usage } from "./attempts.ts";
import type { Diagnosis } from "./diagnosis.ts";
import type { QueueEntry } from "./engine-status.ts";
import { BLOCKED } from "./names.ts";

export type Phase = "Pending" | "Queued" | "Running" | "Suspended" | "Succeeded" | "Failed";

/** The one read model: what the commands and the metrics know of an object, whichever its kind. */
export interface JobView {
  apiVersion: string;
  kind: string;
  namespace: string;
  name: string;
  uid: string;
  /** `Succeeded` and `Failed` are final: a job that may still be retried has neither. */
  phase: Phase;
  /** The API's own name for its state; empty before the first one. */
  state: string;
  /** Whether that state is one that the API itself calls running. */
  running: boolean;
  message?: string;
  /** Why it is blocked, or why its latest attempt failed. */
  diagnosis?: Diagnosis;
  /** Whether something keeps it from moving on. */
  blocked: boolean;
  /** Set while it waits in its namespace's queue. `queuePlaces` turns these into places. */
  queue?: QueueEntry;
  /** The last 10 that ended, oldest first. */
  attempts: EndedAttempt[];
  usage?: Usage;
  createdAt: string;
  /** Of the latest attempt. */
  startedAt?: string;
  finishedAt?: string;
  /** How many attempts have been made. */
  attemptCount: number;
  driverPod?: string;
  /** Absent where the API's status lists no executors. */
  executors?: { running: number; pending: number; failed: number };
  /** For a run: the schedule that created it. */
  scheduleName?: string;
  /** For a kind that creates jobs by a timetable. */
  schedule?: {
    cron: string;
    timeZone?: string;
    nextRun?: string;
    lastRunName?: string;
    /** The operator has yet to act on the trigger annotation as it stands, so another value would replace it. */
    awaitsTrigger: boolean;
  };
  links: { ui?: string; history?: string; logs?: string };
}

export const hasEnded = ({ phase }: JobView) => phase === "Succeeded" || phase === "Failed";

interface Reported extends KubeObject {
  status?: {
    conditions?: Condition[];
    sparkshard?: Partial<Pick<JobView, "diagnosis" | "attempts" | "usage" | "queue">>;
  };
}

/** The part of a view that every kind fills in the same way. */
export function commonView({ apiVersion, kind }: Resource, { metadata, status }: Stored<Reported>, ui?: string) {
  const { namespace = "", name, uid, creationTimestamp: createdAt } = metadata;
  const { diagnosis, attempts = [], usage } = status?.sparkshard ?? {};
  const queue = diagnosis?.cause === "Queued" ? status?.sparkshard?.queue : undefined;
  const blocked = status?.conditions?.some(({ type }) => type === BLOCKED) ?? false;
  const links = { ui, history: attempts.at(-1)?.historyUrl, logs: attempts.at(-1)?.logUrl };
  return { apiVersion, kind, namespace, name, uid, createdAt, diagnosis, blocked, queue, attempts, usage, links };
}
