import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";
import { BUNDLE } from "./cluster.ts";

/** A folder with these files, in which the built program is run. Call at the top of a test file. */
export function useTerminal(files: Record<string, string | Buffer> = {}) {
  const cwd = mkdtempSync(join(tmpdir(), "sparkshard-commands-"));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(cwd, name), content);
  const children = [];
  afterAll(() => {
    for (const child of children) child.kill();
    rmSync(cwd, { recursive: true });
  });

  /** `line` is split at spaces. The result fills as the command runs, and `ended` resolves with it. */
  function start(line: string, env: Record<string, string> = {}, program = BUNDLE) {
    const child = spawn(process.execPath, [program, ...line.split(" ")], {
      cwd,
      env: { PATH: process.env.PATH, ...env },
    });
    children.push(child);
    const result = { stdout: "", stderr: "", code: undefined };
    child.stdout.setEncoding("utf8").on("data", (text) => (result.stdout += text));
    child.stderr.setEncoding("utf8").on("data", (text) => (result.stderr += text));
    return {
      result,
      ended: once(child, "close").then(([code]) => Object.assign(result, { code })),
      stop: () => child.kill(),
    };
  }
  return { cwd, start, run: (...args: Parameters<typeof start>) => start(...args).ended };
}
