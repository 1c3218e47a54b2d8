import type { CreatedObject } from "../../../lib/job/engine-status.ts";
import { MADE_FOR_ANNOTATION } from "../../../lib/job/names.ts";
import { wasReplaced } from "../../../lib/kube/conflict.ts";
import { type ApiError, hasCode, isRefusal } from "../../../lib/kube/errors.ts";
import { resourceOf } from "../../../lib/kube/resources.ts";
import type { KubeObject, Manifest, OwnerReference, Stored } from "../../../lib/kube/types.ts";
import type { Interruption } from "../../../lib/protocol/event.ts";
import { blocked, stale } from "../../loop/outcome.ts";
import { generationMark } from "../decide/attempt.ts";
import { type Application, engineStatusOf, type Observed } from "../decide/plan.ts";
import type { PodSummary } from "../decide/pod-summary.ts";
import { nameOf } from "../decide/submit.ts";
import { readPod } from "./pods.ts";
import type { EngineScope } from "./scope.ts";

/** The attempt that an object is made for. A prerequisite is made before it has a driver. */
export interface Maker {
  applicationUid: string;
  attempt: number | undefined;
  generation: number | undefined;
  driver?: PodSummary;
}

export function makerOf({ application }: Observed, driver?: PodSummary): Maker {
  const { uid: applicationUid, generation } = application.metadata;
  return driver
    ? { applicationUid, attempt: driver.attempt, generation: driver.generation, driver }
    : { applicationUid, attempt: engineStatusOf(application).serial + 1, generation };
}

const markOf = ({ attempt, generation, driver }: Maker) => `${attempt}/${driver?.uid ?? generationMark(generation)}`;

type Refusal = { refusal: string };
export type Ensured = { object: Stored<Manifest> } | Refusal | Interruption;

/** Creates the object for this driver, replacing one that an earlier attempt left. Someone else's is a refusal. */
export async function ensureObject(
  scope: EngineScope,
  manifest: Manifest,
  maker: Maker,
  timeoutMs?: number,
): Promise<Ensured> {
  const { kube, namespace } = scope;
  const madeFor = `${maker.applicationUid}/${markOf(maker)}`;
  const annotations = { ...manifest.metadata.annotations, [MADE_FOR_ANNOTATION]: madeFor };
  const object = { ...manifest, metadata: { ...manifest.metadata, namespace, annotations } };
  // Status reads a Service's cluster IP; of the others it needs only the uid.
  const create = async () => {
    const created = await kube.create(object, { metadataOnly: object.kind !== "Service", timeoutMs });
    return { object: { ...created, apiVersion: object.apiVersion, kind: object.kind } };
  };

  let failure: ApiError;
  try {
    return await create();
  } catch (error) {
    // A quota is checked before the name, so a refusal too can mean that the object exists.
    if (!hasCode(error, 403, 409)) throw error;
    failure = error;
  }
  const existing = await kube.get<Manifest>(resourceOf(object), object.metadata);
  if (!existing) throw failure;
  if (existing.metadata.annotations?.[MADE_FOR_ANNOTATION] === madeFor) return { object: existing };

  const obstacle = await obstacleTo(scope, existing, maker);
  if (obstacle) return obstacle;
  await kube.delete(resourceOf(object), object.metadata, { preconditions: { uid: existing.metadata.uid } });
  return create();
}

/** Why an object that has the wanted name must stay; undefined if it may be replaced. */
async function obstacleTo(
  scope: EngineScope,
  existing: Stored<Manifest>,
  maker: Maker,
): Promise<Refusal | Interruption | undefined> {
  const { applicationUid } = maker;
  const what = `${existing.kind} ${existing.metadata.name}`;
  const [madeForApplication] = existing.metadata.annotations?.[MADE_FOR_ANNOTATION]?.split("/") ?? [];
  if (madeForApplication !== applicationUid && !isOwnedBy(existing, applicationUid)) {
    const { ownerReferences: owners = [], deletionTimestamp } = existing.metadata;
    const owner = earlierOwnerOfSameName(scope, existing);
    if (!owner && !deletionTimestamp) {
      return { refusal: `${what} exists and is not this application's; delete or rename one of them` };
    }
    // The garbage collector misses an owner that was replaced by one of the same name while its watch was down.
    const isGarbage =
      owner && owners.length === 1 && (owner.kind !== "Pod" || (await readPod(scope, owner.name))?.uid !== owner.uid);
    if (deletionTimestamp || !isGarbage)
      return blocked(`${what} is left from a deleted application and not collected yet`);
  }
  // Only one driver at a time is recorded or can still be, so if that is ours, it is not the one that this was made for.
  const { isCurrent } = await readCommitState(scope, maker);
  return isCurrent ? undefined : stale(`${what} belongs to a later submission`);
}

