import type { Command } from "commander";
import { addFlags } from "../flags/flag.ts";
import { submitFlags } from "../submit/flags.ts";
import { addSparkOptions } from "../submit/options.ts";
import { withAccess } from "./with-access.ts";

export function addSubmitCommand(program: Command): void {
  const command = program
    .command("submit")
    .description("submit a job from spark-submit's arguments, with its local files, or from a manifest")
    .argument("[file]", "the main .py, .jar or .R file: a local path, local:///path in the image, or a URL")
    .argument("[arguments...]", "for the job itself")
    .passThroughOptions();
  const flags = addFlags(command, submitFlags);
  const { given, isAnyGiven } = addSparkOptions(command);
  command.action(async (file: string | undefined, rest: string[]) => {
    // After spark-submit's options the file ends them, as it does there. A file that comes first may be followed by some.
    const [first] = rest[0]?.split("=") ?? [];
    const takesMore =
      !isAnyGiven() && command.options.some(({ long, short }) => first && (first === long || first === short));
    if (takesMore)
      console.error(`Taking the options after ${file} as submit's. If they are the job's own, write -- before them.`);
    const isParsed = takesMore || (first === "--" && !isAnyGiven());
    const { operands, unknown } = isParsed ? command.parseOptions(rest) : { operands: rest, unknown: [] };
    const args = [...operands, ...unknown];
    const stray = args.find((word) => ["--wait", "--dry-run", "--py-files", "--conf"].includes(word));
    if (stray && !rest.includes("--"))
      console.error(`${stray} is passed to the job. To give it to submit, write it before ${file}.`);

    const { filename, image, serviceAccount, sparkVersion, api } = flags();
    if (file && !filename) {
      const { submitCommandLine } = await import("../submit/from-command-line.ts");
      return submitCommandLine(given, [file, ...args], flags(), withAccess);
    }
    if (!filename) throw new Error("Name a main file, as in `submit etl.py`, or a manifest with -f.");
    if (file || isAnyGiven() || image || serviceAccount || sparkVersion || api) {
      throw new Error(
        "With -f the manifest describes the job. Leave out the main file and the options that describe it.",
      );
    }
    const { submitFile } = await import("../submit/from-manifest.ts");
    await submitFile(filename, flags(), withAccess);
  });
}
