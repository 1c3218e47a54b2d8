import type { Access } from "../../lib/access/job.ts";
import { type FlagValues, flag } from "../flags/flag.ts";
import { namespaceFlags, outputFlag, switchFlag, timeoutFlag, waitFlag } from "../flags/kubectl.ts";
import { API_NAMES } from "../kinds/kinds.ts";

function parseLabels(text: string): Record<string, string> {
  const pairs = text.split(",").map((pair) => pair.trim().split("="));
  if (pairs.some((pair) => pair.length !== 2 || !pair[0]))
    throw new Error("Write key=value, with commas between pairs.");
  return Object.fromEntries(pairs);
}

export const submitFlags = {
  filename: flag.optionalText("-f, --filename <path>", "submit this manifest, or - for standard input"),
  image: flag.optionalText("--image <name>", "the Spark image; otherwise the cluster's default, or Apache's"),
  serviceAccount: flag.optionalText("--service-account <name>", "the driver's service account"),
  sparkVersion: flag.optionalText("--spark-version <version>", "the image's Spark, where its tag does not say"),
  labels: flag.custom<Record<string, string> | undefined>(
    "-l, --labels <pairs>",
    "the job's labels, such as team=etl",
    undefined,
    parseLabels,
  ),
  api: flag.custom<string | undefined>(
    "--api <name>",
    `${API_NAMES.join(" or ")}; otherwise the first that you may use`,
    undefined,
    flag.choice("", "", API_NAMES, "").parse,
  ),
  wait: waitFlag,
  timeout: timeoutFlag,
  dryRun: switchFlag("--dry-run", "print the manifest, with no cluster"),
  ...namespaceFlags,
  output: outputFlag("yaml", "json", "name"),
};

export type SubmitFlags = FlagValues<typeof submitFlags>;

/** Connects as these flags say, for the length of `use`. */
export type WithAccess = (
  flags: SubmitFlags,
  use: (access: Access, namespace: string) => Promise<void>,
) => Promise<void>;
