import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { createIdentity } from "../../local/identity.ts";
import { freePort } from "../../local/ports.ts";
import { FOR_COLD_START } from "../../scripts/bundle-options.ts";
import { type Lab, ROOT } from "../lab/lab.ts";
import { accepts } from "../lab/sockets.ts";
import { until } from "../lab/wait.ts";

/** Plain JavaScript, which loads Fastify from `node_modules` unless it is bundled as the product is. */
export async function buildBareFastify(lab: Lab, bundle: boolean): Promise<string> {
  const outfile = lab.path("bare-server.cjs");
  const entryPoints = [join(ROOT, "bench/peers/bare-server.ts")];
  await build({ ...FOR_COLD_START, entryPoints, outfile, bundle });
  return outfile;
}

/** Over TLS, with the same kind of key as the webhooks. */
export async function startBareFastify(lab: Lab) {
  const { key, cert } = await createIdentity();
  const pemFile = lab.path("bare-server.pem");
  await writeFile(pemFile, key + cert, { mode: 0o600 });
  const port = await freePort();
  const child = lab.startNode("bare-server", [await buildBareFastify(lab, true), String(port), pemFile]);
  await until("the bare server", () => accepts(port), { limitMs: 30_000 });
  return { tlsUrl: `https://127.0.0.1:${port}`, process: child };
}
