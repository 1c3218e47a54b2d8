import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../../local/ports.ts";
import { BUNDLE } from "../support/cluster.ts";
import { ServeProcess } from "../support/serve-process.ts";
import { startEventLink } from "./event-link.ts";
import type { Violation } from "./observer/rules.ts";

export type Role = "webhooks" | "functions" | "relay";
const REPLICAS: Record<Role, number> = { webhooks: 2, functions: 2, relay: 3 };
export const RELAYS = Array.from({ length: REPLICAS.relay }, (_, index) => `relay-${index}`);
const MAX_STARTS = 60;
/** A pod's default. */
const GRACE_MS = 30_000;

/** One process, restarted as a Deployment would restart it. */
export class Replica {
  /** Gets traffic. A paused process still does, as its readiness probe has not failed yet. */
  ready = false;
  disturbed = false;
  retired = false;
  crashes = 0;
  /** The stacks of errors that only a bug can cause. */
  readonly bugs = new Set<string>();
  #logs: object[] = [];

  constructor(
    readonly role: Role,
    readonly name: string,
    readonly process: ServeProcess,
    readonly webhookPort: number,
  ) {}

  /** A process that cannot reach the API server when it starts is meant to end, so that is no crash. */
  async start(): Promise<void> {
    for (let starts = 1; !this.retired; starts++) {
      try {
        await this.process.start();
        break;
      } catch (error) {
        await this.process.stop("SIGKILL");
        if (starts === MAX_STARTS) throw error;
        await sleep(1000);
      }
    }
    this.ready = true;
    this.process.child.stderr.on("data", (text) => this.process.logs.push({ time: Date.now(), stderr: String(text) }));
    this.process.child.once("exit", () => {
      if (this.ready) this.crashes++;
      this.ready = false;
    });
  }

  async kill(): Promise<void> {
    this.ready = false;
    await this.process.stop("SIGKILL");
  }

  get build(): "old" | "new" {
    return this.process.bundle === BUNDLE ? "new" : "old";
  }

  /** Ends it as a rollout does, and starts this checkout's build in its place. */
  async upgrade(): Promise<void> {
    this.ready = false;
    const grace = setTimeout(() => this.kill(), GRACE_MS);
    await this.process.stop("SIGTERM");
    clearTimeout(grace);
    this.readLogs();
    this.process.bundle = BUNDLE;
    await this.start();
  }

  readLogs(): void {
    for (const line of this.process.logs.splice(0)) {
      if (/^(Type|Range|Reference)Error$/.test(line.err?.type)) this.bugs.add(line.err.stack);
      this.#logs.push({ replica: this.name, build: this.build, ...line });
    }
  }

  /** The lines since the last call. */
  takeLogs(): object[] {
    this.readLogs();
    return this.#logs.splice(0);
  }

  async pause(ms: number): Promise<void> {
    const { child } = this.process;
    child.kill("SIGSTOP");
    await sleep(ms);
    child.kill("SIGCONT");
  }
}

export type Fleet = Awaited<ReturnType<typeof createFleet>>;

/** Several replicas of each role, each a process of the built program, or at first of the checkout in `from`. */
export async function createFleet(args: string[], kubeconfigOf: (name: string) => string, from?: string) {
  const replicas: Replica[] = [];
  const of = (role: Role) => replicas.filter((replica) => replica.role === role);
  const ready = (role: Role) => of(role).filter((replica) => replica.ready);
  /** How many events were handled, by the builds at their two ends. */
  const pairings: Record<string, number> = {};
  function countPairing(source: string, target: string): void {
    const relay = replicas.find(({ name }) => source.endsWith(`/${name}`));
    const pairing = `${relay?.build} relay to ${replicas.find(({ process }) => process.url === target).build} function`;
    pairings[pairing] = (pairings[pairing] ?? 0) + 1;
  }
  const events = await startEventLink(() => ready("functions").map(({ process }) => process.url), countPairing);
  // Before any is ready, the one that registers must be reachable to become so.
  const service = await startService(() => (ready("webhooks")[0] ? ready("webhooks") : of("webhooks").slice(0, 1)));
  const webhookUrl = `https://127.0.0.1:${service.port}`;

  for (const [role, count] of Object.entries(REPLICAS)) {
    for (let index = 0; index < count; index++) {
      const webhookPort = await freePort();
      const own = [`--roles=${role}`, `--webhook-port=${webhookPort}`, `--functions-url=${events.url}`];
      const name = `${role}-${index}`;
      const identity = [`--relay-name=${name}`, `--kubeconfig=${kubeconfigOf(name)}`];
      const process = new ServeProcess(await freePort(), [...args, ...own, ...identity]);
      if (from) process.bundle = join(from, "dist/sparkshard.js");
      replicas.push(new Replica(role as Role, name, process, webhookPort));
    }
  }

  return {
    events,
    of,
    pairings,
    webhookUrl,
    async start(): Promise<void> {
      const [first, ...others] = replicas;
      first.process.args.push(`--register=${webhookUrl}`);
      await first.start();
      first.process.args.pop();
      await Promise.all(others.map((replica) => replica.start()));
    },
    takeLogs: () => replicas.flatMap((replica) => replica.takeLogs()),
    /** Processes that ended unasked, and errors that only a bug can cause. */
    crashes(): Violation[] {
      return replicas.flatMap((replica) => {
        replica.readLogs();
        const whats = [...(replica.crashes > 0 ? ["ended by itself"] : []), ...replica.bugs];
        return whats.map((what) => ({ rule: "crashes", subject: replica.name, what }));
      });
    },
    async stop(): Promise<void> {
      for (const replica of replicas) replica.retired = true;
      await Promise.all(replicas.map((replica) => replica.kill()));
      service.stop();
      await events.stop();
    },
  };
}

/** Spreads connections as a Service does, leaving TLS to the replicas. */
async function startService(backends: () => Replica[]) {
  const sockets = new Set<Socket>();
  let turn = 0;
  const server = createServer({ noDelay: true }, (client) => {
    const all = backends();
    const backend = connect({ host: "127.0.0.1", port: all[turn++ % all.length].webhookPort, noDelay: true });
    for (const [from, to] of [
      [client, backend],
      [backend, client],
    ]) {
      sockets.add(from);
      from.on("error", () => {}).pipe(to);
      from.once("close", () => {
        sockets.delete(from);
        to.destroy();
      });
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    port: (server.address() as AddressInfo).port,
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
