import type { Command } from "commander";
import { clusterFlags } from "../flags/cluster.ts";
import { addFlags, flag } from "../flags/flag.ts";
import type { Examination } from "./examine.ts";
import { addManifestFlags } from "./flags.ts";

const fromClusterFlags = {
  fromCluster: flag.boolean("--from-cluster", "apply each namespace's defaults, as read from the cluster"),
  kubeconfig: clusterFlags.kubeconfig,
  context: flag.optionalText("--context <name>", "with --from-cluster, the kubeconfig's context to use"),
};

/** Adds the flags of a command that reads manifests. Call the result inside its action, to read and judge them. */
export function addExamination(command: Command): () => Promise<Examination> {
  const manifests = addManifestFlags(command);
  const cluster = addFlags(command, fromClusterFlags);
  return async () => {
    const { paths, settings } = manifests();
    const { fromCluster, kubeconfig, context } = cluster();
    const { examine } = await import("./examine.ts");
    if (!fromCluster) return examine(paths, settings, console.error);

    const { Kube } = await import("../../lib/kube/client.ts");
    const { annotationsFrom } = await import("./namespace-defaults.ts");
    const kube = await Kube.connect(kubeconfig, context);
    const isNamed = command.getOptionValueSource("namespace") === "cli";
    const namespace = (!isNamed && kube.connection.namespace) || settings.namespace;
    const annotationsOf = annotationsFrom(kube, console.error);
    return examine(paths, { ...settings, namespace }, console.error, annotationsOf).finally(() => kube.close());
  };
}
