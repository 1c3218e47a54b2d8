// Runs an earlier release on a cluster of its own, kills it in the middle of its work, and saves what it has stored.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { CONFIG_MAPS, LEASES, PODS, SERVICES } from "../../lib/kube/resources.ts";
import { SHUFFLE_SHARDS } from "../../lib/shuffle/names.ts";
import { startCluster } from "../../local/cluster/cluster.ts";
import { freePort } from "../../local/ports.ts";
import { APACHE, applicationFact, KUBEFLOW, LEDGERS, OPERATOR_NAMESPACE, SCHEDULES } from "../chaos/observer/facts.ts";
import { installCrds } from "../chaos/stage.ts";
import { eventually, found } from "../support/eventually.ts";
import { startProxy } from "../support/proxy.ts";
import { ServeProcess } from "../support/serve-process.ts";
import { ARGS, applicationOf, RESOURCES, SCHEDULE } from "./jobs.ts";
import { createNamespaces } from "./restore.ts";

/** Owners come before what they own. Secrets are left out, as they hold keys. */
const SAVED = [LEDGERS, SHUFFLE_SHARDS, SCHEDULES, KUBEFLOW, APACHE, PODS, CONFIG_MAPS, SERVICES, LEASES];
const NAMESPACES = Object.keys(RESOURCES);

const [checkout, file] = process.argv.slice(2);
if (!file) throw new Error("Give the folder of a built release, and the file to write.");

const cluster = await startCluster({
  nodes: "simulated",
  scheduler: false,
  beforeControllers: (kube) => installCrds(kube, checkout),
});
const { kube } = cluster;
const proxy = await startProxy(cluster.kubeconfig);
const webhookPort = await freePort();
const operator = new ServeProcess(await freePort(), [
  ...ARGS,
  `--kubeconfig=${proxy.kubeconfig}`,
  "--relay-name=old-relay",
  `--webhook-port=${webhookPort}`,
  `--register=https://127.0.0.1:${webhookPort}`,
]);
operator.bundle = join(checkout, "dist/sparkshard.js");

const inBoth = (act: (namespace: string) => Promise<unknown>) => Promise.all(NAMESPACES.map(act));
const submit = (name: string) => inBoth((namespace) => kube.create(applicationOf(namespace, name)));
const reach = (name: string, state: RegExp) =>
  inBoth((namespace) =>
    eventually(async () =>
      state.test(applicationFact(await kube.get(RESOURCES[namespace], { namespace, name })).state),
    ),
  );

try {
  await operator.start();
  await createNamespaces(kube);
  await kube.create(SCHEDULE);
  await Promise.all(["running", "suspended", "succeeded", "failed"].map(submit));
  await reach("suspended", /^running/i);
  await inBoth((namespace) =>
    kube.patch(RESOURCES[namespace], { namespace, name: "suspended" }, { spec: { suspend: true } }),
  );
  await reach("suspended", /^suspended$/i);
  await reach("running", /^(RUNNING|RunningHealthy)$/);
  await reach("succeeded", /^(COMPLETED|TerminatedWithoutReleaseResources)$/);
  await reach("failed", /^(FAILED|ResourceReleased)$/);
  await found(async () =>
    (await kube.list(KUBEFLOW)).some((run) => run.metadata.ownerReferences && applicationFact(run).state === "RUNNING"),
  );

  const never = { before: () => new Promise(() => {}) };
  const stalls = [
    proxy.rule({ verb: "update", subresource: "status", name: "unrecorded" }, never),
    proxy.rule({ verb: "patch", resource: "pods", name: /^gated-/ }, never),
  ];
  await Promise.all(["unrecorded", "gated"].map(submit));
  await eventually(() => stalls.every(({ hits }) => hits >= NAMESPACES.length));
  await submit("retrying");
  await reach("retrying", /^(FAILING|ScheduledToRestart)$/);
  await operator.stop("SIGKILL");

  const recordedAt = new Date().toISOString();
  const objects = [];
  for (const resource of SAVED) {
    for (const object of await kube.list(resource)) {
      const { namespace = OPERATOR_NAMESPACE, name } = object.metadata;
      if (![OPERATOR_NAMESPACE, ...NAMESPACES].includes(namespace) || name === "kube-root-ca.crt") continue;
      const metadata = { ...object.metadata, managedFields: undefined };
      objects.push(JSON.stringify({ apiVersion: resource.apiVersion, kind: resource.kind, ...object, metadata }));
    }
  }
  await writeFile(file, [JSON.stringify({ recordedAt }), ...objects, ""].join("\n"));
  console.log(`Saved ${objects.length} objects.`);
} finally {
  await operator.stop("SIGKILL");
  await proxy.stop();
  await cluster.stop();
}
