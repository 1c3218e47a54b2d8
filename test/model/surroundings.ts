import { CONFIG_MAPS, PODS } from "../../lib/kube/resources.ts";
import { parseScript, SCRIPT_ANNOTATION } from "../../local/simulated/script.ts";
import { applicationFact, KUBEFLOW } from "../chaos/observer/facts.ts";
import type { Store } from "./store.ts";

/** One second in the life of the nodes, of Spark and of the garbage collector. */
export function passSecond(store: Store, { collects }: { collects: boolean }): void {
  for (const pod of store.all("Pod")) if (store.get(PODS, pod.metadata) === pod) playPod(store, pod);
  for (const run of store.all(KUBEFLOW.kind)) playRun(store, run);
  if (!collects) return;
  const uids = new Set(store.all().map(({ metadata }) => metadata.uid));
  for (const object of store.all()) {
    const { ownerReferences: owners } = object.metadata;
    if (owners && !owners.some(({ uid }) => uids.has(uid))) store.delete(object, object.metadata);
  }
}

const scriptOf = ({ metadata }, isDriver = true) => parseScript(metadata.annotations?.[SCRIPT_ANNOTATION], isDriver);

function playPod(store: Store, pod): void {
  const { metadata, spec, status } = pod;
  const isDriver = ["driver", "connect-server"].includes(metadata.labels["spark-role"]);
  const script = scriptOf(pod, isDriver);
  const report = (status: object) => store.patch(PODS, metadata, { status });
  if (!status) {
    if (spec.schedulingGates?.length || metadata.deletionTimestamp || !hasVolumes(store, pod)) return;
    const conditions = [{ type: "Ready", status: "True" }];
    report({ phase: "Running", startTime: new Date().toISOString(), podIP: "192.0.2.1", conditions });
    if (isDriver) createExecutor(store, pod, 1);
  } else if (metadata.deletionTimestamp) {
    if (script.stop === Infinity) return;
    if (status.phase !== "Running") store.delete(PODS, metadata, { gracePeriodSeconds: 0 });
    else {
      if (script.straggler) createExecutor(store, pod, 2);
      report({ phase: "Failed" });
    }
  } else if (status.phase === "Running" && Date.now() >= Date.parse(status.startTime) + script.run) {
    // One that fails leaves its executors behind.
    const executor = { name: `${metadata.uid}-exec-1` };
    if (script.exit === 0) store.delete(PODS, executor);
    report({ phase: script.exit === 0 ? "Succeeded" : "Failed" });
  }
}

function hasVolumes(store: Store, { spec: { volumes = [] } }): boolean {
  return volumes.every(({ configMap }) => !configMap || store.get(CONFIG_MAPS, configMap));
}

function createExecutor(store: Store, driver, id: number): void {
  const { namespace, name, uid, labels } = driver.metadata;
  store.create({
    kind: "Pod",
    metadata: {
      namespace,
      name: `${uid}-exec-${id}`,
      labels: { ...labels, "spark-role": "executor" },
      ownerReferences: [{ apiVersion: "v1", kind: "Pod", name, uid }],
    },
    spec: { containers: [] },
  });
}

/** A schedule's run needs no pods here: its schedule sees only whether it has ended. */
function playRun(store: Store, run): void {
  const { schedule, gated, stage } = applicationFact(run);
  if (!schedule || gated || stage === "final") return;
  const startedAt = run.status?.startedAt ?? Date.now();
  const hasEnded = Date.now() >= startedAt + scriptOf({ metadata: run.spec.driver }).run;
  if (!hasEnded && run.status) return;
  store.patch(KUBEFLOW, run.metadata, {
    status: { startedAt, applicationState: { state: hasEnded ? "COMPLETED" : "" } },
  });
}
