import type { AddressInfo, Server } from "node:net";
import type { ServeFlags } from "./flags.ts";

/** A connection that finds the backlog full is dropped in silence, and tries again only after seconds. */
const BACKLOG = 4096;

/** The part of a Fastify instance that opens and closes its port. */
export interface Listenable {
  server: Pick<Server, "address">;
  listen(options: { port: number; host: string; backlog: number }): Promise<unknown>;
  close(): PromiseLike<unknown>;
}

export async function listen(
  server: Listenable,
  port: number,
  flagName: string,
  flags: Pick<ServeFlags, "bindAddress"> & Partial<Pick<ServeFlags, "register">>,
): Promise<string> {
  const host = flags.bindAddress ?? loopbackOf(flags.register);
  try {
    await server.listen({ port, host: host ?? "::", backlog: BACKLOG });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new Error(`Port ${port} is in use. Choose another with ${flagName}.`);
    // A host without IPv6.
    if (host || (code !== "EAFNOSUPPORT" && code !== "EADDRNOTAVAIL")) throw error;
    await server.listen({ port, host: "0.0.0.0", backlog: BACKLOG });
  }
  const bound = server.server.address() as AddressInfo;
  const reachable = bound.address === "::" || bound.address === "0.0.0.0" ? "127.0.0.1" : bound.address;
  return `http://${reachable.includes(":") ? `[${reachable}]` : reachable}:${bound.port}`;
}

function loopbackOf(url = ""): string | undefined {
  return /^https:\/\/(127\.[\d.]+|localhost)(?:[:/]|$)/.exec(url)?.[1];
}
