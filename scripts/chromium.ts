import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** The machine's own Chromium, for the browser tests and the benchmark. */
export function launchChromium(): Promise<Browser> {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.SPARKSHARD_CHROMIUM || onPath.find(existsSync);
  if (!executablePath) {
    throw new Error("No Chromium was found. Run `apt-get install chromium`, or put its path in SPARKSHARD_CHROMIUM.");
  }
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}
