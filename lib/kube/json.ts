export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isEmpty(value: object | undefined): boolean {
  if (Array.isArray(value)) return value.length === 0;
  for (const _ in value) return false;
  return true;
}

/** A deep copy without the fields that are null or undefined, both of which Kubernetes reads as absent. */
export function compact<T>(value: T): T {
  if (Array.isArray(value)) return value.map(compact) as T;
  if (!isObject(value)) return value;
  let copy: JsonObject = {};
  for (const key in value) {
    const child = value[key];
    if (child === null || child === undefined) continue;
    // Assigning to `__proto__` would set the prototype.
    if (key === "__proto__") copy = { ...copy, [key]: compact(child) };
    else copy[key] = compact(child);
  }
  return copy as T;
}

/** A deep copy of JSON, in a fraction of the time that `structuredClone` takes. */
export function copyOf<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyOf) as T;
  if (!isObject(value)) return value;
  const copy: JsonObject = { ...value };
  for (const key in copy) if (typeof copy[key] === "object") copy[key] = copyOf(copy[key]);
  return copy as T;
}

export function unlessEmpty<T extends object>(value: T | undefined): T | undefined {
  return isEmpty(value) ? undefined : value;
}
