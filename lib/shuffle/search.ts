import type { NodeGroup } from "./node-groups.ts";

/** The budget counts visits to a group or a shard, so that a search ends at the same point on every machine. */
export const SEARCH_BUDGET = 8_000_000;

/**
 * A depth-first walk can spend its budget in a subtree with no solution, so short walks
 * from other starts come first.
 */
const SHORT_WALKS = 6;
const SHORT_WALK_SHARE = 1 / 24;

export interface SearchProblem {
  groups: readonly NodeGroup[];
  /** The shards already given out. They may name groups that no longer exist. */
  taken: readonly (readonly string[])[];
  size: number;
  /** This must be less than `size`. */
  maxOverlap: number;
  random: () => number;
  budget?: number;
}

export type SearchResult =
  | { kind: "found"; groups: string[] }
  /** Every combination was ruled out. */
  | { kind: "exhausted" }
  /** The budget ran out first; a shard may still exist. */
  | { kind: "undecided" };

interface Zone {
  groupCount: number;
  picked: number;
}

interface Candidate {
  name: string;
  zone: Zone;
  /** 1 for a group with no usable node, which is tried after all the others. */
  trouble: number;
  holders: Holder[];
  /** How many taken shards would be overlapped too far by adding this group to the current pick. */
  vetoes: number;
  /** Groups with a lower rank are tried first. */
  rank: number;
}

interface Holder {
  members: Candidate[];
  shared: number;
}

/**
 * Finds `size` groups that share at most `maxOverlap` with every taken shard, spread over zones and lightly used. A
 * group with no usable node is taken only if the tenant would otherwise be refused.
 */
export function searchShard(problem: SearchProblem): SearchResult {
  const usable = problem.groups.filter(({ trouble }) => !trouble);
  const result = search({ ...problem, groups: usable });
  return result.kind === "found" || usable.length === problem.groups.length ? result : search(problem);
}

function search(problem: SearchProblem): SearchResult {
  const { size, random, budget = SEARCH_BUDGET } = problem;
  const candidates = candidatesOf(problem);
  const evenSpread = fewestPerZone(candidates, size);
  let unspent = budget;

  const walk = (perZone: number, noise: number, allowance: number): SearchResult => {
    for (const candidate of candidates) candidate.rank = candidate.holders.length + random() * noise;
    const attempt = new Walk(problem, perZone, allowance);
    const result = attempt.run(candidates.toSorted((a, b) => a.rank - b.rank));
    unspent -= attempt.spent;
    return result;
  };

  for (const perZone of new Set([evenSpread, size])) {
    for (let round = 0; round < SHORT_WALKS; round++) {
      // Noise under 1 only breaks ties in load. Later rounds add more noise, so load matters less and less.
      const result = walk(perZone, 4 ** round, budget * SHORT_WALK_SHARE);
      if (result.kind === "found" || (result.kind === "exhausted" && perZone === size)) return result;
      if (result.kind === "exhausted") break;
    }
  }
  return walk(size, 1, unspent);
}

function candidatesOf({ groups, taken, maxOverlap }: SearchProblem): Candidate[] {
  const zones = new Map<string, Zone>();
  const byName = new Map<string, Candidate>();
  for (const { name, zone: zoneName, trouble } of groups) {
    // A group without a single zone counts as a zone of its own.
    const zone = (zoneName && zones.get(zoneName)) || { groupCount: 0, picked: 0 };
    if (zoneName) zones.set(zoneName, zone);
    zone.groupCount++;
    byName.set(name, { name, zone, trouble: trouble ? 1 : 0, holders: [], vetoes: 0, rank: 0 });
  }
  for (const shard of taken) {
    const holder: Holder = { members: [], shared: 0 };
    for (const name of shard) {
      const member = byName.get(name);
      if (!member) continue;
      holder.members.push(member);
      member.holders.push(holder);
    }
  }
  return [...byName.values()].filter(({ holders }) => maxOverlap > 0 || holders.length === 0);
}

/** The lowest limit on groups from one zone that still leaves enough groups for a shard. */
function fewestPerZone(candidates: Candidate[], size: number): number {
  const zones = [...new Set(candidates.map(({ zone }) => zone))];
  for (let limit = 1; limit < size; limit++) {
    if (zones.reduce((sum, { groupCount }) => sum + Math.min(groupCount, limit), 0) >= size) return limit;
  }
  return size;
}

/** One backtracking walk, which visits each combination at most once and leaves the counters as it found them. */
class Walk {
  spent = 0;
  #cutShort = false;
  readonly #picked: Candidate[] = [];

  constructor(
    private readonly problem: SearchProblem,
    private readonly perZone: number,
    private readonly allowance: number,
  ) {}

  run(candidates: Candidate[]): SearchResult {
    const groups = this.#extend(candidates);
    if (groups) return { kind: "found", groups };
    return { kind: this.#cutShort ? "undecided" : "exhausted" };
  }

  #extend(open: Candidate[]): string[] | undefined {
    const missing = this.problem.size - this.#picked.length;
    const ordered = open.sort((a, b) => a.trouble - b.trouble || a.zone.picked - b.zone.picked || a.rank - b.rank);
    for (const [position, candidate] of ordered.entries()) {
      if (ordered.length - position < missing) break;
      if (missing === 1) return [...this.#picked, candidate].map(({ name }) => name).sort();
      if (this.spent >= this.allowance) {
        this.#cutShort = true;
        break;
      }
      this.#pick(candidate);
      const rest = ordered.slice(position + 1).filter(({ vetoes, zone }) => vetoes === 0 && zone.picked < this.perZone);
      this.spent += ordered.length - position + rest.length * 4 + candidate.holders.length * 2;
      const found = this.#extend(rest);
      this.#unpick(candidate);
      if (found) return found;
    }
    return undefined;
  }

  #pick(candidate: Candidate): void {
    this.#picked.push(candidate);
    candidate.zone.picked++;
    for (const holder of candidate.holders) {
      if (++holder.shared === this.problem.maxOverlap) this.#veto(holder, 1);
    }
  }

  #unpick(candidate: Candidate): void {
    this.#picked.pop();
    candidate.zone.picked--;
    for (const holder of candidate.holders) {
      if (holder.shared-- === this.problem.maxOverlap) this.#veto(holder, -1);
    }
  }

  #veto({ members }: Holder, change: 1 | -1): void {
    this.spent += members.length;
    for (const member of members) member.vetoes += change;
  }
}
