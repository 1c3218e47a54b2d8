import type { Judge } from "./replay.ts";
import type { Violation } from "./rules.ts";

/** Spark's defaults, which the campaign's jobs keep. */
const HEAP_MIB = 1024;
const OVERHEAD_MIB = 384;
export const ASKED_MEMORY = `${HEAP_MIB + OVERHEAD_MIB}Mi`;
const STEP = 1.5;

/** A driver has what its job asked for, and half as much overhead again for each one killed before it, up to the factor. */
export function memoryJudge(): Judge {
  const violations: Violation[] = [];
  const jobs = new Map();
  const apply: Judge["apply"] = ({ fact, gone }) => {
    if (fact.kind === "application") {
      if (gone) jobs.delete(fact.uid);
      else if (!jobs.has(fact.uid))
        jobs.set(fact.uid, { factor: fact.memoryFactor, ran: new Set(), killed: new Set() });
    }
    const job = fact.isDriver && !fact.gated && jobs.get(fact.application);
    if (!job) return;
    if (!job.ran.has(fact.uid)) {
      job.ran.add(fact.uid);
      const due = `${HEAP_MIB + Math.ceil(OVERHEAD_MIB * Math.min(job.factor, STEP ** job.killed.size))}Mi`;
      const what = `has ${fact.memory} after ${job.killed.size} drivers ran out, and ${due} was due`;
      if (mebibytes(fact.memory) !== mebibytes(due)) violations.push({ rule: "memory", subject: fact.name, what });
    }
    if (fact.oomKilled) job.killed.add(fact.uid);
  };
  return { violations, apply };
}

const mebibytes = (quantity = "") => Number.parseInt(quantity, 10) * (quantity.endsWith("Gi") ? 1024 : 1);
