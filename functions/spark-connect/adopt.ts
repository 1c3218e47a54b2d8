import { confMapName, serverPodName } from "../../lib/kinds/spark-connect/names.ts";
import { calledPorts } from "../../lib/kinds/spark-connect/ports.ts";
import { normal } from "../../lib/kube/events.ts";
import { timestamp } from "../../lib/kube/time.ts";
import { sizesOf } from "../engine/decide/memory.ts";
import { attemptOf, ownPods } from "../engine/decide/ownership.ts";
import { take } from "../engine/decide/plan.ts";
import { isDriver } from "../engine/decide/pod-summary.ts";
import { type ConnectContext, type ConnectObserved, type ConnectPlan, recordOf } from "./context.ts";
import { specRecord } from "./edit.ts";
import { writeStatus } from "./status.ts";

/** Takes over a server that Kubeflow's operator was running. Its pods are left alone. */
export function adopt(observed: ConnectObserved, { now, api }: ConnectContext): ConnectPlan | undefined {
  const { application } = observed;
  if (recordOf(observed).since) return undefined;
  const name = serverPodName(application.metadata.name);
  const pod = ownPods(observed).find((one) => isDriver(one) && one.name === name && !one.gated);
  if (!pod) return application.status?.state && !observed.read.driver ? take({ do: "readDriver", name }) : undefined;

  const job = api.validate(application).problems.length === 0 ? api.sparkJob(application) : undefined;
  return writeStatus(observed, now, {
    record: {
      serial: attemptOf(pod),
      driver: { name, uid: pod.uid },
      objects: [{ apiVersion: "v1", kind: "ConfigMap", name: confMapName(application.metadata.name) }],
      current: { startedAt: timestamp(pod.startedAt ?? now), usageAt: timestamp(now), sizes: job && sizesOf(job) },
      activeAt: new Date(now).toISOString(),
      ...calledPorts(application.spec.sparkConf ?? {}),
      ...specRecord(observed),
    },
    events: [normal("SparkConnectAdopted", `Took over the server pod ${name}`)],
  });
}
