import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

const FIRST_PORT = 10_000;
const PORT_COUNT = 20_000;
/** Ports are given in turn, so that one whose server has yet to start is not given again. */
let turn = randomInt(PORT_COUNT);

/**
 * A loopback port that nothing listens on. It lies below the range that the kernel gives to outgoing
 * connections, so none of them can take it before its server starts, or while that server restarts.
 */
export async function freePort(): Promise<number> {
  for (;;) {
    const port = FIRST_PORT + (turn++ % PORT_COUNT);
    const server = createServer().listen(port, "127.0.0.1");
    try {
      await once(server, "listening");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") continue;
      throw error;
    }
    await once(server.close(), "close");
    return port;
  }
}
