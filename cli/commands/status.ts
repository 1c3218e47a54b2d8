import type { Command } from "commander";
import { clusterFlags } from "../flags/cluster.ts";
import { addFlags, flag } from "../flags/flag.ts";
import { contextFlags } from "../flags/kubectl.ts";
import { withKube } from "./with-kube.ts";

const statusFlags = {
  ...clusterFlags,
  ...contextFlags,
  namespaces: flag.list("--namespaces <names>", "count applications in these namespaces only"),
};

export function addStatusCommand(program: Command): void {
  const command = program
    .command("status")
    .description("show how work and tenants are spread, and applications by state");
  const flags = addFlags(command, statusFlags);
  command.action(async () => {
    const { statusReport } = await import("../status/report.ts");
    const { text, complete } = await withKube(flags(), (kube) => statusReport({ ...flags(), kube }));
    console.log(text);
    if (!complete) process.exitCode = 1;
  });
}
