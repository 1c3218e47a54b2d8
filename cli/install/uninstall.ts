import { pause } from "../../lib/kube/backoff.ts";
import type { Kube, Selection } from "../../lib/kube/client.ts";
import { hasCode } from "../../lib/kube/errors.ts";
import { CONFIG_MAPS, PODS, resourceOf } from "../../lib/kube/resources.ts";
import { SHARD_MAP_NAME } from "../../lib/sharding/shard-map.ts";
import { SHUFFLE_FINALIZER, SHUFFLE_SHARDS } from "../../lib/shuffle/names.ts";
import { GRANTS, grantSelector } from "../../services/relay/finalizers/grants.ts";
import { DRIVERS, type Hold, letAllGo, letGo, listHeld } from "../../services/relay/holds.ts";
import {
  configurationName,
  readConfigurations,
  VALIDATING_CONFIGURATIONS,
  type WebhookConfiguration,
} from "../../webhooks/certificates/configurations.ts";
import type { Kind } from "../kinds/kind.ts";
import { KINDS } from "../kinds/kinds.ts";

const DEPLOYMENTS = resourceOf({ apiVersion: "apps/v1", kind: "Deployment" });
const SHARDS: Hold = { resource: SHUFFLE_SHARDS, finalizers: [SHUFFLE_FINALIZER] };
const RELAY_DEPLOYMENT = "sparkshard-relay";
const RELAY_PODS = "app.kubernetes.io/name=sparkshard,app.kubernetes.io/component=relay";
/** Longer than a relay's grace period. */
const STOP_TIMEOUT_MS = 90_000;
const POLL_MS = 250;
const MAX_SWEEPS = 5;

export interface UninstallSettings {
  operatorNamespace: string;
  /** Where to look for drivers and applications; empty for everywhere. */
  namespaces: readonly string[];
  /** Whether ShuffleShards, which are cluster-wide, are this operator's. Left out, they are if no other has them. */
  shuffleSharding?: boolean;
  report(line: string): void;
}

/** Leaves nothing of ours that could block the cluster once the operator is gone. Safe to repeat. */
export async function uninstall(kube: Kube, settings: UninstallSettings): Promise<void> {
  const { operatorNamespace, report } = settings;
  const configurations = await readConfigurations(kube, operatorNamespace);
  const entries = configurations.flatMap(({ webhooks = [] }) => webhooks);
  const isServed = ({ api }: Kind) => entries.some(({ name }) => name.startsWith(`${api}-applications.`));
  const ownsShards = settings.shuffleSharding ?? !(await anotherHasShards(kube, operatorNamespace));

  for (const { apiVersion = "", kind = "", metadata } of configurations) {
    await kube.delete(resourceOf({ apiVersion, kind }), metadata);
    report(`Removed ${kind} ${metadata.name}.`);
  }
  await stopRelays(kube, settings);
  await kube.delete(CONFIG_MAPS, { namespace: operatorNamespace, name: SHARD_MAP_NAME }).catch((error) => {
    // An older chart does not allow this, and a shard map that stays blocks nothing.
    if (!hasCode(error, 403)) throw error;
  });

  // A function call that was under way when its relay stopped can still add a finalizer.
  for (let sweeps = 0; sweeps < MAX_SWEEPS; sweeps++) {
    const drivers = await removeOwnFinalizers(kube, DRIVERS, settings);
    let applications = 0;
    for (const kind of KINDS.filter(({ finalizers }) => finalizers.length > 0)) {
      applications += await removeOwnFinalizers(kube, kind, settings).catch((error) => {
        // An operator that never served this kind is not allowed to list it.
        if ((isServed(kind) && !kind.optional) || !hasCode(error, 403)) throw error;
        return 0;
      });
    }
    const shards = ownsShards ? await removeAllFinalizers(kube, SHARDS, {}) : 0;
    for (const [noun, count] of Object.entries({
      "driver pod": drivers,
      application: applications,
      ShuffleShard: shards,
    })) {
      if (count > 0) report(`Dropped the finalizer of ${count} ${noun}${count === 1 ? "" : "s"}.`);
    }
    if (drivers + applications + shards === 0) return releaseGrants(kube, operatorNamespace);
  }
  throw new Error("Finalizers keep coming back, so an operator is still running. Stop it and run this again.");
}

/** Our own configurations cannot tell: an earlier run may have removed them, or the feature was since switched off. */
async function anotherHasShards(kube: Kube, operatorNamespace: string): Promise<boolean> {
  const configurations = await kube.list<WebhookConfiguration>(VALIDATING_CONFIGURATIONS);
  return configurations
    .filter(({ metadata }) => metadata.name !== configurationName(operatorNamespace))
    .some(({ webhooks = [] }) => webhooks.some(({ name }) => name === "shuffleshards.cluster.sparkshard.io"));
}

/** Functions act only when a relay calls them, so this stops the whole operator. */
async function stopRelays(kube: Kube, { operatorNamespace: namespace, report }: UninstallSettings): Promise<void> {
  try {
    await kube.patch(
      DEPLOYMENTS,
      { namespace, name: RELAY_DEPLOYMENT },
      { spec: { replicas: 0 } },
      { subresource: "scale" },
    );
  } catch (error) {
    if (hasCode(error, 404)) return;
    throw error;
  }
  const deadline = performance.now() + STOP_TIMEOUT_MS;
  const selection = { namespace, labelSelector: RELAY_PODS, fieldSelector: "status.phase=Running" };
  while ((await kube.list(PODS, selection)).length > 0) {
    if (performance.now() > deadline) return report("A relay pod is still terminating; going on without it.");
    await pause(POLL_MS);
  }
  report("Stopped the relays.");
}

async function removeOwnFinalizers(kube: Kube, hold: Hold, settings: UninstallSettings): Promise<number> {
  const { operatorNamespace, namespaces } = settings;
  let removed = 0;
  for (const namespace of namespaces.length > 0 ? namespaces : [undefined]) {
    removed += await letAllGo(kube, hold, namespace, operatorNamespace);
  }
  return removed;
}

async function removeAllFinalizers(kube: Kube, hold: Hold, selection: Selection): Promise<number> {
  const held = await listHeld(kube, hold, selection);
  for (const object of held) await letGo(kube, hold, object);
  return held.length;
}

async function releaseGrants(kube: Kube, operatorNamespace: string): Promise<void> {
  for (const hold of GRANTS) {
    await removeAllFinalizers(kube, hold, { fieldSelector: grantSelector(operatorNamespace) }).catch((error) => {
      // A chart that does not allow us this did not allow the relay to hold them either.
      if (!hasCode(error, 403)) throw error;
    });
  }
}
