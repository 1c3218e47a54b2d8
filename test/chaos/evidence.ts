import { createWriteStream, type WriteStream } from "node:fs";
import { copyFile, mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { finished } from "node:stream/promises";

/** Files of JSON lines. They are written as the run goes, so that they outlast a run that is killed. */
export async function openEvidence() {
  const dir = await mkdtemp(join(tmpdir(), "sparkshard-chaos-"));
  const files = new Map<string, WriteStream>();
  return {
    dir,
    add(name: string, lines: object[]): void {
      if (!files.has(name)) files.set(name, createWriteStream(join(dir, `${name}.jsonl`)));
      files.get(name).write(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    },
    async copyLogsFrom(folder: string): Promise<void> {
      const names = (await readdir(folder)).filter((name) => name.endsWith(".log"));
      await Promise.all(names.map((name) => copyFile(join(folder, name), join(dir, name))));
    },
    async close({ keep }: { keep: boolean }): Promise<void> {
      await Promise.all([...files.values()].map((file) => finished(file.end())));
      if (!keep) await rm(dir, { recursive: true });
    },
  };
}
