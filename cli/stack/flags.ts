import type { StringMap } from "../../lib/kube/types.ts";
import { parseQuantity } from "../../lib/spark/units.ts";
import { DEFAULT_NODE_COUNT, DEFAULT_SPARK_VERSION, NODE_MODES, SPARK_VERSIONS } from "../../local/choices.ts";
import { clusterFlags } from "../flags/cluster.ts";
import { consolePortFlag } from "../flags/console.ts";
import { type FlagValues, flag } from "../flags/flag.ts";
import { operatorFlags, processFlags } from "../serve/flags.ts";

const NODES = ["--nodes <mode>", "what runs the pods"] as const;

const RESOURCE_AMOUNT = /^(cpu|memory|pods|ephemeral-storage|[a-z0-9.-]+\/[\w.-]+)=(.+)$/;

function parseCapacity(text: string): StringMap {
  const entries = text.split(",").map((item) => {
    const [, name, amount = ""] = RESOURCE_AMOUNT.exec(item.trim()) ?? [];
    if ((parseQuantity(amount) ?? -1) >= 0) return [name, amount];
    throw new Error("Use NAME=QUANTITY for cpu, memory, pods, ephemeral-storage or a name such as nvidia.com/gpu.");
  });
  return Object.fromEntries(entries);
}

export const demoFlags = {
  nodes: flag.choice(...NODES, ["spark", "simulated"], "spark"),
};

export const upFlags = {
  dir: flag.text("--dir <folder>", "where the kubeconfig, the logs and the cluster's state go", ".sparkshard"),
  nodes: flag.choice(...NODES, NODE_MODES, "spark"),
  nodeCount: flag.integer("--node-count <number>", "how many nodes, each its own node group", DEFAULT_NODE_COUNT, {
    min: 1,
    max: 1000,
  }),
  nodeCapacity: flag.custom<StringMap | undefined>(
    "--node-capacity <amounts>",
    "what each node offers, such as cpu=4,memory=16Gi; endless for a resource that is left out",
    undefined,
    parseCapacity,
  ),
  sparkVersion: flag.choice(
    "--spark-version <version>",
    "the Spark that pods run",
    SPARK_VERSIONS,
    DEFAULT_SPARK_VERSION,
  ),
  port: { ...processFlags.port, help: `${processFlags.port.help}; 0 takes a free one`, defaultValue: 0 },
  webhookPort: {
    ...processFlags.webhookPort,
    help: `${processFlags.webhookPort.help}; 0 takes a free one`,
    defaultValue: 0,
  },
  consolePort: consolePortFlag,
  examples: flag.boolean("--examples", "create a few tenants with jobs in different states, to have something to see"),
  gateway: flag.boolean("--gateway", "also run the gateway for Spark Connect clients, on a free port"),
  operatorNamespace: clusterFlags.operatorNamespace,
  ...operatorFlags,
};

export type UpFlags = FlagValues<typeof upFlags>;
