// The console's UI goes into the package whole, so that a browser fetches nothing from elsewhere.
import { build } from "esbuild";

export function bundleConsole(root) {
  return build({
    absWorkingDir: `${root}services/console/web`,
    entryPoints: ["index.html", "logo.svg", "main.tsx", "styles/main.css"],
    entryNames: "[name]",
    outdir: `${root}dist/console`,
    loader: { ".html": "copy", ".svg": "copy" },
    bundle: true,
    minify: true,
    format: "esm",
    target: "es2023",
    logLevel: "warning",
  });
}
