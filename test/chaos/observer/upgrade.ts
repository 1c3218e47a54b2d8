import type { Judge } from "./replay.ts";
import type { Violation } from "./rules.ts";

/** Starts the names of the jobs that live through an upgrade. They have retries, which must not hide a restart. */
export const VETERAN = "veteran-";

/** Once such a job's driver may run, the job gets no other, and loses no pod before that driver has ended. */
export function upgradeJudge(): Judge {
  const violations: Violation[] = [];
  const jobs = new Map();
  const apply: Judge["apply"] = ({ fact, gone }) => {
    if (fact.kind === "application" && fact.name.includes(`/${VETERAN}`)) {
      jobs.set(fact.uid, { ...jobs.get(fact.uid), isEnding: fact.deletedAt || gone, suspend: fact.suspend });
    }
    const job = fact.kind === "pod" && jobs.get(fact.application);
    if (!job || job.hasFailed) return;
    const fail = (what: string) => {
      job.hasFailed = true;
      violations.push({ rule: "upgrade", subject: fact.name, what });
    };
    if (fact.isDriver && job.driver && job.driver !== fact.uid) return fail("is a second driver");
    if (fact.isDriver && !fact.gated && !job.driver) {
      job.driver = fact.uid;
      if (job.suspend) fail("may run, though its job is suspended");
    }
    if (fact.uid === job.driver && fact.isToldToEnd) job.mayEnd = true;
    if (job.driver && !job.mayEnd && !job.isEnding && (gone || fact.deletedAt)) fail("was deleted under a running job");
  };
  return { violations, apply };
}
