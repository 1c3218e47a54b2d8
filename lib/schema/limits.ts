/** Far above any real application. The text limit is that of the ConfigMap that must hold the job's conf. */
export const SPEC_LIMITS = { characters: 1024 * 1024, values: 50_000, depth: 32 };

/** In JSON: an escape, and the longest number with the punctuation around it and its key. */
const MOST_BYTES = { character: 6, value: 32 };

export interface Measure {
  /** Which limit was passed, and what to do about it. */
  excess?: string;
  hasNulls: boolean;
  /** An upper bound on its JSON, which takes several times as long to write out. */
  mostBytes: number;
}

/** Stops at the first limit that is passed, so everything after it may recurse and copy freely. */
export function measure(root: unknown): Measure {
  let characters = 0;
  let values = 0;
  let hasNulls = false;

  function visit(value: unknown, depth: number): string | undefined {
    if (++values > SPEC_LIMITS.values) return `holds more than ${SPEC_LIMITS.values} values; move bulk data to a file`;
    if (depth > SPEC_LIMITS.depth) return `is nested more than ${SPEC_LIMITS.depth} levels deep; check its indentation`;
    if (typeof value === "string") characters += value.length;
    else if (value === null) hasNulls = true;
    else if (Array.isArray(value)) {
      for (const item of value) {
        const excess = visit(item, depth + 1);
        if (excess) return excess;
      }
    } else if (typeof value === "object") {
      for (const key in value) {
        characters += key.length;
        const excess = visit((value as Record<string, unknown>)[key], depth + 1);
        if (excess) return excess;
      }
    }
    if (characters <= SPEC_LIMITS.characters) return undefined;
    return "holds more than 1 MiB of text; move large values to a ConfigMap or a file";
  }

  const excess = visit(root, 0);
  const mostBytes = excess ? Number.POSITIVE_INFINITY : characters * MOST_BYTES.character + values * MOST_BYTES.value;
  return { excess, hasNulls, mostBytes };
}
