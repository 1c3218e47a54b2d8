import type { ClientHttp2Session, IncomingHttpHeaders, ServerHttp2Stream } from "node:http2";
import type { Logger } from "pino";
import type { Diagnosis } from "../../lib/job/diagnosis.ts";
import { hashOf, type ServerName, serverOf } from "../../lib/kinds/spark-connect/tokens.ts";
import { pause } from "../../lib/kube/backoff.ts";
import { isRefusal, messageOf } from "../../lib/kube/errors.ts";
import type { Directory } from "./directory.ts";
import { fail, isOver, peek, type Status, succeed } from "./grpc.ts";
import { MAX_HELD_CALLS_PER_SERVER, MAX_UNPROVEN_CALLS } from "./limits.ts";
import { REDIAL_MS } from "./link.ts";
import type { GatewayMetrics, Outcome } from "./metrics.ts";
import { pipe } from "./pipe.ts";
import type { Server } from "./server.ts";
import { Slots } from "./slots.ts";
import { continuesSession, isGoodbye, methodOf, passingFault, releaseReply, sessionChanged } from "./spark-calls.ts";

/** How long the watch may take to bring a token that was issued just now. */
const NEW_TOKEN_WAIT_MS = 1000;

/** It is the same for a server that does not exist, so that a stranger learns no names. */
const UNAUTHENTICATED: Status = {
  code: "UNAUTHENTICATED",
  message:
    "The token is missing, expired or revoked, or its SparkConnect is gone. Get a URL with: sparkshard connect NAME",
};

export interface RouterSettings {
  directory: Directory;
  metrics: GatewayMetrics;
  log: Logger;
  maxCalls: number;
  holdTimeoutMs: number;
}

/** A call that has proved its right to `server`. */
interface Call extends ServerName {
  stream: ServerHttp2Stream;
  headers: IncomingHttpHeaders;
  method: string;
  server: Server;
  hash: string;
  /** Set once it is passed on. */
  cut?: (status: Status) => void;
}

/** Decides what becomes of each call: it is refused, answered here, held or passed on. */
export class Router {
  readonly #slots: Slots;
  #unproven = 0;
  readonly #waits = new Set<AbortController>();
  #isStopping = false;

  constructor(private readonly settings: RouterSettings) {
    this.#slots = new Slots(settings.maxCalls);
  }

  /** `onProven` is called if the caller has the right to a server. */
  async route(stream: ServerHttp2Stream, headers: IncomingHttpHeaders, onProven: () => void): Promise<void> {
    const { metrics, log } = this.settings;
    try {
      metrics.count(await this.#route(stream, headers, onProven));
    } catch (err) {
      log.error({ err }, "call failed");
      metrics.count("unavailable");
      if (stream.headersSent) stream.destroy(err as Error);
      else fail(stream, passingFault(methodOf(headers[":path"]) ?? "", "The gateway failed to pass this call on."));
    }
  }

  /** Sends held calls to another replica. */
  stop(): void {
    this.#isStopping = true;
    for (const wait of this.#waits) wait.abort();
  }

  async #route(stream: ServerHttp2Stream, headers: IncomingHttpHeaders, onProven: () => void): Promise<Outcome> {
    const method = headers[":method"] === "POST" ? methodOf(headers[":path"]) : undefined;
    if (!method) {
      return refuse(stream, "unimplemented", { code: "UNIMPLEMENTED", message: "Only Spark Connect is served here." });
    }
    const token = /^Bearer (.+)$/i.exec(headers.authorization ?? "")?.[1] ?? "";
    const name = serverOf(token);
    if (!name) return refuse(stream, "unauthenticated", UNAUTHENTICATED);

    const { directory } = this.settings;
    const hash = hashOf(token);
    if (!directory.get(name)?.admits(hash) && this.#unproven < MAX_UNPROVEN_CALLS) {
      this.#unproven++;
      await pause(NEW_TOKEN_WAIT_MS);
      this.#unproven--;
    }
    const server = directory.get(name);
    if (!server?.admits(hash)) {
      if (directory.isCurrent(name.namespace)) return refuse(stream, "unauthenticated", UNAUTHENTICATED);
      return refuse(stream, "unavailable", passingFault(method, "The gateway cannot read SparkConnects just now."));
    }
    if (isOver(stream)) return "cancelled";
    onProven();
    const call = { stream, headers, method, ...name, server, hash };
    return this.#takeSlot(call) ?? (isGoodbye(method) ? this.#sayGoodbye(call) : this.#serve(call));
  }

  /** Refuses the call if there is no room for it. */
  #takeSlot({ stream, namespace, name, server }: Call): Outcome | undefined {
    const { openCalls } = this.settings.metrics;
    const free = this.#slots.take(namespace, name);
    if (!free) {
      const message = `${server.title} has its share of the ${this.#slots.size} calls that a gateway takes at once. Try again later, or raise --gateway-max-calls.`;
      return refuse(stream, "over_limit", { code: "RESOURCE_EXHAUSTED", message });
    }
    openCalls.set(this.#slots.taken);
    stream.once("close", () => {
      free();
      openCalls.set(this.#slots.taken);
    });
    return undefined;
  }

  /** A goodbye never counts as use. */
  async #sayGoodbye(call: Call): Promise<Outcome> {
    const { stream, server, namespace } = call;
    // An address that is out of date may be another pod's by now.
    if (!server.link?.session && this.settings.directory.isCurrent(namespace)) await server.link?.dial();
    const session = server.link?.session;
    if (session) return this.#forward(call, session);
    return answerGoodbye(call, await this.#waiting(call, (signal) => peek(stream, signal)));
  }

  async #serve(call: Call): Promise<Outcome> {
    const { stream, server, method } = call;
    const hadPod = server.hasPod;
    if (server.availability.is !== "ready") {
      const request = await this.#waiting(call, (signal) => peek(stream, signal));
      if (isOver(stream)) return "cancelled";
      if (!server.hasPod && isGoodbye(method, request)) return answerGoodbye(call, request);
      if (!hadPod && server.availability.is !== "failed" && continuesSession(method, request)) {
        // The server starts while the user makes a new session.
        await server.report();
        // The reply shows whether the watch was behind, and the session is a live one after all.
        const hasEnded = !server.hasPod && !server.reportError;
        if (hasEnded) return refuse(stream, "session_ended", sessionChanged(server.title));
      }
    }
    if (isOver(stream)) return "cancelled";
    const release = server.use({ hash: call.hash, onLapse: () => call.cut?.(UNAUTHENTICATED) });
    stream.once("close", release);
    await server.report();
    if (!server.link?.session && !server.reportError) await server.link?.dial();
    return this.#settle(call) ?? this.#hold(call);
  }

  /** Ends the call or passes it on, unless it has to wait. */
  #settle(call: Call): Outcome | undefined {
    const { stream, server, hash } = call;
    if (isOver(stream)) return "cancelled";
    if (!server.admits(hash)) return refuse(stream, "unauthenticated", UNAUTHENTICATED);
    const session = server.link?.session;
    if (session) return this.#forward(call, session);
    const { availability, reportError, title } = server;
    if (availability.is === "failed") {
      const message = `${title} failed to start. ${explain(availability.diagnosis)}`;
      return refuse(stream, "start_failed", { code: "FAILED_PRECONDITION", message });
    }
    if (!isRefusal(reportError)) return undefined;
    const message = `The gateway may not report use of ${title}: ${reportError.message}`;
    return refuse(stream, "start_failed", { code: "FAILED_PRECONDITION", message });
  }

