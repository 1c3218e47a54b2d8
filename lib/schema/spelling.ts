/** The message for a field that the schema lacks, with the nearest real one if it looks like a slip. */
export function unknownField(name: string, known: readonly string[]): string {
  const nearest = nearestTo(name, known);
  return `unknown field; ${nearest ? `did you mean "${nearest}"?` : "check its spelling and indentation"}`;
}

/** The known name that this one may be a slip for. */
export function nearestTo(name: string, known: readonly string[]): string | undefined {
  const allowed = name.length > 5 ? 2 : 1;
  const [nearest] = known
    .filter((candidate) => Math.abs(candidate.length - name.length) <= allowed)
    .map((candidate) => ({ candidate, edits: editDistance(name.toLowerCase(), candidate.toLowerCase()) }))
    .filter(({ edits }) => edits <= allowed)
    .sort((a, b) => a.edits - b.edits);
  return nearest?.candidate;
}

function editDistance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, column) => column);
  for (let line = 0; line < from.length; line++) {
    const next = [line + 1];
    for (let column = 0; column < to.length; column++) {
      const substitution = (row[column] ?? 0) + (from[line] === to[column] ? 0 : 1);
      next.push(Math.min(substitution, (row[column + 1] ?? 0) + 1, (next[column] ?? 0) + 1));
    }
    row = next;
  }
  return row[to.length] ?? 0;
}
