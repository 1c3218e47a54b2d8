import { apacheApi } from "../../lib/kinds/apache-application/api.ts";
import type { ApacheSettings } from "../../lib/kinds/apache-application/settings.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { applicationFunction, inEachNamespace } from "../engine/function.ts";
import type { ApacheLifecycleSettings } from "./context.ts";
import { apacheLifecycle } from "./lifecycle.ts";

export function apacheFunction(kube: Kube, settings: ApacheSettings & ApacheLifecycleSettings) {
  return inEachNamespace(settings, (own) => {
    const api = apacheApi(own);
    return applicationFunction(kube, apacheLifecycle(api), api, own);
  });
}
