import type { Command } from "commander";
import { connectUrl, isGatewayAddress } from "../../lib/kinds/spark-connect/gateway-address.ts";
import { clusterFlags } from "../flags/cluster.ts";
import { addFlags, flag } from "../flags/flag.ts";
import { namespaceFlags, outputFlag, switchFlag } from "../flags/kubectl.ts";
import { withKube } from "./with-kube.ts";

function parseAddress(text: string): string {
  if (isGatewayAddress(text)) return text;
  throw new Error("Use HOST:PORT, such as localhost:15002.");
}

const connectFlags = {
  ...namespaceFlags,
  duration: flag.duration("--duration <duration>", "how long the URL works", "24h", { minMs: 1000 }),
  revoke: switchFlag("--revoke", "end every URL of this server, and print none"),
  address: flag.custom<string | undefined>(
    "--address <host:port>",
    "where the client reaches the gateway; otherwise where the chart says",
    undefined,
    parseAddress,
  ),
  tls: {
    ...flag.boolean("--tls", "whether that address speaks TLS; otherwise as the chart says"),
    defaultValue: undefined as boolean | undefined,
  },
  operatorNamespace: clusterFlags.operatorNamespace,
  output: outputFlag("json"),
};

export function addConnectCommand(program: Command): void {
  const command = program
    .command("connect")
    .description("print a URL that takes a notebook through the gateway to a SparkConnect")
    .argument("<name>", "the SparkConnect, which you must be allowed to edit");
  const readFlags = addFlags(command, connectFlags);
  command.action(async (reference: string) => {
    const { kubeconfig, context, namespace, duration, revoke, operatorNamespace, output, ...given } = readFlags();
    const [, name] = /^(?:sparkconn[\w.]*\/)?([a-z0-9][-a-z0-9]{0,62})$/.exec(reference) ?? [];
    if (!name) throw new Error(`${JSON.stringify(reference)} is not the name of a SparkConnect.`);
    const print = (text: string, json: object) => console.log(output === "json" ? JSON.stringify(json, null, 2) : text);
    const { grantToken, revokeTokens } = await import("../connect/grant.ts");
    const { findGateway } = await import("../connect/address.ts");
    await withKube({ kubeconfig, context }, async (kube) => {
      const server = { namespace: namespace ?? kube.connection.namespace, name };
      if (revoke) {
        const revoked = await revokeTokens(kube, server);
        return print(`Revoked ${revoked} ${revoked === 1 ? "URL" : "URLs"} of ${name}.`, { revoked });
      }
      const gateway = await findGateway(kube, operatorNamespace, given);
      const expiresAt = new Date(Math.ceil((Date.now() + duration) / 1000) * 1000);
      const url = connectUrl(gateway, await grantToken(kube, server, expiresAt.getTime()));
      print(url, { url, expiresAt });
      if (output === "json" || !process.stdout.isTTY) return;
      console.error(
        `\nPass it to SparkSession.builder.remote(). Until ${expiresAt.toISOString()}, whoever has it can run code on ${name}.`,
      );
    });
  });
}
