import type { StringMap } from "../kube/types.ts";

/** The releases that submission is compared with, oldest first, each standing for its minor line. */
export const KNOWN_RELEASES = {
  "3.2": "3.2.3",
  "3.4": "3.4.1",
  "3.5": "3.5.5",
  "4.0": "4.0.1",
  "4.1": "4.1.2",
  "4.2": "4.2.1",
  "4.3": "4.3.0",
} as const;

export type SparkLine = keyof typeof KNOWN_RELEASES;

interface Version {
  major: number;
  minor: number;
}

const LINES = (Object.keys(KNOWN_RELEASES) as SparkLine[]).map((line) => {
  const [major = 0, minor = 0] = line.split(".").map(Number);
  return { line, major, minor };
});
export const NEWEST_LINE: SparkLine = "4.3";
/** Not the newest, so that a job which states no version gets the same objects from one release to the next. */
const DEFAULT_LINE: SparkLine = "4.1";

/** For clients such as Flyte, which let their users set conf but not the version field. */
export const VERSION_KEY = "spark.sparkshard.sparkVersion";

export function statedVersion(sparkConf: StringMap | undefined, field: string | undefined): string | undefined {
  return sparkConf?.[VERSION_KEY] || field;
}

/** Undefined when the text is missing or is not a version. */
export function parseVersion(sparkVersion: string | undefined): Version | undefined {
  const match = /^v?(\d+)(?:\.(\d+))?/.exec(sparkVersion?.trim() ?? "");
  return match ? { major: Number(match[1]), minor: Number(match[2] ?? 0) } : undefined;
}

/** False when the version is missing or is not a version: nothing is then assumed either way. */
export function versionIs(sparkVersion: string | undefined, relation: "before" | "at least" | "after", line: string) {
  const [version, other] = [parseVersion(sparkVersion), parseVersion(line)];
  if (!version || !other) return false;
  const order = compare(version, other);
  return relation === "before" ? order < 0 : relation === "after" ? order > 0 : order >= 0;
}

/** The oldest line that is not before the version, so 3.3 behaves as 3.4. */
export function sparkLine(sparkVersion: string | undefined): SparkLine {
  const version = parseVersion(sparkVersion);
  if (!version) return DEFAULT_LINE;
  if (version.major === 3 && version.minor > 5) return "3.5";
  return LINES.find((known) => compare(version, known) <= 0)?.line ?? NEWEST_LINE;
}

function compare(version: Version, other: Version): number {
  return version.major - other.major || version.minor - other.minor;
}
