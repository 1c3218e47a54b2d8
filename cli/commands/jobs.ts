import type { Command } from "commander";
import type { Access, Job } from "../../lib/access/job.ts";
import { parseTime, TIME_EXPECTED } from "../../lib/job/scheduled-time.ts";
import { addFlags, type Flags, type FlagValues, flag } from "../flags/flag.ts";
import { namespaceFlags, outputFlag, selectionFlags, switchFlag, timeoutFlag, waitFlag } from "../flags/kubectl.ts";
import { withAccess } from "./with-access.ts";

const oneJobFlags = { ...namespaceFlags, output: outputFlag("json") };

/** Adds a command that takes one name. */
function addNamed<Table extends Flags>(
  program: Command,
  [name, description]: [string, string],
  table: Table,
  run: (
    access: Access,
    target: [namespace: string, name: string],
    flags: FlagValues<Table> & { output: string },
  ) => Promise<void>,
): void {
  const command = program.command(name).description(description);
  command.argument("<name>", "NAME, or KIND/NAME where two kinds share it");
  const [own, common] = [addFlags(command, table), addFlags(command, oneJobFlags)];
  command.action((reference: string) =>
    withAccess(common(), (access, namespace) => run(access, [namespace, reference], { ...own(), ...common() })),
  );
}

async function find(access: Access, target: [string, string]): Promise<Job> {
  return (await import("../../lib/access/find.ts")).findJob(access, ...target);
}

export function addJobCommands(program: Command): void {
  const listing = program.command("list").description("list jobs with their phase, age, executors and reason");
  listing.argument("[kind]", "only this kind, such as scheduledsparkapp");
  const listFlags = addFlags(listing, {
    stuck: switchFlag("--stuck", "only those that something other than a queue holds up"),
    watch: switchFlag("-w, --watch", "then print a line for each change"),
    ...selectionFlags,
    output: outputFlag("json", "name"),
  });
  listing.action(async (kind?: string) => {
    const { list } = await import("../jobs/list.ts");
    const flags = listFlags();
    await withAccess(flags, (access, namespace) =>
      list(access, { ...flags, kind, namespace: flags.allNamespaces ? undefined : namespace }),
    );
  });

  addNamed(
    program,
    ["why", "say why a job waits or failed, with its attempts and Events"],
    {},
    async (access, target, { output }) =>
      (await import("../jobs/why.ts")).why(access, await find(access, target), output),
  );

  const logFlags = {
    follow: switchFlag("-f, --follow", "go on through retries until the job ends"),
    executorId: flag.optionalText("--executor <id>", "this executor's log, and not the driver's"),
    container: flag.optionalText("-c, --container <name>", "this container's log, and not Spark's"),
    tail: flag.integer("--tail <lines>", "start this many lines before the end; -1 for all", -1, { min: -1 }),
  };
  addNamed(
    program,
    ["logs", "print a job's log, once its driver has started"],
    logFlags,
    async (access, target, flags) => {
      const { latestRunOf, printLogs } = await import("../jobs/logs.ts");
      const options = { ...flags, tailLines: flags.tail < 0 ? undefined : flags.tail, json: flags.output === "json" };
      await printLogs(access.kube, await latestRunOf(access, await find(access, target)), options);
    },
  );

  addNamed(
    program,
    ["wait", "wait for a job's end: exit with 0 if it succeeded, and 1 if it failed"],
    { timeout: timeoutFlag },
    async (access, target, flags) => {
      const [{ latestRunOf }, { deadline, waitForEnd }] = await Promise.all([
        import("../jobs/logs.ts"),
        import("../jobs/wait.ts"),
      ]);
      await waitForEnd(access.kube, await latestRunOf(access, await find(access, target)), {
        ...flags,
        signal: deadline(flags.timeout),
      });
    },
  );

  const rerunFlags = { wait: waitFlag, timeout: timeoutFlag };
  addNamed(
    program,
    ["rerun", "run a job again from the beginning, stopping it if it runs"],
    rerunFlags,
    async (access, target, flags) => (await import("../jobs/again.ts")).rerun(access, target, flags),
  );

  const timeFlag = flag.custom<number | undefined>(
    "--time <time>",
    "the run's scheduled time, for a backfill; otherwise now",
    undefined,
    (text) => {
      const time = parseTime(/^\d{4}-\d\d-\d\d$/.test(text) ? `${text}T00:00:00Z` : text);
      if (time === undefined) throw new Error(`Use ${TIME_EXPECTED}, or a date for its midnight in UTC.`);
      return time;
    },
  );
  addNamed(
    program,
    ["trigger", "start one run of a schedule now"],
    { time: timeFlag, ...rerunFlags },
    async (access, target, flags) => (await import("../jobs/again.ts")).trigger(access, target, flags),
  );

  for (const [action, description] of [
    ["suspend", "stop a job's pods, or a schedule's new runs"],
    ["resume", "start a suspended job again from the beginning, or a schedule's runs"],
    ["delete", "delete a job with its pods and the files that it was submitted with"],
  ] as const) {
    addNamed(program, [action, description], {}, async (access, target, { output }) => {
      const { actOn, reportDone } = await import("../jobs/act.ts");
      await reportDone(await actOn(access, ...target, action), action, output);
    });
  }
}
