import { NEVER } from "../node/pod-run.ts";

export const SCRIPT_ANNOTATION = "sparkshard.io/simulate";
/** What Spark's container prints last. */
export const LOG_ANNOTATION = "sparkshard.io/simulate-log";

/** What a simulated pod does. Times are in milliseconds; docs/reference/local-cluster.md describes each word. */
export interface Script {
  start: number;
  wait?: string;
  waitMessage?: string;
  run: number;
  exit: number;
  oom: boolean;
  evict: boolean;
  sidecar: number;
  stop: number;
  stopExit: number;
  straggler: boolean;
  busy: boolean;
  unready: boolean;
  churn: number;
}

const DRIVER_RUN_MS = 3000;
const TIMES = ["start", "run", "sidecar", "stop", "churn"] as const;
const CODES = ["exit", "stopExit"] as const;
const SWITCHES = ["oom", "evict", "straggler", "busy", "unready"] as const;

/** A script that cannot be read keeps its pod waiting, with the reason in the pod's status. */
export function parseScript(text: string | undefined, isDriver: boolean): Script {
  const script: Script = {
    start: 0,
    run: isDriver ? DRIVER_RUN_MS : NEVER,
    exit: 0,
    oom: false,
    evict: false,
    sidecar: 0,
    stop: 0,
    stopExit: 143,
    straggler: false,
    busy: false,
    unready: false,
    churn: NEVER,
  };
  for (const word of text?.match(/[^\s,]+/g) ?? []) {
    if (applyWord(script, word)) continue;
    const known = `${TIMES.join(", ")} (=milliseconds or forever), ${CODES.join(", ")} (=code), wait=Reason, ${SWITCHES.join(", ")}`;
    script.wait = "CreateContainerConfigError";
    script.waitMessage = `${SCRIPT_ANNOTATION}: cannot read "${word}". Use ${known}.`;
  }
  return script;
}

function applyWord(script: Script, word: string): boolean {
  const [, name, value = ""] = /^(\w+)(?:=(.+))?$/.exec(word) ?? [];
  const among = <Name extends string>(names: readonly Name[]) => names.find((candidate) => candidate === name);
  const [time, code, toggle] = [among(TIMES), among(CODES), among(SWITCHES)];
  const isNumber = /^\d+$/.test(value);
  if (time && (value === "forever" || value === "never")) script[time] = NEVER;
  else if (time && isNumber) script[time] = Number(value);
  else if (code && isNumber && Number(value) <= 255) script[code] = Number(value);
  else if (toggle && value === "") script[toggle] = true;
  else if (name === "wait" && value !== "") script.wait = value;
  else return false;
  return true;
}
