import { AccessError } from "../../../lib/access/job.ts";
import { ApiError, messageOf } from "../../../lib/kube/errors.ts";

export class HttpError extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
  ) {
    super(message);
  }
}

const STATUS_BY_REASON = { NotFound: 404, Ambiguous: 400, Invalid: 400, Conflict: 409 };

/** The API server's refusals are passed on as they are, and its failures become 502. */
export function asHttpError(error: unknown): HttpError {
  const message = messageOf(error);
  if (error instanceof AccessError) return new HttpError(STATUS_BY_REASON[error.reason], message);
  if (error instanceof ApiError)
    return new HttpError(error.code >= 400 && error.code < 500 ? error.code : 502, message);
  const { statusCode, code } = error as { statusCode?: number; code?: unknown };
  if (statusCode) return new HttpError(statusCode, message);
  // Errors of the network and of TLS bear a code.
  if (typeof code === "string") return new HttpError(502, `The API server cannot be reached (${code}).`);
  return new HttpError(500, message);
}
