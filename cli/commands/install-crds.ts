import type { Command } from "commander";
import { clusterFlags } from "../flags/cluster.ts";
import { addFlags } from "../flags/flag.ts";
import { apiFlags } from "../kinds/kinds.ts";
import { withKube } from "./with-kube.ts";

export function addInstallCrdsCommand(program: Command): void {
  const command = program.command("install-crds").description("create or update the CRDs, keeping every application");
  const flags = addFlags(command, { kubeconfig: clusterFlags.kubeconfig, ...apiFlags });
  command.action(async () => {
    const { installCrds } = await import("../install/crds.ts");
    const names = await withKube(flags(), (kube) => installCrds(kube, flags().apis, console.error));
    for (const name of names) console.log(`${name} is up to date.`);
  });
}
