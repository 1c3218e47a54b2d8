import type { Submission } from "../../../lib/job/application.ts";
import { amountsOf } from "../../../lib/job/pod-resources.ts";
import { hasCode, isRefusal, messageOf, quotaExcess } from "../../../lib/kube/errors.ts";
import { PODS } from "../../../lib/kube/resources.ts";
import type { Manifest, Pod } from "../../../lib/kube/types.ts";
import type { Interruption } from "../../../lib/protocol/event.ts";
import { isInterruption } from "../../loop/outcome.ts";
import { controller, ownedBy } from "../decide/attempt.ts";
import type { Created, Submitting } from "../decide/plan.ts";
import { type PodSummary, summarizePod } from "../decide/pod-summary.ts";
import type { Ensured } from "./objects.ts";
import { ensureObject, type Maker } from "./objects.ts";
import type { EngineScope } from "./scope.ts";

const OPTIONAL_TIMEOUT_MS = 5000;

/** `driver` is whichever pod of this application now has the name, new or not. */
export async function createDriver(
  { kube, kindLabels, namespace, name }: EngineScope,
  submission: Submission,
): Promise<{ progress: Pick<Submitting, "nameTaken" | "refusal" | "lacksRoom">; driver?: PodSummary }> {
  const pod = { ...submission.driver, metadata: { ...submission.driver.metadata, namespace } };
  try {
    const { metadata } = await kube.create(pod, { metadataOnly: true });
    return { progress: { nameTaken: true }, driver: summarizePod({ ...pod, metadata }, kindLabels) };
  } catch (error) {
    if (!isRefusal(error) && !hasCode(error, 409)) throw error;
    // A quota is checked before the name, so a refusal too can mean that the driver exists.
    const existing = await kube.get<Pod>(PODS, pod.metadata);
    if (!existing) {
      if (hasCode(error, 409)) throw error;
      return { progress: { refusal: messageOf(error), lacksRoom: fullQuota(error) } };
    }
    const driver = summarizePod(existing, kindLabels);
    const hasOurName = driver.application && existing.metadata.labels?.[kindLabels.applicationNameLabel] === name;
    if (hasOurName || driver.isCopy) return { progress: { nameTaken: true }, driver };
    if (driver.deletedAt) return { progress: { nameTaken: true } };
    const refusal = `pod ${driver.name} exists and is not this application's; delete it or give the driver another name`;
    return { progress: { refusal } };
  }
}

/** Resolves with why the API server would refuse this driver once the old pods are gone, if it would. */
export async function dryRunDriver(
  { kube, namespace }: EngineScope,
  { driver }: Submission,
): Promise<string | undefined> {
  try {
    await kube.create({ ...driver, metadata: { ...driver.metadata, namespace } }, { dryRun: true, metadataOnly: true });
    return undefined;
  } catch (error) {
    // The name is checked last, so the driver has passed admission.
    if (hasCode(error, 409) && error.reason === "AlreadyExists") return undefined;
    if (!isRefusal(error)) throw error;
    return fullQuota(error) ? undefined : error.message;
  }
}

/** The name of the ResourceQuota that refused a pod, if the pod would fit it once others have gone. */
function fullQuota(error: unknown): string | undefined {
  const { quota, requested, limited } = quotaExcess(error) ?? {};
  const limits = amountsOf(limited);
  const neverFits = [...amountsOf(requested)].some(([name, amount]) => amount > (limits.get(name) ?? Infinity));
  return neverFits ? undefined : quota;
}

export async function createPrerequisites(
  scope: EngineScope,
  { prerequisites = [] }: Submission,
  maker: Maker,
): Promise<Pick<Submitting, "prerequisites" | "refusal"> | Interruption> {
  const created = await ensureAll(scope, prerequisites, maker);
  return isInterruption(created) ? created : { prerequisites: created.objects, refusal: refusalOf(created) };
}

export async function createObjects(
  scope: EngineScope,
  submission: Submission,
  maker: Maker & { driver: PodSummary },
): Promise<Pick<Submitting, "created" | "refusal"> | Interruption> {
  const driver = controller({ apiVersion: "v1", kind: "Pod", name: maker.driver.name, uid: maker.driver.uid });
  const ofDriver = (objects: Manifest[] = []) => objects.map((object) => ownedBy(object, driver));
  const groups = [ofDriver(submission.driverOwned), submission.applicationOwned, ofDriver(submission.ifPermitted)];
  const results = (await Promise.allSettled(groups.map((objects) => ensureAll(scope, objects, maker)))).map(
    valueOrThrow,
  );
  const interruption = results.find(isInterruption);
  if (interruption) return interruption;
  const [driverOwned, applicationOwned, ifPermitted] = results as [Created, Created, Created];
  return {
    created: { objects: applicationOwned.objects, skipped: ifPermitted.skipped },
    refusal: refusalOf(driverOwned, applicationOwned),
  };
}

/** The short timeout keeps a slow Service allocator from delaying this application's next event. */
export async function createOptional(
  scope: EngineScope,
  { optional }: Submission,
  maker: Maker,
  isLastTry: boolean,
): Promise<Created | Interruption> {
  const isFinal = isLastTry ? () => true : isRefusal;
  const created = await ensureAll(scope, optional, maker, { isFinal, timeoutMs: OPTIONAL_TIMEOUT_MS });
  const givesUp = isLastTry && isInterruption(created) && created.interrupted === "blocked";
  return givesUp ? { objects: [], skipped: [created.message] } : created;
}

const refusalOf = (...groups: Created[]) => groups.flatMap(({ skipped }) => skipped).join("; ") || undefined;

/** Throws any error that is not final, so that the reconcile is tried again with nothing recorded. */
async function ensureAll(
  scope: EngineScope,
  manifests: Manifest[],
  maker: Maker,
  { isFinal = isRefusal, timeoutMs }: { isFinal?: (error: unknown) => boolean; timeoutMs?: number } = {},
): Promise<Created | Interruption> {
  async function ensure(manifest: Manifest): Promise<Ensured> {
    const { apiVersion, kind, metadata } = manifest;
    const refusal = (why: string) => ({ refusal: `${kind} ${metadata.name} could not be created: ${why}` });
    try {
      const outcome = await ensureObject(scope, manifest, maker, timeoutMs);
      return "refusal" in outcome ? refusal(outcome.refusal) : outcome;
    } catch (error) {
      if (!isFinal(error)) throw error;
      return refusal(
        hasCode(error, 404) ? `this cluster does not serve ${apiVersion}; install its CRD` : messageOf(error),
      );
    }
  }
  const outcomes = (await Promise.allSettled(manifests.map(ensure))).map(valueOrThrow);
  return (
    outcomes.find(isInterruption) ?? {
      objects: outcomes.flatMap((outcome) => ("object" in outcome ? [outcome.object] : [])),
      skipped: outcomes.flatMap((outcome) => ("refusal" in outcome ? [outcome.refusal] : [])),
    }
  );
}

function valueOrThrow<T>(result: PromiseSettledResult<T>): T {
  if (result.status === "rejected") throw result.reason;
  return result.value;
}
