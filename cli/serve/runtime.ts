import type { FastifyInstance } from "fastify";
import type { Logger } from "pino";
import type { Registry } from "prom-client";
import type { RelayCredential } from "../../lib/http/credential.ts";
import type { Kube } from "../../lib/kube/client.ts";
import type { ServeFlags } from "./flags.ts";
import type { Listenable } from "./listen.ts";

/** What the roles of one process share. */
export interface Runtime {
  flags: ServeFlags;
  kube: Kube;
  log: Logger;
  /** The plain-HTTP server. Routes can be added until every role has been set up. */
  http: FastifyInstance;
  credential: RelayCredential;
  /** Loaded on first use, which a function's cold start does without. */
  metrics(): Promise<Registry>;
  /** Resolves with a URL at which this process can reach the server. */
  listen(server: Listenable, port: number, flagName: string): Promise<string>;
  /** `/readyz` is 200 while every check holds. */
  readyWhen(name: string | (() => string), check: () => boolean | Promise<boolean>): void;
  /** Run in reverse order. */
  onStop(stop: () => unknown): void;
}
