import { admissionWorks } from "../install/admission-probe.ts";
import { checkCrds } from "../install/crd-check.ts";
import { register } from "../install/register.ts";
import { scopeParts } from "../install/scope.ts";
import type { Runtime } from "./runtime.ts";

/** Installs what the operator needs if asked to, and otherwise checks that it is there. */
export async function prepareCluster({ kube, flags, log, readyWhen }: Runtime): Promise<void> {
  // Throws for a bad --namespaces or --namespace-selector.
  scopeParts(flags);
  if (!flags.register) return checkCrds(kube, flags.apis);

  await register(kube, { ...flags, url: flags.register, log });
  let admitted = false;
  readyWhen("the API server to call the webhooks", async () => (admitted ||= await admissionWorks(kube, flags)));
}
