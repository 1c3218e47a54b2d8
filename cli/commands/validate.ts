import type { Command } from "commander";
import { addExamination } from "../manifest/from-cluster.ts";

export function addValidateCommand(program: Command): void {
  const command = program.command("validate").description("give admission's verdict on manifests, with no cluster");
  const examine = addExamination(command);
  command.action(async () => {
    const { accepted, failures } = await examine();
    if (accepted.length > 0) console.log(accepted.map(({ file, title }) => `${file}: ${title} is valid`).join("\n"));
    if (failures > 0) process.exitCode = 1;
  });
}
