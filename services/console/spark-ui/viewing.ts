import { AccessError, type Job, reread, titleOf } from "../../../lib/access/job.ts";
import { podsOf } from "../../../lib/access/pods.ts";
import type { Kube } from "../../../lib/kube/client.ts";
import { mayDo } from "../../../lib/kube/rights.ts";
import type { Viewing } from "./visits.ts";

/** A job's UI as `kube`'s user may see it. It follows the job to the driver of a later attempt. */
export function viewingOf(kube: Kube, job: Job): Viewing {
  return {
    kube,
    uid: job.view.uid,
    mayEdit: () => mayDo(kube, "patch", job.kind.resource, job.view),
    async findPod() {
      const [{ view }, pods] = await Promise.all([reread(kube, job), podsOf(kube, job, "main")]);
      // Any pod can bear a driver's labels.
      const { pod } = pods.find(({ name }) => name === view.driverPod) ?? {};
      if (pod?.status?.phase === "Running" && !pod.metadata.deletionTimestamp) return pod;
      const history = view.links.history ? ` Its history is at ${view.links.history}` : "";
      const role = job.kind.handling.pods?.mainRole ?? "driver";
      throw new AccessError(
        "Conflict",
        `${titleOf(view)} (${view.phase.toLowerCase()}) has no running ${role}.${history}`,
      );
    },
  };
}
