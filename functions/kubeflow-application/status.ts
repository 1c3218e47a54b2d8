import type { EngineStatus } from "../../lib/job/engine-status.ts";
import type {
  ApplicationState,
  SparkApplication,
  SparkApplicationStatus,
} from "../../lib/kinds/kubeflow-application/schema.ts";
import type { KubeEvent } from "../../lib/kube/events.ts";
import { timestamp } from "../../lib/kube/time.ts";
import type { Ending } from "../engine/decide/plan.ts";
import { engineStatusOf, type Plan, take } from "../engine/decide/plan.ts";
import type { Blocker } from "../loop/plan.ts";
import { bounded } from "../loop/status.ts";
import { conditionsFor, currentExplanation, type Explanation } from "./conditions.ts";
import { measuresOf } from "./measures.ts";

export interface Update {
  state?: ApplicationState;
  /** Fields to replace; undefined removes one. */
  fields?: Partial<SparkApplicationStatus>;
  engine?: Partial<EngineStatus>;
  /** These two stay as they are unless given; null removes one. */
  errorMessage?: string | null;
  why?: Explanation | null;
  events?: KubeEvent[];
  /** Set if this write ends the attempt. */
  ending?: Ending;
  blocker?: Blocker;
}

/** What is forgotten about a run whose pods are gone. */
export const RUN_CLEARED = {
  fields: { sparkApplicationId: undefined, driverInfo: {}, executorState: undefined, terminationTime: undefined },
  errorMessage: null,
  why: null,
} satisfies Update;

export function stateOf(application: SparkApplication): ApplicationState {
  return application.status?.applicationState?.state ?? "";
}

export function writeStatus(application: SparkApplication, now: number, update: Update): Plan {
  const before = application.status;
  const from = stateOf(application);
  const to = update.state ?? from;
  const errorMessage = update.errorMessage === undefined ? before?.applicationState?.errorMessage : update.errorMessage;
  const why = update.why === undefined ? currentExplanation(before?.conditions) : update.why;
  const engine = { ...engineStatusOf(application), ...update.engine };
  const isNewState = to !== from || engine.serial !== engineStatusOf(application).serial;

  const status: SparkApplicationStatus = {
    driverInfo: {},
    ...before,
    ...update.fields,
    applicationState: { state: to, errorMessage: errorMessage ? bounded(errorMessage) : undefined },
    conditions: conditionsFor(to, before?.conditions, {
      time: timestamp(now),
      why: why ? { reason: why.reason, message: bounded(why.message) } : undefined,
    }),
    observedGeneration: application.metadata?.generation,
    sparkshard: {
      ...engine,
      objects: engine.objects?.length ? engine.objects : undefined,
      since: update.engine?.since ?? ((!isNewState && engine.since) || new Date(now).toISOString()),
    },
  };
  const change = { from, to, measures: measuresOf(application, status, now) };
  const { events = [], ending, blocker } = update;
  return take({ do: "setStatus", status, change, events, ending, blocker });
}
