import type { StringMap } from "./types.ts";

/** The API server answered with an error. A call that got no answer throws its transport error instead. */
export class ApiError extends Error {
  override name = "ApiError";

  constructor(
    readonly code: number,
    /** The Status object's reason, such as `AlreadyExists`; empty for a plain-text body. */
    readonly reason: string,
    message: string,
    readonly retryAfterSeconds?: number,
    /** The fields that the Status's causes name. */
    readonly fields: string[] = [],
  ) {
    super(message);
  }
}

export function hasCode(error: unknown, ...codes: number[]): error is ApiError {
  return error instanceof ApiError && codes.includes(error.code);
}

/**
 * A Status has no reason or cause for these two, so its message has to tell. They are matched from their first word,
 * which a webhook or a policy never gets to write: the API server puts its name in front of what it says.
 */
const NOT_READY = /^\S+ ("[^"]*" )?is forbidden: not yet ready to handle request$/;
const OVER_QUOTA = /^\S+ "[^"]*" is forbidden: exceeded quota: (\S+), requested: (\S*), used: \S*, limited: (\S*)$/;

/** True when the server refused the request itself, so that repeating it would change nothing. */
export function isRefusal(error: unknown): error is ApiError {
  // Admission plugins answer 403 while a new API server fills their caches.
  return hasCode(error, 400, 403, 404, 405, 413, 415, 422) && !NOT_READY.test(error.message);
}

/** For a refusal by a ResourceQuota: its name, and what was requested and the limits, by resource name. */
export function quotaExcess(error: unknown): { quota: string; requested: StringMap; limited: StringMap } | undefined {
  const [, quota = "", requested, limited] = (hasCode(error, 403) && OVER_QUOTA.exec(error.message)) || [];
  const amounts = (list: string) => Object.fromEntries(list.split(",").map((pair) => pair.split("=")));
  return requested && limited ? { quota, requested: amounts(requested), limited: amounts(limited) } : undefined;
}

export function apiErrorFrom(code: number, body: string, retryAfter?: string | string[]): ApiError {
  const seconds = Number(retryAfter) > 0 ? Number(retryAfter) : undefined;
  try {
    const status = JSON.parse(body) as {
      reason?: string;
      message?: string;
      details?: { causes?: { field?: string }[] };
    };
    const fields = status.details?.causes?.flatMap(({ field }) => field ?? []);
    return new ApiError(code, status.reason ?? "", status.message ?? `HTTP ${code}`, seconds, fields);
  } catch {
    // Throttling and proxies answer in plain text.
    return new ApiError(code, "", body.trim().slice(0, 500) || `HTTP ${code}`, seconds);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
