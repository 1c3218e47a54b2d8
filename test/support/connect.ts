import { expect } from "vitest";
import { CONNECT_NAME_LABEL, SPARK_CONNECTS } from "../../lib/kinds/spark-connect/names.ts";
import { availabilityOf, useReport } from "../../lib/kinds/spark-connect/use.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { eventually } from "./eventually.ts";
import { watchJobs } from "./jobs.ts";

/** Records everything that happens to a namespace's servers and their pods. */
export async function watchServers(kube: Kube, namespace: string) {
  const jobs = await watchJobs(kube, namespace, { resource: SPARK_CONNECTS, nameLabel: CONNECT_NAME_LABEL });
  function server(name: string) {
    const job = jobs.job(name);
    return {
      ...job,
      pod: { namespace, name: `${name}-server` },
      /** The uids of the server pods that were ever allowed to run. */
      serversRun: () => [
        ...new Set(
          job
            .podChanges("connect-server")
            .filter(({ pod }) => !pod.spec.schedulingGates?.length)
            .map(({ pod }) => pod.metadata.uid),
        ),
      ],
      /** Waits until a gateway would find it so and status matches, and resolves with status. */
      async is(availability: string, more = {}, timeoutMs = 90_000) {
        const check = () => {
          const { status } = job.current() ?? {};
          expect([availabilityOf({ status }).is, status]).toMatchObject([availability, more]);
          return status;
        };
        return eventually(check, { timeoutMs });
      },
      annotate: (annotations: object) => kube.patch(SPARK_CONNECTS, job, { metadata: { annotations } }),
      reportUse: (at = Date.now()) => kube.patch(SPARK_CONNECTS, job, useReport(at), { subresource: "status" }),
    };
  }
  return { server, stop: jobs.stop };
}
