import type { Command } from "commander";
import { addFlags } from "../flags/flag.ts";
import { onboardFlags, parseConf, parseLabel } from "../onboard/flags.ts";
import { withKube } from "./with-kube.ts";

type Pairs = [string, string][];

export function addOnboardCommand(program: Command): void {
  const command = program
    .command("onboard")
    .description("give a team's namespace what its jobs need; running it again only adds")
    .argument("<namespace>")
    .option("--conf <key=value>", "a default Spark setting for the namespace; may be repeated", parseConf)
    .option("--label <key=value>", "a label for the namespace; may be repeated", parseLabel);
  const flags = addFlags(command, onboardFlags);
  command.action(async (namespace: string, { conf = [], label = [] }: { conf?: Pairs; label?: Pairs }) => {
    const team = { ...flags(), namespace, conf: Object.fromEntries(conf), labels: Object.fromEntries(label) };
    const { onboard, preview } = await import("../onboard/onboard.ts");
    if (team.dryRun) process.stdout.write(preview(team));
    else await withKube(team, (kube) => onboard(kube, team, console));
  });
}
