import underPressure from "@fastify/under-pressure";
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";

/** Less than this is the gap between two turns of a busy loop, not time to spare. */
const SPARE_MS = 10;
const UNAVAILABLE = Object.assign(new Error("Service Unavailable"), { statusCode: 503 });

/**
 * Sheds requests while the event loop lags. The plugin's reading stands for a second after a stall, such as a slow
 * start, so a process that has had time to spare since is not held to it.
 */
export async function shedWhileLagging(server: FastifyInstance, maxEventLoopDelay: number): Promise<void> {
  let idleMs = performance.nodeTiming.idleTime;
  let sparedAt = Number.NEGATIVE_INFINITY;

  function pressureHandler(_request: FastifyRequest, reply: FastifyReply): void {
    const idleBefore = idleMs;
    idleMs = performance.nodeTiming.idleTime;
    if (idleMs - idleBefore > SPARE_MS) sparedAt = performance.now();
    if (performance.now() - sparedAt < maxEventLoopDelay) return;
    reply.header("retry-after", 1);
    throw UNAVAILABLE;
  }

  await server.register(underPressure, { maxEventLoopDelay, pressureHandler });
}
