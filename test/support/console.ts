import { spawn } from "node:child_process";
import { once } from "node:events";
import { BUNDLE } from "./cluster.ts";
import { found } from "./eventually.ts";

/** Runs a command of the built program that prints the console's address: `console` or `up`. */
export async function runConsole(...args: string[]) {
  const child = spawn(process.execPath, [BUNDLE, ...args]);
  const kill = () => child.kill("SIGKILL");
  process.once("exit", kill);
  const exited = once(child, "close").finally(() => process.off("exit", kill));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (output += text));
  const printed = () => /console.* (http:\S+)\n/i.exec(output)?.[1];
  await found(() => printed() || child.exitCode !== null, { timeoutMs: 150_000 });
  if (!printed()) throw new Error(await exited.then(() => output));

  const address = printed();
  const { origin, port, hash } = new URL(address);
  return {
    address,
    origin,
    port,
    secret: new URLSearchParams(hash.slice(1)).get("secret"),
    /** A page's address, with the secret. */
    page: (path: string) => `${origin}${path}${hash}`,
    output: () => output,
    /** Resolves with the exit code. */
    async stop(): Promise<number> {
      child.kill("SIGTERM");
      return (await exited)[0];
    },
  };
}
