// Runs the one row that it is sent, and sends back what it found.
import { once } from "node:events";
import { messageOf } from "../lib/kube/errors.ts";
import { Lab, type LabSettings } from "./lab/lab.ts";
import type { Findings } from "./report/results.ts";
import { ROWS } from "./rows/rows.ts";

process.on("disconnect", () => process.exit());
const [{ name, settings }] = (await once(process, "message")) as [{ name: string; settings: LabSettings }];
const lab = new Lab(settings);
const row = ROWS[name];
if (!row) throw new Error(`There is no row ${name}.`);
const findings: Findings = await lab
  .trial(() => row(lab))
  .catch((error) => ({ measures: [], error: messageOf(error) }));
process.send?.(findings, () => process.exit());