  async #hold(call: Call): Promise<Outcome> {
    const { stream, server, method } = call;
    const { metrics, holdTimeoutMs } = this.settings;
    if (server.heldCalls >= MAX_HELD_CALLS_PER_SERVER) {
      const message = `${MAX_HELD_CALLS_PER_SERVER} calls already wait for ${server.title} to start. Try again when it is ready.`;
      return refuse(stream, "over_limit", { code: "RESOURCE_EXHAUSTED", message });
    }
    server.heldCalls++;
    metrics.heldCalls.inc();
    const endTimer = metrics.holdSeconds.startTimer();
    const outcome = await this.#waiting(call, async (signal) => {
      while (!signal.aborted) {
        await server.nextChange(REDIAL_MS, signal);
        if (!signal.aborted && !server.link?.session && !server.reportError) await server.link?.dial();
        const outcome = this.#settle(call);
        if (outcome) return outcome;
      }
      return undefined;
    }).finally(() => {
      server.heldCalls--;
      metrics.heldCalls.dec();
      endTimer();
    });
    if (outcome) return outcome;
    if (this.#isStopping) return refuse(stream, "unavailable", passingFault(method, "This gateway is stopping."));
    const message = `${server.title} was not ready within ${holdTimeoutMs / 1000} s. ${whyNotReady(server)}`;
    return refuse(stream, "timed_out", { code: "FAILED_PRECONDITION", message });
  }

  /** The signal fires when the caller leaves, the call has waited long enough, or the gateway stops. */
  async #waiting<T>({ stream }: Call, work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const wait = new AbortController();
    const abort = () => wait.abort();
    const timer = setTimeout(abort, this.settings.holdTimeoutMs);
    stream.once("close", abort);
    this.#waits.add(wait);
    if (this.#isStopping || isOver(stream)) abort();
    try {
      return await work(wait.signal);
    } finally {
      clearTimeout(timer);
      stream.off("close", abort);
      this.#waits.delete(wait);
    }
  }

  #forward(call: Call, session: ClientHttp2Session): Outcome {
    const { stream, headers, method, server } = call;
    if (isOver(stream)) return "cancelled";
    const lost = passingFault(method, `The connection to ${server.title} was lost.`);
    call.cut = pipe(stream, headers, session, { lost, bytes: this.settings.metrics.bytes });
    return "forwarded";
  }
}

function refuse(stream: ServerHttp2Stream, outcome: Outcome, status: Status): Outcome {
  fail(stream, status);
  return outcome;
}

function answerGoodbye({ stream, server, method }: Call, request: Buffer | undefined): Outcome {
  const reply = releaseReply(method, request);
  if (reply) succeed(stream, reply);
  else if (!server.hasPod && continuesSession(method, request)) fail(stream, sessionChanged(server.title));
  else fail(stream, { code: "FAILED_PRECONDITION", message: `${server.title} is not running.` });
  return "goodbye";
}

function explain(diagnosis: Diagnosis | undefined): string {
  if (!diagnosis) return "Its status and Events may say why.";
  return `${diagnosis.cause}: ${diagnosis.summary} ${diagnosis.remedy}`;
}

function whyNotReady({ availability, reportError, link }: Server): string {
  if (reportError) return `The gateway cannot reach the API server: ${messageOf(reportError)}`;
  if (availability.is === "asleep") return "The operator has not woken it. Check that the operator is running.";
  if (availability.is !== "ready") return `It goes on starting. ${explain(availability.diagnosis)}`;
  return `The gateway cannot connect to it (${link?.error}). Check that no NetworkPolicy keeps the gateway out.`;
}
