import type { Command } from "commander";
import { addFlags, flag } from "../flags/flag.ts";
import { namespaceFlags, outputFlag } from "../flags/kubectl.ts";
import { withAccess } from "./with-access.ts";

const uiFlags = {
  ...namespaceFlags,
  localPort: flag.integer("--local-port <number>", "the port on loopback; 0 takes a free one", 0, { max: 65535 }),
  output: outputFlag("json"),
};

export function addUiCommand(program: Command): void {
  const command = program.command("ui <name>").description("serve a running job's Spark UI on this machine");
  const flags = addFlags(command, uiFlags);
  command.action(async (name: string) => {
    const [{ findJob }, { startSparkUiProxy }, { viewingOf }] = await Promise.all([
      import("../../lib/access/find.ts"),
      import("../../services/console/spark-ui/proxy.ts"),
      import("../../services/console/spark-ui/viewing.ts"),
    ]);
    await withAccess(flags(), async (access, namespace) => {
      const job = await findJob(access, namespace, name, ({ handling }) => handling.pods !== undefined);
      const proxy = await startSparkUiProxy({ host: "127.0.0.1", port: flags().localPort });
      try {
        const url = await proxy.open(viewingOf(access.kube, job));
        console.log(flags().output === "json" ? JSON.stringify({ url }) : `${url}\nPress Ctrl-C to stop.`);
        await new Promise((stop) => process.once("SIGINT", stop).once("SIGTERM", stop));
      } finally {
        proxy.close();
      }
    });
  });
}
