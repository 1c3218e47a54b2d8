// How the image starts the program, for the benchmarks and tests that start it the same way.
import { readFileSync } from "node:fs";

export function entrypointOf(dockerfile: string | URL): string[] {
  return JSON.parse(/^ENTRYPOINT (.*)$/m.exec(readFileSync(dockerfile, "utf8"))?.[1] ?? "");
}

export const ENTRYPOINT = entrypointOf(new URL("../Dockerfile", import.meta.url));

/** What stands between `node` and the program. */
export const IMAGE_NODE_ARGS = ENTRYPOINT.slice(1, -1);
