import { withoutSecrets } from "../../lib/diagnosis/redact.ts";
import type { Diagnosis } from "../../lib/job/diagnosis.ts";
import { hasCode, messageOf } from "../../lib/kube/errors.ts";
import { warning } from "../../lib/kube/events.ts";
import type { Stored } from "../../lib/kube/types.ts";
import type { Interruption } from "../../lib/protocol/event.ts";
import {
  blockedSince,
  failingStep,
  internalError,
  REPORT_WAIT_AFTER_MS,
  type Reportable,
  reportDueAt,
  type StepDescription,
  statusNaming,
} from "./blocked.ts";
import { type Failure, failureOf, isInterruption } from "./outcome.ts";
import { type Attempted, type Blocker, IDLE, type Plan, unlessFailed } from "./plan.ts";
import type { ReconcileScope } from "./scope.ts";
import { replaceStatus } from "./status.ts";

/** The longest real chain (release, submit, start) takes about a dozen. */
const MAX_DECISIONS = 40;
/** Most faults are over sooner than this, and are not worth a write. */
const REPORT_FAILURE_AFTER_MS = 3000;
const EVENT_INTERVAL_MS = 5000;

/** What one kind brings to the loop. `Observed` is the snapshot, corrected by what the reconcile has read and written. */
export interface Reconciler<T extends Reportable, Observed, Step> {
  /** Pure. */
  decide(observed: Observed, now: number): Plan<Step>;
  /** Takes one step against the API server. It throws only what the API client throws. */
  apply(observed: Observed, step: Step): Promise<Observed | Interruption>;
  onFailure?(observed: Observed, step: Step, failure: Failure): Promise<void>;
  describe(observed: Observed, step: Step, failure?: Failure): StepDescription;
  objectOf(observed: Observed): Stored<T>;
  withObject(observed: Observed, object: Stored<T>): Observed;
  /** The object's status while this blocks it, or while nothing does. The loop adds the condition. */
  diagnosed(object: Stored<T>, blockedBy: Diagnosis | undefined, blocker?: Blocker): T["status"];
}

/** Decides and acts until nothing is left to do, says in status what blocks the object, and replies with a wake time. */
export async function reconcile<T extends Reportable, Observed extends Attempted, Step extends { do: string }>(
  scope: ReconcileScope,
  snapshot: Observed,
  reconciler: Reconciler<T, Observed, Step>,
): Promise<Interruption | undefined> {
  try {
    return await new Reconcile(scope, snapshot, reconciler).run();
  } finally {
    await scope.events.flush();
  }
}

class Reconcile<T extends Reportable, Observed extends Attempted, Step extends { do: string }> {
  readonly #failingSince: number;
  /** The first one, as later ones tend to follow from it. */
  #failed?: { failure: Failure; blocker: Blocker };

  constructor(
    private readonly scope: ReconcileScope,
    private observed: Observed,
    private readonly reconciler: Reconciler<T, Observed, Step>,
  ) {
    this.#failingSince = Date.now() - scope.failingForMs;
  }

