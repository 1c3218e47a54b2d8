import type { Change } from "./recorder.ts";
import { type Judge, replay } from "./replay.ts";

type Rule =
  | "one driver"
  | "one attempt"
  | "bystanders"
  | "outcome"
  | "restarts"
  | "refusals"
  | "status size"
  | "schedules"
  | "sleep"
  | "memory"
  | "upgrade"
  | "shuffle shards"
  | "isolation"
  | "queue"
  | "silence"
  | "shard labels"
  | "progress"
  | "idle"
  | "leftovers"
  | "crashes";

export interface Violation {
  rule: Rule;
  subject: string;
  what: string;
}

export interface Bounds {
  /** How long past its grace period a terminating pod still counts as alive. */
  releaseDeadlineMs: number;
  maxOverlap: number;
}

/** The campaign's jobs have a few executors and attempts at most. */
const MAX_STATUS_BYTES = 32 * 1024;

/** The stages that a final state may follow. Apache's final states do not say how the job ended. */
const COMES_AFTER = { COMPLETED: ["succeeded"], FAILED: ["failed", "refused"] };
const ENDS = ["succeeded", "failed", "refused", "final"];

/** A rerun allows what an edit does. */
const whatIsAsked = (application) => JSON.stringify([application.arguments, application.rerun]);

/** Replays every write in the order in which it was stored, and judges each against the state that it was made in. */
export function judge(changes: Change[], bounds: Bounds): Violation[] {
  return replay(new JobJudge(bounds), changes);
}

export class JobJudge implements Judge {
  readonly violations: Violation[] = [];
  /** By uid: the latest fact, with what has been noted about the object so far. Objects that are gone stay. */
  readonly #known = new Map();
  readonly #shards = new Map<string, Set<string>>();
  /** Each shard that a tenant has left, as `tenant/groups`. */
  readonly #retired = new Set<string>();

  constructor(private readonly bounds: Bounds) {}

  apply({ fact, gone, version, at }: Change): void {
    const before = this.#known.get(fact.uid);
    const now = { ...before, ...fact, gone };
    this.#known.set(fact.uid, now);
    // By what it was, so that taking its label off does not pass it off as one of the application's pods.
    if (before?.kind === "bystander") this.#fail("bystanders", now, gone ? "was deleted" : "was changed");
    else if (fact.kind === "application") this.#application(before, now, version);
    else if (fact.kind === "pod") this.#pod(before, now, version, at);
    else if (fact.kind === "ledger") this.#ledger(now);
    else if (fact.kind === "schedule") now.runs ??= new Map();
  }

