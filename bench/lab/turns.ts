/**
 * Runs each contender once a round, in an order that reverses from round to round, so that a drift in the machine's
 * speed falls on them alike. One that is undefined is left out.
 */
export async function takeTurns<Name extends string, Result>(
  rounds: number,
  contenders: Record<Name, (() => Promise<Result>) | undefined>,
): Promise<Partial<Record<Name, Result[]>>> {
  const results: Partial<Record<Name, Result[]>> = {};
  const order = Object.keys(contenders) as Name[];
  for (let round = 0; round < rounds; round++, order.reverse()) {
    for (const name of order) {
      const run = contenders[name];
      if (run) results[name] = [...(results[name] ?? []), await run()];
    }
  }
  return results;
}
