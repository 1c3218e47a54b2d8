import type { Command } from "commander";
import { consoleFlags } from "../flags/console.ts";
import { addFlags } from "../flags/flag.ts";

export function addConsoleCommand(program: Command): void {
  const command = program.command("console").description("serve the web console until Ctrl-C");
  const flags = addFlags(command, consoleFlags);
  command.action(async () => {
    const { startConsole } = await import("../console/start.ts");
    const { url, stop } = await startConsole(flags());
    for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => void stop().finally(() => process.exit(0)));
    console.log(`The console is at ${url}`);
    if (!flags().passTokens) console.log("Whoever has that address can act as you. Ctrl-C stops it.");
  });
}
