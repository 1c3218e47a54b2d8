import { once } from "node:events";
import { Agent, type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import type { Duplex, Readable } from "node:stream";
import type { Kube } from "../../../lib/kube/client.ts";
import { portForward } from "../../../lib/kube/port-forward.ts";
import type { Pod, Stored } from "../../../lib/kube/types.ts";
import { linkPrefixOf } from "./paths.ts";

/** A driver's name for it, and a standalone master's. */
const PORT_NAMES = ["spark-ui", "web"];
const DEFAULT_PORT = 4040;
const MAX_CONNECTIONS = 6;
const ANSWER_TIMEOUT_MS = 120_000;
/** A page links to its style sheets in its head. */
const HEAD_LENGTH = 32 * 1024;

export interface UiTarget {
  /** With the rights of whoever is looking. */
  kube: Kube;
  /** The job's recorded driver, while it runs. It throws an error that a person can read when there is none. */
  findPod(): Promise<Stored<Pod>>;
}

/** A port-forward leaves pages as they are, carries no credential to the pod, and needs no route to it. */
export async function connectToUi({ kube, findPod }: UiTarget): Promise<Duplex> {
  const pod = await findPod();
  const named = pod.spec?.containers
    .flatMap(({ ports = [] }) => ports)
    .find(({ name = "" }) => PORT_NAMES.includes(name));
  return portForward(kube, pod.metadata, named?.containerPort ?? DEFAULT_PORT);
}

/** HTTP to one job's UI. The API server checks the viewer's rights anew for each connection. */
export class DriverUi {
  readonly #agent = new Agent({ keepAlive: true, maxSockets: MAX_CONNECTIONS });
  #prefix?: Promise<string>;

  constructor(target: UiTarget) {
    this.#agent.createConnection = (_options, done) => {
      connectToUi(target).then(
        // The agent calls these on the sockets that it keeps.
        (stream) => done?.(null, Object.assign(stream, { setKeepAlive() {}, setTimeout() {}, ref() {}, unref() {} })),
        (error: Error) => done?.(error, undefined as never),
      );
      return undefined;
    };
  }

  async send(
    path: string,
    {
      method,
      headers,
      body,
      signal,
    }: { method?: string; headers?: OutgoingHttpHeaders; body?: Readable; signal?: AbortSignal },
  ): Promise<IncomingMessage> {
    const call = request({ agent: this.#agent, host: "localhost", method, path, headers, signal });
    const timer = setTimeout(() => call.destroy(new Error("it did not answer in time")), ANSWER_TIMEOUT_MS);
    // An error after the answer has begun also reaches whoever reads it.
    call.on("error", () => {});
    if (body) body.pipe(call);
    else call.end();
    const [answer] = await once(call, "response").finally(() => clearTimeout(timer));
    return answer;
  }

  linkPrefix(): Promise<string> {
    this.#prefix ??= this.#readPrefix().catch((error) => {
      this.#prefix = undefined;
      throw error;
    });
    return this.#prefix;
  }

  close(): void {
    this.#agent.destroy();
  }

  async #readPrefix(): Promise<string> {
    const answer = await this.send("/jobs/", { signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS) });
    let head = "";
    for await (const chunk of answer.setEncoding("utf8")) {
      head += chunk;
      if (head.length > HEAD_LENGTH) break;
    }
    // Until Spark has added its tabs, it answers every path with one line.
    if (head.startsWith("Spark is starting up")) throw new Error("Spark is still starting");
    return linkPrefixOf(head);
  }
}
