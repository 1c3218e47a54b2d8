#!/usr/bin/env node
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
import { addTenantsCommand } from "./commands/tenants.ts";
import { addUiCommand } from "./commands/ui.ts";
import { addUninstallCommand } from "./commands/uninstall.ts";
import { addUpCommand } from "./commands/up.ts";
import { addValidateCommand } from "./commands/validate.ts";

const program = new Command("sparkshard").description(manifest.description).version(manifest.version);
addDemoCommand(program);
addUpCommand(program);
addConsoleCommand(program);
addServeCommand(program);
addRenderCommand(program);
addValidateCommand(program);
addInstallCrdsCommand(program);
addUninstallCommand(program);
addStatusCommand(program);
addJobCommands(program);
addUiCommand(program);
addTenantsCommand(program);
addOnboardCommand(program);
addConnectCommand(program);

try {
  await program.parseAsync();
} catch (error) {
  console.error(`sparkshard: ${messageOf(error)}`);
  process.exit(1);
}
