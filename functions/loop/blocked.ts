import { type Cause, type Finding, oneLine } from "../../lib/diagnosis/finding.ts";
import type { Diagnosis } from "../../lib/job/diagnosis.ts";
import { BLOCKED } from "../../lib/job/names.ts";
import { isRefusal } from "../../lib/kube/errors.ts";
import { timestamp } from "../../lib/kube/time.ts";
import type { Condition, KubeObject } from "../../lib/kube/types.ts";
import type { Failure } from "./outcome.ts";
import type { Blocker } from "./plan.ts";

/** Room for what the API server says about a webhook. */
const MAX_SUMMARY_LENGTH = 1024;
/** Most waits are over sooner than this, and are not worth a write. */
export const REPORT_WAIT_AFTER_MS = 10_000;

/** Every kind's status has these. */
export interface Reportable extends KubeObject {
  status?: { conditions?: Condition[]; sparkshard?: { diagnosis?: Diagnosis } };
}

/** What a kind says of one of its steps. */
export interface StepDescription {
  /** Completes "Cannot ...". */
  action: string;
  cause?: Cause;
  hasOwnEvent?: boolean;
}

export function blockedCondition({ status }: Reportable): Condition | undefined {
  return status?.conditions?.find(({ type }) => type === BLOCKED);
}

/** Since when status has said that it is blocked by this cause; undefined if it does not. */
export function blockedSince(object: Reportable, cause: Cause): number | undefined {
  const condition = blockedCondition(object);
  return condition?.reason === cause ? Date.parse(condition.lastTransitionTime) : undefined;
}

/** When a wait has lasted long enough to be named in status. */
export function reportDueAt(object: Reportable, blocker: Blocker): number {
  const isReported = blockedSince(object, blocker.cause) !== undefined;
  return blocker.isCertain || isReported ? 0 : blocker.since + (blocker.reportAfterMs ?? REPORT_WAIT_AFTER_MS);
}

/** The status that names this blocker, or none; undefined if status says that already. `diagnosed` is the kind's part. */
export function statusNaming<T extends Reportable>(
  object: T,
  blocker: Blocker | undefined,
  diagnosed: (blockedBy: Diagnosis | undefined) => T["status"],
): T["status"] | undefined {
  const diagnosis = blocker && diagnosisOf(blocker, blockedSince(object, blocker.cause) ?? blocker.since);
  const { reason, message } = blockedCondition(object) ?? {};
  const isSame = blocker?.isCertain ? isSameRefusal(message, diagnosis?.summary) : message === diagnosis?.summary;
  if (reason === diagnosis?.cause && isSame) return undefined;
  return { ...diagnosed(diagnosis), conditions: withCondition(object.status?.conditions, BLOCKED, diagnosis) };
}

export function diagnosisOf({ cause, blame, summary, remedy }: Finding, since: number): Diagnosis {
  return { cause, blame, summary: oneLine(summary, MAX_SUMMARY_LENGTH), remedy, since: timestamp(since) };
}

/** Sets the condition of this type from a diagnosis, or removes it. */
export function withCondition(
  conditions: Condition[] = [],
  type: string,
  diagnosis?: Diagnosis,
): Condition[] | undefined {
  const others = conditions.filter((condition) => condition.type !== type);
  if (!diagnosis) return others.length > 0 ? others : undefined;
  const { cause: reason, summary: message, since: lastTransitionTime } = diagnosis;
  return [...others, { type, status: "True", reason, message, lastTransitionTime }];
}

/** A webhook may quote a time or a request's id. Each write of that would cause an event, another try and another write. */
export function isSameRefusal(a = "", b = ""): boolean {
  const words = (text: string) => text.replace(/[\w-]+/g, (word) => (/\d/.test(word) ? "" : word));
  return words(a) === words(b);
}

export function failingStep(step: StepDescription, { message, error }: Failure, since: number): Blocker {
  const { action, cause = "StepFailing", hasOwnEvent } = step;
  const common = { cause, summary: `Cannot ${action}: ${message}`, since, hasOwnEvent };
  const retried = "The operator keeps trying.";
  if (error === undefined)
    return { ...common, blame: "Configuration", remedy: `Put right what the summary names. ${retried}` };
  return isRefusal(error)
    ? {
        ...common,
        blame: "Configuration",
        remedy: `Allow this in the policy, webhook or RBAC rules that refuse it. ${retried}`,
      }
    : { ...common, blame: "Infrastructure", remedy: `Check the API server, and any webhook that it names. ${retried}` };
}

/** The error's message may quote the spec, so only the log has it. */
export function internalError(since: number): Blocker {
  return {
    cause: "InternalError",
    blame: "Infrastructure",
    summary: "The operator failed while deciding what to do. This is a fault of the operator, and uses no retry.",
    remedy: "Report it, with the stack trace from the log of the operator's functions.",
    since,
  };
}
