import type { FastifyInstance } from "fastify";
import { requireBearer } from "../../lib/http/bearer.ts";
import { perNamespace } from "../../lib/job/namespace-defaults.ts";
import { storeDefaults, validateApplication } from "../../webhooks/application.ts";
import { type NamespaceLookup, NamespacePolicies } from "../../webhooks/namespaces.ts";
import { applyCarriedSettings } from "../../webhooks/pod-settings.ts";
import type { AdmissionStep } from "../../webhooks/review.ts";
import { ADMISSION_ROUTES } from "../../webhooks/routes.ts";
import { addAdmissionRoutes } from "../../webhooks/server.ts";
import { assignShardLabel } from "../../webhooks/shard-label.ts";
import { startShuffleAdmission } from "../../webhooks/shuffle/steps.ts";
import { kindsOf } from "../kinds/kinds.ts";
import { timeAdmission } from "./metrics.ts";
import type { Runtime } from "./runtime.ts";
import { createTlsServer, openFrontCredential } from "./secrets.ts";
import { shuffleOptions } from "./shuffle.ts";

export async function startWebhooks(runtime: Runtime): Promise<void> {
  const steps = [...(await admissionSteps(runtime)), ...(await shuffleSteps(runtime))];
  const addRoutes = async (server: FastifyInstance) => {
    await timeAdmission(server, ADMISSION_ROUTES, await runtime.metrics());
    addAdmissionRoutes(server, steps);
  };
  if (runtime.flags.behindFront) {
    await runtime.http.register(async (scope) => {
      // Any pod can call a Knative Service, and a NetworkPolicy there sees only the gateway.
      scope.addHook("onRequest", requireBearer(openFrontCredential(runtime, true), "front"));
      await addRoutes(scope);
    });
    return;
  }
  const server = await createTlsServer(runtime);
  await addRoutes(server);
  await runtime.listen(server, runtime.flags.webhookPort, "--webhook-port");
}

async function admissionSteps(runtime: Runtime): Promise<AdmissionStep[]> {
  const { flags, kube, log } = runtime;
  const kinds = kindsOf(flags.apis);
  const specsFor = perNamespace(flags, (settings) => Promise.all(kinds.map((kind) => kind.spec(settings))));
  await specsFor(undefined);
  const policies = new NamespacePolicies(kube, log);
  runtime.onStop(() => policies.stop());
  const lookUp: NamespaceLookup = async (namespace) => {
    const policy = await policies.of(namespace);
    return { ...policy, kinds: await specsFor(policy.annotations) };
  };
  const ownSteps = await Promise.all(kinds.map((kind) => kind.admission?.(kube, flags, lookUp) ?? []));
  return [
    assignShardLabel,
    storeDefaults(lookUp),
    validateApplication(lookUp),
    applyCarriedSettings,
    ...ownSteps.flat(),
  ];
}

async function shuffleSteps(runtime: Runtime): Promise<AdmissionStep[]> {
  if (!runtime.flags.shuffleSharding) return [];
  const { steps, stop } = startShuffleAdmission({ ...shuffleOptions(runtime), registry: await runtime.metrics() });
  runtime.onStop(stop);
  return steps;
}
