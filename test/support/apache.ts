import { expect } from "vitest";
import { APACHE_APPLICATIONS, APP_NAME_LABEL, workloadName } from "../../lib/kinds/apache-application/names.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { eventually, found, simulate } from "./cluster.ts";
import { watchJobs } from "./jobs.ts";

/** A valid application of Apache's API with one executor, whose simulated driver follows `script`. */
export function apacheApplication(namespace: string, name: string, script = "run=forever", spec = {}, labels = {}) {
  return {
    apiVersion: APACHE_APPLICATIONS.apiVersion,
    kind: APACHE_APPLICATIONS.kind,
    metadata: { namespace, name, labels },
    spec: {
      mainClass: "org.example.Job",
      jars: "local:///opt/job.jar",
      runtimeVersions: { sparkVersion: "4.0.1" },
      ...spec,
      sparkConf: {
        "spark.kubernetes.container.image": "spark:{{SPARK_VERSION}}",
        "spark.executor.instances": "1",
        "spark.kubernetes.driver.request.cores": "10m",
        "spark.kubernetes.executor.request.cores": "10m",
        ...scripted("driver", script),
        ...spec.sparkConf,
      },
    },
  };
}

/** The conf that makes a role's simulated pods follow a script. */
export function scripted(role: string, script: string): Record<string, string> {
  const annotations = Object.entries(simulate(script));
  return Object.fromEntries(annotations.map(([key, value]) => [`spark.kubernetes.${role}.annotation.${key}`, value]));
}

export const statesIn = (history = {}) => Object.values(history).map((entry) => entry.currentStateSummary);

export async function watchApacheJobs(kube: Kube, namespace: string) {
  const jobs = await watchJobs(kube, namespace, { resource: APACHE_APPLICATIONS, nameLabel: APP_NAME_LABEL });

  function job(name: string) {
    const base = jobs.job(name);
    const event = async (reason: string) => (await base.events()).find((one) => one.reason === reason);
    return {
      ...base,
      target: { namespace, name },
      workloadName: { namespace, name: workloadName(name) },
      driverOf: (id: number) => ({ namespace, name: `${name}-${id}-driver` }),
      state: () => base.current()?.status?.currentState?.currentStateSummary,
      states: () => statesIn(base.current()?.status?.stateTransitionHistory),
      /** Waits until the attempt of this id is in the state, and resolves with the status. */
      async reaches(currentStateSummary: string, id = 0) {
        const wanted = { currentState: { currentStateSummary }, currentAttemptSummary: { attemptInfo: { id } } };
        await eventually(() => expect(base.current()?.status).toMatchObject(wanted));
        return base.current().status;
      },
      hasPods: (count: number) => eventually(() => expect(base.pods()).toHaveLength(count)),
      isGone: () => eventually(() => base.history().length > 0 && base.current() === undefined),
      event,
      isTold: (reason: string) => found(() => event(reason)),
      relabel: (labels: object) => kube.patch(APACHE_APPLICATIONS, { namespace, name }, { metadata: { labels } }),
    };
  }

  return {
    ...jobs,
    job,
    async submit(name: string, script?: string, spec?: object, labels?: object) {
      const stored = await kube.create(apacheApplication(namespace, name, script, spec, labels));
      return { ...job(name), stored };
    },
  };
}
