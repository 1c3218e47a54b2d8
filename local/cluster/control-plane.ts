import { createPublicKey } from "node:crypto";
import { closeSync, existsSync, openSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Kube } from "../../lib/kube/client.ts";
import type { Identity } from "../identity.ts";
import { Program } from "../process.ts";
import { apiServerArgs, controllerManagerArgs, etcdArgs, schedulerArgs } from "./components.ts";

const START_LIMIT_MS = 120_000;

export interface ControlPlaneOptions {
  bin: string;
  stateDir: string;
  port: number;
  identity: Identity;
  kube: Kube;
  signal?: AbortSignal;
  /** By program, flags that replace the usual ones of the same name. */
  flags?: Record<string, string[]>;
  /** The whole environment of each program. */
  env?: NodeJS.ProcessEnv;
}

/** Real etcd, kube-apiserver, controller manager and scheduler, each logging to a file in the state folder. */
export class ControlPlane {
  /** Resolves when a program exits unexpectedly. */
  readonly crashed: Promise<Error>;
  #onCrash: (error: Error) => void = () => {};
  #crash?: Error;
  readonly #programs = new Map<string, Program>();

  constructor(private readonly options: ControlPlaneOptions) {
    this.crashed = new Promise((resolve) => {
      this.#onCrash = resolve;
    });
  }

  async startApi(): Promise<void> {
    const { stateDir, identity } = this.options;
    const files = {
      "tls.crt": identity.cert,
      "tls.key": identity.key,
      "tokens.csv": `${identity.adminToken},admin,admin,system:masters\n`,
      "service-account.key": identity.serviceAccountKey,
      "service-account.pub": createPublicKey(identity.serviceAccountKey).export({ type: "spki", format: "pem" }),
    };
    for (const [name, text] of Object.entries(files)) await writeFile(join(stateDir, name), text, { mode: 0o600 });
    this.#run("etcd", etcdArgs());
    await this.#until("etcd", async () => existsSync(join(stateDir, "etcd:2379")));
    await this.#startApiServer();
  }

  async startControllers({ garbageCollector = true, scheduler = true }): Promise<void> {
    this.#run("kube-controller-manager", controllerManagerArgs(garbageCollector));
    if (scheduler) this.#run("kube-scheduler", schedulerArgs());
    // No pod is admitted before its service account exists.
    await this.#until("kube-controller-manager", () =>
      this.#serves("/api/v1/namespaces/default/serviceaccounts/default"),
    );
  }

  async restartApiServer(downMs = 0): Promise<void> {
    await this.#kill("kube-apiserver");
    await sleep(downMs);
    await this.#startApiServer();
  }

  async stop(): Promise<void> {
    this.#crash ??= new Error("The cluster was stopped.");
    await Promise.all([...this.#programs.keys()].map((name) => this.#kill(name)));
  }

  async #startApiServer(): Promise<void> {
    this.#run("kube-apiserver", apiServerArgs(this.options.port));
    await this.#until("kube-apiserver", () => this.#serves("/readyz"));
  }

  #run(name: string, args: string[]): void {
    if (this.#crash) throw this.#crash;
    const { bin, stateDir, env = {} } = this.options;
    const own = this.options.flags?.[name] ?? [];
    const kept = args.filter((arg) => !own.some((flag) => flag.split("=")[0] === arg.split("=")[0]));
    const output = openSync(this.#logPath(name), "a");
    // Nothing is inherited, as the user's proxy settings and ETCD_* variables are not meant for this cluster.
    const program = new Program(join(bin, name), [...kept, ...own], { cwd: stateDir, env, output });
    closeSync(output);
    this.#programs.set(name, program);
    void program.exited.then(async (code) => {
      if (this.#programs.get(name) !== program) return;
      this.#crash ??= await this.#failure(name, `exited with ${code}`);
      this.#onCrash(this.#crash);
    });
  }

  async #kill(name: string): Promise<void> {
    const program = this.#programs.get(name);
    this.#programs.delete(name);
    await program?.kill();
  }

  async #serves(path: string): Promise<boolean> {
    try {
      await (await this.options.kube.connection.send({ method: "GET", path, timeoutMs: 5000 })).dump();
      return true;
    } catch {
      return false;
    }
  }

  async #until(name: string, isReady: () => Promise<boolean>): Promise<void> {
    const deadline = Date.now() + START_LIMIT_MS;
    while (!(await isReady())) {
      if (this.#crash) throw this.#crash;
      if (Date.now() > deadline) throw await this.#failure(name, `was not ready after ${START_LIMIT_MS / 1000} s`);
      await sleep(100, undefined, { signal: this.options.signal });
    }
  }

  async #failure(name: string, what: string): Promise<Error> {
    const log = await readFile(this.#logPath(name), "utf8").catch(() => "");
    return new Error(`${name} ${what}. Its log ends:\n${log.trim().split("\n").slice(-5).join("\n")}`);
  }

  #logPath(name: string): string {
    return join(this.options.stateDir, `${name}.log`);
  }
}
