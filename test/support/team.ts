import { expect } from "vitest";
import { RESOURCE_QUOTAS } from "../../lib/job/quota.ts";
import { APACHE_APPLICATIONS } from "../../lib/kinds/apache-application/names.ts";
import { apacheView } from "../../lib/kinds/apache-application/view.ts";
import { SPARK_APPLICATIONS } from "../../lib/kinds/kubeflow-application/names.ts";
import { kubeflowView } from "../../lib/kinds/kubeflow-application/view.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { NAMESPACES, PODS } from "../../lib/kube/resources.ts";
import { QUEUE_LEDGERS, QUEUE_TICKETS } from "../../lib/queue/names.ts";
import { apacheApplication } from "./apache.ts";
import { eventually, found, simulate } from "./cluster.ts";
import { application } from "./jobs.ts";

export interface TeamJob {
  api?: "kubeflow" | "apache";
  script?: string;
  executors?: number;
  spec?: object;
  labels?: object;
}

/** A namespace with policy, and jobs of both APIs whose pods each ask for one core. */
export async function teamIn(kube: Kube, namespace: string, policy: Record<string, string>, hard?: object) {
  const annotate = (values: Record<string, string | null>) => {
    const annotations = Object.fromEntries(Object.entries(values).map(([key, text]) => [`sparkshard.io/${key}`, text]));
    return kube.patch(NAMESPACES, { name: namespace }, { metadata: { annotations } });
  };
  async function limit(hard: object): Promise<void> {
    const metadata = { namespace, name: "team" };
    await kube.apply({ apiVersion: "v1", kind: "ResourceQuota", metadata, spec: { hard } });
    await eventually(async () => expect((await kube.get(RESOURCE_QUOTAS, metadata)).status.hard).toEqual(hard));
  }
  function manifest(name: string, { api, script, executors = 2, spec = {}, labels }: TeamJob = {}) {
    const sparkConf = {
      "spark.executor.instances": String(executors),
      "spark.kubernetes.driver.request.cores": "1",
      "spark.kubernetes.executor.request.cores": "1",
    };
    const sizes = { driver: { coreRequest: "1" }, executor: { coreRequest: "1", instances: executors } };
    const job =
      api === "apache"
        ? apacheApplication(namespace, name, script, { sparkConf, ...spec })
        : application(namespace, name, script, { ...sizes, ...spec });
    return { ...job, metadata: { ...job.metadata, labels } };
  }
  const views = async () => [
    ...(await kube.list(SPARK_APPLICATIONS, { namespace })).map(kubeflowView),
    ...(await kube.list(APACHE_APPLICATIONS, { namespace })).map(apacheView),
  ];
  const view = async (name: string) => (await views()).find((job) => job.name === name);
  const names = async (phase: string) => (await views()).flatMap((job) => (job.phase === phase ? job.name : []));

  await annotate(policy);
  if (hard) await limit(hard);
  return {
    namespace,
    annotate,
    limit,
    manifest,
    views,
    view,
    submit: (name: string, job?: TeamJob) => kube.create(manifest(name, job)),
    /** Waits until exactly these jobs are in each phase. */
    shows: (phases: Record<string, string[]>) =>
      eventually(async () => {
        for (const [phase, wanted] of Object.entries(phases)) expect((await names(phase)).sort()).toEqual(wanted);
      }),
    pods: (role: string) => kube.list(PODS, { namespace, labelSelector: `spark-role=${role}` }),
    tickets: () => kube.list(QUEUE_TICKETS, { namespace }),
    ledger: () => kube.get(QUEUE_LEDGERS, { namespace, name: "queue" }),
    /** Gives a job's driver a new script. */
    async tell(name: string, script: string): Promise<void> {
      const driver = { namespace, name: await found(async () => (await view(name)).driverPod) };
      await kube.patch(PODS, driver, { metadata: { annotations: simulate(script) } });
    },
  };
}
