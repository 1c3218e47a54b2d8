import { once } from "node:events";
import { PassThrough } from "node:stream";
import type { FastifyInstance, FastifyReply } from "fastify";
import type { Kube } from "../../../lib/kube/client.ts";
import type { StreamError } from "../protocol/common.ts";
import { asHttpError, HttpError } from "./errors.ts";

const HEARTBEAT_MS = 10_000;
export const MAX_STREAMS_PER_CALLER = 64;

type Producer<Part> = (signal: AbortSignal) => AsyncIterable<Part>;

/** Responses that go on for long. Each is produced no faster than its reader takes it. */
export class Streams {
  readonly #open = new Set<FastifyReply>();
  readonly #counts = new WeakMap<Kube, number>();

  constructor(server: FastifyInstance) {
    server.addHook("preClose", async () => {
      for (const reply of this.#open) reply.raw.destroy();
    });
  }

  jsonLines<Message>(reply: FastifyReply, caller: Kube, produce: Producer<Message>): FastifyReply {
    const { body, write, signal } = this.#begin(reply, caller);
    const heartbeat = setInterval(() => body.writableNeedDrain || body.write("\n"), HEARTBEAT_MS);
    const send = (message: Message | StreamError) => write(`${JSON.stringify(message)}\n`);
    async function pump() {
      try {
        for await (const message of produce(signal)) await send(message);
      } catch (error) {
        const { statusCode: status, message } = asHttpError(error);
        await send({ type: "error", status, message }).catch(() => {});
      }
      clearInterval(heartbeat);
      body.end();
    }
    // The headers go out with the first byte.
    body.write("\n");
    void pump();
    return reply.type("application/x-ndjson").send(body);
  }

  /** A failure cuts the response short, so that it cannot be taken for the whole. */
  text(reply: FastifyReply, caller: Kube, produce: Producer<string>): FastifyReply {
    const { body, write, signal } = this.#begin(reply, caller);
    async function pump() {
      for await (const text of produce(signal)) await write(text);
      body.end();
    }
    pump().catch((error) => body.destroy(asHttpError(error)));
    return reply.type("text/plain; charset=utf-8").send(body);
  }

  #begin(reply: FastifyReply, caller: Kube) {
    const count = (change: number) => this.#counts.set(caller, (this.#counts.get(caller) ?? 0) + change);
    if ((this.#counts.get(caller) ?? 0) >= MAX_STREAMS_PER_CALLER) {
      throw new HttpError(429, `You have ${MAX_STREAMS_PER_CALLER} lists and logs open. Close some.`);
    }
    const ending = new AbortController();
    const { signal } = ending;
    const end = () => {
      ending.abort();
      this.#open.delete(reply);
      count(-1);
    };
    count(1);
    this.#open.add(reply);
    // The reader may have left while the request was being checked.
    if (reply.raw.destroyed) end();
    else reply.raw.once("close", end);
    // Without this, nginx would hold a stream back until its buffer is full.
    reply.header("x-accel-buffering", "no");
    const body = new PassThrough();
    async function write(text: string): Promise<void> {
      signal.throwIfAborted();
      if (!body.write(text)) await once(body, "drain", { signal });
    }
    return { body, write, signal };
  }
}
