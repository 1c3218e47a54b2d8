import { once } from "node:events";
import {
  createSecureServer,
  createServer,
  type Http2SecureServer,
  type Http2Server,
  type ServerHttp2Session,
} from "node:http2";
import type { ListenOptions, Socket } from "node:net";
import type { SecureContextOptions } from "node:tls";
import {
  IDLE_CONNECTION_MS,
  MAX_CONNECTIONS,
  MAX_STREAMS_PER_CONNECTION,
  SESSION_OPTIONS,
  TCP_KEEP_ALIVE_MS,
  UNPROVEN_CONNECTION_MS,
  widenWindow,
} from "./limits.ts";
import type { GatewayMetrics } from "./metrics.ts";
import type { Router } from "./router.ts";

/** Longer than the router waits for a new token. */
const LAST_CALL_MS = 2000;

export interface ListenerSettings {
  router: Pick<Router, "route" | "stop">;
  metrics: GatewayMetrics;
  tls?: SecureContextOptions;
  /** How long open calls may go on once it is closing. */
  drainMs: number;
}

/** The port that clients connect to. */
export class Listener {
  readonly server: Http2Server | Http2SecureServer;
  readonly #sockets = new Set<Socket>();
  readonly #sessions = new Set<ServerHttp2Session>();

  constructor(private readonly settings: ListenerSettings) {
    const { tls, metrics } = settings;
    const options = {
      ...SESSION_OPTIONS,
      settings: { ...SESSION_OPTIONS.settings, maxConcurrentStreams: MAX_STREAMS_PER_CONNECTION },
    };
    this.server = tls
      ? createSecureServer({ ...options, ...tls, handshakeTimeout: UNPROVEN_CONNECTION_MS })
      : createServer(options);
    this.server.maxConnections = MAX_CONNECTIONS;
    this.server.prependListener("connection", (socket: Socket) => {
      socket.setKeepAlive(true, TCP_KEEP_ALIVE_MS);
      metrics.connections.set(this.#sockets.add(socket).size);
      socket.once("close", () => {
        this.#sockets.delete(socket);
        metrics.connections.set(this.#sockets.size);
      });
    });
    this.server.on("tlsClientError", (_error, socket: Socket) => socket.destroy());
    this.server.on("session", (session: ServerHttp2Session) => this.#accept(session));
  }

  async listen(options: ListenOptions): Promise<void> {
    await once(this.server.listen(options), "listening");
  }

  /** For connections from now on. */
  setCertificate(tls: SecureContextOptions): void {
    if ("setSecureContext" in this.server) this.server.setSecureContext(tls);
  }

  /** Clients reattach through another replica, so a call that outlasts the drain loses nothing. */
  async close(): Promise<void> {
    const closed = new Promise((resolve) => this.server.close(resolve));
    for (const session of this.#sessions) session.close();
    this.settings.router.stop();
    // Destroying a session would reset its streams with no error, which clients do not retry. A broken socket they do.
    const timer = setTimeout(() => {
      for (const socket of this.#sockets) socket.destroy();
    }, this.settings.drainMs);
    await closed;
    clearTimeout(timer);
  }

  #accept(session: ServerHttp2Session): void {
    this.#sessions.add(session);
    widenWindow(session);
    // A first call may be under way, so the client is told to go before it is cut off.
    let unproven = setTimeout(() => {
      session.close();
      unproven = setTimeout(() => session.destroy(), LAST_CALL_MS);
    }, UNPROVEN_CONNECTION_MS);
    session.setTimeout(IDLE_CONNECTION_MS, () => session.close());
    session.once("close", () => {
      clearTimeout(unproven);
      this.#sessions.delete(session);
    });
    session.on("stream", (stream, headers) => {
      // A client that breaks off is no fault of ours. Its stream is freed without waiting for its data to be read.
      stream.on("error", () => {}).once("aborted", () => stream.destroy());
      void this.settings.router.route(stream, headers, () => clearTimeout(unproven));
    });
  }
}
