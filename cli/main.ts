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
import { runProgram } from "./program.ts";

await runProgram([
  addDemoCommand,
  addUpCommand,
  addConsoleCommand,
  addServeCommand,
  addRenderCommand,
  addValidateCommand,
  addInstallCrdsCommand,
  addUninstallCommand,
  addStatusCommand,
  addSubmitCommand,
  addJobCommands,
  addUiCommand,
  addTenantsCommand,
  addOnboardCommand,
  addConnectCommand,
]);
