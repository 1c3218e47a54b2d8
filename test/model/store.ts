import { ApiError } from "../../lib/kube/errors.ts";

export interface Write {
  version: number;
  at: number;
  object;
  gone: boolean;
}

/** Safeguards that a store can be told to ignore, to show that the checks notice. */
export type Ignorable = "versions" | "uids" | "gates" | "finalizers";

const keyOf = (kind: string, name: string) => `${kind}/${name}`;
const conflict = (message: string) => new ApiError(409, "Conflict", message);

/**
 * One namespace, reduced to what the functions' safety rests on: unique names, versions, uids, finalizers and grace
 * periods. Stored objects are never changed in place. That the real server behaves so is the campaign's to show.
 */
export class Store {
  readonly writes: Write[] = [];
  readonly #objects = new Map();

  constructor(private readonly ignores?: Ignorable) {}

  get version(): number {
    return this.writes.length;
  }

  /** As a watch that has come this far shows them. */
  all(kind?: string, version = this.version) {
    const objects = version === this.version ? this.#objects : new Map();
    for (const { object, gone } of version === this.version ? [] : this.writes.slice(0, version)) {
      if (gone) objects.delete(keyOf(object.kind, object.metadata.name));
      else objects.set(keyOf(object.kind, object.metadata.name), object);
    }
    return [...objects.values()].filter((object) => kind === undefined || object.kind === kind);
  }

  get({ kind }, { name }) {
    return this.#objects.get(keyOf(kind, name));
  }

  list({ kind }, { labelSelector }) {
    const [label, value] = labelSelector?.split(",")[0].split("=") ?? [];
    return this.all(kind).filter(({ metadata }) => !label || metadata.labels?.[label] === value);
  }

  create(manifest, { dryRun = false } = {}) {
    if (this.get(manifest, manifest.metadata)) throw new ApiError(409, "AlreadyExists", "already exists");
    if (dryRun) return manifest;
    const born = { uid: `uid-${this.version + 1}`, generation: 1, creationTimestamp: new Date().toISOString() };
    // Nothing reads the large objects for their undefined fields.
    const stored = manifest.kind.endsWith("Application") ? JSON.parse(JSON.stringify(manifest)) : manifest;
    const ignored = manifest.kind === "Pod" && this.ignores === "gates" && { spec: { schedulingGates: null } };
    return this.#put(merged(stored, { metadata: born, ...ignored }));
  }

  replace(resource, { metadata, spec, status }) {
    const before = this.#guarded(resource, metadata, metadata);
    if (status) return this.#put({ ...before, status: JSON.parse(JSON.stringify(status)) });
    return this.#put({
      ...before,
      spec,
      metadata: { ...before.metadata, ...metadata, generation: before.metadata.generation + 1 },
    });
  }

  patch(resource, target, { metadata: { uid, resourceVersion, ...metadata } = {}, ...patch }) {
    const before = this.#guarded(resource, target, { uid, resourceVersion });
    const generation = before.metadata.generation + (patch.spec ? 1 : 0);
    return this.#put(merged(before, { ...patch, metadata: { ...metadata, generation } }));
  }

  patchStrategically(resource, target, { metadata, spec }) {
    const { "$deleteFromPrimitiveList/finalizers": dropped, ...rest } = metadata;
    const { deletionTimestamp, finalizers } = this.#guarded(resource, target, metadata).metadata;
    if (rest.finalizers && deletionTimestamp && !finalizers?.length) {
      throw new ApiError(422, "Invalid", "no new finalizers can be added if the object is being deleted");
    }
    return this.patch(resource, target, {
      metadata: dropped ? { ...rest, finalizers: [] } : rest,
      spec: spec?.schedulingGates ? { schedulingGates: [] } : spec,
    });
  }

  delete(resource, target, { preconditions = {}, gracePeriodSeconds } = {}): boolean {
    if (!this.get(resource, target)) return false;
    const { metadata, spec, status } = this.#guarded(resource, target, preconditions);
    const runs = resource.kind === "Pod" && status?.phase === "Running";
    const grace = gracePeriodSeconds ?? (runs ? (spec.terminationGracePeriodSeconds ?? 30) : 0);
    if (metadata.deletionTimestamp && grace >= metadata.deletionGracePeriodSeconds) return true;
    const deletionTimestamp = new Date(Date.now() + grace * 1000).toISOString();
    this.patch(resource, target, { metadata: { deletionTimestamp, deletionGracePeriodSeconds: grace } });
    return true;
  }

  #guarded(resource, target, { uid, resourceVersion }) {
    const object = this.get(resource, target);
    if (!object) throw new ApiError(404, "NotFound", "not found");
    if (uid && uid !== object.metadata.uid && this.ignores !== "uids") throw conflict("Precondition failed: UID");
    const isStale = resourceVersion && resourceVersion !== object.metadata.resourceVersion;
    if (isStale && this.ignores !== "versions") throw conflict("the object has been modified");
    return object;
  }

  #put(next) {
    const object = { ...next, metadata: { ...next.metadata, resourceVersion: String(this.version + 1) } };
    const { name, finalizers, deletionGracePeriodSeconds } = object.metadata;
    const gone = deletionGracePeriodSeconds === 0 && (!finalizers?.length || this.ignores === "finalizers");
    if (gone) this.#objects.delete(keyOf(object.kind, name));
    else this.#objects.set(keyOf(object.kind, name), object);
    this.writes.push({ version: this.version + 1, at: Date.now(), object, gone });
    return object;
  }
}

function merged(base, patch) {
  if (typeof patch !== "object" || Array.isArray(patch)) return patch;
  const result = { ...base };
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else if (value !== undefined) result[key] = merged(base?.[key], value);
  }
  return result;
}
