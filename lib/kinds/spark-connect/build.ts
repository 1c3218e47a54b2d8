import type { Attempt, Submission } from "../../job/application.ts";
import type { PodSet } from "../../job/pod-set.ts";
import { TRIAL_ATTEMPT } from "../../job/trial.ts";
import { compact } from "../../kube/json.ts";
import type { ConfigMap, Manifest, Pod } from "../../kube/types.ts";
import { startingPods } from "../../spark/starting-pods.ts";
import {
  addAttemptConf,
  type ConnectSettings,
  confOf,
  EXECUTOR_TEMPLATE_FILE,
  jobOf,
  type NamedServer,
} from "./conf.ts";
import { confMapName, serverPodName } from "./names.ts";
import { draftServer, serverCommand, serverContext } from "./server-pod.ts";
import { objectLabels } from "./service.ts";

function attemptJob(server: NamedServer, attempt: Attempt, settings: ConnectSettings) {
  const conf = confOf(server, settings);
  addAttemptConf(conf, server, attempt);
  return jobOf(server, conf, settings);
}

/** One pod of the server: Spark's driver in client mode, as Kubeflow's operator runs it. */
export function build(server: NamedServer, attempt: Attempt, settings: ConnectSettings): Submission {
  const { name, namespace } = server;
  const job = attemptJob(server, attempt, settings);
  const context = serverContext(job);
  const { metadata, spec, container } = draftServer(context, name);
  const main = { ...container, ...serverCommand(job, context, container) };
  const driver: Manifest<Pod> = compact({
    apiVersion: "v1",
    kind: "Pod",
    metadata: { ...metadata, name: serverPodName(name), namespace },
    // First, so that `kubectl logs` and Kubeflow's SDK read it.
    spec: { ...spec, containers: [main, ...spec.containers] },
  });
  const confMap: Manifest<ConfigMap> = {
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: confMapName(name), namespace, labels: objectLabels(name) },
    data: { [EXECUTOR_TEMPLATE_FILE]: JSON.stringify({ apiVersion: "v1", kind: "Pod", ...job.templates.executor }) },
  };
  const { applicationId } = context.identity;
  return { applicationId, driver, driverOwned: [], applicationOwned: [confMap], optional: [] };
}

export function podSetsOf(server: NamedServer, settings: ConnectSettings): PodSet[] {
  const { metadata, spec = { containers: [] } } = build(server, TRIAL_ATTEMPT, settings).driver;
  const executors = startingPods(attemptJob(server, TRIAL_ATTEMPT, settings)).filter(({ role }) => role === "executor");
  return [
    { name: "driver", count: 1, template: { metadata, spec } },
    ...executors.map(({ role, count, template }) => ({ name: role, count, template })),
  ];
}