  async run(): Promise<Interruption | undefined> {
    const {
      wakeAt = Infinity,
      blocker,
      final,
    } = await this.#converge().catch((error) => {
      this.#failed = { failure: failureOf(error), blocker: internalError(this.#failingSince) };
      return IDLE;
    });
    this.#wakeAt(wakeAt);
    if (!this.#failed) {
      if (!final) await this.#reportWait(blocker);
      return undefined;
    }
    const { failure } = this.#failed;
    const reportAt = this.#failingSince + REPORT_FAILURE_AFTER_MS;
    if (Date.now() >= reportAt) await this.#reportFailure(this.#failed.blocker);
    if ("error" in failure) throw failure.error;
    return failure;
  }

  /** Resolves with the last plan. After a failure the decision is made again, as other work may still be possible. */
  async #converge(): Promise<Plan<Step>> {
    for (let decisions = 0; decisions < MAX_DECISIONS; decisions++) {
      const plan = this.reconciler.decide(this.observed, Date.now());
      if (plan.steps.length === 0 || !unlessFailed(this.observed, plan)) return plan;
      const failure = await this.#take(plan.steps);
      // Nothing that is decided from an old snapshot is worth doing.
      if (failure?.interrupted === "stale") return IDLE;
      if (plan.final && !failure) return plan;
    }
    throw new RangeError(`no end after ${MAX_DECISIONS} decisions`);
  }

  async #take(steps: Step[]): Promise<Failure | undefined> {
    const { reconciler } = this;
    for (const step of steps) {
      const raw = await this.#apply(step);
      if (!raw) continue;
      const failure = { ...raw, message: withoutSecrets(raw.message, this.#object) };
      const blocker = failingStep(reconciler.describe(this.observed, step, failure), failure, this.#failingSince);
      this.#failed ??= { failure, blocker };
      this.observed = { ...this.observed, failed: [...(this.observed.failed ?? []), step.do] };
      await reconciler.onFailure?.(this.observed, step, failure).catch((error) => {
        this.scope.log.warn({ error: messageOf(error) }, "not cleaned up after a failed step");
      });
      return failure;
    }
    return undefined;
  }

  /** A call can hang for longer than an object may go unexplained, so a slow one is reported while it lasts. */
  async #apply(step: Step): Promise<Failure | undefined> {
    const { reconciler, observed: before } = this;
    let reporting: Promise<void> | undefined;
    const timer = setTimeout(() => {
      const silence = failureOf(new Error(`the API server has not answered for ${REPORT_WAIT_AFTER_MS / 1000} s`));
      const blocker = failingStep(reconciler.describe(before, step), silence, this.#failingSince);
      // What an earlier try was answered says more.
      if (blockedSince(this.#object, blocker.cause) === undefined) reporting = this.#reportFailure(blocker);
    }, REPORT_WAIT_AFTER_MS).unref();
    const outcome = await reconciler.apply(before, step).catch(failureOf);
    clearTimeout(timer);
    await reporting;
    if (isInterruption(outcome)) return outcome;
    const hasWritten = reconciler.objectOf(outcome) !== reconciler.objectOf(before);
    this.observed = reporting && !hasWritten ? reconciler.withObject(outcome, this.#object) : outcome;
    return undefined;
  }

  async #reportWait(blocker: Blocker | undefined): Promise<void> {
    const dueAt = blocker ? reportDueAt(this.#object, blocker) : 0;
    const isDue = Date.now() >= dueAt;
    if (!isDue) this.#wakeAt(dueAt);
    const hasChanged = await this.#writeBlocked(isDue ? blocker : undefined);
    if (hasChanged && isDue && blocker) this.#recordEvent(blocker);
  }

  /** The write may fail for the same reason as the step, and then the Event is all that can be said. */
  async #reportFailure(blocker: Blocker): Promise<void> {
    this.#recordEvent(blocker);
    await this.#writeBlocked(blocker).catch((error) => {
      this.scope.log.debug({ error: messageOf(error) }, "failure not reported in status");
    });
  }

  /** Resolves false if status says this already. */
  async #writeBlocked(blocker: Blocker | undefined): Promise<boolean> {
    const object = this.#object;
    const status = statusNaming(object, blocker, (blockedBy) => this.reconciler.diagnosed(object, blockedBy, blocker));
    if (!status) return false;
    try {
      this.observed = this.reconciler.withObject(this.observed, await replaceStatus<T>(this.scope, object, status));
      return true;
    } catch (error) {
      // This reconcile may have removed its last finalizer.
      if (hasCode(error, 404)) return false;
      throw error;
    }
  }

  #recordEvent({ cause, summary, hasOwnEvent }: Blocker): void {
    if (!hasOwnEvent) void this.scope.events.recordRecurring(this.#object, warning(cause, summary), EVENT_INTERVAL_MS);
  }

  #wakeAt(time: number): void {
    const { reply } = this.scope;
    // A deadline beyond the calendar, such as a time to live of 2^62 seconds, never comes.
    if (Number.isNaN(new Date(time).getTime()) || time >= Date.parse(reply.wakeAt ?? "")) return;
    reply.wakeAt = new Date(time).toISOString();
  }

  get #object(): Stored<T> {
    return this.reconciler.objectOf(this.observed);
  }
}
