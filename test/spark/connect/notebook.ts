import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";

/** A Python process that keeps its variables between cells, as a notebook does. */
export function startNotebook(python: string, env: Record<string, string> = {}) {
  const child = spawn(python, [join(import.meta.dirname, "repl.py")], {
    env: { ...process.env, ...env },
    stdio: ["pipe", "pipe", "inherit"],
    // In a group of its own, so that `kill` also ends what it has started.
    detached: true,
  });
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  return {
    async run(cell: string) {
      child.stdin.write(`${JSON.stringify(cell)}\n`);
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        if (!line.value.startsWith("answer ")) continue;
        const { out, error } = JSON.parse(line.value.slice("answer ".length));
        if (error) throw new Error(error);
        return out;
      }
      throw new Error("the notebook has ended");
    },
    kill() {
      if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
    },
  };
}
