import { randomInt } from "node:crypto";
import type { Server } from "node:https";
import type { AddressInfo } from "node:net";
import type { Logger } from "pino";
import type { Kube } from "../../lib/kube/client.ts";
import { Informer, keyOf } from "../../lib/kube/informer.ts";
import { NODES, PODS, pathOf } from "../../lib/kube/resources.ts";
import type { Node, Pod, Stored, StringMap } from "../../lib/kube/types.ts";
import type { Identity } from "../identity.ts";
import { ignoreVanished, NodeApi } from "./api.ts";
import { startKubeletServer } from "./kubelet-server.ts";
import { defaultNodes, LOCAL_NODE_LABEL, readyStatus } from "./nodes.ts";
import { PodRun, type Runtime } from "./pod-run.ts";

export interface NodeAgentOptions {
  kube: Kube;
  log: Logger;
  identity: Identity;
  runtime: Runtime;
  /** When true, the agent also binds pods to nodes, in place of the scheduler. */
  bindsPods: boolean;
}

/** Stands in for the kubelet of every local node. */
export class NodeAgent {
  readonly #shutdown = new AbortController();
  readonly #api: NodeApi;
  readonly #runs = new Map<string, PodRun>();
  readonly #tasks = new Set<Promise<unknown>>();
  #nodes?: Informer<Node>;
  #pods?: Informer<Pod>;
  #server?: Server;
  #ownNodes: string[] = [];
  #podsBound = 0;
  /** Pods share the host's network, so clusters on one machine start from different addresses. */
  #lastAddress = randomInt(2 ** 23);

  constructor(private readonly options: NodeAgentOptions) {
    this.#api = new NodeApi(options.kube, this.#shutdown.signal);
  }

  async start(nodeCount: number, capacity?: StringMap): Promise<void> {
    const { kube, log, identity } = this.options;
    this.#server = await startKubeletServer(identity, (namespace, name) => this.#runs.get(keyOf({ namespace, name })));
    const { port } = this.#server.address() as AddressInfo;
    const nodes = defaultNodes(nodeCount, capacity);
    this.#ownNodes = nodes.map((node) => node.metadata.name);
    await Promise.all(nodes.map((node) => this.#api.call(() => kube.create(node))));

    this.#nodes = new Informer<Node>(kube, {
      resource: NODES,
      labelSelector: LOCAL_NODE_LABEL,
      log,
      keep: (node) => node,
      onChange: (node, previous) => {
        if (node && node.metadata.uid !== previous?.metadata.uid) this.#serveNode(node, port);
      },
    });
    await this.#nodes.ready;
    await Promise.all(this.#tasks);
    this.#pods = new Informer<Pod>(kube, {
      resource: PODS,
      log,
      keep: (pod) => pod,
      onChange: (pod, _previous, key) => this.#onPod(key, pod),
    });
    await this.#pods.ready;
  }

  async stop(): Promise<void> {
    this.#shutdown.abort();
    this.#nodes?.stop();
    this.#pods?.stop();
    this.#server?.close().closeAllConnections();
    for (const run of this.#runs.values()) run.abandon();
    await Promise.all(this.#tasks);
  }

  #serveNode(node: Stored<Node>, port: number): void {
    const patch = { status: readyStatus(node, port) };
    this.#track(this.#api.call((kube) => kube.patch(NODES, node.metadata, patch, { subresource: "status" })));
    // The two watches are independent, so a pod can be seen before its node.
    for (const pod of this.#pods?.values() ?? []) {
      if (pod.spec?.nodeName === node.metadata.name) this.#onPod(keyOf(pod.metadata), pod);
    }
  }

  #onPod(key: string, pod: Stored<Pod> | undefined): void {
    const known = this.#runs.get(key);
    if (pod && known?.pod.metadata.uid === pod.metadata.uid) {
      known.update(pod);
      return;
    }
    known?.abandon();
    this.#runs.delete(key);
    if (!pod?.spec) return;
    if (pod.spec.nodeName && this.#nodes?.get(pod.spec.nodeName)) {
      const run = new PodRun(pod, this.#nextAddress(), this.#api);
      this.#runs.set(key, run);
      this.#track(run.play(this.options.runtime));
    } else if (this.options.bindsPods && !pod.spec.nodeName && !pod.spec.schedulingGates?.length) {
      this.#bind(pod);
    }
  }

  #bind({ metadata: { namespace, name, uid } }: Stored<Pod>): void {
    const target = { kind: "Node", name: this.#ownNodes[this.#podsBound++ % this.#ownNodes.length] };
    const body = { apiVersion: "v1", kind: "Binding", metadata: { name, uid }, target };
    const path = pathOf(PODS, { namespace, name }, "binding");
    this.#track(this.#api.call((kube) => kube.request({ method: "POST", path, body })));
  }

  #nextAddress(): string {
    const number = ++this.#lastAddress;
    return `127.${1 + (Math.floor(number / 254 / 256) % 254)}.${Math.floor(number / 254) % 256}.${1 + (number % 254)}`;
  }

  #track(work: Promise<unknown>): void {
    const task = work
      .catch(ignoreVanished)
      .catch((err) => this.#shutdown.signal.aborted || this.options.log.error({ err }, "node agent task failed"))
      .finally(() => this.#tasks.delete(task));
    this.#tasks.add(task);
  }
}
