import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdir, mkdtemp, rm } from "node:fs/promises";
import { availableParallelism, cpus, tmpdir, totalmem } from "node:os";
import { join } from "node:path";
import type { LabSettings } from "./lab/lab.ts";
import type { Findings, RowResult } from "./report/results.ts";
import { FULL_SIZES, type Sizes } from "./report/sizes.ts";

/** In a process of its own, so that a row that crashes costs no other, and none inherits another's heap or timers. */
export async function runRow(name: string, settings: LabSettings): Promise<RowResult> {
  const startedAt = new Date();
  await mkdir(settings.dir);
  // A crash would leave its cluster's folder behind.
  const scratch = await mkdtemp(join(tmpdir(), "bench-"));
  const child = fork(new URL("./row-process.ts", import.meta.url), {
    env: { ...process.env, TMPDIR: scratch },
    serialization: "advanced",
  });
  let findings: Findings | undefined;
  child.once("message", (message: Findings) => {
    findings = message;
  });
  child.send({ name, settings });
  const [code, signal] = await once(child, "close");
  await rm(scratch, { recursive: true, force: true, maxRetries: 5 });

  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const changed = Object.entries(settings.sizes).filter(([size, value]) => value !== FULL_SIZES[size as keyof Sizes]);
  return {
    startedAt: startedAt.toISOString(),
    seconds: Math.round((Date.now() - startedAt.getTime()) / 1000),
    machine: `${availableParallelism()} cores of ${cpus()[0]?.model}, ${memory}, Node.js ${process.versions.node}`,
    sizes: Object.fromEntries(changed),
    ...(findings ?? { measures: [], error: `The row's process ended with ${signal ?? code}.` }),
  };
}
