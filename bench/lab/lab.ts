import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { type Cluster, type ClusterOptions, startCluster } from "../../local/cluster/cluster.ts";
import type { Findings, Results } from "../report/results.ts";
import type { Sizes } from "../report/sizes.ts";
import { type Build, buildAt, createCrds } from "./build.ts";
import { MeasuredProcess } from "./process.ts";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const BUNDLE = join(ROOT, "dist/sparkshard.js");
export const THIS_BUILD = buildAt(ROOT);

export interface LabSettings {
  sizes: Sizes;
  /** For logs and profiles. It lies within the repository, where a bare server finds Fastify. */
  dir: string;
  /** What the rows before this one found, in the same run. */
  earlier: Results;
  /** A built checkout of Apache's operator. */
  apache?: string;
  /** The path of Kubeflow's operator. */
  kubeflow?: string;
  release?: Build;
  profile?: boolean;
}

export type Row = (lab: Lab) => Promise<Findings>;

/** Starts things for a row, and stops them when the trial that they belong to ends. */
export class Lab {
  #cleanups: (() => unknown)[] = [];
  #filesMade = 0;

  constructor(readonly settings: LabSettings) {}

  get sizes(): Sizes {
    return this.settings.sizes;
  }

  async trial<T>(work: () => Promise<T>): Promise<T> {
    const outer = this.#cleanups;
    this.#cleanups = [];
    try {
      return await work();
    } finally {
      for (const cleanup of this.#cleanups.reverse()) await cleanup();
      this.#cleanups = outer;
    }
  }

  defer(cleanup: () => unknown): void {
    this.#cleanups.push(cleanup);
  }

  /** Empty but for the CRDs that come with Kubeflow's API. No scheduler runs: it would only take CPU from what is measured. */
  async cluster(options: ClusterOptions, { root } = THIS_BUILD): Promise<Cluster> {
    const cluster = await startCluster({
      scheduler: false,
      beforeControllers: (kube) =>
        createCrds(kube, join(root, "manifests/crds"), ({ spec }) => spec.group !== "spark.apache.org"),
      ...options,
    });
    this.defer(cluster.stop);
    return cluster;
  }

  path(name: string): string {
    return join(this.settings.dir, `${++this.#filesMade}-${name}`);
  }

  start(name: string, commandLine: string[], env?: NodeJS.ProcessEnv): MeasuredProcess {
    const child = new MeasuredProcess(this.path(name), commandLine, env);
    // A clean exit takes seconds, and only a profile needs one.
    this.defer(() => (this.settings.profile ? child.stop() : child.kill()));
    return child;
  }

  startNode(name: string, args: string[]): MeasuredProcess {
    const { profile, dir } = this.settings;
    const profiling = [
      "--cpu-prof",
      `--cpu-prof-dir=${dir}`,
      `--cpu-prof-name=${this.#filesMade + 1}-${name}.cpuprofile`,
    ];
    return this.start(name, [process.execPath, ...(profile ? profiling : []), ...args]);
  }
}
