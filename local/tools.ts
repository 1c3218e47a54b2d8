import { existsSync } from "node:fs";
import { mkdir, open, readFile, rm, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DEFAULT_SPARK_VERSION } from "./choices.ts";
import { tryLock } from "./lock.ts";
import { Program } from "./process.ts";

const PYTHON_VERSION = "3.11";
const INSTALLERS = ["micromamba", "mamba", "conda"];
const PROGRESS_INTERVAL_MS = 5000;

interface Recipe {
  packages: string[];
  /** These packages are installed afterwards, without their dependencies. */
  bare?: string[];
  /** Like `bare`, for what conda-forge lacks. */
  pypi?: string[];
}

// PySpark is a whole Spark; pandas, NumPy and Arrow, which it depends on, are optional at run time.
const spark = (version: string, source: "bare" | "pypi" = "bare"): Recipe => ({
  packages: [`python=${PYTHON_VERSION}`],
  [source]: [`pyspark=${version}`],
});

const RECIPES = {
  kubernetes: { packages: ["kubernetes-server=1.34.3", "kubernetes-client=1.34.3", "etcd=3.4.16"] },
  helm: { packages: ["kubernetes-helm=4.2.0"] },
  bubblewrap: { packages: ["bubblewrap=0.11.1"] },
  node: { packages: ["nodejs=22"] },
  coredns: { packages: ["coredns=1.8.4"] },
  traefik: { packages: ["traefik=3.7.1"] },
  java: { packages: ["openjdk=17"] },
  // What PySpark needs to be a Spark Connect client.
  "connect-client": {
    packages: [`python=${PYTHON_VERSION}`, "pandas=2.2", "pyarrow", "grpcio-status", "py4j", "zstandard"],
  },
  "spark-3.2.3": spark("3.2.3"),
  "spark-3.4.1": spark("3.4.1"),
  "spark-3.5.5": spark("3.5.5"),
  "spark-4.0.1": spark("4.0.1"),
  "spark-4.1.2": spark("4.1.2"),
  "spark-4.2.1": spark("4.2.1", "pypi"),
  "spark-4.3.0": spark("4.3.0", "pypi"),
} satisfies Record<string, Recipe>;

export type ToolSet = keyof typeof RECIPES;

export type SparkRelease = { [Set in ToolSet]: Set extends `spark-${infer Version}` ? Version : never }[ToolSet];

export interface SparkTools {
  sparkHome: string;
  javaHome: string;
  /** The folder that holds `python3`. */
  pythonBin: string;
}

export function cacheDir(): string {
  const { SPARKSHARD_CACHE_DIR, XDG_CACHE_HOME } = process.env;
  return resolve(SPARKSHARD_CACHE_DIR || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "sparkshard"));
}

/** Installs a set from conda-forge unless it is there already, and returns the folder that holds its programs. */
export async function ensureTools(set: ToolSet): Promise<string> {
  const recipe: Recipe = RECIPES[set];
  const name = [...(recipe.pypi ?? []), ...(recipe.bare ?? []), ...recipe.packages].join("_").replaceAll("=", "-");
  const prefix = join(cacheDir(), name);
  // The receipt is written last. A conda prefix cannot be moved, so an install cannot be made atomic by renaming it.
  const receipt = join(prefix, ".installed");
  for (let waits = 0; !existsSync(receipt); waits++) {
    await mkdir(cacheDir(), { recursive: true });
    const unlock = await tryLock(`${prefix}.lock`);
    if (!unlock) {
      if (waits === 0) console.error(`Waiting for another process that is installing ${set}.`);
      await sleep(250);
      continue;
    }
    try {
      if (existsSync(receipt)) break;
      await install(set, recipe, prefix);
      await writeFile(receipt, "");
    } finally {
      await unlock();
    }
  }
  return join(prefix, "bin");
}

/** Installs Spark, with the Java and Python that it runs on. */
export async function ensureSpark(version: SparkRelease = DEFAULT_SPARK_VERSION): Promise<SparkTools> {
  const javaBin = await ensureTools("java");
  const pythonBin = await ensureTools(`spark-${version}`);
  return {
    sparkHome: join(pythonBin, `../lib/python${PYTHON_VERSION}/site-packages/pyspark`),
    javaHome: join(javaBin, "../lib/jvm"),
    pythonBin,
  };
}

/** Installs a Python that can be a Spark Connect client, and returns how to run it with this release of PySpark. */
export async function ensureConnectClient(version: SparkRelease = DEFAULT_SPARK_VERSION) {
  const { sparkHome } = await ensureSpark(version);
  const python = join(await ensureTools("connect-client"), "python3");
  return { python, env: { PYTHONPATH: join(sparkHome, ".."), SPARK_CONNECT_MODE_ENABLED: "1" } };
}

async function install(set: ToolSet, { packages, bare = [], pypi = [] }: Recipe, prefix: string): Promise<void> {
  const installer = findInstaller();
  const target = ["--yes", "--prefix", prefix, "--override-channels", "--channel", "conda-forge"];
  const steps = [["create", ...target, ...packages]];
  if (bare.length > 0) steps.push(["install", ...target, "--no-deps", ...bare]);
  for (const spec of pypi) {
    steps.push(["run", "--prefix", prefix, "pip", "install", "--no-deps", "--no-cache-dir", spec.replace("=", "==")]);
  }

  const sources = pypi.length > 0 ? "PyPI and conda-forge" : "conda-forge";
  console.error(`Installing ${[...pypi, ...bare, ...packages].join(", ")} from ${sources} into ${cacheDir()} (once).`);
  await rm(prefix, { recursive: true, force: true });
  const logPath = `${prefix}.log`;
  const log = await open(logPath, "w");
  const startedAt = Date.now();
  const seconds = () => Math.round((Date.now() - startedAt) / 1000);
  // On a terminal the installer draws its own progress bars.
  const ticker = process.stderr.isTTY
    ? undefined
    : setInterval(() => console.error(`  still installing ${set} (${seconds()} s)`), PROGRESS_INTERVAL_MS);
  try {
    for (const args of steps) {
      const code = await new Program(installer, args, { output: ticker ? log.fd : process.stderr.fd }).exited;
      if (code === 0) continue;
      const lastWords = (await readFile(logPath, "utf8")).trim().split("\n").slice(-12).join("\n");
      throw new Error(`Installing ${set} failed: ${installer} exited with ${code}. Run again to retry.\n${lastWords}`);
    }
    console.error(`Installed ${set} in ${seconds()} s.`);
  } finally {
    clearInterval(ticker);
    await log.close();
  }
}

export function findOnPath(program: string): string[] {
  const folders = process.env.PATH?.split(delimiter) ?? [];
  return folders.map((folder) => resolve(folder, program)).filter(existsSync);
}

function findInstaller(): string {
  const { MAMBA_EXE, CONDA_EXE } = process.env;
  // The installers' shell hooks define a function and one of these variables, and often leave PATH alone.
  const installer = [MAMBA_EXE, ...INSTALLERS.flatMap(findOnPath), CONDA_EXE].find((path) => path && existsSync(path));
  if (installer) return installer;
  throw new Error(
    'micromamba, mamba or conda is needed. Install one with: "$SHELL" <(curl -L micro.mamba.pm/install.sh)',
  );
}
