import { InvalidArgumentError } from "commander";
import type { StringMap } from "../../lib/kube/types.ts";
import { isLabelValue, LABEL_VALUE_RULE } from "../../lib/shuffle/shard.ts";
import { DNS_SUBDOMAIN, LABEL_KEY, LABEL_VALUE } from "../../lib/spark/kube-syntax.ts";
import { clusterFlags } from "../flags/cluster.ts";
import { type FlagValues, flag } from "../flags/flag.ts";
import { contextFlags, outputFlag, switchFlag } from "../flags/kubectl.ts";

/** The name in the chart, and in Kubeflow's examples. */
export const DEFAULT_ACCOUNT = "spark-operator-spark";

const checked = (usage: string, help: string, accepts: (text: string) => boolean, expected: string) =>
  flag.custom<string | undefined>(usage, help, undefined, (text) => {
    if (accepts(text)) return text;
    throw new Error(`Use ${expected}.`);
  });

export const onboardFlags = {
  ...clusterFlags,
  ...contextFlags,
  serviceAccount: checked(
    "--service-account <name>",
    `the drivers' account; otherwise the namespace's default one, or ${DEFAULT_ACCOUNT}`,
    DNS_SUBDOMAIN.accepts,
    DNS_SUBDOMAIN.expected,
  ),
  tenant: checked(
    "--tenant <name>",
    "the tenant that the namespace belongs to; otherwise it is its own",
    isLabelValue,
    LABEL_VALUE_RULE,
  ),
  tenantLabel: checked(
    "--tenant-label <key>",
    "the operator's --tenant-label, for a dry run or the first tenant; otherwise it is read from the cluster",
    LABEL_KEY.accepts,
    LABEL_KEY.expected,
  ),
  shuffleShard: switchFlag("--shuffle-shard", "confine its pods to a shuffle shard, and wait for that shard"),
  // The name --node-groups is taken by `serve`, and so is its environment variable.
  shardGroups: flag.list("--shard-groups <groups>", "the same, with these node groups and not the operator's choice"),
  queue: switchFlag("--queue", "hold its jobs until they fit its ResourceQuotas"),
  maxRunning: {
    ...flag.integer("--max-running <jobs>", "the same, and run at most so many jobs at once", 0, { max: 999_999 }),
    defaultValue: undefined as number | undefined,
  },
  dryRun: switchFlag("--dry-run", "print the objects for a new namespace; reads no cluster, so it merges nothing"),
  output: outputFlag("yaml", "json"),
  timeout: flag.duration("--timeout <duration>", "how long to wait for the shuffle shard; 0 does not wait", "1m"),
};

export type Team = FlagValues<typeof onboardFlags> & { namespace: string; conf: StringMap; labels: StringMap };

function pairs(accepts: (key: string, value: string) => boolean, example: string) {
  return (text: string, earlier: [string, string][] = []): [string, string][] => {
    const [, key = "", value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
    if (value !== undefined && accepts(key, value)) return [...earlier, [key, value]];
    throw new InvalidArgumentError(`Use KEY=VALUE, such as ${example}.`);
  };
}

export const parseConf = pairs((key) => /^spark\.\S+$/.test(key), "spark.eventLog.enabled=true");
export const parseLabel = pairs((key, value) => LABEL_KEY.accepts(key) && LABEL_VALUE.accepts(value), "team=etl");
