import type { Logger } from "pino";
import { SPARK_CONNECTS } from "../../lib/kinds/spark-connect/names.ts";
import type { ServerName } from "../../lib/kinds/spark-connect/tokens.ts";
import type { ServerReport } from "../../lib/kinds/spark-connect/use.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { Informer, keyOf } from "../../lib/kube/informer.ts";
import { Server, snapshotOf } from "./server.ts";

export interface Scope {
  /** Where to watch; undefined stands for every namespace. */
  watched: (string | undefined)[];
  includes(namespace: string): boolean;
}

/** The servers of the namespaces that the operator serves. It is fed by watches, so no stranger causes an API call. */
export class Directory {
  readonly #servers = new Map<string, Server>();
  readonly #informers: Map<string | undefined, Informer<ServerReport, Server>>;

  constructor(
    kube: Kube,
    private readonly scope: Scope,
    log: Logger,
    silenceMs?: number,
  ) {
    const keep = (object: Parameters<typeof snapshotOf>[0]) => {
      const key = keyOf(object.metadata);
      const snapshot = snapshotOf(object);
      const server = this.#servers.get(key) ?? new Server(kube, snapshot, log);
      server.update(snapshot);
      this.#servers.set(key, server);
      return server;
    };
    const onChange = (current: Server | undefined, previous: Server | undefined, key: string) => {
      if (current) return;
      previous?.remove();
      this.#servers.delete(key);
    };
    const options = { resource: SPARK_CONNECTS, log, keep, onChange, silenceMs };
    this.#informers = new Map(
      scope.watched.map((namespace) => [namespace, new Informer(kube, { ...options, namespace })]),
    );
  }

  /** One namespace that cannot be watched must not take the others' servers out of service. */
  get isReady(): boolean {
    const informers = [...this.#informers.values()];
    return informers.some(({ synced }) => synced) && informers.every(({ synced, failing }) => synced || failing);
  }

  /** Whether what is known of this namespace's servers is up to date. */
  isCurrent(namespace: string): boolean {
    const informer = this.#informers.get(namespace) ?? this.#informers.get(undefined);
    return !informer || (informer.synced && !informer.failing);
  }

  get(name: ServerName): Server | undefined {
    return this.scope.includes(name.namespace) ? this.#servers.get(keyOf(name)) : undefined;
  }

  stop(): void {
    for (const informer of this.#informers.values()) informer.stop();
    for (const server of this.#servers.values()) server.remove();
  }
}
