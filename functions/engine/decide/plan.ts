import type { Finding } from "../../../lib/diagnosis/finding.ts";
import type { ApplicationApi, Attempt, Submission } from "../../../lib/job/application.ts";
import type { EndedAttempt } from "../../../lib/job/attempts.ts";
import type { CreatedObject, EngineStatus } from "../../../lib/job/engine-status.ts";
import type { LinkSettings } from "../../../lib/job/links.ts";
import type { PodSet } from "../../../lib/job/pod-set.ts";
import { type Policy, policyValue } from "../../../lib/job/policy.ts";
import type { LimitRange } from "../../../lib/job/quota.ts";
import type { KubeEvent } from "../../../lib/kube/events.ts";
import type { Condition, KubeObject, Manifest, Stored, StringMap } from "../../../lib/kube/types.ts";
import type { Deleted, StateChange } from "../../../lib/protocol/event.ts";
import type { TicketSpec } from "../../../lib/queue/schema.ts";
import type { TicketSummary } from "../../../lib/queue/ticket.ts";
import { type Attempted, type Blocker, type Plan as LoopPlan, take as takeSteps } from "../../loop/plan.ts";
import type { PodSummary } from "./pod-summary.ts";

/** What the engine needs of an application, whichever API it belongs to. */
export interface Application extends KubeObject {
  spec?: { suspend?: boolean | null; sparkConf?: object | null };
  status?: { conditions?: Condition[]; sparkshard?: EngineStatus };
}

export interface EngineSettings extends Partial<Policy>, LinkSettings {
  /** False keeps the text of drivers' logs out of status and Events. */
  quoteLogs?: boolean;
  progressEvents?: boolean;
  operatorNamespace: string;
  /** The API server's address as a driver pod reaches it. */
  master: string;
  /** How long past the end of its grace period a terminating pod may delay its application. */
  podReleaseDeadlineMs: number;
  /** Passed from an application to its pods, with its opt-in to shuffle sharding. */
  tenantLabel: string;
}

/** The inputs of a decision that do not come from the cluster. */
export interface Context<A extends Application = Application, Settings = EngineSettings> {
  now: number;
  api: ApplicationApi<A>;
  settings: Settings;
  /** For the coming attempt, once a queue has admitted it. */
  placement?: Attempt["placement"];
}

/** The relay's snapshot, corrected by everything this reconcile has read and written since. */
export interface Observed<A extends Application = Application> extends Attempted {
  application: Stored<A>;
  pods: PodSummary[];
  /** Pods that the relay has seen deleted, and that status has yet to account for. */
  deletedPods?: Deleted<PodSummary>[];
  namespaceAnnotations?: StringMap;
  /** Absent for a kind that no namespace queues. */
  tickets?: Tickets;
  /** What this reconcile has asked the API server itself. */
  read: {
    driver?: true;
    pods?: true;
    /** The application is still as the snapshot shows it. */
    unchanged?: true;
    podWarning?: { reason?: string; message?: string };
    /** The end of the driver's log; empty if it could not be read. */
    log?: string;
    /** What the API server says to the driver of an edited spec. */
    dryRun?: { refusal?: string };
  };
  submitting?: Submitting;
  /** The submission that this reconcile has recorded in status. */
  committed?: Submission;
  /** The optional objects, once this reconcile has tried to create them. */
  optional?: Created & { submission: Submission };
  orphansReleased?: true;
  /** Set once this reconcile has deleted the objects listed in status. */
  objectsReleased?: true;
  /** When each recurring Event was last recorded, by reason. */
  recordedAt?: Record<string, number>;
}

/** What is known of the application's part in its namespace's queue. */
export interface Tickets {
  all: TicketSummary[];
  /** The application's version in the snapshot, which tells apart the arrivals of one second. */
  order: number;
  /** The application names a queue of another kind. */
  isExempt?: boolean;
  /** Why the relay cannot watch tickets. */
  watchError?: string;
  /** Once this reconcile has read them. */
  limitRanges?: LimitRange[];
  /** The uid of the ticket that this reconcile has claimed. */
  claimed?: string;
  /** The last that this reconcile has deleted. */
  deleted?: TicketSummary;
}

/** How far this reconcile has come with a submission. */
export interface Submitting {
  submission: Submission;
  /** An earlier pod still has the driver's name. */
  nameTaken?: true;
  refusal?: string;
  /** The ResourceQuota that refused the driver, and that could hold it if other pods went. */
  lacksRoom?: string;
  prerequisites?: Stored<Manifest>[];
  /** What the driver needs. Only the application-owned objects are listed. */
  created?: Created;
}

export interface Created {
  objects: Stored<Manifest>[];
  /** Why the others were left out. */
  skipped: string[];
}

/** Goes with the status write that ends an attempt. */
export interface Ending {
  outcome: EndedAttempt["outcome"];
  finding?: Finding;
}

export type TicketStep =
  | { do: "readLimitRanges" }
  | {
      do: "createTicket";
      podSets: PodSet[];
      spec: Pick<TicketSpec, "serial" | "since" | "order" | "running" | "demand">;
    }
  | { do: "claimTicket" | "markTicketRunning" | "deleteTicket"; ticket: TicketSummary };

export type Step =
  | TicketStep
  | { do: "readDriver"; name: string }
  | { do: "readPods" }
  | { do: "readPodWarning"; pod: PodSummary }
  | { do: "readLog"; driver: PodSummary; container: string | undefined; sinceSeconds?: number }
  | { do: "confirmUnchanged" }
  | { do: "releaseOrphans" }
  | { do: "createPrerequisites" | "createDriver" | "dryRunDriver"; submission: Submission }
  | { do: "createOptional"; submission: Submission; driver: PodSummary; isLastTry: boolean }
  | { do: "createObjects"; submission: Submission; driver: PodSummary }
  | {
      do: "setStatus";
      status: NonNullable<Application["status"]>;
      change: StateChange;
      events: KubeEvent[];
      ending?: Ending;
      /** The wait that follows, which has its own Event. If it is due to be named, this write does that too. */
      blocker?: Blocker;
    }
  | { do: "liftGate" | "addFinalizer" | "removeFinalizer" | "stopSidecars"; driver: PodSummary }
  | { do: "deletePods"; pods: PodSummary[]; force?: true }
  | { do: "deleteObjects"; objects: CreatedObject[]; madeFor?: string[]; timeoutMs?: number }
  | { do: "recordEvent"; event: KubeEvent; minIntervalMs?: number }
  | { do: "addApplicationFinalizer" | "removeApplicationFinalizer" }
  | { do: "deleteApplication" };

export type Plan = LoopPlan<Step>;
export const take = takeSteps<Step>;

/** Nothing is left to decide about a deleted application. */
export const DELETE_APPLICATION: Plan = { steps: [{ do: "deleteApplication" }], final: true };

export function engineStatusOf(application: Application): EngineStatus {
  return application.status?.sparkshard ?? { serial: 0 };
}

/** Read anew at every decision, so that an edit of policy applies at once and restarts nothing. */
export function policyOf(key: keyof Policy, observed: Observed, { settings }: Pick<Context, "settings">): number {
  return policyValue(key, settings, observed.application.metadata.annotations, observed.namespaceAnnotations);
}

/** Changes our part of status alone, and no state. */
export function updateEngineStatus({ application }: Observed, fields: Partial<EngineStatus>): Plan {
  const status = { ...application.status, sparkshard: { ...engineStatusOf(application), ...fields } };
  return take({ do: "setStatus", status, change: { from: "", to: "" }, events: [] });
}
