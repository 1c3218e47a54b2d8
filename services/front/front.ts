import type { FastifyInstance, FastifyReply } from "fastify";
import { Pool } from "undici";
import type { RelayCredential } from "../../lib/http/credential.ts";
import { backoffMs, pause } from "../../lib/kube/backoff.ts";
import { type Answer, exchange, failure } from "./exchange.ts";
import { reachedLately } from "./reach.ts";

const DEFAULT_TIMEOUT_SECONDS = 10;
const MAX_TIMEOUT_SECONDS = 30;
/** The front gives up before the API server does, so that the user can read why. */
const SHARE_OF_TIMEOUT = 0.9;
const RETRY = { firstMs: 50, maxMs: 1000 };
/**
 * These statuses are temporary: a token was just replaced, a route is not ready, or a pod is
 * starting, stopping or shedding.
 */
const WORTH_RETRYING = [401, 404, 429, 502, 503, 504];

export interface FrontSettings {
  /** The webhooks' address. Its name goes out as the Host header, by which Knative's gateway routes. */
  webhooksUrl: string;
  paths: readonly string[];
  credential: RelayCredential;
}

/**
 * Forwards reviews to the webhooks, which as a Knative Service have no TLS address that the API server could call.
 * Bodies pass unparsed. Repeating a review is safe, as admitting twice changes nothing.
 * Returns the check of whether a review would get through.
 */
export function addFrontRoutes(
  server: FastifyInstance,
  { webhooksUrl, paths, credential }: FrontSettings,
): () => Promise<boolean> {
  const upstream = new URL(webhooksUrl);
  const basePath = upstream.pathname.replace(/\/$/, "");
  // Every request has a deadline of its own.
  const pool = new Pool(upstream.origin, { keepAliveTimeout: 60_000, headersTimeout: 0, bodyTimeout: 0 });
  server.addHook("onClose", () => pool.close());
  server.removeAllContentTypeParsers();
  server.addContentTypeParser("application/json", { parseAs: "buffer" }, (_request, body, done) => done(null, body));

  async function forward(
    path: string,
    review: Buffer | undefined,
    endsAt: number,
    { raw: caller }: FastifyReply,
  ): Promise<Answer | undefined> {
    try {
      const headers = ["content-type", "application/json", "authorization", `Bearer ${await credential.token()}`];
      const request = { method: "POST", path: basePath + path, headers, body: review } as const;
      const answer = await exchange(pool, request, Math.max(0, endsAt - performance.now()), caller);
      if (answer?.status === 401) credential.refused();
      return answer;
    } catch (error) {
      return failure(error);
    }
  }

  for (const path of paths) {
    server.post<{ Querystring: { timeout?: string }; Body: Buffer | undefined }>(path, async (request, reply) => {
      const seconds = timeoutSeconds(request.query.timeout);
      const endsAt = performance.now() + seconds * 1000 * SHARE_OF_TIMEOUT;
      let reason = "no answer in time";
      // Reviews that nobody waits for would prolong an overload.
      for (let tries = 1, sheds = 0; !request.socket.destroyed; tries++) {
        const answer = await forward(`${path}?timeout=${seconds}s`, request.body, endsAt, reply);
        if (!answer) break;
        const { status, body, waitMs = 0 } = answer;
        if (!WORTH_RETRYING.includes(status)) return reply.code(status).type("application/json").send(body);
        reason = `${status} ${body.toString().trim().slice(0, 200)}`;
        // Webhooks that keep shedding are left alone for longer each time.
        if (waitMs > 0) sheds++;
        const pauseMs = waitMs * sheds + backoffMs(tries, RETRY);
        if (performance.now() + pauseMs >= endsAt) break;
        await pause(pauseMs);
      }
      if (!request.socket.destroyed) request.log.warn({ path, reason }, "webhooks unreachable");
      // The API server shows a plain-text body to the user, and hides a JSON one.
      return reply.code(502).type("text/plain").send(`the webhooks at ${upstream.host} did not answer: ${reason}`);
    });
  }

  return reachedLately(async (signal) => {
    await credential.token();
    const { statusCode, body } = await pool.request({ method: "GET", path: `${basePath}/healthz`, signal });
    await body.dump();
    return statusCode === 200;
  });
}

function timeoutSeconds(query: string | undefined): number {
  const seconds = Number.parseInt(String(query), 10);
  return seconds > 0 ? Math.min(seconds, MAX_TIMEOUT_SECONDS) : DEFAULT_TIMEOUT_SECONDS;
}
