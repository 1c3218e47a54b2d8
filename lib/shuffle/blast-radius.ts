import { combinations } from "./overlap.ts";

/**
 * Each tenant in turn ruins all of its groups. Item j is the share of the others that then lose exactly j of theirs,
 * so the last is the share that lose everything. All shards have `size` groups.
 */
export function lossShares(shards: readonly (readonly string[])[], size: number): number[] {
  const holders = new Map<string, number[]>();
  const pairs = new Array<number>(size + 1).fill(0);
  for (const [position, shard] of shards.entries()) {
    const shared = new Uint8Array(position);
    for (const group of shard) {
      const earlier = holders.get(group) ?? [];
      for (const other of earlier) shared[other] = (shared[other] ?? 0) + 1;
      earlier.push(position);
      holders.set(group, earlier);
    }
    for (const count of shared) pairs[count] = (pairs[count] ?? 0) + 1;
  }
  return pairs.map((count) => count / Math.max(1, combinations(shards.length, 2)));
}

/** The same for shards that are drawn at random, with nothing to keep them apart: the hypergeometric distribution. */
export function randomLossShares(groupCount: number, size: number): number[] {
  return Array.from(
    { length: size + 1 },
    (_, lost) =>
      (combinations(size, lost) * combinations(groupCount - size, size - lost)) / combinations(groupCount, size),
  );
}

/** Cuts the groups into partitions of `size`, and deals the tenants out among them. */
export function fixedPartitions(groups: readonly string[], size: number, tenants: number): string[][] {
  const count = Math.floor(groups.length / size);
  return Array.from({ length: tenants }, (_, tenant) => groups.slice((tenant % count) * size).slice(0, size));
}
