import { type ApiRequest, Connection } from "./connection.ts";
import { hasCode } from "./errors.ts";
import { type ObjectName, pathOf, type Resource, resourceOf } from "./resources.ts";
import type { KubeObject, Manifest, Stored } from "./types.ts";

const PAGE_SIZE = 500;
const METADATA_ONLY = "application/json;as=PartialObjectMetadata;g=meta.k8s.io;v=v1";
const METADATA_ONLY_LIST = "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1";

export interface CallOptions {
  signal?: AbortSignal;
  timeoutMs?: number;
  subresource?: string;
  dryRun?: boolean;
  /** Ask for the reply's metadata alone, which saves both sides encoding a large object. */
  metadataOnly?: boolean;
}

export interface Selection {
  /** Leave out for every namespace, or for a cluster-scoped kind. */
  namespace?: string;
  labelSelector?: string;
  fieldSelector?: string;
}

export interface ListOptions extends CallOptions {
  /** Accept a snapshot as old as this resourceVersion, which the server can take from its cache. */
  notOlderThan?: string;
}

export interface DeleteOptions {
  preconditions?: { uid?: string; resourceVersion?: string };
  gracePeriodSeconds?: number;
  propagationPolicy?: "Background" | "Foreground" | "Orphan";
}

export interface Page<T extends KubeObject> {
  items: Stored<T>[];
  metadata: { resourceVersion: string; continue?: string };
}

/** The API server's verbs. Nothing is retried here: the caller knows whether repeating is safe. */
export class Kube {
  constructor(readonly connection: Connection) {}

  /**
   * Without a context's name, takes the current one. `connection.namespace` is that context's. A `token` replaces
   * the context's user.
   */
  static async connect(kubeconfig?: string, context?: string, token?: string): Promise<Kube> {
    return new Kube(await Connection.open(kubeconfig, context, token));
  }

  close(): Promise<void> {
    return this.connection.close();
  }

  async request<T>(request: ApiRequest, options: CallOptions = {}): Promise<T> {
    const body = await this.connection.send({
      accept: options.metadataOnly ? METADATA_ONLY : undefined,
      signal: options.signal,
      timeoutMs: options.timeoutMs,
      ...request,
      query: options.dryRun ? { ...request.query, dryRun: "All" } : request.query,
    });
    return (await body.json()) as T;
  }

  /** Reads an object consistently, and resolves undefined when it does not exist. */
  async get<T extends KubeObject>(
    resource: Resource,
    target: ObjectName,
    options: CallOptions = {},
  ): Promise<Stored<T> | undefined> {
    try {
      return await this.request({ method: "GET", path: pathOf(resource, target, options.subresource) }, options);
    } catch (error) {
      if (hasCode(error, 404)) return undefined;
      throw error;
    }
  }

  /** Lists one consistent snapshot a page at a time, so that a large collection is never in memory whole. */
  async *pages<T extends KubeObject>(
    resource: Resource,
    { namespace, labelSelector, fieldSelector }: Selection = {},
    { notOlderThan, ...options }: ListOptions = {},
  ): AsyncGenerator<Page<T>> {
    let token: string | undefined;
    do {
      const age = notOlderThan && !token ? { resourceVersion: notOlderThan, resourceVersionMatch: "NotOlderThan" } : {};
      const query = { labelSelector, fieldSelector, limit: PAGE_SIZE, continue: token, ...age };
      const accept = options.metadataOnly ? METADATA_ONLY_LIST : undefined;
      const page: Page<T> = await this.request(
        { method: "GET", path: pathOf(resource, { namespace }), query, accept },
        options,
      );
      // An empty list of metadata has null for its items.
      page.items ??= [];
      yield page;
      token = page.metadata.continue;
    } while (token);
  }

  async list<T extends KubeObject>(
    resource: Resource,
    selection?: Selection,
    options?: CallOptions,
  ): Promise<Stored<T>[]> {
    const items: Stored<T>[] = [];
    for await (const page of this.pages<T>(resource, selection, options)) items.push(...page.items);
    return items;
  }

  create<T extends KubeObject & { apiVersion: string; kind: string }>(
    object: T,
    options?: CallOptions,
  ): Promise<Stored<T>> {
    const path = pathOf(resourceOf(object), { namespace: object.metadata?.namespace });
    return this.request({ method: "POST", path, body: object }, options);
  }

  /** Fails with 409 unless the object's `resourceVersion` is current. */
  replace<T extends KubeObject>(resource: Resource, object: Stored<T>, options: CallOptions = {}): Promise<Stored<T>> {
    const path = pathOf(resource, object.metadata, options.subresource);
    return this.request({ method: "PUT", path, body: object }, options);
  }

  /** An array is sent as a JSON Patch and an object as a merge patch, where `metadata.resourceVersion` is a guard. */
  patch<T extends KubeObject>(
    resource: Resource,
    target: ObjectName,
    patch: object,
    options: CallOptions = {},
  ): Promise<Stored<T>> {
    const contentType = Array.isArray(patch) ? "application/json-patch+json" : "application/merge-patch+json";
    const path = pathOf(resource, target, options.subresource);
    return this.request({ method: "PATCH", path, body: patch, contentType }, options);
  }

  /** Adds or removes list entries by name, wherever they stand. Built-in kinds only. */
  patchStrategically<T extends KubeObject>(
    resource: Resource,
    target: ObjectName,
    patch: object,
    options?: CallOptions,
  ): Promise<Stored<T>> {
    const contentType = "application/strategic-merge-patch+json";
    return this.request({ method: "PATCH", path: pathOf(resource, target), body: patch, contentType }, options);
  }

  /** Applies on the server side, and takes over any field that another manager owns. */
  apply<T extends KubeObject>(object: Manifest<T>, options: CallOptions = {}): Promise<Stored<T>> {
    const path = pathOf(resourceOf(object), object.metadata, options.subresource);
    const query = { fieldManager: "sparkshard", force: true };
    return this.request(
      { method: "PATCH", path, query, body: object, contentType: "application/apply-patch+yaml" },
      options,
    );
  }

  /** Resolves false when the object was already gone. A failed precondition is a 409. */
  async delete(
    resource: Resource,
    target: ObjectName,
    body: DeleteOptions = {},
    options?: CallOptions,
  ): Promise<boolean> {
    try {
      await this.request({ method: "DELETE", path: pathOf(resource, target), body }, options);
      return true;
    } catch (error) {
      if (hasCode(error, 404)) return false;
      throw error;
    }
  }
}
