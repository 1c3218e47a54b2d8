import type { Finding } from "../../lib/diagnosis/finding.ts";
import { calledPorts } from "../../lib/kinds/spark-connect/ports.ts";
import { normal } from "../../lib/kube/events.ts";
import { explanationOf } from "../engine/decide/account.ts";
import { diagnoseRefusal } from "../engine/decide/failure.ts";
import { release } from "../engine/decide/release.ts";
import { retain } from "../engine/decide/retain.ts";
import { submit } from "../engine/decide/submit.ts";
import { isPlan, together, waitUntil } from "../loop/plan.ts";
import { type ConnectContext, type ConnectObserved, type ConnectPlan, recordOf } from "./context.ts";
import { needsRestart, specRecord } from "./edit.ts";
import { sleepIfIdle } from "./sleep.ts";
import { report, STARTING, type Update, writeStatus } from "./status.ts";

/** A refusal costs only one call to try again, and often ends by itself, as when a quota has room. */
const PAUSE = { firstMs: 10_000, maxMs: 300_000, maxAfterRefusalMs: 30_000 };
/** A server that was ready for this long fails afresh, and not once more. */
const SETTLED_MS = 60_000;
const FROM_OUTSIDE = ["Disrupted", "DriverDeleted", "DriverNotFound"];

/** For a server that is awake and has no attempt under way: the next one, once it is due and the last has gone. */
export function start(observed: ConnectObserved, context: ConnectContext): ConnectPlan {
  const { application } = observed;
  const { now } = context;
  const { since, driver, failedRuns } = recordOf(observed);
  if (failedRuns && needsRestart(observed)) return writeStatus(observed, now, afresh(observed, now));

  const endedAt = Date.parse(since ?? application.metadata.creationTimestamp);
  const dueAt = endedAt + pauseMs(observed);
  if (failedRuns && now < dueAt) {
    const kept = retain(observed, context, { endedAt, keepExecutors: false });
    const reported = report(observed, now, observed.objectsReleased && { record: { objects: undefined } });
    return together(sleepIfIdle(observed, context), kept, reported, waitUntil(dueAt));
  }
  const releasing = release(observed, context, { confirm: driver !== undefined });
  // A failed pod was kept on purpose until now.
  if (releasing) return { ...releasing, blocker: releasing.blocker && { ...releasing.blocker, since: dueAt } };

  const result = submit(observed, context, { dueAt, limitMs: Infinity });
  if (isPlan(result)) return result;
  const { activeAt = new Date(now).toISOString() } = recordOf(observed);
  const record = { ...result.record, ...specRecord(observed), activeAt, readyAt: undefined };
  if ("refusal" in result) {
    const failure = failed(observed, now, diagnoseRefusal(observed, context, result), { readyAt: undefined });
    return writeStatus(observed, now, { ...failure, record: { ...record, ...failure.record } });
  }
  return writeStatus(observed, now, {
    is: STARTING,
    record: { ...record, ...calledPorts(context.api.sparkJob(application).conf) },
    events: [
      normal("SparkConnectStarting", `Created the server pod ${result.submission.driver.metadata.name}`),
      ...result.events,
    ],
  });
}

/** Forgets earlier failures, as the next pod is built from another spec or was asked for. */
export function afresh(observed: ConnectObserved, now: number): Update {
  const record = {
    ...specRecord(observed),
    failedRuns: undefined,
    readyAt: undefined,
    activeAt: new Date(now).toISOString(),
  };
  return { is: STARTING, record };
}

/** Only a start that failed of itself is `Failed`, on which clients stop waiting. Any other server is just replaced. */
export function failed(
  observed: ConnectObserved,
  now: number,
  finding: Finding,
  { readyAt }: { readyAt?: string } = recordOf(observed),
): Update {
  const { failedRuns = 0 } = recordOf(observed);
  const hadSettled = now >= Date.parse(readyAt ?? "") + SETTLED_MS;
  const isFailedStart = !readyAt && !FROM_OUTSIDE.includes(finding.cause);
  return {
    is: { state: isFailedStart ? "Failed" : "NotReady", message: explanationOf(finding) },
    ending: { outcome: "Failed", finding },
    record: {
      failedRuns: hadSettled ? 1 : failedRuns + 1,
      readyAt: undefined,
      // Its clients will come back, whether or not a gateway has seen them.
      ...(readyAt && { activeAt: new Date(now).toISOString() }),
    },
  };
}

/** The first replacement is made at once. */
function pauseMs(observed: ConnectObserved): number {
  const { failedRuns = 0, driver } = recordOf(observed);
  const pauses = observed.application.status?.state === "Failed" ? failedRuns : failedRuns - 1;
  return pauses > 0 ? Math.min(PAUSE.firstMs * 2 ** (pauses - 1), driver ? PAUSE.maxMs : PAUSE.maxAfterRefusalMs) : 0;
}
