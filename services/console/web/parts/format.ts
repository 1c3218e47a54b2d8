const UNITS = [
  ["d", 86_400],
  ["h", 3600],
  ["m", 60],
  ["s", 1],
] as const;

/** The largest unit, and up to `parts` - 1 after it: `2h 5m`. */
export function duration(ms: number, parts = 2): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const first = UNITS.findIndex(([, size]) => seconds >= size);
  if (first < 0) return "0s";
  return UNITS.map(([unit, size], at) => [Math.floor((seconds % (UNITS[at - 1]?.[1] ?? Infinity)) / size), unit])
    .slice(first, first + parts)
    .filter(([amount]) => amount !== 0)
    .map((part) => part.join(""))
    .join(" ");
}

const COUNT = new Intl.NumberFormat("en");
const AMOUNT = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });

export function count(number: number): string {
  return COUNT.format(number);
}

export function counted(number: number, noun: string): string {
  return `${count(number)} ${noun}${number === 1 ? "" : "s"}`;
}

export function amount(number: number): string {
  return number < 100 ? AMOUNT.format(number) : count(Math.round(number));
}

export function hours(seconds: number): string {
  return seconds > 0 && seconds < 3.6 ? "<0.001" : amount(Math.round(seconds / 3.6) / 1000);
}

export function percent(share: number): string {
  return `${Math.min(100, Math.max(0, share * 100))}%`;
}

/** A status is written by whoever may write it, so a link from one is followed only to the web. */
export function webUrl(text: string | undefined): string | undefined {
  return text && /^https?:\/\//i.test(text) ? text : undefined;
}
