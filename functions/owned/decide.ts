import { blockedSince } from "../loop/blocked.ts";
import { type Blocker, IDLE, type Plan, take, together, unlessFailed, waitFor } from "../loop/plan.ts";
import { nameOf, type OwnedObserved, type OwnedStep, type Wanted } from "./plan.ts";
import { idOf, isOwnedBy, type OwnedName, type OwnedSummary } from "./summary.ts";
import { madeFrom, replicasFor, wantedLabels } from "./wanted.ts";

type OwnedPlan = Plan<OwnedStep>;

const RUN_PODS = ["Pod", "StatefulSet"];

/** Nothing tells us when a refusal ends, so it is tried again, less often the longer it has lasted. */
const RETRY = { firstMs: 5000, maxMs: 120_000 };

function named({ objects }: OwnedObserved, name: Pick<OwnedName, "kind" | "name">): OwnedSummary | undefined {
  return objects.find((object) => idOf(object) === idOf(name));
}

/** The resource's own object of this kind and name. Only an owner reference with the resource's uid makes it so. */
export function ownObject(observed: OwnedObserved, name: Pick<OwnedName, "kind" | "name">): OwnedSummary | undefined {
  const object = named(observed, name);
  return object && isOwnedBy(object, observed.owner.metadata.uid) ? object : undefined;
}

/** Asks the API server about those of the names that this reconcile has not asked about; undefined if there are none. */
export function readObjects({ readObjects = [] }: OwnedObserved, names: OwnedName[]): OwnedPlan | undefined {
  const unread = names.filter((name) => !readObjects.includes(idOf(name)));
  return unread.length > 0 ? take({ do: "readObjects", names: unread }) : undefined;
}

/**
 * Makes the resource's objects exactly these: it creates them in order, applies edits, repairs drift, and deletes any
 * other. A pod or StatefulSet that another operator made for it is left as it is until its revision changes.
 *
 * Undefined means that all is as wanted. A plan with no steps names what is in the way, and its blocker `isCertain` if
 * that is a refusal. While one object is in the way, none after it is created, but those that exist are still kept.
 */
export function keepObjects(observed: OwnedObserved, all: Wanted[], now: number): OwnedPlan | undefined {
  const names = all.map(({ manifest }) => nameOf(manifest));
  const unseen = names.filter((name) => !ownObject(observed, name));
  const reading = readObjects(observed, unseen);
  if (reading) return reading;

  const plans: OwnedPlan[] = [];
  for (const wanted of all) {
    const mustWait = plans.length > 0 && !named(observed, nameOf(wanted.manifest));
    const plan = mustWait ? undefined : keep(observed, wanted, now);
    if (plan) plans.push(unlessFailed(observed, plan) ?? IDLE);
    if (plans.at(-1)?.steps.length) return plans.at(-1);
  }
  const unwanted = observed.objects.filter((object) => !names.some((name) => idOf(name) === idOf(object)));
  const removal = removeObjects(observed, unwanted, now);
  return plans.length > 0 || removal ? together(...plans, removal) : undefined;
}

/**
 * Deletes, in order, those of the named objects that are the resource's. Undefined means that none is left, as far as
 * is known: call `readObjects` first to be sure.
 */
export function removeObjects(observed: OwnedObserved, names: OwnedName[], now: number): OwnedPlan | undefined {
  const plans = names.flatMap((name) => {
    const seen = ownObject(observed, name);
    if (!seen) return [];
    const deletion = unlessFailed(observed, take<OwnedStep>({ do: "deleteObject", seen })) ?? IDLE;
    return [seen.deletedAt ? terminating(seen, now) : (refused(observed, seen, now) ?? deletion)];
  });
  return plans.length > 0 ? together(...plans) : undefined;
}

function keep(observed: OwnedObserved, wanted: Wanted, now: number): OwnedPlan | undefined {
  const name = nameOf(wanted.manifest);
  const seen = named(observed, name);
  if (seen?.deletedAt) return terminating(seen, now);
  if (seen && !ownObject(observed, name)) return taken(observed, seen, now);
  const step: OwnedStep | undefined = seen ? correction(wanted, seen) : { do: "createObject", wanted };
  return step && (refused(observed, name, now) ?? take(step));
}

function correction(wanted: Wanted, seen: OwnedSummary): OwnedStep | undefined {
  const { revision, metadata, replicas } = madeFrom(wanted);
  if (!seen.madeFrom) return { do: RUN_PODS.includes(seen.kind) ? "markObject" : "updateObject", wanted, seen };
  if (seen.madeFrom.revision !== revision || (seen.drift && seen.drift !== "record")) {
    return seen.kind === "Pod" ? { do: "deleteObject", seen } : { do: "updateObject", wanted, seen };
  }
  const isMarked =
    !seen.drift &&
    seen.madeFrom.metadata === metadata &&
    seen.madeFrom.replicas === replicas &&
    seen.replicas?.wanted === replicasFor(wanted, seen) &&
    Object.entries(wantedLabels(wanted)).every(([key, value]) => seen.labels[key] === value);
  return isMarked ? undefined : { do: "markObject", wanted, seen };
}

function terminating(object: OwnedSummary, now: number): OwnedPlan {
  const blocker: Blocker = {
    cause: "PodsTerminating",
    blame: "Infrastructure",
    summary: `${idOf(object)} is being deleted, and is not gone yet.`,
    remedy: "If it outlasts its grace period, look at its finalizers and, for a pod, at its node.",
    since: Date.parse(object.deletedAt ?? ""),
  };
  return waitFor(blocker, retryAt(blocker.since, now));
}

function taken(observed: OwnedObserved, object: OwnedSummary, now: number): OwnedPlan {
  const { kind, metadata } = observed.owner;
  if (!object.owners.some((owner) => owner.kind === kind && owner.name === metadata.name)) {
    const summary = `${idOf(object)} exists and is not this ${kind}'s.`;
    return refusal(observed, summary, "Delete or rename one of them.", now);
  }
  const blocker: Blocker = {
    cause: "SubmissionBlocked",
    blame: "Infrastructure",
    summary: `${idOf(object)} is left from a deleted ${kind} of this name, and is not collected yet.`,
    remedy: "Delete it, and check Kubernetes' garbage collector.",
    since: Date.parse(metadata.creationTimestamp),
  };
  return waitFor(blocker, retryAt(blocker.since, now));
}

function refused(observed: OwnedObserved, name: OwnedName, now: number): OwnedPlan | undefined {
  const summary = observed.refusals?.[idOf(name)];
  const remedy = "Correct the spec, or allow this in the quota, policy or RBAC rules that refuse it.";
  return summary === undefined ? undefined : refusal(observed, summary, remedy, now);
}

function refusal({ owner }: OwnedObserved, summary: string, remedy: string, now: number): OwnedPlan {
  const cause = "SubmissionBlocked";
  const since = blockedSince(owner, cause) ?? now;
  const finding = { summary, remedy: `${remedy} The operator keeps trying.` };
  return waitFor({ cause, blame: "Configuration", ...finding, since, isCertain: true }, retryAt(since, now));
}

function retryAt(since: number, now: number): number {
  return now + Math.min(Math.max(RETRY.firstMs, Math.round((now - since) / 4)), RETRY.maxMs);
}
