import { clusterFlags } from "./cluster.ts";
import { flag } from "./flag.ts";

/** Takes no value, so that a name may follow it. */
export const switchFlag = (usage: string, help: string) => flag.custom(usage, help, false, () => true);

/** Which cluster, as kubectl asks. */
export const contextFlags = {
  kubeconfig: clusterFlags.kubeconfig,
  context: flag.optionalText("--context <name>", "the kubeconfig's context to use; otherwise its current one"),
};

/** For a command on one object. */
export const namespaceFlags = {
  ...contextFlags,
  namespace: flag.optionalText("-n, --namespace <name>", "the namespace; otherwise the context's"),
};

/** For a command on many. */
export const selectionFlags = {
  ...namespaceFlags,
  allNamespaces: switchFlag("-A, --all-namespaces", "look in every namespace"),
  selector: flag.optionalText("-l, --selector <labels>", "only objects with these labels, such as team=etl"),
};

export const outputFlag = <Format extends string>(...formats: Format[]) =>
  flag.choice<Format | "text">("-o, --output <format>", "how to print", ["text", ...formats], "text");

export const timeoutFlag = flag.duration("--timeout <duration>", "stop waiting after this long, with exit code 2", "0");

export const waitFlag = switchFlag("--wait", "show progress, follow the log, and exit with the job's outcome");
