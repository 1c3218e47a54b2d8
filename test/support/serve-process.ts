import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { IMAGE_NODE_ARGS } from "../../scripts/image.ts";
import { BUNDLE } from "./cluster.ts";
import { eventually } from "./eventually.ts";

/** One `sparkshard serve`, as a real process of the built program. */
export class ServeProcess {
  /** Every log line of every run, parsed. */
  readonly logs: Record<string, unknown>[] = [];
  child!: ChildProcess;
  /** The build that the next start runs. */
  bundle = BUNDLE;

  constructor(
    readonly port: number,
    readonly args: string[],
    readonly env: NodeJS.ProcessEnv = {},
  ) {}

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  get running(): boolean {
    return this.child?.exitCode === null && this.child.signalCode === null;
  }

  /** Starts it, or starts it again, and waits until it is ready. */
  async start(): Promise<this> {
    // Knative gives the port in a variable.
    const port = this.env.PORT ? [] : [`--port=${this.port}`];
    const args = [...IMAGE_NODE_ARGS, this.bundle, "serve", "--bind-address=127.0.0.1", ...port, ...this.args];
    const child = spawn(process.execPath, args, { env: { ...process.env, ...this.env } });
    this.child = child;
    const killChild = () => child.kill("SIGKILL");
    process.once("exit", killChild);
    child.once("exit", () => process.off("exit", killChild));
    let errors = "";
    child.stderr.on("data", (chunk) => {
      errors += chunk;
    });
    createInterface({ input: child.stdout }).on("line", (line) => {
      this.logs.push(JSON.parse(line));
      if (process.env.SPARKSHARD_TEST_LOGS) console.log(line);
    });
    await eventually(async () => !this.running || (await fetch(`${this.url}/readyz`)).ok);
    if (!this.running) throw new Error(`sparkshard serve ended: ${errors}`);
    return this;
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    if (!this.running) return;
    const ended = once(this.child, "exit");
    this.child.kill(signal);
    await ended;
  }
}
