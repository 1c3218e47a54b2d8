import type { JobProblem, Role, SparkJob } from "./job.ts";
import type { Syntax } from "./kube-syntax.ts";
import { MIB, parseJvmMiB, parseQuantity } from "./units.ts";
import { type SparkLine, sparkLine } from "./version.ts";

export type Subject = JobProblem["subject"];

/** A setting found under a prefix: `name` is the rest of its key. */
export interface Setting {
  key: string;
  name: string;
  value: string;
}

const INT_MAX = 2 ** 31 - 1;
const REFERENCE = /\$\{([^\s${}]+)\}/g;
const MAX_REFERENCES = 100;
/** Longer than any name, number or size. */
const MAX_TYPED_LENGTH = 1024;

/**
 * Reads a job's conf as Spark does. A value that Spark or the API server would refuse is noted in `problems` and read
 * as absent, so that one pass finds every fault.
 */
export class SparkConf {
  readonly line: SparkLine;
  readonly problems: JobProblem[] = [];
  /** Sorted by key, so that the order of a manifest's entries changes nothing. */
  readonly values: ReadonlyMap<string, string>;
  readonly #keys: string[];
  readonly #reported = new Set<string>();
  readonly #expanded = new Map<string, string>();
  /** How much text references have brought in, over all keys. */
  #added = 0;

  constructor(job: Pick<SparkJob, "conf" | "sparkVersion">) {
    this.line = sparkLine(job.sparkVersion);
    this.#keys = keysUnder(Object.keys(job.conf).sort(), "spark.");
    const values = new Map<string, string>();
    for (const key of this.#keys) values.set(key, job.conf[key] ?? "");
    this.values = values;
  }

  since(line: SparkLine): boolean {
    return this.line >= line;
  }

  /**
   * Spark 3.3 gave each role its own overhead factor, node selector and scheduler. We build the driver, so it gets them
   * at any version, as with Kubeflow's operator; the job's own Spark builds the executors.
   */
  readsRoleKeys(role: Role): boolean {
    return role === "driver" || this.line > "3.2";
  }

  report(subject: Subject, message: string): undefined {
    const identity = JSON.stringify([subject, message]);
    if (!this.#reported.has(identity)) this.problems.push({ subject, message });
    this.#reported.add(identity);
  }

  refuse(key: string, message: string): undefined {
    return this.report({ conf: key }, message);
  }

  /** Notes a problem with `key` unless `text`, which is or comes from its `what`, meets the rule. */
  expect(key: string, what: string, text: string, rule: Syntax): void {
    if (!rule.accepts(text)) this.refuse(key, `${what} must be ${rule.expected}`);
  }

  has(key: string): boolean {
    return this.values.has(key);
  }

  /** The first of the keys that is set; the first of all when none is. */
  firstSet(key: string, ...defaultsOf: string[]): string {
    return [key, ...defaultsOf].find((candidate) => this.has(candidate)) ?? key;
  }

  withPrefix(prefix: string): Setting[] {
    return keysUnder(this.#keys, prefix).map((key) => ({
      key,
      name: key.slice(prefix.length),
      value: this.values.get(key) ?? "",
    }));
  }

  /** The value with references to other keys expanded, which Spark does for the keys it declares. */
  text(key: string): string | undefined {
    const value = this.values.get(key);
    if (!value?.includes("${")) return value;
    const text = this.#expanded.get(key) ?? this.#expand(key, value);
    this.#expanded.set(key, text);
    return text;
  }

  #expand(key: string, written: string): string {
    let budget = MAX_REFERENCES;
    const expand = (value: string): string =>
      value.replace(REFERENCE, (whole, name: string) => {
        if (/^(env|system):/.test(name)) {
          this.refuse(key, "refers to the submitter's environment, which a manifest cannot read; write the value out");
        }
        const target = this.values.get(name);
        if (target === undefined) return whole;
        this.#added += target.length;
        if (budget-- > 0 && this.#added <= MIB) return expand(target);
        this.refuse(key, `has references that form a loop or exceed ${MAX_REFERENCES} or 1 MiB; write the value out`);
        return whole;
      });
    return expand(written);
  }

  name(key: string, rule: Syntax): string | undefined {
    return this.#read(key, rule.expected, (text) => (rule.accepts(text) ? text : undefined));
  }

  list(key: string): string[] {
    const text = this.text(key);
    if (!text) return [];
    return text
      .split(",")
      .map((item) => item.trim())
      .filter((item) => item !== "");
  }

  oneOf(key: string, choices: readonly string[]): string | undefined {
    if (!this.has(key)) return undefined;
    const expected = `one of ${choices.map((choice) => `"${choice}"`).join(", ")}`;
    return this.#read(key, expected, (text) => choices.find((choice) => choice === text));
  }

  boolean(key: string): boolean | undefined {
    return this.#read(key, "true or false", (text) => {
      const word = text.trim().toLowerCase();
      return word === "true" || word === "false" ? word === "true" : undefined;
    });
  }

  integer(key: string, min: number, max = INT_MAX): number | undefined {
    const range = max === INT_MAX ? `of at least ${min}` : `from ${min} to ${max}`;
    return this.#read(key, `a whole number ${range}`, (text) => {
      const value = /^[+-]?\d+$/.test(text.trim()) ? Number(text) : Number.NaN;
      return value >= min && value <= max ? value : undefined;
    });
  }

  factor(key: string, { zeroAllowed }: { zeroAllowed: boolean }): number | undefined {
    return this.#read(key, `a number ${zeroAllowed ? "of at least" : "above"} 0, such as 0.2`, (text) => {
      const value = Number(/^(\+?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)[df]?$/i.exec(text.trim())?.[1]);
      return Number.isFinite(value) && (zeroAllowed || value > 0) ? value : undefined;
    });
  }

  mebibytes(key: string, bareUnit = MIB): number | undefined {
    // Spark 4.2 also reads 2Gi and 2GiB, but its launcher hands the driver's memory to -Xmx as written.
    const readsBinary = this.since("4.2") && key !== "spark.driver.memory";
    const expected = `a JVM size: a whole number and k, m, g or t, such as 512m or 2g (not ${readsBinary ? "" : "2Gi or "}1.5g)`;
    return this.#read(key, expected, (text) =>
      parseJvmMiB(readsBinary ? text.replace(/(?<=[kmgtp])i/i, "") : text, bareUnit),
    );
  }

  quantity(key: string, example: string): string | undefined {
    return this.#read(key, `a Kubernetes quantity such as ${example}`, (text) =>
      (parseQuantity(text) ?? -1) >= 0 ? text.trim() : undefined,
    );
  }

  #read<T>(key: string, expected: string, parse: (text: string) => T | undefined): T | undefined {
    const text = this.text(key);
    if (text === undefined) return undefined;
    return (text.length <= MAX_TYPED_LENGTH ? parse(text) : undefined) ?? this.refuse(key, `must be ${expected}`);
  }
}

/** A build asks for dozens of prefixes, and in sorted keys each is one stretch. */
function keysUnder(sorted: string[], prefix: string): string[] {
  const start = firstNotBefore(sorted, prefix);
  let end = start;
  while (sorted[end]?.startsWith(prefix)) end++;
  return sorted.slice(start, end);
}

function firstNotBefore(sorted: string[], text: string): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? "") < text) low = middle + 1;
    else high = middle;
  }
  return low;
}
