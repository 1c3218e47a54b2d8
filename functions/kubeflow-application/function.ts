import { kubeflowApi } from "../../lib/kinds/kubeflow-application/api.ts";
import type { KubeflowSettings } from "../../lib/kinds/kubeflow-application/settings.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { applicationFunction, inEachNamespace } from "../engine/function.ts";
import type { KubeflowLifecycleSettings } from "./context.ts";
import { kubeflowLifecycle } from "./lifecycle.ts";

export function kubeflowFunction(kube: Kube, settings: KubeflowSettings & KubeflowLifecycleSettings) {
  return inEachNamespace(settings, (own) => applicationFunction(kube, kubeflowLifecycle, kubeflowApi(own), own));
}
