import { createSecureContext } from "node:tls";
import { isDeepStrictEqual } from "node:util";
import { type Dispatcher, Pool, ProxyAgent } from "undici";
import { type Credentials, loadCredentials } from "./credentials.ts";
import { apiErrorFrom } from "./errors.ts";
import { ExecPlugin } from "./exec-plugin.ts";

const CREDENTIAL_LIFETIME_MS = 60_000;
const CREDENTIAL_RETRY_MS = 500;
const DEFAULT_TIMEOUT_MS = 30_000;

export interface ApiRequest {
  method: Dispatcher.HttpMethod;
  path: string;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
  contentType?: string;
  accept?: string;
  signal?: AbortSignal;
  /** The longest wait for the headers, and the longest silence within the body. */
  timeoutMs?: number;
}

export type ResponseBody = Dispatcher.ResponseData["body"];

interface Session {
  credentials: Credentials;
  pool: Dispatcher;
  origin: string;
  basePath: string;
  loadedAt: number;
}

/** Kept-alive connections to one API server, with credentials that follow rotation. */
export class Connection {
  /** Called once per request with its HTTP status, or 0 when no answer came. */
  onResponse: (method: string, code: number) => void = () => {};
  /** Called with each warning that the API server, or one of its webhooks, gives. */
  onWarning?: (text: string) => void;
  #session: Session;
  #reloading?: Promise<void>;
  #renewedAt = Number.NEGATIVE_INFINITY;

  private constructor(
    private readonly kubeconfig: string | undefined,
    private readonly plugin: ExecPlugin,
    credentials: Credentials,
    private readonly token?: string,
  ) {
    this.#session = openSession(credentials);
  }

  static async open(kubeconfig?: string, context?: string, token?: string): Promise<Connection> {
    const plugin = new ExecPlugin();
    return new Connection(kubeconfig, plugin, await loadCredentials(kubeconfig, context, plugin, token), token);
  }

  /** The context's namespace, or `default`; in a pod, the pod's own. */
  get namespace(): string {
    return this.#session.credentials.namespace;
  }

  get server(): string {
    return this.#session.credentials.server;
  }

  /** Those that hold now. */
  async credentials(): Promise<Credentials> {
    const { credentials, loadedAt } = this.#session;
    if (credentials.expiresAt <= Date.now()) await this.#renew(credentials);
    // Requests go on with credentials that still hold, however long a plugin takes.
    else if (performance.now() - loadedAt >= CREDENTIAL_LIFETIME_MS) void this.#reloadOnce();
    return this.#session.credentials;
  }

  /** Resolves with the body of a 2xx answer, which the caller must consume; throws an ApiError for any other. */
  async send(request: ApiRequest): Promise<ResponseBody> {
    const sent = await this.credentials();
    let response = await this.#dispatch(request);
    if (response.statusCode === 401) {
      await response.body.dump();
      await this.#renew(sent);
      response = await this.#dispatch(request);
    }
    if (response.statusCode < 300) return response.body;
    throw apiErrorFrom(response.statusCode, await response.body.text(), response.headers["retry-after"]);
  }

  close(): Promise<void> {
    this.plugin.stop();
    return this.#session.pool.destroy();
  }

  async #dispatch(request: ApiRequest): Promise<Dispatcher.ResponseData> {
    const { pool, origin, basePath, credentials } = this.#session;
    const hasBody = request.body !== undefined;
    try {
      const response = await pool.request({
        origin,
        method: request.method,
        path: basePath + request.path + queryString(request.query),
        headers: {
          ...credentials.headers,
          accept: request.accept ?? "application/json",
          "user-agent": "sparkshard",
          "content-type": hasBody ? (request.contentType ?? "application/json") : undefined,
        },
        body: hasBody ? JSON.stringify(request.body) : undefined,
        signal: request.signal,
        // undici would close the connection after each DELETE that has a body, and the next call pay for a handshake.
        reset: false,
        headersTimeout: request.timeoutMs ?? DEFAULT_TIMEOUT_MS,
        bodyTimeout: request.timeoutMs ?? DEFAULT_TIMEOUT_MS,
      });
      this.onResponse(request.method, response.statusCode);
      if (this.onWarning) for (const text of warningsIn(response.headers.warning)) this.onWarning(text);
      return response;
    } catch (error) {
      if (!request.signal?.aborted) this.onResponse(request.method, 0);
      throw error;
    }
  }

  /** Replaces credentials that no longer hold, unless another request has just done so. */
  async #renew(spent: Credentials): Promise<void> {
    await this.#reloading;
    const { headers, tls } = this.#session.credentials;
    const isReplaced = !isDeepStrictEqual([headers, tls], [spent.headers, spent.tls]);
    if (isReplaced || performance.now() - this.#renewedAt < CREDENTIAL_RETRY_MS) return;
    this.plugin.forget();
    await this.#reloadOnce();
    this.#renewedAt = performance.now();
  }

  #reloadOnce(): Promise<void> {
    this.#reloading ??= this.#reload().finally(() => {
      this.#reloading = undefined;
    });
    return this.#reloading;
  }

  async #reload(): Promise<void> {
    const previous = this.#session;
    // By the context's name, so that `kubectl config use-context` does not move a running process to another cluster.
    const loading = loadCredentials(this.kubeconfig, previous.credentials.context, this.plugin, this.token);
    const routeOf = ({ server, proxy, tls }: Credentials) => [server, proxy, tls];
    const keeping = (credentials: Credentials) => ({ ...previous, credentials, loadedAt: performance.now() });
    const sessionWith = (credentials: Credentials) =>
      isDeepStrictEqual(routeOf(credentials), routeOf(previous.credentials))
        ? keeping(credentials)
        : openSession(credentials);
    // A file caught mid-rotation must not stop calls that the old credentials still allow.
    this.#session = await loading.then(sessionWith).catch(() => keeping(previous.credentials));
    if (this.#session.pool !== previous.pool) previous.pool.close().catch(() => {});
  }
}

function openSession(credentials: Credentials): Session {
  const { origin, pathname } = new URL(credentials.server);
  const given = Object.fromEntries(Object.entries(credentials.tls).filter(([, value]) => value !== undefined));
  // Node.js would parse the certificates again for each connection.
  const tls = { ...given, secureContext: createSecureContext(given) };
  const keepAliveTimeout = 30_000;
  const pool = credentials.proxy
    ? new ProxyAgent({ uri: credentials.proxy, requestTls: tls, proxyTunnel: false, keepAliveTimeout })
    : new Pool(origin, { connect: tls, keepAliveTimeout });
  return { credentials, pool, origin, basePath: pathname.replace(/\/$/, ""), loadedAt: performance.now() };
}

function warningsIn(headers: string | string[] = []): string[] {
  const quoted = [...String(headers).matchAll(/299 \S+ "((?:[^"\\]|\\.)*)"/g)];
  return quoted.map(([, text = ""]) => text.replace(/\\(.)/g, "$1"));
}

function queryString(query: ApiRequest["query"] = {}): string {
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== "");
  if (given.length === 0) return "";
  return `?${given.map(([name, value]) => `${name}=${encodeURIComponent(String(value))}`).join("&")}`;
}
