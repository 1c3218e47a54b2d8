// The entry of `sparkshard serve`, which is bundled apart from the other commands.
import { addServeCommand } from "./commands/serve.ts";
import { runProgram } from "./program.ts";

void runProgram([addServeCommand]);
