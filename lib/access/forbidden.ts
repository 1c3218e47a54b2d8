import { hasCode } from "../kube/errors.ts";

/** Undefined if the caller may not make this call. */
export function unlessForbidden<T>(call: Promise<T>): Promise<T | undefined> {
  return call.catch((error) => (hasCode(error, 403) ? undefined : Promise.reject(error)));
}

/** A list that the caller may not read counts as empty, and `name` is added to `forbidden`. */
export async function listIfAllowed<Item, Name>(name: Name, list: Promise<Item[]>, forbidden: Name[]): Promise<Item[]> {
  const items = await unlessForbidden(list);
  if (!items) forbidden.push(name);
  return items ?? [];
}