  #fail(rule: Rule, { name }, what: string): void {
    this.violations.push({ rule, subject: name, what });
  }

  #application(before, now, version: number): void {
    if (!before)
      Object.assign(now, { edits: 0, resumes: 0, refusals: 0, recorded: new Set(), ran: new Map(), pods: new Set() });
    if (before && whatIsAsked(before) !== whatIsAsked(now)) now.edits++;
    if (now.suspend && !before?.suspend) now.suspendedAt = version;
    if (before?.suspend && !now.suspend) now.resumes++;
    if (now.driver && !now.recorded.has(now.driver)) {
      now.recorded.add(now.driver);
      now.submitted = whatIsAsked(now);
      now.submittedRerun = now.rerun;
      if (this.#known.get(now.driver)?.kind === "bystander") this.#fail("bystanders", now, "adopted another's pod");
    }
    if (now.schedule && !now.gated && (!before || before.gated)) this.#runStarts(now);
    if (now.statusBytes > MAX_STATUS_BYTES) this.#fail("status size", now, `has ${now.statusBytes} bytes of status`);
    if (now.stage === "refused" && before?.stage !== "refused") {
      now.refusals++;
      if (!now.nameTaken && !now.quotesPolicy)
        this.#fail("refusals", now, `is ${now.state}, though nothing but a passing fault stood in its way`);
    }
    // A restored application's first state is the saved one, and no step of the operator's.
    if (!before || now.deletedAt || (now.restored && !before.state)) return;
    if (before.stage !== "active" && now.state !== before.state) this.#movesOn(before, now);
    const leavesDriver = before.stage === "active" && (now.stage !== "active" || now.driver !== before.driver);
    if (leavesDriver) this.#leaves(now, this.#known.get(before.driver) ?? {});
  }

  /** Status may stop following a driver only with that driver's true end, or because a user got in first. */
  #leaves(application, driver): void {
    const { stage, state, suspend, suspendedAt } = application;
    const isSuspension = suspend && (!driver.end || suspendedAt < driver.endedAt);
    const isJustified = {
      succeeded: driver.end === "succeeded",
      final: state === "COMPLETED" && driver.end === "succeeded",
      failed: driver.end === "failed" || driver.wasCutShort,
      suspending: isSuspension,
      suspended: isSuspension || application.rerun !== application.submittedRerun,
      invalidating: whatIsAsked(application) !== application.submitted,
    }[stage];
    // A driver that had no node when its tenant moved never ran, and is replaced.
    const isMove = driver.isLeftBehind && this.#retired.has(`${application.tenant}/${driver.groups?.toSorted()}`);
    if (isMove && (stage === "waiting" || stage === "suspended")) application.resumes++;
    else if (!isJustified)
      this.#fail("outcome", application, `became ${state}; its driver has ${driver.end ?? "not ended"}`);
  }

  /** While status follows no driver, no end is made up, changed or undone, other than by an edit. */
  #movesOn(before, now): void {
    const step = `went from ${before.state || "no state"} to ${now.state}`;
    if (now.stage === "final") {
      if (!(COMES_AFTER[now.state] ?? ENDS).includes(before.stage)) this.#fail("outcome", now, step);
      else if (before.stage === "failed" && now.recorded.size + now.refusals <= now.retries) {
        this.#fail("restarts", now, `${step} with a retry left`);
      }
    } else if (now.stage === "succeeded" || now.stage === "failed") {
      this.#fail("outcome", now, `${step} with no driver to follow`);
    } else if (before.stage === "succeeded" || before.stage === "final") {
      if (whatIsAsked(now) === now.submitted) this.#fail("outcome", now, `${step} with no edit`);
    }
  }

  #runStarts(run): void {
    const schedule = this.#known.get(run.schedule);
    if (!schedule) return;
    if (schedule.runs.has(run.name)) this.#fail("schedules", run, "was started twice");
    const others = [...schedule.runs.values()].map((uid) => this.#known.get(uid));
    const unfinished = others.find(({ gone, deletedAt, stage }) => !gone && !deletedAt && stage !== "final");
    if (unfinished && schedule.policy !== "Allow") {
      this.#fail("schedules", run, `started beside ${unfinished.name} under the policy ${schedule.policy}`);
    }
    schedule.runs.set(run.name, run.uid);
  }

  #pod(before, now, version: number, at: number): void {
    // Taking its labels off does not change what a pod is.
    if (before) for (const key of ["isDriver", "application", "driver", "attempt"]) now[key] = before[key];
    if (now.end) now.endedAt ??= version;
    // A driver that is deleted before its end has failed, whatever it exits with.
    if ((now.deletedAt || now.gone) && !before?.end) now.wasCutShort = true;
    // A user deleted it before it could start. The operator drops its finalizer first, so this never excuses that.
    if (now.gated && now.held && now.deletedAt) now.hasNoOutcome = true;
    const application = this.#known.get(now.application);
    if (!application) return;
    application.pods.add(now.uid);
    if (!before && application.tenant && !this.#shards.get(application.tenant)?.has(String(now.groups?.toSorted()))) {
      this.#fail("shuffle shards", now, `is confined to [${now.groups ?? ""}], which is not its tenant's shard`);
    }
    if (!now.gated && (!before || before.gated)) this.#mayRun(now, application, at);
    const isFollowed = application.stage === "active" && application.driver === now.uid;
    if (now.gone && isFollowed && !now.hasNoOutcome && !application.gone && !application.deletedAt) {
      this.#fail("outcome", now, "vanished before its end was in status");
    }
  }

  #mayRun(pod, application, at: number): void {
    const isAlive = ({ gone, gated, end, deletedAt = Infinity }) =>
      !gone && !gated && !end && at < deletedAt + this.bounds.releaseDeadlineMs;
    const rival = [...application.pods]
      .map((uid) => this.#known.get(uid))
      .find((other) => other.driver !== pod.driver && isAlive(other));
    if (rival) this.#fail("one attempt", pod, `may run beside ${rival.name} of attempt ${rival.attempt}`);
    if (!pod.isDriver) return;

    if (!application.recorded.has(pod.uid)) this.#fail("one driver", pod, "may run, and status does not record it");
    if (application.ran.has(pod.attempt)) this.#fail("one driver", pod, `is attempt ${pod.attempt}'s second driver`);
    application.ran.set(pod.attempt, pod.uid);
    const allowed = (1 + application.edits) * (1 + application.retries) + application.resumes;
    if (application.ran.size > allowed) this.#fail("restarts", application, `ran more than ${allowed} times`);
  }

  #ledger(ledger): void {
    for (const [index, { tenant, groups, retired }] of ledger.entries.entries()) {
      if (retired) this.#retired.add(`${tenant}/${groups.toSorted()}`);
      this.#shards.set(tenant, (this.#shards.get(tenant) ?? new Set()).add(String(groups.toSorted())));
      for (const other of ledger.entries.slice(0, index)) {
        const shared = groups.filter((group) => other.groups.includes(group));
        if (other.tenant === tenant || shared.length <= this.bounds.maxOverlap) continue;
        this.#fail("shuffle shards", ledger, `${tenant} and ${other.tenant} share ${shared}`);
      }
    }
  }
}
