import { overlapLimit } from "../../lib/shuffle/overlap.ts";
import { type PlanQuestion, planTenants, type TenantPlan } from "../../lib/shuffle/plan.ts";
import { formatTable } from "../output/table.ts";
import { counted, describePolicy, describeRoom } from "./words.ts";

/** `fits` is false if the tenants that were asked for are not known to fit. */
export async function showPlan(question: PlanQuestion, json: boolean): Promise<{ text: string; fits: boolean }> {
  const { groups, shardSize, maxOverlap, tenants = 0 } = question;
  if (shardSize > groups) throw new Error(`--size (${shardSize}) must not be more than --groups (${groups}).`);
  if (maxOverlap !== undefined && maxOverlap >= shardSize) {
    throw new Error(`--max-overlap (${maxOverlap}) must be less than --size (${shardSize}).`);
  }
  const plan = await planTenants(question);
  const fits = tenants <= plan.fit.tenants;
  return { text: json ? JSON.stringify(plan, null, 2) : formatPlan(plan, fits), fits };
}

function formatPlan(plan: TenantPlan, fits: boolean): string {
  const { groups, shardSize, tenants, fit, upperBound, placed, odds } = plan;
  const lines = [
    `Of ${groups} node groups, each shard has ${describePolicy(plan)}.`,
    `Tenants that fit: ${describeRoom(fit)}.${limitOf(plan)}`,
  ];
  if (tenants && !fits) {
    const verdict =
      fit.precision === "AtLeast" && tenants <= upperBound ? "may not fit: the trial ran out of time" : "do not fit";
    lines.push(`${counted(tenants, "tenant")} ${verdict}. Add groups, raise --max-overlap or change --size.`);
  }
  if (placed < 2) return lines.join("\n");

  const layouts = [odds.shuffleShards, odds.randomShards, odds.fixedPartitions];
  const table = formatTable(`If one of ${counted(placed, "tenant")} ruins all its groups, the odds for any other`, {
    columns: ["IT LOSES", "SHUFFLE SHARDS", "RANDOM SHARDS", "FIXED PARTITIONS"],
    rows: odds.shuffleShards.map((_, lost) => [
      lost === 0 ? "nothing" : lost === shardSize ? "everything" : `${lost} of ${shardSize}`,
      ...layouts.map((shares) => percent(shares[lost] ?? 0)),
    ]),
    notes: [],
  });
  return `${lines.join("\n")}\n\n${table}`;
}

function limitOf(plan: TenantPlan): string {
  if (plan.fit.precision === "Exact") return "";
  if (overlapLimit(plan) === plan.shardSize - 1) return " The ledger holds no more.";
  return ` No way of choosing shards fits more than ${plan.upperBound.toLocaleString("en-US")}.`;
}

const percent = (share: number) => `${Number((100 * share).toPrecision(3))}%`;
