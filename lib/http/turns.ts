import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";

const STARTS_PER_TURN = 16;
/** Node.js accepts one connection in each turn of its loop, so long turns leave new callers with no answer at all. */
const STARTS_WHILE_ACCEPTING = 1;
/** This is more requests than an API server has in flight by default. */
export const MAX_WAITING = 1000;

const isNeverShed = ({ routeOptions }: FastifyRequest) => "pressureHandler" in routeOptions.config;

interface Waiter {
  reply: FastifyReply;
  start(): void;
}

/**
 * Starts requests in order, a few in each turn of the event loop, and sheds the oldest while too many wait. Refusals
 * are paced in the same way, or callers that come straight back would leave no time for the rest.
 */
export function takeTurns(server: FastifyInstance): void {
  const waiting: Waiter[] = [];
  /** Undefined while no turn is under way. */
  let startsLeft: number | undefined;
  let hasAccepted = false;

  function nextTurn(): void {
    const share = hasAccepted ? STARTS_WHILE_ACCEPTING : STARTS_PER_TURN;
    hasAccepted = false;
    for (const { reply } of waiting.splice(0, Math.min(share, waiting.length - MAX_WAITING))) {
      reply.code(503).header("retry-after", 1).send({ message: "too many requests are waiting; try again" });
    }
    const due = waiting.splice(0, share);
    startsLeft = due.length > 0 ? share - due.length : undefined;
    if (due.length > 0) setImmediate(nextTurn);
    for (const { start } of due) start();
  }

  server.server.on("connection", () => {
    hasAccepted = true;
  });
  server.addHook("onRequest", (request, reply, start) => {
    if (startsLeft === undefined) setImmediate(nextTurn);
    startsLeft ??= STARTS_PER_TURN;
    if (startsLeft > 0) {
      startsLeft--;
      start();
    } else if (isNeverShed(request)) start();
    else waiting.push({ reply, start });
  });
}
