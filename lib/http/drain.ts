import type { Socket } from "node:net";
import type { FastifyInstance } from "fastify";
import { pause } from "../kube/backoff.ts";

const QUIET_MS = 1000;
const LONGEST_WAIT_MS = 5000;
const POLL_MS = 20;

/**
 * Lets a closing server finish its requests and leave no connection behind. The API server repeats no review, so
 * closing a connection just as it is reused would refuse somebody's job. A TLS server therefore first asks its callers
 * to close, in its replies, and closes only what has gone quiet.
 */
export function drainOnClose(server: FastifyInstance, isTls: boolean): void {
  let stage: "serving" | "asking" | "closing" = "serving";
  let lastReplyAt = Number.NEGATIVE_INFINITY;
  const open = new Set<Socket>();
  // Node leaves connections that have had no request yet, and Go clients open such spares.
  const unused = new WeakSet<Socket>();

  server.server.on(isTls ? "secureConnection" : "connection", (socket: Socket) => {
    open.add(socket.once("close", () => open.delete(socket)));
    unused.add(socket);
    if (stage === "closing") socket.destroy();
  });
  server.server.on("request", ({ socket }) => unused.delete(socket));
  // A busy connection would otherwise be kept alive, and would keep the process running.
  server.addHook("onSend", (_request, reply, _payload, done) => {
    if (stage !== "serving") reply.header("connection", "close");
    lastReplyAt = performance.now();
    done();
  });
  server.addHook("preClose", async () => {
    stage = "asking";
    const deadline = performance.now() + LONGEST_WAIT_MS;
    while (isTls && open.size > 0 && performance.now() < Math.min(deadline, lastReplyAt + QUIET_MS)) {
      await pause(POLL_MS);
    }
    stage = "closing";
    for (const socket of open) if (unused.has(socket)) socket.destroy();
  });
}
