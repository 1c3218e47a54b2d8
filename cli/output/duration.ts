/** In its two largest units, as kubectl prints an age. */
export function duration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const pair = (large: number, unit: string, small: number, smallUnit: string) => {
    const rest = Math.floor((seconds % large) / small);
    return `${Math.floor(seconds / large)}${unit}${rest && seconds < 10 * large ? rest + smallUnit : ""}`;
  };
  if (seconds < 120) return `${seconds}s`;
  if (seconds < 2 * 3600) return pair(60, "m", 1, "s");
  return seconds < 2 * 86_400 ? pair(3600, "h", 60, "m") : pair(86_400, "d", 3600, "h");
}

export const age = (time: string) => duration(Date.now() - Date.parse(time));
