import type { Command } from "commander";
import { addFlags, flag } from "../flags/flag.ts";
import { addExamination } from "../manifest/from-cluster.ts";

const renderFlags = { output: flag.choice("-o, --output <format>", "how to print", ["yaml", "json"], "yaml") };

export function addRenderCommand(program: Command): void {
  const command = program.command("render").description("print what manifests would create, with no cluster");
  const format = addFlags(command, renderFlags);
  const examine = addExamination(command);
  command.action(async () => {
    const { toYaml } = await import("../manifest/yaml.ts");
    const { accepted, failures } = await examine();
    // Half a List could be taken for the whole.
    if (failures > 0) {
      process.exitCode = 1;
      return;
    }
    const list = {
      apiVersion: "v1",
      kind: "List",
      items: accepted.flatMap(({ kind, admitted }) => kind.render(admitted)),
    };
    process.stdout.on("error", (error: NodeJS.ErrnoException) => {
      // A reader such as `head` may leave early.
      if (error.code !== "EPIPE") throw error;
    });
    process.stdout.write(format().output === "json" ? `${JSON.stringify(list, null, 2)}\n` : toYaml(list));
  });
}
