import { namedServerOf } from "../../lib/kinds/spark-connect/conf.ts";
import { portConf } from "../../lib/kinds/spark-connect/ports.ts";
import { serverService } from "../../lib/kinds/spark-connect/service.ts";
import { unlessFailed } from "../loop/plan.ts";
import { keepObjects } from "../owned/decide.ts";
import { type ConnectContext, type ConnectObserved, type ConnectPlan, recordOf } from "./context.ts";

export const asOwner = (observed: ConnectObserved) => ({ ...observed, owner: observed.application });

/** The Service stays through restarts and sleep. Under a spec that we cannot read it is left as it is. */
export function keepService(observed: ConnectObserved, { now, api }: ConnectContext): ConnectPlan | undefined {
  const { application } = observed;
  if (api.validate(application).problems.length > 0) return undefined;
  const record = recordOf(observed);
  // A pod keeps its ports through an edit that is refused, and through a change of defaults.
  const conf = { ...api.sparkJob(application).conf, ...(record.current && portConf(record)) };
  const manifest = serverService(namedServerOf(application), conf);
  return unlessFailed(observed, keepObjects(asOwner(observed), [{ manifest }], now));
}
