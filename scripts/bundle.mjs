// Writes dist/: a launcher, one file for `serve`, and chunks from which each other command loads only its own code.
import { chmod, copyFile, rm, writeFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { tsImport } from "tsx/esm/api";
import { bundleConsole } from "./bundle-console.mjs";
import { bundleServe, SELDOM_NEEDED } from "./bundle-serve.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));

/** An alias would also catch the files within the package. */
const undiciParts = {
  name: "undici-parts",
  setup: ({ onResolve }) => onResolve({ filter: /^undici$/ }, () => ({ path: `${root}scripts/undici-parts.mjs` })),
};

const validators = await tsImport("./validators.ts", import.meta.url);
const { FOR_COLD_START, FOR_NODE } = await tsImport("./bundle-options.ts", import.meta.url);
await validators.setup();

await rm(`${root}dist`, { recursive: true, force: true });
await Promise.all([
  bundleServe(root, { ...FOR_COLD_START, absWorkingDir: root, plugins: [undiciParts] }),
  build({
    ...FOR_NODE,
    absWorkingDir: root,
    entryPoints: { commands: "cli/main.ts", ...SELDOM_NEEDED },
    outdir: "dist",
    outExtension: { ".js": ".mjs" },
    splitting: true,
    format: "esm",
    alias: { "whatwg-url": "./scripts/builtin-url.ts" },
    plugins: [undiciParts],
    // Bundled CommonJS packages still require Node's built-in modules.
    banner: {
      js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
    },
  }),
  bundleConsole(root),
]);
await copyFile(`${root}scripts/launcher.cjs`, `${root}dist/sparkshard.js`);
await chmod(`${root}dist/sparkshard.js`, 0o755);
// As CommonJS, the launcher and `serve` start without Node's loader of ES modules.
await writeFile(`${root}dist/package.json`, '{ "type": "commonjs" }\n');
