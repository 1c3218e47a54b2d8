import type { Logger } from "pino";
import { openCredential } from "../../lib/http/credential.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { retryOnConflict } from "../../lib/kube/conflict.ts";
import { NAMESPACES, resourceOf } from "../../lib/kube/resources.ts";
import type { Manifest } from "../../lib/kube/types.ts";
import { encodeBundle, type WebhookConfiguration } from "../../webhooks/certificates/configurations.ts";
import { advanceCertificate } from "../../webhooks/certificates/store.ts";
import { installCrds } from "./crds.ts";
import { hostsOfUrl, parseRegisterUrl } from "./register-url.ts";
import { type NamespaceScope, scopeParts } from "./scope.ts";
import { webhookConfigurations } from "./webhook-configurations.ts";

export interface RegisterSettings extends NamespaceScope {
  /** Where the API server reaches the webhooks. */
  url: string;
  apis: readonly string[];
  /** Also validate ShuffleShards. They are cluster-wide, so one operator in a cluster should do it. */
  shuffleSharding?: boolean;
  log: Logger;
}

/** Creates or updates all that an operator needs in the cluster. Replicas may call it at the same time. */
export async function register(kube: Kube, settings: RegisterSettings): Promise<void> {
  const { operatorNamespace, apis, log } = settings;
  const base = parseRegisterUrl(settings.url).href.replace(/\/$/, "");
  const hosts = hostsOfUrl(settings.url);
  // Throws for a bad scope while nothing is written yet.
  scopeParts(settings);

  await ensureNamespace(kube, operatorNamespace);
  const [{ bundle }] = await Promise.all([
    advanceCertificate(kube, { operatorNamespace, hosts, log }),
    installCrds(kube, apis, (error) => log.warn({ error }, "CRD not installed")),
    openCredential(kube, settings).token(),
  ]);
  const configurations = webhookConfigurations({
    ...settings,
    features: settings.shuffleSharding ? [...apis, "shuffle-sharding"] : apis,
    clientConfig: (path) => ({ url: base + path, caBundle: encodeBundle(bundle) }),
  });
  for (const configuration of configurations) await retryOnConflict(() => putConfiguration(kube, configuration));
  log.info({ url: base }, "webhooks registered");
}

function ensureNamespace(kube: Kube, name: string): Promise<void> {
  return retryOnConflict(async () => {
    if (await kube.get(NAMESPACES, { name })) return;
    await kube.create({ apiVersion: "v1", kind: "Namespace", metadata: { name } });
  });
}

/** Replaces the whole list, so that no entry of an earlier scope stays behind. */
async function putConfiguration(kube: Kube, wanted: Manifest<WebhookConfiguration>): Promise<void> {
  const resource = resourceOf(wanted);
  const existing = await kube.get<WebhookConfiguration>(resource, wanted.metadata);
  if (existing) await kube.replace<WebhookConfiguration>(resource, { ...existing, webhooks: wanted.webhooks });
  else await kube.create(wanted);
}
