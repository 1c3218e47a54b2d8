import type { Job } from "../../../lib/access/job.ts";
import type { JobPod } from "../../../lib/access/pods.ts";
import type { Usage } from "../../../lib/job/attempts.ts";
import type { EngineStatus } from "../../../lib/job/engine-status.ts";
import { podRequests } from "../../../lib/job/pod-resources.ts";

/** Status counts usage only when it is written for another reason, so what the running pods have held since is added. */
export function usageUntil(now: number, { object, view }: Job, pods: JobPod[]): Usage | undefined {
  const { status } = object as { status?: { sparkshard?: Partial<EngineStatus> } };
  const countedAt = Date.parse(status?.sparkshard?.current?.usageAt ?? "");
  if (!view.usage || Number.isNaN(countedAt)) return view.usage;
  const usage = { ...view.usage };
  for (const { pod } of pods) {
    if (pod.status?.phase !== "Running" || !pod.spec) continue;
    const seconds = Math.max(0, now - Math.max(countedAt, Date.parse(pod.status.startTime ?? "") || 0)) / 1000;
    const thousandths = podRequests(pod.spec);
    usage.cpuCoreSeconds += ((thousandths.get("cpu") ?? 0) / 1000) * seconds;
    usage.memoryGibSeconds += ((thousandths.get("memory") ?? 0) / 1000 / 2 ** 30) * seconds;
  }
  return usage;
}
