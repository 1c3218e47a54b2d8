import type { Command } from "commander";
import { clusterFlags } from "../flags/cluster.ts";
import { addFlags } from "../flags/flag.ts";
import { uninstallFlags } from "../flags/install.ts";
import { withKube } from "./with-kube.ts";

export function addUninstallCommand(program: Command): void {
  const command = program
    .command("uninstall")
    .description(
      "remove the webhook configurations, stop the relays and remove our finalizers; keep applications and CRDs",
    );
  const flags = addFlags(command, { ...clusterFlags, ...uninstallFlags });
  command.action(async () => {
    const { uninstall } = await import("../install/uninstall.ts");
    await withKube(flags(), (kube) => uninstall(kube, { ...flags(), report: console.log }));
    console.log(
      `Nothing of the operator in ${flags().operatorNamespace} holds up the cluster. Applications and CRDs are kept.`,
    );
  });
}
