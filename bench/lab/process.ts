import { closeSync, openSync, readdirSync, readFileSync } from "node:fs";
import { Program } from "../../local/process.ts";

/** What Linux reports CPU time in, whatever its own tick. */
const MS_PER_TICK = 10;
const STOP_LIMIT_MS = 5000;

/** From the text of a process's `stat` file. */
export function cpuMsIn(stat: string): number {
  const [, afterName = ""] = stat.split(") ");
  const [user = 0, system = 0] = afterName.split(" ").slice(11);
  return (Number(user) + Number(system)) * MS_PER_TICK;
}

/** Empty for a process or thread that has just ended. */
export function readProc(path: string): string {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return "";
  }
}

/** A child process whose use of the machine is read from `/proc`, which costs it nothing. */
export class MeasuredProcess {
  readonly #program: Program;
  #exitCode?: number;

  /** Its output goes to `${stem}.log`. */
  constructor(
    private readonly stem: string,
    commandLine: string[],
    env?: NodeJS.ProcessEnv,
  ) {
    const output = openSync(`${stem}.log`, "w");
    const notePid = ["-c", 'echo $$ >"$0"; exec "$@"', `${stem}.pid`];
    this.#program = new Program("/bin/sh", [...notePid, ...commandLine], { output, env });
    closeSync(output);
    void this.#program.exited.then((code) => {
      this.#exitCode = code;
    });
  }

  get cpuMs(): number {
    return cpuMsIn(this.#proc("stat"));
  }

  /** Of the threads whose names match. */
  threadCpuMs(name: RegExp): number {
    let ms = 0;
    for (const thread of readdirSync(`${this.#procFolder}/task`)) {
      const stat = readProc(`${this.#procFolder}/task/${thread}/stat`);
      if (name.test(stat.slice(stat.indexOf("(") + 1))) ms += cpuMsIn(stat);
    }
    return ms;
  }

  get memoryMB(): number {
    return (this.#field("status", "VmRSS") * 1024) / 1e6;
  }

  get peakMemoryMB(): number {
    return (this.#field("status", "VmHWM") * 1024) / 1e6;
  }

  /** To sockets and to its log. */
  get bytesWritten(): number {
    return this.#field("io", "wchar");
  }

  get log(): string {
    return readFileSync(`${this.stem}.log`, "utf8");
  }

  assertRunning(): void {
    if (this.#exitCode !== undefined) throw this.#failure();
  }

  async succeeds(): Promise<void> {
    if ((await this.#program.exited) !== 0) throw this.#failure();
  }

  /** Asks first, as a profile is written only on a clean exit. */
  async stop(): Promise<void> {
    this.#program.terminate();
    const timer = setTimeout(() => this.#program.kill(), STOP_LIMIT_MS);
    await this.#program.exited;
    clearTimeout(timer);
  }

  kill(): Promise<void> {
    return this.#program.kill();
  }

  #failure(): Error {
    const lastWords = this.log.trim().split("\n").slice(-5).join("\n");
    return new Error(`A process exited with ${this.#exitCode}. ${this.stem}.log ends:\n${lastWords}`);
  }

  get #procFolder(): string {
    this.assertRunning();
    return `/proc/${readFileSync(`${this.stem}.pid`, "utf8").trim()}`;
  }

  #proc(file: string): string {
    return readFileSync(`${this.#procFolder}/${file}`, "utf8");
  }

  #field(file: string, name: string): number {
    return Number(new RegExp(`^${name}:\\s*(\\d+)`, "m").exec(this.#proc(file))?.[1]);
  }
}
