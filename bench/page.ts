import { type CpuUse, OUR_ROLES } from "./lab/cpu-use.ts";
import { median, type Results, sum } from "./report/results.ts";
import { tableOf } from "./report/table.ts";

const CPU_HEADING = "CPU per application, ms";
const CPU_COLUMNS = {
  "API server": ["kube-apiserver"],
  etcd: ["etcd"],
  "Controller manager": ["kube-controller-manager"],
  "Our roles": OUR_ROLES,
  "Load generator": ["load generator"],
};

type Rounds = Record<string, { perMinute: number; cpuMsEach: CpuUse }[]>;

/** The performance page with its table of results, and its table of CPU if it has one, made from `results`. */
export function withFigures(page: string, results: Results): string {
  const unpadded = tableOf(results).replace(/ +/g, " ").replace(/-{4,}/g, "---");
  const cpu = cpuTableOf((results.submission?.details ?? {}) as Rounds);
  return withTable(withTable(page, "Row | Measure", unpadded), CPU_HEADING, cpu);
}

function withTable(page: string, heading: string, table: string): string {
  const old = new RegExp(`^( *)\\| ${heading.replace("|", "\\|")} \\|.*(?:\\n *\\|.*)*`, "m");
  return page.replace(old, (_, indent: string) => table.replace(/^/gm, indent));
}

/** Of each submitter's median round. */
function cpuTableOf(submitters: Rounds): string {
  const lines = Object.entries(submitters).map(([name, rounds]) => {
    const rate = median(rounds.map(({ perMinute }) => perMinute));
    const used = rounds.find(({ perMinute }) => perMinute === rate)?.cpuMsEach ?? {};
    const times = Object.values(CPU_COLUMNS).map((programs) => sum(programs.map((program) => used[program] ?? 0)));
    return [name, ...times.map((ms) => (ms ? ms.toLocaleString("en-US", { maximumSignificantDigits: 2 }) : ""))];
  });
  const headings = [CPU_HEADING, ...Object.keys(CPU_COLUMNS)];
  return [headings, headings.map(() => "---"), ...lines].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}
