import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The place of a file or folder that ships with sparkshard, from its path in the package. */
export function packageFile(path: string): string {
  // The package's root is one folder up from the bundle, and two from this source file.
  const found = ["..", "../.."].map((root) => new URL(`${root}/${path}`, import.meta.url)).find(existsSync);
  if (!found) throw new Error(`${path} is missing from this copy of sparkshard.`);
  return fileURLToPath(found);
}
