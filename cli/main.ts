#!/usr/bin/env node
import { basename } from "node:path";
import { Command } from "commander";
import { messageOf } from "../lib/kube/errors.ts";
import manifest from "../package.json" with { type: "json" };
import { addConnectCommand } from "./commands/connect.ts";
import { addConsoleCommand } from "./commands/console.ts";
import { addDemoCommand } from "./commands/demo.ts";
import { addInstallCrdsCommand } from "./commands/install-crds.ts";
import { addJobCommands } from "./commands/jobs.ts";
import { addOnboardCommand } from "./commands/onboard.ts";
import { addRenderCommand } from "./commands/render.ts";
import { addServeCommand } from "./commands/serve.ts";
import { addStatusCommand } from "./commands/status.ts";
import { addSubmitCommand } from "./commands/submit.ts";
import { addTenantsCommand } from "./commands/tenants.ts";
import { addUiCommand } from "./commands/ui.ts";
import { addUninstallCommand } from "./commands/uninstall.ts";
import { addUpCommand } from "./commands/up.ts";
import { addValidateCommand } from "./commands/validate.ts";

// kubectl runs any kubectl-NAME on the PATH as `kubectl NAME`.
const name = basename(process.argv[1] ?? "") === "kubectl-spark" ? "kubectl spark" : "sparkshard";
const program = new Command(name).description(manifest.description).version(manifest.version);
// What follows a job's main file is the job's own, even --version.
program.enablePositionalOptions();
addDemoCommand(program);
addUpCommand(program);
addConsoleCommand(program);
addServeCommand(program);
addRenderCommand(program);
addValidateCommand(program);
addInstallCrdsCommand(program);
addUninstallCommand(program);
addStatusCommand(program);
addSubmitCommand(program);
addJobCommands(program);
addUiCommand(program);
addTenantsCommand(program);
addOnboardCommand(program);
addConnectCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`${name}: ${messageOf(error).replace(/[^\P{Cc}\n]/gu, " ")}`);
  process.exit(1);
}
