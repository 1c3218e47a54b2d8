// Bundling cuts start-up to a third, and splitting lets each role load only its own code.
import { rm } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { tsImport } from "tsx/esm/api";
import { bundleConsole } from "./bundle-console.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

const validators = await tsImport("./validators.ts", import.meta.url);
await validators.setup();

await rm(`${root}dist`, { recursive: true, force: true });
await build({
  absWorkingDir: root,
  entryPoints: { sparkshard: "cli/main.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  logLevel: "warning",
  alias: { "whatwg-url": "./scripts/builtin-url.ts" },
  // Bundled CommonJS packages still require Node's built-in modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
});
await bundleConsole(root);
