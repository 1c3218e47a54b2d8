import { isDeepStrictEqual } from "node:util";
import { withoutSecrets } from "../../lib/diagnosis/redact.ts";
import { hasCode, isRefusal } from "../../lib/kube/errors.ts";
import { compact } from "../../lib/kube/json.ts";
import { resourceOf } from "../../lib/kube/resources.ts";
import type { Stored } from "../../lib/kube/types.ts";
import type { Interruption } from "../../lib/protocol/event.ts";
import { shardLabelOf } from "../../lib/sharding/label.ts";
import { SHARD_LABEL } from "../../lib/sharding/names.ts";
import { confirmCurrent } from "../loop/confirm.ts";
import type { ReconcileScope } from "../loop/scope.ts";
import { bounded } from "../loop/status.ts";
import { asUpdateOf, storedAs } from "./content.ts";
import { describeOwnedStep, type OwnedObserved, type OwnedStep, targetOf, type Wanted } from "./plan.ts";
import { MADE_FROM_ANNOTATION, STORED_AS_ANNOTATION } from "./record.ts";
import { idOf, type OwnedName, type OwnedSummary, summarizeOwned } from "./summary.ts";
import { madeFrom, replicasFor, wantedLabels } from "./wanted.ts";

type Write = Exclude<OwnedStep, { do: "readObjects" }>;

/** A refusal is no failure: it is kept in what is observed, and the next decision reports it. */
export async function applyOwnedStep<Known extends OwnedObserved>(
  scope: ReconcileScope,
  observed: Known,
  step: OwnedStep,
): Promise<Known | Interruption> {
  if (step.do === "readObjects") {
    const reads = step.names.map((name) => read(scope, name));
    // A failure must leave no call under way.
    await Promise.allSettled(reads);
    const found = await Promise.all(reads);
    return step.names.reduce((known, name, index) => knowing(known, name, found[index]), observed);
  }
  const name = targetOf(step);
  // The object is read before its owner, so a write that its version guards cannot undo a later edit.
  const live = "seen" in step ? await read(scope, name) : undefined;
  if ("seen" in step && !(live && isAsSeen(step.seen, summarizeOwned(name, live))))
    return knowing(observed, name, live);
  const changed = await confirmCurrent(scope, observed.owner);
  if (changed) return changed;
  try {
    const written = await write(scope, observed.owner, step, live);
    scope.log.info({ kind: name.kind, name: name.name, step: step.do }, "kept object");
    return knowing(observed, name, written);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    // A quota is checked before the name, so a refusal too can mean that the object exists.
    const present = hasCode(error, 403, 404) ? await read(scope, name) : live;
    if (present?.metadata.uid !== live?.metadata.uid) return knowing(observed, name, present);
    const message = bounded(
      `Cannot ${describeOwnedStep(step).action}: ${withoutSecrets(error.message, observed.owner)}`,
    );
    const invalid = hasCode(error, 400, 422) ? message : observed.invalid;
    return { ...observed, invalid, refusals: { ...observed.refusals, [idOf(name)]: message } };
  }
}

function read({ kube, namespace }: ReconcileScope, name: OwnedName): Promise<Stored | undefined> {
  return kube.get(resourceOf(name), { namespace, name: name.name });
}

function isAsSeen(seen: OwnedSummary, live: OwnedSummary): boolean {
  const decisive = ({ podStatus: _, replicas, ...rest }: OwnedSummary) => compact([rest, replicas?.wanted]);
  return isDeepStrictEqual(decisive(seen), decisive(live));
}

function knowing<Known extends OwnedObserved>(observed: Known, name: OwnedName, object?: Stored): Known {
  const others = observed.objects.filter((other) => idOf(other) !== idOf(name));
  return {
    ...observed,
    objects: object ? [...others, summarizeOwned(name, object)] : others,
    readObjects: [...(observed.readObjects ?? []), idOf(name)],
  };
}

/** Resolves with the object as it is afterwards. */
async function write(scope: ReconcileScope, owner: Stored, step: Write, live?: Stored): Promise<Stored | undefined> {
  const { kube, namespace } = scope;
  const name = targetOf(step);
  const resource = resourceOf(name);
  const target = { namespace, name: name.name };
  if (step.do === "deleteObject") {
    await kube.delete(resource, target, { preconditions: { uid: step.seen.uid }, propagationPolicy: "Background" });
    return read(scope, name);
  }
  if (step.do === "createObject" || !live) return seal(scope, await kube.create(newObject(scope, owner, step.wanted)));

  const { wanted, seen } = step;
  const { labels, annotations } = metadataFor(wanted, seen);
  const replicas = replicasFor(wanted, seen);
  if (step.do === "markObject") {
    // Its content is taken as it stands: that has not drifted, or another operator made it.
    const record = seen.kind === "Pod" ? {} : { [STORED_AS_ANNOTATION]: storedAs(live) };
    const { resourceVersion } = live.metadata;
    const metadata = { resourceVersion, labels, annotations: { ...annotations, ...record } };
    return kube.patch(resource, target, {
      metadata,
      spec: replicas === seen.replicas?.wanted ? undefined : { replicas },
    });
  }
  // Today's template may differ from the one that runs, and drift elsewhere is no reason to restart the pods.
  const keepsPods = seen.madeFrom?.revision === madeFrom(wanted).revision && seen.drift !== "template";
  const metadata = compact({
    ...live.metadata,
    labels: { ...live.metadata.labels, ...labels },
    annotations: { ...live.metadata.annotations, ...annotations },
  }) as Stored["metadata"];
  return seal(
    scope,
    await kube.replace(resource, { ...asUpdateOf(live, wanted.manifest, { replicas, keepsPods }), metadata }),
  );
}

function newObject({ namespace, resource: { apiVersion, kind } }: ReconcileScope, owner: Stored, wanted: Wanted) {
  const { name, uid } = owner.metadata;
  const { labels, annotations } = metadataFor(wanted);
  const metadata = {
    ...wanted.manifest.metadata,
    namespace,
    labels: { ...labels, [SHARD_LABEL]: shardLabelOf(owner) },
    annotations,
    ownerReferences: [{ apiVersion, kind, name, uid, controller: true, blockOwnerDeletion: true }],
  };
  return { ...wanted.manifest, metadata: compact(metadata) as Stored["metadata"] };
}

/** As a merge patch: what others added stays, and what is no longer asked for is null. */
function metadataFor(wanted: Wanted, seen?: OwnedSummary) {
  const dropping = (keys: string[] = []) => Object.fromEntries(keys.map((key) => [key, null]));
  return {
    labels: { ...dropping(seen?.madeFrom?.labels), ...wantedLabels(wanted) },
    annotations: {
      ...dropping(seen?.madeFrom?.annotations),
      ...wanted.manifest.metadata.annotations,
      [MADE_FROM_ANNOTATION]: JSON.stringify(madeFrom(wanted)),
    },
  };
}

/** Records what the API server made of a write, which is known only after it. Without this it counts as drift. */
async function seal({ kube }: ReconcileScope, written: Stored): Promise<Stored> {
  const { apiVersion = "", kind = "", metadata } = written;
  const record = storedAs(written);
  if (kind === "Pod" || metadata.annotations?.[STORED_AS_ANNOTATION] === record) return written;
  const patch = { metadata: { uid: metadata.uid, annotations: { [STORED_AS_ANNOTATION]: record } } };
  return kube.patch(resourceOf({ apiVersion, kind }), metadata, patch);
}
