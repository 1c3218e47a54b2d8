import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { Command } from "commander";
import { readResults, resultsFile, saveResults, WORK_DIR } from "./files.ts";
import { ROOT } from "./lab/lab.ts";
import { withFigures } from "./page.ts";

const DOCS = join(ROOT, "docs");
const PAGE = join(DOCS, "reference/performance.md");

await new Command("npm run bench:publish --")
  .description("put a run's figures, chart and tables in docs/")
  .argument("[folder]", "where the run wrote its figures", WORK_DIR)
  .action(async (folder: string, _options, command: Command) => {
    if (!existsSync(resultsFile(folder))) command.error(`There is no ${resultsFile(folder)}. Run npm run bench first.`);
    const results = await readResults(folder);
    await saveResults(results, DOCS);
    await writeFile(PAGE, withFigures(await readFile(PAGE, "utf8"), results));
    for (const [name, { error, sizes }] of Object.entries(results)) {
      if (error) console.error(`The row ${name} failed.`);
      if (Object.keys(sizes).length > 0) console.error(`The row ${name} did not run at the full sizes.`);
    }
    console.log(`Rewrote the tables in ${PAGE}. Its prose and the README are left as they were.`);
  })
  .parseAsync();
