import type { Logger } from "pino";
import { SPARK_CONNECTS } from "../../lib/kinds/spark-connect/names.ts";
import { type TokenRecord, tokensOf } from "../../lib/kinds/spark-connect/tokens.ts";
import {
  type Availability,
  availabilityOf,
  isAsleep,
  isUseReportDue,
  REPORT_USE_EVERY_MS,
  type ServerReport,
  useReport,
} from "../../lib/kinds/spark-connect/use.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { messageOf } from "../../lib/kube/errors.ts";
import { keyOf } from "../../lib/kube/informer.ts";
import type { Stored } from "../../lib/kube/types.ts";
import { Link } from "./link.ts";

const REPORT_TIMEOUT_MS = 5000;
const USE_CHECK_MS = 1000;

export interface Snapshot {
  object: Stored<ServerReport>;
  tokens: TokenRecord[];
}

/** An open or held call. */
export interface User {
  hash: string;
  /** Called when its token has expired or been revoked. */
  onLapse(): void;
}

/** The part of a SparkConnect that is kept in memory. */
export function snapshotOf(whole: Stored<ServerReport>): Snapshot {
  const { namespace, name, uid, resourceVersion } = whole.metadata;
  const object = { metadata: { namespace, name, uid, resourceVersion }, status: whole.status };
  return { object: object as Stored<ServerReport>, tokens: tokensOf(whole) };
}

/** One SparkConnect as this replica knows it, with the calls that use it. */
export class Server {
  /** For messages. */
  readonly title: string;
  heldCalls = 0;
  /** Set while use cannot be reported. What is known of the server may then be out of date. */
  reportError?: unknown;
  #watched: Snapshot;
  #reply?: { snapshot: Snapshot; at: number };
  #reporting?: Promise<void>;
  #link?: { pod: string; link: Link };
  #isRemoved = false;
  readonly #users = new Set<User>();
  #timer?: NodeJS.Timeout;
  readonly #waiting = new Set<() => void>();

  constructor(
    private readonly kube: Kube,
    snapshot: Snapshot,
    private readonly log: Logger,
  ) {
    this.#watched = snapshot;
    this.title = `SparkConnect ${keyOf(snapshot.object.metadata)}`;
  }

  /** The reply to a report can be ahead of the watch. */
  get #current(): Snapshot {
    const version = ({ object }: Snapshot) => Number(object.metadata.resourceVersion);
    const replied = this.#isRemoved ? undefined : this.#reply?.snapshot;
    return replied && version(replied) > version(this.#watched) ? replied : this.#watched;
  }

  get availability(): Availability {
    return availabilityOf(this.#current.object);
  }

  /** Without a pod there are no sessions. A pod that is only not ready may still have them. */
  get hasPod(): boolean {
    return this.#pod !== undefined;
  }

  /** Undefined unless it is ready. */
  get link(): Link | undefined {
    const { availability } = this;
    if (availability.is !== "ready") return undefined;
    this.#link ??= { pod: this.#pod ?? "", link: new Link(availability.host, availability.port) };
    return this.#link.link;
  }

  get #pod(): string | undefined {
    const { object } = this.#current;
    const { server, sparkshard } = object.status ?? {};
    if (isAsleep(object) || !server?.podIp) return undefined;
    return [object.metadata.uid, sparkshard?.serial, server.podIp, sparkshard?.port].join(" ");
  }

  /** Hashes are public, so the time that comparing them takes gives nothing away. */
  admits(hash: string): boolean {
    return this.#current.tokens.some((token) => token.hash === hash && token.expiresAt > Date.now());
  }

  update(snapshot: Snapshot): void {
    this.#watched = snapshot;
    this.#changed();
  }

  /** It admits nobody from now on. */
  remove(): void {
    this.#isRemoved = true;
    this.update({ object: { metadata: this.#watched.object.metadata }, tokens: [] });
  }

  /** Keeps the server awake until the result is called, or the user's token is no longer admitted. */
  use(user: User): () => void {
    this.#users.add(user);
    this.#timer ??= setInterval(() => this.#checkUsers(), USE_CHECK_MS).unref();
    return () => this.#users.delete(user);
  }

  #checkUsers(): void {
    for (const user of this.#users) {
      if (this.admits(user.hash)) continue;
      this.#users.delete(user);
      user.onLapse();
    }
    if (this.#users.size > 0) {
      void this.report();
      return;
    }
    clearInterval(this.#timer);
    this.#timer = undefined;
  }

  /** Says that the server is in use, unless that is known. Callers share one write, and a failure sets `reportError`. */
  async report(): Promise<void> {
    const now = Date.now();
    const reply = this.#reply;
    const hasAskedToWake = reply && isAsleep(reply.snapshot.object) && now - reply.at < REPORT_USE_EVERY_MS;
    if (hasAskedToWake || !isUseReportDue(this.#current.object, now)) {
      this.reportError = undefined;
      return;
    }
    this.#reporting ??= this.#write(now).finally(() => {
      this.#reporting = undefined;
      this.#changed();
    });
    // While the API server is away, calls on a live connection do not each wait to learn so.
    if (!this.reportError) await this.#reporting;
  }

  /** Resolves at the next change, after `ms`, or on the signal. */
  nextChange(ms: number, signal: AbortSignal): Promise<void> {
    return new Promise((resolve) => {
      const done = () => {
        clearTimeout(timer);
        this.#waiting.delete(done);
        signal.removeEventListener("abort", done);
        resolve();
      };
      const timer = setTimeout(done, signal.aborted ? 0 : ms);
      this.#waiting.add(done);
      signal.addEventListener("abort", done);
    });
  }

  async #write(now: number): Promise<void> {
    const { metadata } = this.#watched.object;
    const options = { subresource: "status", timeoutMs: REPORT_TIMEOUT_MS };
    try {
      const object = await this.kube.patch<ServerReport>(SPARK_CONNECTS, metadata, useReport(now), options);
      this.#reply = { snapshot: snapshotOf(object), at: now };
      this.reportError = undefined;
      if (isAsleep(object)) this.log.info({ key: keyOf(metadata) }, "asked to wake");
    } catch (error) {
      if (!this.reportError) this.log.warn({ key: keyOf(metadata), error: messageOf(error) }, "use not reported");
      this.reportError = error;
    }
  }

  #changed(): void {
    if (this.#link && this.#link.pod !== this.#pod) {
      this.#link.link.destroy();
      this.#link = undefined;
    }
    for (const done of this.#waiting) done();
  }
}
