import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { cacheDir, ensureSpark } from "../../../local/tools.ts";

const VERSION = "0.5.0";

/** Installs Kubeflow's SDK from PyPI, with the PySpark client that it asks for, and returns its Python. */
export async function ensureKubeflowSdk(): Promise<string> {
  const prefix = join(cacheDir(), `kubeflow-sdk-${VERSION}`);
  const [python, receipt] = [join(prefix, "bin/python3"), join(prefix, ".installed")];
  if (existsSync(receipt)) return python;
  const run = promisify(execFile);
  await run(join((await ensureSpark()).pythonBin, "python3"), ["-m", "venv", "--clear", prefix]);
  await run(python, ["-m", "pip", "install", "--quiet", `kubeflow[spark]==${VERSION}`]);
  await writeFile(receipt, "");
  return python;
}
