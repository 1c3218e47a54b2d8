import { isUtf8 } from "node:buffer";
import { readdir, readFile, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import type { ConfigMap, Manifest } from "../../lib/kube/types.ts";
import { SUBMITTED_FILES_DIR } from "../../lib/spark/submit-conf.ts";
import { MIB } from "../../lib/spark/units.ts";

/** Marks a ConfigMap that `submit` makes its job's own. */
export const FILES_LABEL = "sparkshard.io/submitted-files";

const KEY = /^(?!\.\.)[-.\w]{1,253}$/;
const ALTERNATIVES =
  "Put large files in the image or on a volume and name them as local:///path, or upload them and name their URL " +
  "(s3a://, gs://, https://).";

/** Undefined for a URI that the pods fetch or have. */
export function localPathOf(uri: string): string | undefined {
  if (uri.startsWith("file:")) return decodeURIComponent(new URL(uri).pathname);
  return /^[a-z][-+.a-z0-9]+:./i.test(uri) ? undefined : uri;
}

export async function readSmallFile(path: string): Promise<Buffer> {
  const found = await stat(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw error;
    throw new Error(`${path} does not exist on this machine. For a file in the image, write local:///path.`);
  });
  if (!found.isFile()) throw new Error(`${path} is not a file. Zip a folder, and name the zip.`);
  if (found.size > MIB) throw new Error(`${path} is larger than the 1 MiB that can travel with a job. ${ALTERNATIVES}`);
  return readFile(path);
}

/** The submitter's files, which reach the driver in a ConfigMap. Spark takes them from there to the executors. */
export class SubmittedFiles {
  readonly #contents = new Map<string, Buffer>();
  #size = 0;

  get isEmpty(): boolean {
    return this.#contents.size === 0;
  }

  /** Takes the local files of a comma-separated list, and resolves with the list as the driver needs it. */
  async addList(list: string): Promise<string> {
    const uris: string[] = [];
    for (const entry of list
      .split(",")
      .map((one) => one.trim())
      .filter(Boolean)) {
      const [, uri = "", alias = ""] = /^([^#]*)(#.*)?$/s.exec(entry) ?? [];
      const path = localPathOf(uri);
      if (path === undefined) uris.push(entry);
      else for (const match of await expand(path)) uris.push((await this.add(match)) + alias);
    }
    return uris.join(",");
  }

  async add(path: string): Promise<string> {
    const content = await readSmallFile(path);
    const name = basename(path);
    if (!KEY.test(name))
      throw new Error(`Rename ${path}: a file that travels may have only a-z, A-Z, 0-9, ".", "_" and "-" in its name.`);
    const earlier = this.#contents.get(name);
    if (earlier && !earlier.equals(content)) throw new Error(`Two different files are named ${name}. Rename one.`);
    this.#size += earlier ? 0 : content.length;
    if (this.#size > MIB)
      throw new Error(`With ${path}, the files exceed the 1 MiB that can travel with a job. ${ALTERNATIVES}`);
    this.#contents.set(name, content);
    return `file://${SUBMITTED_FILES_DIR}/${name}`;
  }

  configMap(name: string, namespace?: string): Manifest<ConfigMap> {
    const isText = (content: Buffer) => isUtf8(content) && !/[^\P{Cc}\t\n\r]/u.test(String(content));
    const encoded = (asText: boolean) => {
      const entries = [...this.#contents].filter(([, content]) => isText(content) === asText);
      const texts = entries.map(([key, content]) => [key, content.toString(asText ? "utf8" : "base64")]);
      return texts.length > 0 ? Object.fromEntries(texts) : undefined;
    };
    const metadata = { name, namespace, labels: { [FILES_LABEL]: "true" } };
    return { apiVersion: "v1", kind: "ConfigMap", metadata, data: encoded(true), binaryData: encoded(false) };
  }
}

/** Spark expands patterns itself, so `--jars 'lib/*.jar'` needs no shell. */
async function expand(path: string): Promise<string[]> {
  const pattern = basename(path);
  if (!/[*?]/.test(pattern)) return [path];
  const source = pattern.replace(/\*+|[^\w]/g, (part) => (part[0] === "*" ? ".*" : part === "?" ? "." : `\\${part}`));
  const names = (await readdir(dirname(path)).catch(() => [])).filter((name) => new RegExp(`^${source}$`).test(name));
  if (names.length === 0) throw new Error(`No file on this machine matches ${path}.`);
  return names.sort().map((name) => join(dirname(path), name));
}
