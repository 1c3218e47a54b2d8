// `serve` is one file, without what a function's cold start would parse and never run.
import { join } from "node:path";
import { build } from "esbuild";

/** Large and seldom needed. They hold no state, so `serve` takes them from the other commands' chunks. */
export const SELDOM_NEEDED = { "auth-provider": "lib/kube/auth-provider.ts", certificate: "lib/http/certificate.ts" };

/** These go into a second file, which is read when the first of them is required. */
const LATE_PACKAGES = [
  "@fastify/ajv-compiler",
  "@fastify/fast-json-stringify-compiler",
  "ajv",
  "light-my-request",
  "prom-client",
];

function leaveOut(root) {
  const setup = ({ onResolve, onLoad }) => {
    for (const [name, file] of Object.entries(SELDOM_NEEDED)) {
      onResolve({ filter: new RegExp(`/${name}\\.ts$`) }, ({ path, resolveDir }) =>
        join(resolveDir, path) === join(root, file) ? { path: `./${name}.mjs`, external: true } : undefined,
      );
    }
    onResolve({ filter: new RegExp(`^(${LATE_PACKAGES.join("|")})$`) }, ({ path }) => ({ path, namespace: "late" }));
    onResolve({ filter: /./, namespace: "late" }, ({ path }) => ({ path, external: true }));
    onLoad({ filter: /./, namespace: "late" }, ({ path }) => ({
      contents: `module.exports = require("./packages.js")["${path}"]();`,
    }));
  };
  return { name: "leave-out", setup };
}

export function bundleServe(root, options) {
  const loaders = LATE_PACKAGES.map((name) => `exports["${name}"] = () => require("${name}");`);
  return Promise.all([
    build({
      ...options,
      entryPoints: ["cli/main-serve.ts"],
      outfile: "dist/serve.js",
      plugins: [...options.plugins, leaveOut(root)],
    }),
    build({ ...options, stdin: { contents: loaders.join("\n"), resolveDir: root }, outfile: "dist/packages.js" }),
  ]);
}
