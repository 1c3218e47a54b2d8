import { CONNECT_SERVER_ROLE } from "../../lib/job/names.ts";
import { CONNECT_NAME_LABEL, SPARK_CONNECTS } from "../../lib/kinds/spark-connect/names.ts";
import type { ServerRecord, SparkConnect } from "../../lib/kinds/spark-connect/schema.ts";
import type { Context, Observed, Step } from "../engine/decide/plan.ts";
import type { KindLabels } from "../engine/decide/pod-summary.ts";
import type { Plan } from "../loop/plan.ts";
import type { OwnedObserved, OwnedStep } from "../owned/plan.ts";
import type { Activity } from "./activity.ts";

export const CONNECT_LABELS: KindLabels = {
  resource: SPARK_CONNECTS,
  applicationNameLabel: CONNECT_NAME_LABEL,
  driverRole: CONNECT_SERVER_ROLE,
};

export interface ConnectObserved extends Observed<SparkConnect>, Omit<OwnedObserved, "owner"> {
  /** What the server has answered in this reconcile. */
  activity?: Activity;
}

export type ConnectContext = Context<SparkConnect>;
export type ConnectStep = Step | OwnedStep | { do: "askServer"; host: string; port: number };
export type ConnectPlan = Plan<ConnectStep>;

export function recordOf({ application }: Pick<ConnectObserved, "application">): ServerRecord {
  return { serial: 0, ...application.status?.sparkshard };
}