/** An earlier application of this name, or a driver of one. */
function earlierOwnerOfSameName(
  { kindLabels, name }: EngineScope,
  { metadata }: Stored<Manifest>,
): OwnerReference | undefined {
  return metadata.ownerReferences?.find((owner) =>
    owner.kind === "Pod"
      ? metadata.labels?.[kindLabels.applicationNameLabel] === name
      : owner.name === name &&
        owner.kind === kindLabels.resource.kind &&
        owner.apiVersion === kindLabels.resource.apiVersion,
  );
}

/** Asks the API server whether the attempt may still create objects, and which objects status lists. */
async function readCommitState(scope: EngineScope, { applicationUid, attempt, generation, driver }: Maker) {
  const { kube, resource, namespace, name } = scope;
  const application = await kube.get<Application>(resource, { namespace, name });
  if (application?.metadata.uid !== applicationUid) return { isCurrent: false, listed: [] };
  const { serial, objects: listed = [] } = engineStatusOf(application);
  if (listed.some(({ pendingFor }) => driver && pendingFor === driver.uid)) return { isCurrent: true, listed };
  const isNext = attempt === serial + 1 && generation === application.metadata.generation;
  return { isCurrent: isNext && (!driver || (await readPod(scope, driver.name))?.uid === driver.uid), listed };
}

/**
 * For a submission that has lost a race. A slow reconcile can create an object after the driver that it was meant for
 * has been released or swept, and then nothing else knows of it.
 */
export async function withdrawObjects(scope: EngineScope, maker: Maker, objects: Manifest[]): Promise<void> {
  if (objects.length === 0) return;
  const { isCurrent, listed } = await readCommitState(scope, maker);
  if (isCurrent) return;
  await deleteObjects(scope, objects.map(nameOf), {
    applicationUid: maker.applicationUid,
    madeFor: [markOf(maker)],
    listed,
  });
}

interface Deletion {
  applicationUid: string;
  /** How the annotation of an object that is listed without a uid must end. Another operator's objects have none. */
  madeFor?: string[];
  /** What status lists, which is then spared. */
  listed?: CreatedObject[];
  timeoutMs?: number;
  onRefused?(message: string): void;
}

/** An object that is listed without a uid is deleted only if it proves to be ours. One failure stops no other deletion. */
export async function deleteObjects(scope: EngineScope, objects: CreatedObject[], deletion: Deletion): Promise<void> {
  const results = await Promise.allSettled(objects.map((object) => deleteObject(scope, object, deletion)));
  for (const result of results) if (result.status === "rejected") throw result.reason;
}

async function deleteObject(scope: EngineScope, object: CreatedObject, deletion: Deletion): Promise<void> {
  const { kube, namespace, log } = scope;
  const { kind, name, pendingFor } = object;
  const resource = resourceOf(object);
  const call = { timeoutMs: deletion.timeoutMs };
  let { uid } = object;
  try {
    const live = uid ? undefined : await kube.get(resource, { namespace, name }, call);
    if (live && isOurs(live, pendingFor ? { ...deletion, madeFor: [pendingFor] } : deletion)) uid = live.metadata.uid;
    if (uid && (await kube.delete(resource, { namespace, name }, { preconditions: { uid } }, call))) {
      log.info({ kind, name }, "deleted object");
    }
  } catch (error) {
    if (uid && (await wasReplaced(kube, resource, { namespace, name, uid }, error))) return;
    if (!isRefusal(error)) throw error;
    // It still goes with the application, so it must not delay the job.
    log.warn({ kind, name, error: error.message }, "object could not be deleted");
    deletion.onRefused?.(
      `${kind} ${name} could not be deleted, and stays as long as the application: ${error.message}`,
    );
  }
}

function isOurs(object: Stored, { applicationUid, madeFor, listed }: Deletion): boolean {
  if (listed?.some(({ uid }) => uid === object.metadata.uid) || !isOwnedBy(object, applicationUid)) return false;
  const annotation = object.metadata.annotations?.[MADE_FOR_ANNOTATION];
  return madeFor ? madeFor.some((mark) => annotation?.endsWith(`/${mark}`)) : !annotation;
}

function isOwnedBy(object: KubeObject, uid: string): boolean {
  return object.metadata?.ownerReferences?.some((owner) => owner.uid === uid) === true;
}
