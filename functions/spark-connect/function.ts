import { connectApi } from "../../lib/kinds/spark-connect/api.ts";
import type { ConnectSettings } from "../../lib/kinds/spark-connect/conf.ts";
import type { Kube } from "../../lib/kube/client.ts";
import type { EngineSettings } from "../engine/decide/plan.ts";
import { applicationFunction, inEachNamespace } from "../engine/function.ts";
import { askServer } from "./activity.ts";
import { connectLifecycle } from "./lifecycle.ts";

export function connectFunction(kube: Kube, settings: ConnectSettings & EngineSettings, ask = askServer) {
  return inEachNamespace(settings, (own) => applicationFunction(kube, connectLifecycle(ask), connectApi(own), own));
}
