import type { Sizes } from "./sizes.ts";

export interface Measure {
  name: string;
  unit: string;
  value: number;
  /** The baseline, from the same run and in the same unit. */
  beside?: { name: string; value: number };
  /** Bounds `value / beside.value`, or `value` itself when there is no baseline. */
  target?: { atLeast: number } | { atMost: number } | { below: number };
}

export interface Findings {
  measures: Measure[];
  /** What the measures were worked out from. */
  details?: object;
  error?: string;
}

export interface RowResult extends Findings {
  startedAt: string;
  seconds: number;
  machine: string;
  /** Those that differ from the full run's. */
  sizes: Partial<Sizes>;
}

export type Results = Record<string, RowResult>;

export function figureOf({ value, beside }: Measure): number {
  return beside ? value / beside.value : value;
}

/** A figure that could not be worked out misses its target. */
export function verdictOf(measure: Measure): "met" | "missed" | undefined {
  const { target } = measure;
  if (!target) return undefined;
  const figure = figureOf(measure);
  const holds =
    "atLeast" in target
      ? figure >= target.atLeast
      : "atMost" in target
        ? figure <= target.atMost
        : figure < target.below;
  return holds && Number.isFinite(measure.value) && Number.isFinite(figure) ? "met" : "missed";
}

/** By nearest rank, so that the answer is always one of the samples. */
export function percentile(samples: readonly number[], percent: number): number {
  const rank = Math.max(1, Math.ceil((samples.length * percent) / 100));
  return samples.toSorted((a, b) => a - b)[rank - 1] ?? Number.NaN;
}

export const median = (samples: readonly number[]) => percentile(samples, 50);

export const sum = (samples: readonly number[]) => samples.reduce((total, sample) => total + sample, 0);

export const mean = (samples: readonly number[]) => sum(samples) / samples.length;

/** How far the furthest part is from an even share of `whole`, in percent. */
export function unevenness(parts: readonly number[], whole: number): number {
  return 100 * Math.max(...parts.map((part) => Math.abs((part * parts.length) / whole - 1)));
}

export function formatNumber(value: number): string {
  return value.toLocaleString("en-US", value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 });
}
