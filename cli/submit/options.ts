import { type Command, InvalidArgumentError, Option } from "commander";

/** The options of `spark-submit` that are one conf key each, and that outrank `--conf`. */
export const CONF_OPTIONS = [
  ["--name <name>", "spark.app.name", "the job's name; otherwise the main file's"],
  ["--jars <files>", "spark.jars", "jars for the class path, comma-separated"],
  ["--py-files <files>", "spark.submit.pyFiles", ".py, .zip or .egg files to import from"],
  ["--files <files>", "spark.files", "files for the working directory"],
  ["--archives <files>", "spark.archives", "archives to unpack there"],
  ["--packages <coordinates>", "spark.jars.packages", "Maven packages"],
  ["--exclude-packages <coordinates>", "spark.jars.excludes", "Maven packages to leave out"],
  ["--repositories <urls>", "spark.jars.repositories", "more Maven repositories"],
  ["--driver-memory <size>", "spark.driver.memory", "such as 2g"],
  ["--driver-cores <count>", "spark.driver.cores", "the driver's cores"],
  ["--driver-java-options <options>", "spark.driver.extraJavaOptions", "for the driver's JVM"],
  ["--driver-class-path <path>", "spark.driver.extraClassPath", "added to the driver's class path"],
  ["--driver-default-class-path <path>", "spark.driver.defaultExtraClassPath", "added after that"],
  ["--driver-library-path <path>", "spark.driver.extraLibraryPath", "added to the driver's library path"],
  ["--executor-memory <size>", "spark.executor.memory", "such as 4g"],
  ["--executor-cores <count>", "spark.executor.cores", "each executor's cores"],
  ["--num-executors <count>", "spark.executor.instances", "how many executors to start with"],
  ["--principal <name>", "spark.kerberos.principal", "for Kerberos"],
  ["--keytab <uri>", "spark.kerberos.keytab", "for Kerberos; a local:// path"],
  ["--master <url>", "spark.master", "not used: the kubeconfig names the cluster"],
  ["--deploy-mode <mode>", "spark.submit.deployMode", "not used: the driver runs in the cluster"],
] as const;

/** Other cluster managers read these. */
export const IGNORED_OPTIONS = ["--queue <name>", "--total-executor-cores <count>", "--supervise"];

export const REFUSED_OPTIONS = {
  "--kill <id>": "Use the command delete, or suspend.",
  "--status <id>": "Use the command why, or list.",
  "--remote <url>": "That runs a client of Spark Connect, which needs no submission; run it with Python.",
};

function addPair(text: string, earlier: [string, string][] = []): [string, string][] {
  const at = text.indexOf("=");
  if (at < 1) throw new InvalidArgumentError("Write key=value.");
  return [...earlier, [text.slice(0, at), text.slice(at + 1)]];
}

/** What was given for an option, by its long name. */
export type Given = <Value = string>(usage: string) => Value | undefined;

/** As with `spark-submit`, no environment variable sets these. */
export function addSparkOptions(command: Command): { given: Given; isAnyGiven(): boolean } {
  const options = [
    new Option("--class <name>", "the main class, for a jar"),
    new Option("-c, --conf <key=value>", "a Spark setting; may be repeated").argParser(addPair),
    new Option("--properties-file <file>", "settings to start from; otherwise spark-defaults.conf"),
    new Option("--load-spark-defaults", "read spark-defaults.conf as well"),
    ...CONF_OPTIONS.map(([usage, , help]) => new Option(usage, help)),
    new Option("--proxy-user <name>", "the user to act as"),
    ...[...IGNORED_OPTIONS, ...Object.keys(REFUSED_OPTIONS), "-v, --verbose"].map((usage) =>
      new Option(usage).hideHelp(),
    ),
  ];
  for (const option of options) command.addOption(option.helpGroup("Options of spark-submit:"));
  const given: Given = (usage) => command.getOptionValue(new Option(usage).attributeName());
  return { given, isAnyGiven: () => options.some(({ flags }) => given(flags) !== undefined) };
}
