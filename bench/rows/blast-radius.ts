import { fixedPartitions, lossShares, randomLossShares } from "../../lib/shuffle/blast-radius.ts";
import { LEDGER_FORMAT_VERSION } from "../../lib/shuffle/names.ts";
import { fill } from "../../lib/shuffle/room.ts";
import type { ShufflePolicy } from "../../lib/shuffle/schema.ts";
import type { Row } from "../lab/lab.ts";
import type { Measure } from "../report/results.ts";

const TENANTS = 100;
const NAMES = Array.from({ length: 16 }, (_, index) => `group-${index}`);
const GROUPS = NAMES.map((name, index) => ({ name, zone: `zone-${index % 3}` }));
const POLICIES: ShufflePolicy[] = [{ shardSize: 2 }, { shardSize: 4 }];

/** Each tenant in turn loses its nodes. The shards are the allocator's, and no cluster is needed. */
export const blastRadius: Row = async () => {
  const measures: Measure[] = [];
  const details: Record<string, object> = {};
  for (const policy of POLICIES) {
    const size = policy.shardSize;
    const ledger = { formatVersion: LEDGER_FORMAT_VERSION, policy, entries: [] };
    const { added, shortage } = await fill(ledger, GROUPS, { most: TENANTS, withinMs: Infinity });
    if (shortage) throw new Error(`Only ${added.length} tenants got a shard of ${size}.`);
    const shuffled = lossShares(
      added.map(({ groups }) => groups),
      size,
    );
    const partitioned = lossShares(fixedPartitions(NAMES, size, TENANTS), size);
    const unsharded = lossShares(fixedPartitions(NAMES, NAMES.length, TENANTS), NAMES.length);
    const compare = (name: string, baseline: string, other: number[], of: (shares: number[]) => number): Measure => ({
      name: `Other tenants who lose ${name}, ${size} of ${NAMES.length} groups each`,
      unit: "%",
      value: 100 * of(shuffled),
      beside: { name: baseline, value: 100 * of(other) },
    });
    const all = (shares: number[]) => shares.at(-1) ?? Number.NaN;
    const some = (shares: number[]) => 1 - (shares[0] ?? Number.NaN);
    measures.push(
      { ...compare("everything", "no sharding", unsharded, all), target: { atMost: 0 } },
      { ...compare("everything", "fixed partitions", partitioned, all), target: { atMost: 0 } },
      compare("some groups or all", "fixed partitions", partitioned, some),
    );
    details[`by groups lost of ${size}`] = { shuffled, partitioned, random: randomLossShares(NAMES.length, size) };
  }
  return { measures, details };
};
