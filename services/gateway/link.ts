import { type ClientHttp2Session, connect } from "node:http2";
import { connect as connectSocket, isIP, isIPv6 } from "node:net";
import { messageOf } from "../../lib/kube/errors.ts";
import { IDLE_CONNECTION_MS, SESSION_OPTIONS, TCP_KEEP_ALIVE_MS, widenWindow } from "./limits.ts";

const CONNECT_TIMEOUT_MS = 5000;
/** The pause after a failure, however many calls wait. */
export const REDIAL_MS = 250;

/** The connection to one server pod, which all calls to it share. It is made when first needed. */
export class Link {
  /** Why the last attempt to connect failed. */
  error?: string;
  #session?: ClientHttp2Session;
  #failedAt = Number.NEGATIVE_INFINITY;
  #dialling?: Promise<void>;
  /** Those that were told to go away may still carry calls. */
  readonly #all = new Set<ClientHttp2Session>();

  constructor(
    private readonly host: string,
    private readonly port: number,
  ) {}

  get session(): ClientHttp2Session | undefined {
    return this.#session?.closed || this.#session?.destroyed ? undefined : this.#session;
  }

  /** Resolves when `session` or `error` is set. */
  async dial(): Promise<void> {
    if (performance.now() - this.#failedAt < REDIAL_MS) return;
    this.#dialling ??= this.#connect()
      .catch((error) => {
        this.error = messageOf(error);
        this.#failedAt = performance.now();
      })
      .finally(() => {
        this.#dialling = undefined;
      });
    return this.#dialling;
  }

  /** Ends its calls too. A pod on a lost node never closes its side. */
  destroy(): void {
    for (const session of this.#all) session.destroy();
  }

  async #connect(): Promise<void> {
    const { host, port } = this;
    if (!isIP(host)) throw new Error("its status holds no IP address");
    const session = connect(`http://${isIPv6(host) ? `[${host}]` : host}:${port}`, {
      ...SESSION_OPTIONS,
      createConnection: () => connectSocket({ host, port, keepAlive: true, keepAliveInitialDelay: TCP_KEEP_ALIVE_MS }),
    });
    this.#all.add(session.once("close", () => this.#all.delete(session)));
    const timer = setTimeout(() => session.destroy(new Error("no answer")), CONNECT_TIMEOUT_MS);
    // A sidecar accepts connections before Spark does, so only the server's settings show that it is there.
    await new Promise((resolve, reject) => {
      session.once("remoteSettings", resolve).on("error", reject);
      session.once("close", () => reject(new Error("the connection was closed")));
    }).finally(() => clearTimeout(timer));
    widenWindow(session);
    session.setTimeout(IDLE_CONNECTION_MS, () => session.close());
    this.#session = session;
    this.error = undefined;
  }
}
