import type { BuildOptions } from "esbuild";

export const FOR_NODE = {
  bundle: true,
  platform: "node",
  target: "node20",
  logLevel: "warning",
} satisfies BuildOptions;

/**
 * For what Knative starts while a request waits. Node.js spends about a millisecond on finding and linking each module,
 * so this is one file. In CommonJS a role's code, and the built-in modules that it needs, still run only on first use.
 */
export const FOR_COLD_START = { ...FOR_NODE, format: "cjs" } satisfies BuildOptions;
