import { readdirSync } from "node:fs";
import { basename } from "node:path";
import { mean, sum } from "../report/results.ts";
import { cpuMsIn, readProc } from "./process.ts";

export const OUR_ROLES = ["webhooks", "functions", "relay"];
export const CONTROL_PLANE = ["kube-apiserver", "etcd"];

/** Milliseconds, by program. */
export type CpuUse = Record<string, number>;

/** Starts counting. What it returns gives the use since then, for each of `count` jobs. */
export function cpuMeter(count: number): () => CpuUse {
  const before = cpuByProgram();
  return () => {
    const used = Object.entries(cpuByProgram()).map(
      ([name, ms]) => [name, (ms - (before[name] ?? 0)) / count] as const,
    );
    return Object.fromEntries(used.filter(([, ms]) => ms > 0));
  };
}

/** What the programs used together, in the mean of the rounds. */
export function meanCpuMs(rounds: readonly { cpuMsEach: CpuUse }[], programs: readonly string[]): number {
  return mean(rounds.map(({ cpuMsEach }) => sum(programs.map((name) => cpuMsEach[name] ?? 0))));
}

/** So far, of this process and of each program that it started. */
function cpuByProgram(): CpuUse {
  const processes = readdirSync("/proc")
    .filter((pid) => /^\d+$/.test(pid))
    .map((pid) => ({ pid, parent: /^PPid:\s*(\d+)/m.exec(read(pid, "status"))?.[1] }));
  const used: CpuUse = {};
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

const read = (pid: string, file: string) => readProc(`/proc/${pid}/${file}`);
