import type { SparkConnect } from "../../lib/kinds/spark-connect/schema.ts";
import { isAsleep } from "../../lib/kinds/spark-connect/use.ts";
import { connectView } from "../../lib/kinds/spark-connect/view.ts";
import { applyStep } from "../engine/apply/step.ts";
import { ENGINE_STEPS } from "../engine/decide/describe.ts";
import type { EngineSettings } from "../engine/decide/plan.ts";
import { releaseDeleted } from "../engine/decide/release.ts";
import { isComparable } from "../engine/decide/spec-hash.ts";
import { sweep } from "../engine/decide/sweep.ts";
import type { Lifecycle } from "../engine/function.ts";
import { IDLE, together } from "../loop/plan.ts";
import { applyOwnedStep } from "../owned/apply.ts";
import { isOwnedStep } from "../owned/plan.ts";
import type { OwnedSummary } from "../owned/summary.ts";
import type { AskServer } from "./activity.ts";
import { adopt } from "./adopt.ts";
import {
  CONNECT_LABELS,
  type ConnectContext,
  type ConnectObserved,
  type ConnectPlan,
  type ConnectStep,
  recordOf,
} from "./context.ts";
import { specRecord } from "./edit.ts";
import { follow } from "./follow.ts";
import { asOwner, keepService } from "./service.ts";
import { whileAsleep } from "./sleep.ts";
import { start } from "./start.ts";
import { writeStatus } from "./status.ts";

export function connectLifecycle(
  askServer: AskServer,
): Lifecycle<SparkConnect, EngineSettings, ConnectObserved, ConnectStep> {
  return {
    kindLabels: CONNECT_LABELS,
    view: connectView,
    emptyStatus: {},
    steps: {
      ...ENGINE_STEPS,
      askServer: { action: "ask the server for its work" },
      readObjects: { action: "read the server's Service" },
      createObject: { action: "create the server's Service" },
      updateObject: { action: "update the server's Service" },
      markObject: { action: "update the server's Service" },
      deleteObject: { action: "delete the server's earlier Service" },
    },
    observe(observed, { services = [] }) {
      const { application } = observed;
      // A gateway may have written its field before we wrote any of ours.
      const status = application.status?.sparkshard
        ? { ...application.status, sparkshard: recordOf(observed) }
        : application.status;
      return { ...observed, application: { ...application, status }, objects: services as OwnedSummary[] };
    },
    decide,
    async apply(scope, observed, step) {
      if (step.do === "askServer") return { ...observed, activity: await askServer(step.host, step.port) };
      return isOwnedStep(step) ? applyOwnedStep(scope, asOwner(observed), step) : applyStep(scope, observed, step);
    },
  };
}

function decide(observed: ConnectObserved, context: ConnectContext): ConnectPlan {
  if (observed.application.metadata.deletionTimestamp) return releaseDeleted(observed, context) ?? IDLE;
  const service = keepService(observed, context);
  if (service?.steps.length) return service;
  return together(adopt(observed, context) ?? sweep(observed) ?? decideServer(observed, context), service);
}

function decideServer(observed: ConnectObserved, context: ConnectContext): ConnectPlan {
  const { current, fingerprint } = recordOf(observed);
  if (fingerprint && !isComparable(fingerprint))
    return writeStatus(observed, context.now, { record: specRecord(observed) });
  if (isAsleep(observed.application)) return whileAsleep(observed, context);
  return current ? follow(observed, context) : start(observed, context);
}
