import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { constants } from "node:http2";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Registry } from "prom-client";
import { describe, expect, test } from "vitest";
import { issueCertificate } from "../../../../lib/http/certificate.ts";
import { peek } from "../../../../services/gateway/grpc.ts";
import { Link } from "../../../../services/gateway/link.ts";
import { Listener } from "../../../../services/gateway/listener.ts";
import { gatewayMetrics } from "../../../../services/gateway/metrics.ts";
import { pipe } from "../../../../services/gateway/pipe.ts";
import { eventually } from "../../../support/eventually.ts";
import { call, frame, grpcClient, open, RESPONSE, respond, startGrpcServer } from "../../../support/grpc.ts";

const MIB = 2 ** 20;

/** A client, a listener that pipes every call, and a server. */
async function chain({ onTestFinished }, { tls, drainMs = 60_000, peeked, port } = {}) {
  const server = await startGrpcServer();
  const link = new Link("127.0.0.1", port ?? server.port);
  await link.dial();
  const metrics = gatewayMetrics(new Registry());
  const streams = new Set();
  async function route(stream, headers, onProven) {
    onProven();
    streams.add(stream.once("close", () => streams.delete(stream)));
    peeked?.push(await peek(stream, new AbortController().signal));
    pipe(stream, headers, link.session, { lost: { code: "UNAVAILABLE", message: "lost" }, bytes: metrics.bytes });
  }
  const listener = new Listener({ router: { route, stop() {} }, metrics, tls, drainMs });
  await listener.listen({ port: 0, host: "127.0.0.1" });
  const url = `${tls ? "https" : "http"}://127.0.0.1:${listener.server.address().port}`;
  const client = grpcClient(url, { ca: tls?.authority });
  onTestFinished(async () => {
    // A stream that is never freed would keep its server awake for good.
    await eventually(() => expect(streams.size).toBe(0), { timeoutMs: 20_000 }).finally(() => {
      client.destroy();
      link.destroy();
      server.stop();
      return listener.close();
    });
  });
  return { server, link, listener, client, url, bytes: metrics.bytes };
}

/** Writes until the other side has taken nothing for a while, and resolves with how much that was. */
async function writeUntilStalled(stream, limit = 64 * MIB): Promise<number> {
  const chunk = Buffer.alloc(64 * 1024, 7);
  let written = 0;
  while (written < limit) {
    written += chunk.length;
    if (!(await Promise.race([new Promise((done) => stream.write(chunk, () => done(true))), sleep(500)]))) break;
  }
  return written;
}

