import type { FastifyRequest } from "fastify";
import { WRITE_HEADER } from "../protocol/names.ts";
import { HttpError } from "./errors.ts";

export const isLoopback = (host = "") => /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i.test(host);

/** Another site's name can be made to resolve to loopback, and its pages would then count as ours. */
export async function requireLoopbackHost({ headers }: FastifyRequest): Promise<void> {
  if (isLoopback(headers.host)) return;
  throw new HttpError(403, "This console answers only as localhost, 127.0.0.1 or [::1].");
}

/** `same-site` is refused too: another port of this host is the same site, and serves the tenants' own pages. */
export async function requireSameOrigin({ headers, method }: FastifyRequest): Promise<void> {
  const { origin, host, "sec-fetch-site": site } = headers;
  const isOwn = site
    ? site === "same-origin" || site === "none"
    : origin === undefined || (URL.canParse(origin) && new URL(origin).host === host);
  if (!isOwn) throw new HttpError(403, "The console's API does not answer the pages of other origins.");
  if (method !== "GET" && method !== "HEAD" && !headers[WRITE_HEADER]) {
    throw new HttpError(403, `A write needs the header ${WRITE_HEADER}: 1.`);
  }
}
