import type { Change } from "./recorder.ts";
import type { Violation } from "./rules.ts";

/** Is given each write once, in the order in which they were stored. */
export interface Judge {
  violations: Violation[];
  apply(change: Change): void;
}

export const inOrder = (changes: Change[]) => changes.toSorted((a, b) => a.version - b.version);

export function replay(judge: Judge, changes: Change[]): Violation[] {
  for (const change of inOrder(changes)) judge.apply(change);
  return judge.violations;
}
