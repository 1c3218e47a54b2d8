import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { cpuMsIn } from "./process.ts";

/** CPU milliseconds so far of this process and of each program that it started, by name. */
export function cpuByProgram(): Record<string, number> {
  const processes = readdirSync("/proc")
    .filter((pid) => /^\d+$/.test(pid))
    .map((pid) => ({ pid, parent: /^PPid:\s*(\d+)/m.exec(read(pid, "status"))?.[1] }));
  const used: Record<string, number> = {};
  function visit(pid: string, name = nameOf(pid)): void {
    used[name] = (used[name] ?? 0) + cpuMsIn(read(pid, "stat"));
    for (const child of processes) if (child.parent === pid) visit(child.pid);
  }
  visit(String(process.pid), "load generator");
  return used;
}

function nameOf(pid: string): string {
  const commandLine = read(pid, "cmdline");
  return /--roles=(\w+)/.exec(commandLine)?.[1] ?? basename(commandLine.split("\0")[0] ?? "");
}

/** Empty for a process that has just ended. */
function read(pid: string, file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "utf8");
  } catch {
    return "";
  }
}
