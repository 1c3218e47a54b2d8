import { withoutSecrets } from "../../../lib/diagnosis/redact.ts";
import type { Submission } from "../../../lib/job/application.ts";
import type { EngineStatus } from "../../../lib/job/engine-status.ts";
import { type KubeEvent, warning } from "../../../lib/kube/events.ts";
import { timestamp } from "../../../lib/kube/time.ts";
import type { Manifest, Stored } from "../../../lib/kube/types.ts";
import { blockedCondition, blockedSince } from "../../loop/blocked.ts";
import { type Blocker, waitFor } from "../../loop/plan.ts";
import { prepare } from "./attempt.ts";
import { sized, sizesOf } from "./memory.ts";
import { ownPods } from "./ownership.ts";
import { type Application, type Context, engineStatusOf, type Observed, type Plan, take } from "./plan.ts";
import type { PodSummary } from "./pod-summary.ts";
import { awaitRoom, dueAfterQueue } from "./ticket.ts";

/** The pod in the way may not be one that the relay watches. */
const NAME_RECHECK_MS = 5000;

interface Ended {
  /** Goes into the status write that commits the outcome. */
  record: Pick<
    EngineStatus,
    "serial" | "driver" | "objects" | "abandoned" | "dueAt" | "current" | "exhausted" | "raisedMemory"
  >;
}
export type Refused = Ended & { refusal: string; timedOut?: true };
type Submitted = Ended & { submission: Submission; events: KubeEvent[] };

export interface StartLimit {
  /** When the attempt was due: at creation, or at its retry or resumption. */
  dueAt: number;
  limitMs: number;
}

/**
 * Creates the driver with a scheduling gate, then what it needs. The caller records the outcome in status, and only a
 * recorded driver has its gate lifted, so a crash or a race anywhere in between never runs a second one.
 */
export function submit<A extends Application>(
  observed: Observed<A>,
  context: Context<A>,
  limit: StartLimit,
): Plan | Refused | Submitted {
  const { application, submitting } = observed;
  const queued = awaitRoom(observed, context);
  if (queued) return queued;
  if (submitting?.refusal) return refuse(observed, submitting.refusal);

  const dueAt = dueAfterQueue(observed, limit.dueAt, context.now);
  const deadline = dueAt + limit.limitMs;
  const late = submitting?.created ? undefined : refuseIfLate(observed, deadline, context.now);
  if (late) return late;

  const raise = sized(observed, context);
  const submission = submitting?.submission ?? prepare(raise.application, context);
  if ("refusal" in submission) return refuse(observed, submission.refusal);
  const driver = ownPods(observed).find((pod) => isAdoptable(pod, application));
  if (!driver || !submitting?.created) {
    const plan = nextCreation(observed, submission, driver, { now: context.now, dueAt });
    return { ...plan, wakeAt: Math.min(plan.wakeAt ?? Infinity, context.now < deadline ? deadline : Infinity) };
  }

  const record = recordOf(observed);
  const pending = submission.optional.map((object) => ({ ...nameOf(object), pendingFor: driver.uid }));
  return {
    record: {
      ...record,
      driver: { name: driver.name, uid: driver.uid },
      objects: [...record.objects, ...pending],
      dueAt: isBlocked(observed) ? new Date(dueAt).toISOString() : undefined,
      current: {
        applicationId: submission.applicationId,
        startedAt: timestamp(context.now),
        usageAt: timestamp(context.now),
        sizes: sizesOf(context.api.sparkJob(raise.application)),
      },
      exhausted: undefined,
      raisedMemory: raise.raisedMemory,
    },
    submission,
    events: [...raise.events, ...submitting.created.skipped.map((why) => warning("ObjectNotCreated", why))],
  };
}

function nextCreation(
  { submitting }: Observed,
  submission: Submission,
  driver: PodSummary | undefined,
  { now, dueAt }: { now: number; dueAt: number },
): Plan {
  if (submission.prerequisites?.length && !submitting?.prerequisites) {
    return take({ do: "createPrerequisites", submission });
  }
  if (driver) return take({ do: "createObjects", submission, driver });
  if (!submitting?.nameTaken) return take({ do: "createDriver", submission });
  const blocker: Blocker = {
    cause: "SubmissionBlocked",
    blame: "Infrastructure",
    summary: `An earlier pod named ${submission.driver.metadata.name} has not gone yet.`,
    remedy: "If it stays, look at its finalizers and its node.",
    since: dueAt,
    // Where status has no earlier time to count from, the report starts the clock.
    isCertain: dueAt >= now,
  };
  return waitFor(blocker, now + NAME_RECHECK_MS);
}

const isBlocked = ({ application }: Observed) => blockedSince(application, "SubmissionBlocked") !== undefined;

/** An attempt that has not been tried, as after an outage of the operator, is never late. */
export function refuseIfLate(observed: Observed, deadline: number, now: number): Refused | undefined {
  if (!isBlocked(observed) || now < deadline) return undefined;
  const refusal = `driver did not start within the start deadline; ${blockedCondition(observed.application)?.message}`;
  return { ...refuse(observed, refusal), timedOut: true };
}

/** For an attempt that cannot even be submitted. */
export function refuse(observed: Observed, refusal: string): Refused {
  return { record: recordOf(observed), refusal: withoutSecrets(refusal, observed.application) };
}

export const nameOf = ({ apiVersion, kind, metadata: { name } }: Manifest) => ({ apiVersion, kind, name });
export const listed = (object: Stored<Manifest>) => ({ ...nameOf(object), uid: object.metadata.uid });

function recordOf({ application, submitting }: Observed) {
  return {
    serial: engineStatusOf(application).serial + 1,
    driver: undefined,
    abandoned: undefined,
    dueAt: undefined,
    objects: [...(submitting?.prerequisites ?? []), ...(submitting?.created?.objects ?? [])].map(listed),
  };
}

/** A gated driver made for the coming attempt from the present spec, by this process or by one that crashed. */
function isAdoptable(pod: PodSummary, application: Stored<Application>): boolean {
  return (
    pod.gated === true &&
    !pod.deletedAt &&
    pod.attempt === engineStatusOf(application).serial + 1 &&
    pod.generation === application.metadata.generation
  );
}
