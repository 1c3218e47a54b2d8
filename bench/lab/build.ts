import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { parse } from "yaml";
import type { Kube } from "../../lib/kube/client.ts";
import { pathOf, resourceOf } from "../../lib/kube/resources.ts";
import type { Crd } from "../../lib/schema/crd.ts";
import { entrypointOf } from "../../scripts/image.ts";
import { until } from "./wait.ts";

/** A built checkout of sparkshard: this one, or a release to compare it with. */
export interface Build {
  root: string;
  /** What follows `node`, as that checkout's image has it. */
  program: string[];
}

export function buildAt(root: string): Build {
  const nodeArgs = entrypointOf(join(root, "Dockerfile")).slice(1, -1);
  return { root, program: [...nodeArgs, join(root, "dist/sparkshard.js")] };
}

/** Creates the CRDs of a folder's YAML files, and waits until they are served. */
export async function createCrds(kube: Kube, folder: string, wanted = (_crd: Crd) => true): Promise<void> {
  const files = (await readdir(folder)).filter((file) => file.endsWith(".yaml"));
  const crds: Crd[] = await Promise.all(files.map(async (file) => parse(await readFile(join(folder, file), "utf8"))));
  const create = async (crd: Crd) => {
    await kube.create(crd, { metadataOnly: true });
    const { group, names, versions } = crd.spec;
    const version = versions.find(({ storage }) => storage)?.name;
    const path = pathOf({
      ...resourceOf({ apiVersion: `${group}/${version}`, kind: names.kind }),
      plural: names.plural,
    });
    await until(`the kind ${names.kind}`, () => kube.request({ method: "GET", path }).catch(() => false), {
      everyMs: 100,
    });
  };
  await Promise.all(crds.filter(wanted).map(create));
}