describe.concurrent("the pipe", () => {
  test("passes large bodies both ways, with the server's trailers", async (context) => {
    const { server, client, bytes } = await chain(context);
    const trailers = { "grpc-status": "13", "grpc-status-details-bin": "a".repeat(6000) };
    server.handle = (stream) => stream.pipe(respond(stream, trailers));
    const request = randomBytes(6 * MIB);
    const result = await call(client, "AddArtifacts", {}, request);
    expect(result.body.equals(frame(request))).toBe(true);
    expect(result.trailers).toMatchObject(trailers);
    expect(bytes).toEqual({ request: request.length + 5, response: request.length + 5 });
  });

  test("passes an answer of headers alone as one frame, even during an upload", async (context) => {
    const { server, client } = await chain(context);
    server.handle = (stream) => stream.respond({ ...RESPONSE, "grpc-status": 5 }, { endStream: true });
    const { stream, result } = open(client, "AddArtifacts");
    stream.write(Buffer.alloc(2 * MIB));
    const [, flags] = await once(stream, "response");
    expect(flags & constants.NGHTTP2_FLAG_END_STREAM).toBeTruthy();
    stream.destroy();
    expect(await result()).toMatchObject({ status: 5, trailers: undefined });
  });

  test("lets no credential reach the server", async (context) => {
    const { server, client } = await chain(context);
    const secrets = ["authorization", "cookie", "proxy-authorization", "x-forwarded-access-token", "grpc-token"];
    const headers = { ...Object.fromEntries(secrets.map((name) => [name, "secret"])), "grpc-timeout": "10M" };
    await call(client, "Config", { ...headers, ":authority": "secret" });
    expect(JSON.stringify(server.calls)).not.toContain("secret");
    expect(server.calls).toMatchObject([{ "grpc-timeout": "10M", "content-type": "application/grpc" }]);
  });

  test("returns only gRPC's own headers and trailers", async (context) => {
    const { server, client } = await chain(context);
    server.handle = (stream) => {
      stream.respond({ ...RESPONSE, "set-cookie": "a=b", "content-length": 0 }, { waitForTrailers: true });
      stream.once("wantTrailers", () => stream.sendTrailers({ "grpc-status": 0, "x-other": "1" })).end();
    };
    const { headers, trailers } = await call(client, "Config");
    expect([Object.keys(headers).sort(), Object.keys(trailers)]).toEqual([
      [":status", "content-type", "date"],
      ["grpc-status"],
    ]);
  });

  // Node refuses to send these, so the frame is written by hand: HEADERS for stream 1, with literal fields.
  test.for([
    [{ ":status": "600" }, 14],
    [{ ":status": "200", "http2-settings": "x", "grpc-status": "5" }, 5],
  ])("outlives a server that answers %j", async ([fields, status], context) => {
    const text = (value: string) => [value.length, ...Buffer.from(value)];
    const block = Object.entries(fields).flatMap(([name, value]) => [0, ...text(name), ...text(value)]);
    const server = createServer((socket) => {
      socket.on("error", () => {}).write(Buffer.from([0, 0, 0, 4, 0, 0, 0, 0, 0]));
      socket.on("data", (data) => {
        if (data.includes("marker")) socket.write(Buffer.from([0, 0, block.length, 1, 5, 0, 0, 0, 1, ...block]));
      });
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    context.onTestFinished(() => void server.close());
    const { client } = await chain(context, { port: server.address().port });
    expect(await call(client, "Config", {}, Buffer.from("marker"))).toMatchObject({ status });
  });

  test("stops the server for a slow reader, delays no other call, and then loses nothing", async (context) => {
    const { server, client } = await chain(context);
    const echo = server.handle;
    const stalled = new Promise((resolve) => {
      server.handle = async (stream) => resolve([await writeUntilStalled(respond(stream).resume()), stream.end()]);
    });
    const slow = open(client, "ExecutePlan");
    slow.stream.end();
    const [written] = await stalled;
    expect(written).toBeLessThan(2 * MIB);
    server.handle = echo;
    expect(await call(client, "Config")).toMatchObject({ status: 0 });
    const { body, status } = await slow.result();
    expect([body.length, status]).toEqual([written, 0]);
  });

  test("stops an upload that the server does not read", async (context) => {
    const { server, client } = await chain(context);
    server.handle = () => {};
    const cancel = new AbortController();
    const { stream } = open(client, "AddArtifacts", {}, { signal: cancel.signal });
    expect(await writeUntilStalled(stream)).toBeLessThan(2 * MIB);
    cancel.abort();
  });

  test.for(["cancels", "vanishes"])("cancels an upload at the server when the client %s", async (how, context) => {
    const { server, client } = await chain(context);
    const received = new Promise((resolve) => {
      server.handle = (stream) => stream.once("data", () => resolve(stream));
    });
    const cancel = new AbortController();
    open(client, "AddArtifacts", {}, { signal: cancel.signal }).stream.write("half");
    const stream = await received;
    let endedCleanly = false;
    stream.once("end", () => (endedCleanly = !stream.closed));
    const closed = new Promise((resolve) => stream.once("close", resolve));
    how === "cancels" ? cancel.abort() : client.destroy();
    await closed;
    expect([stream.rstCode, endedCleanly]).toEqual([constants.NGHTTP2_CANCEL, false]);
  });

  test.for([
    ["dies before it answers", (_stream, server) => server.stop()],
    ["dies in mid-answer", (stream, server) => respond(stream).write("part", () => server.stop())],
    ["resets the stream", (stream) => respond(stream).write("part", () => stream.destroy(new Error("reset")))],
    ["refuses the stream", (stream) => stream.close(constants.NGHTTP2_REFUSED_STREAM)],
    ...[204, 503].map((code) => [`answers ${code}`, (stream) => stream.respond({ ":status": code })]),
    ["ends without a status", (stream) => [stream.respond(RESPONSE), stream.end("part")]],
    ["is given up on", (stream, _server, link) => respond(stream).write("part", () => link.destroy())],
  ])("answers UNAVAILABLE when the server %s", async ([, fail], context) => {
    const { server, client, link } = await chain(context);
    server.handle = (stream) => fail(stream, server, link);
    expect(await call(client, "ExecutePlan")).toMatchObject({ status: 14, message: "lost" });
  });

  test("never reports success for an answer whose end was lost with the connection", async (context) => {
    const { server, client, link } = await chain(context);
    const size = 600 * 1024;
    const sent = new Promise((resolve) => {
      server.handle = (stream) => respond(stream).resume().once("close", resolve).end(Buffer.alloc(size));
    });
    const slow = open(client, "ExecutePlan");
    slow.stream.end();
    await Promise.race([sent, sleep(2000)]);
    await sleep(100);
    link.destroy();
    const { body, status } = await slow.result();
    expect(status).toBe(body.length === size ? 0 : 14);
  });

  test.for([0, 10, 100_000, 300_000])(
    "passes on whole a request of %i bytes that was looked at",
    async (size, context) => {
      const peeked = [];
      const { client } = await chain(context, { peeked });
      const request = randomBytes(size);
      expect((await call(client, "Config", {}, request)).body.equals(frame(request))).toBe(true);
      expect(peeked[0]?.equals(request)).toBe(size > 256 * 1024 ? undefined : true);
    },
  );

  test.for([0, 3, 7])("passes on a request that is cut short after %i bytes", async (size, context) => {
    const peeked = [];
    const { client } = await chain(context, { peeked });
    const request = frame(Buffer.from("request")).subarray(0, size);
    const { stream, result } = open(client, "Config");
    stream.end(request);
    expect([(await result()).body, peeked]).toEqual([request, [undefined]]);
  });
});

describe.concurrent("the listener", () => {
  test("serves TLS, and a renewed certificate to new connections", async (context) => {
    const [tls, renewed] = await Promise.all([1, 2].map(() => issueCertificate(["127.0.0.1"], Date.now(), 3_600_000)));
    const { client, listener, url } = await chain(context, { tls });
    expect(await call(client, "Config")).toMatchObject({ status: 0 });
    listener.setCertificate(renewed);
    const later = grpcClient(url, { ca: renewed.authority });
    for (const each of [client, later]) expect(await call(each, "Config")).toMatchObject({ status: 0 });
    later.close();
  });

  test("lets an open call finish when it closes", async (context) => {
    const { client, listener } = await chain(context);
    const { stream, result } = open(client, "ExecutePlan");
    await once(stream, "response");
    const closing = listener.close();
    await once(client, "goaway");
    stream.end("late");
    expect(await result()).toMatchObject({ status: 0, body: Buffer.from("late") });
    await closing;
  });

  test("breaks the connection of a call that outlasts the drain, with no reset that reads as success", async (context) => {
    const { client, listener } = await chain(context, { drainMs: 50 });
    const { stream, result } = open(client, "ExecutePlan");
    await once(stream, "response");
    await listener.close();
    expect((await result()).status).toBeUndefined();
    expect(stream.rstCode).not.toBe(constants.NGHTTP2_NO_ERROR);
  });
});
