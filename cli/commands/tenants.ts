import type { Command } from "commander";
import { MAX_SHARD_SIZE } from "../../lib/shuffle/shard.ts";
import { addFlags, flag } from "../flags/flag.ts";
import { contextFlags, outputFlag } from "../flags/kubectl.ts";
import { shuffleFlags } from "../flags/shuffle.ts";
import { withKube } from "./with-kube.ts";

const EXAMPLES = `
Examples:
  sparkshard tenants -o json
  sparkshard tenants --without group-a group-b
  sparkshard tenants plan --groups 16 --size 4 --max-overlap 2 --tenants 100
  sparkshard tenants move analytics --to group-c,group-d`;

const output = outputFlag("json");

const planFlags = {
  output,
  groups: flag.integer("--groups <count>", "node groups in the cluster", 16, { min: 2, max: 1000 }),
  size: flag.integer("--size <groups>", "node groups in each shard, as --num-node-groups of serve", 2, {
    min: 2,
    max: MAX_SHARD_SIZE,
  }),
  maxOverlap: shuffleFlags.maxOverlap,
  zones: flag.integer("--zones <count>", "zones that the groups are spread over", 1, { min: 1, max: 1000 }),
  tenants: {
    ...flag.integer("--tenants <count>", "how many tenants must fit", 2, { min: 2 }),
    defaultValue: undefined,
  },
};

const moveFlags = {
  ...contextFlags,
  timeout: flag.duration("--timeout <duration>", "how long to wait for the operator", "1m"),
};

/** `a b` and `a,b` name the same groups. */
const groupsIn = (values: string[] = []) => [...new Set(values.flatMap((value) => value.split(",")).filter(Boolean))];

/**
 * Commander gives an option that a command shares with its parent to the parent. So the report is a default
 * subcommand, and `tenants` itself has no options.
 */
export function addTenantsCommand(program: Command): void {
  const tenants = program.command("tenants").description("show, plan and move tenants' shuffle shards");
  tenants.addHelpText("after", EXAMPLES);
  addShow(tenants);
  addPlan(tenants);
  addMove(tenants);
}

function addShow(tenants: Command): void {
  const command = tenants
    .command("show", { isDefault: true })
    .description("show tenants and node groups, or with --without who would lose capacity; this is the default")
    .argument("[tenants...]", "show these only, with every neighbour")
    .option("--without <groups...>", "say who would lose capacity and drivers without these node groups");
  const flags = addFlags(command, { ...contextFlags, output });
  command.action(async (names: string[], options: { without?: string[] }) => {
    const without = groupsIn(options.without);
    if (options.without && without.length === 0) throw new Error("--without needs at least one node group.");
    const { showTenants } = await import("../tenants/show.ts");
    const question = { names, without, json: flags().output === "json" };
    console.log(await withKube(flags(), (kube) => showTenants(kube, question)));
  });
}

function addPlan(tenants: Command): void {
  const command = tenants
    .command("plan")
    .description("say how many tenants fit, and the odds that one takes out another; needs no cluster");
  const flags = addFlags(command, planFlags);
  command.action(async () => {
    const { showPlan } = await import("../tenants/plan.ts");
    const { output, size: shardSize, ...question } = flags();
    const { text, fits } = await showPlan({ ...question, shardSize }, output === "json");
    console.log(text);
    if (!fits) process.exitCode = 1;
  });
}

function addMove(tenants: Command): void {
  const command = tenants
    .command("move")
    .description("give a tenant another shard in one step; drivers that have no node yet follow")
    .argument("<tenant>")
    .option("--to <groups>", "the new shard's node groups, separated by commas; otherwise the operator chooses");
  const flags = addFlags(command, moveFlags);
  command.action(async (tenant: string, options: { to?: string }) => {
    const { move } = await import("../tenants/move.ts");
    const to = options.to === undefined ? undefined : groupsIn([options.to]);
    console.log(await withKube(flags(), (kube) => move(kube, tenant, to, flags().timeout)));
  });
}
