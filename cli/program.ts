import { basename } from "node:path";
import { Command } from "commander";
import { messageOf } from "../lib/kube/errors.ts";
import manifest from "../package.json" with { type: "json" };

/** Runs the command line, and exits with 1 if its command fails. */
export async function runProgram(commands: ((program: Command) => void)[]): Promise<void> {
  // kubectl runs any kubectl-NAME on the PATH as `kubectl NAME`.
  const name = basename(process.argv[1] ?? "") === "kubectl-spark" ? "kubectl spark" : "sparkshard";
  const program = new Command(name).description(manifest.description).version(manifest.version);
  // What follows a job's main file is the job's own, even --version.
  program.enablePositionalOptions();
  for (const add of commands) add(program);
  try {
    await program.parseAsync();
  } catch (error) {
    console.error(`${name}: ${messageOf(error).replace(/[^\P{Cc}\n]/gu, " ")}`);
    process.exit(1);
  }
}
