import { clusterFlags } from "./cluster.ts";
import { type FlagValues, flag } from "./flag.ts";
import { contextFlags } from "./kubectl.ts";

const port = (usage: string, help: string) => flag.integer(usage, `${help}; 0 takes a free one`, 0, { max: 65_535 });

export const consolePortFlag = port("--console-port <number>", "for the web console");

export const consoleFlags = {
  ...contextFlags,
  namespace: flag.optionalText(
    "-n, --namespace <name>",
    "where to look first if you may not list jobs everywhere; otherwise the context's",
  ),
  operatorNamespace: clusterFlags.operatorNamespace,
  port: port("--port <number>", "for the console"),
  sparkUiPort: port("--spark-ui-port <number>", "for the jobs' own Spark UIs"),
  sparkUiUrl: flag.optionalText(
    "--spark-ui-url <url>",
    "how browsers reach that port, such as https://*.spark-ui.example.com; otherwise as *.localhost",
  ),
  passTokens: flag.boolean(
    "--pass-tokens",
    "serve many people: act with each caller's bearer token, and never with the kubeconfig's credentials",
  ),
  tokenHeader: flag.optionalText(
    "--token-header <name>",
    "with --pass-tokens, where a login proxy puts the token, if not in Authorization",
  ),
  bindAddress: flag.optionalText("--bind-address <ip>", "with --pass-tokens, where to listen; otherwise everywhere"),
};

export type ConsoleFlags = FlagValues<typeof consoleFlags>;
