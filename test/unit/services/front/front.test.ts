import { once } from "node:events";
import { createServer as createHttpServer, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { pino } from "pino";
import { describe, expect, test, vi } from "vitest";
import { BODY_LIMIT_BYTES, createServer } from "../../../../lib/http/server.ts";
import { addFrontRoutes } from "../../../../services/front/front.ts";
import { reachedLately, SILENCE_LIMIT_MS } from "../../../../services/front/reach.ts";

type Behaviour = (response: ServerResponse) => void;
const answer =
  (code: number, text: string): Behaviour =>
  (response) =>
    response.writeHead(code).end(text);
const shed =
  (code: number, seconds: number): Behaviour =>
  (response) =>
    response.writeHead(code, { "retry-after": seconds }).end("too busy");
const allow = answer(200, '{"allowed":true}');

/** A front before a gateway that shows each behaviour in turn, and the last one from then on. */
async function setUp(onFinished, ...behaviours: Behaviour[]) {
  const seen = [];
  const gateway = createHttpServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    seen.push({ url: request.url, host: request.headers.host, authorization: request.headers.authorization, body });
    behaviours[Math.min(seen.length, behaviours.length) - 1](response);
  });
  await once(gateway.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(gateway.address() as AddressInfo).port}`;
  let serial = 1;
  const credential = { token: async () => `token-${serial}`, refused: () => serial++ };
  const front = await createServer({ log: pino({ level: "silent" }), maxEventLoopDelayMs: 0 });
  const isReady = addFrontRoutes(front, { webhooksUrl: `http://${host}`, paths: ["/mutate-pod"], credential });
  onFinished(async () => {
    gateway.closeAllConnections();
    gateway.close();
    await front.close();
  });
  const headers = { "content-type": "application/json", host: "front.svc", authorization: "Bearer the-caller's" };
  return {
    seen,
    host,
    isReady,
    front,
    post: (url: string, payload = "{}") => front.inject({ method: "POST", url, headers, payload }),
  };
}

describe.concurrent("the front", () => {
  test("passes the largest review on as it is, under the webhooks' name and its own token", async ({
    onTestFinished,
  }) => {
    const { post, seen, host } = await setUp(onTestFinished, allow);
    const body = `{ "big": 12345678901234567890, "pad": "${"x".repeat(BODY_LIMIT_BYTES - 100)}" }`;
    expect((await post("/mutate-pod?timeout=25s", body)).json()).toEqual({ allowed: true });
    expect(seen).toEqual([{ url: "/mutate-pod?timeout=25s", host, authorization: "Bearer token-1", body }]);
  });

  test("forwards neither another path nor a larger body", async ({ onTestFinished }) => {
    const { post, seen } = await setUp(onTestFinished, allow);
    expect((await post("/metrics")).statusCode).toBe(404);
    expect((await post("/mutate-pod", " ".repeat(BODY_LIMIT_BYTES + 1))).statusCode).toBe(413);
    expect(seen).toEqual([]);
  });

  test("rides out gateway errors, a reset connection and a replaced token", async ({ onTestFinished }) => {
    const errors = [404, 503, 401].map((code) => answer(code, "no healthy upstream"));
    const { post, seen } = await setUp(onTestFinished, ...errors, (response) => response.destroy(), allow);
    expect((await post("/mutate-pod?timeout=25s")).statusCode).toBe(200);
    expect(seen.map(({ authorization }) => authorization.at(-1)).join("")).toBe("11122");
  });

  test.for([503, 429])("waits as long as a %i asks it to", async (code, { onTestFinished }) => {
    const times = [];
    const timed = (behaviour: Behaviour) => (response) => {
      times.push(Date.now());
      behaviour(response);
    };
    const { post } = await setUp(onTestFinished, timed(shed(code, 1)), timed(allow));
    expect((await post("/mutate-pod?timeout=25s")).statusCode).toBe(200);
    expect(times[1] - times[0]).toBeGreaterThanOrEqual(1000);
  });

  test.for([
    [1, 2],
    [60, 1],
  ])("asked to wait %i s each time, sends a review of 3 s %i times at most", async ([seconds, most], context) => {
    const { post, seen } = await setUp(context.onTestFinished, shed(503, seconds));
    expect((await post("/mutate-pod?timeout=3s")).body).toContain("did not answer: 503 too busy");
    expect(seen.length).toBeLessThanOrEqual(most);
  });

  test("does not repeat a review whose caller has gone", async ({ onTestFinished }) => {
    const shedAndLeave = (response) => shed(503, 1)(response.on("finish", () => setImmediate(() => caller.destroy())));
    const { front, seen } = await setUp(onTestFinished, shedAndLeave, allow);
    const gaveUp = new Promise((resolve) =>
      front.addHook("onSend", async (_, reply) => void resolve(reply.statusCode)),
    );
    const url = `${await front.listen({ host: "127.0.0.1", port: 0 })}/mutate-pod?timeout=25s`;
    const caller = request(url, { method: "POST", headers: { "content-type": "application/json" } });
    caller.on("error", () => {}).end("{}");
    expect([await gaveUp, seen.length]).toEqual([502, 1]);
  });

  test("withdraws a review whose caller has gone", async ({ onTestFinished }) => {
    let upstream: ServerResponse;
    const { front } = await setUp(onTestFinished, (response) => {
      upstream = response;
      caller.destroy();
    });
    const url = `${await front.listen({ host: "127.0.0.1", port: 0 })}/mutate-pod?timeout=30s`;
    const caller = request(url, { method: "POST", headers: { "content-type": "application/json" } });
    caller.on("error", () => {}).end("{}");
    await vi.waitFor(() => expect(upstream?.destroyed).toBe(true), { timeout: 20_000 });
  });

  test("is ready only once the gateway leads to the webhooks", async ({ onTestFinished }) => {
    const { isReady } = await setUp(onTestFinished, answer(404, ""), () => {}, answer(200, "ok"), answer(503, ""));
    expect([await isReady(), await isReady(), await isReady(), await isReady()]).toEqual([false, false, true, true]);
  });

  test("does not repeat a review that the webhooks found malformed", async ({ onTestFinished }) => {
    const { post, seen } = await setUp(onTestFinished, answer(400, '{"message":"no request"}'));
    expect((await post("/mutate-pod")).statusCode).toBe(400);
    expect(seen).toHaveLength(1);
  });

  test.for([
    ["errors", answer(503, "no healthy upstream"), "503 no healthy upstream"],
    ["silence", () => {}, "no answer in time"],
  ])("gives up on lasting %s and says why", async ([, behaviour, reason], { onTestFinished }) => {
    const { post, host } = await setUp(onTestFinished, behaviour);
    const response = await post("/mutate-pod?timeout=3s");
    expect([response.statusCode, response.body]).toEqual([502, `the webhooks at ${host} did not answer: ${reason}`]);
  });
});

test("the front stops being ready after a long silence, and recovers", async ({ onTestFinished }) => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const probe = vi.fn().mockRejectedValue(new Error("refused")).mockResolvedValueOnce(true);
  const isReady = reachedLately(probe);
  expect([await isReady(), await isReady()]).toEqual([true, true]);
  vi.advanceTimersByTime(SILENCE_LIMIT_MS);
  expect(await isReady()).toBe(false);
  probe.mockResolvedValue(true);
  expect(await isReady()).toBe(true);
});
