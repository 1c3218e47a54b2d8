import type { Room } from "../../lib/shuffle/room.ts";
import type { ShufflePolicy } from "../../lib/shuffle/schema.ts";

const PRECISION: Record<Room["precision"], string> = { Exact: "", About: "about ", AtLeast: "at least " };

export function describeRoom({ tenants, precision }: Room): string {
  return PRECISION[precision] + tenants.toLocaleString("en-US");
}

export function describePolicy({ shardSize, maxOverlap }: ShufflePolicy): string {
  return `${shardSize} node groups, and ${maxOverlap === undefined ? "no two are equal" : `two share at most ${maxOverlap}`}`;
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;
}
