import { WORKLOADS } from "../../lib/kueue/names.ts";
import type { Workload } from "../../lib/kueue/workload.ts";
import type { DependentFeed } from "../../lib/protocol/feed.ts";
import type { KindLabels } from "../engine/decide/pod-summary.ts";
import { summarizeWorkload, type WorkloadSummary } from "./summary.ts";

export function workloadFeed({
  applicationNameLabel,
}: Pick<KindLabels, "applicationNameLabel">): DependentFeed<Workload, WorkloadSummary> {
  return {
    resource: WORKLOADS,
    labelSelector: applicationNameLabel,
    ownerName: ({ metadata }) => metadata.labels?.[applicationNameLabel],
    summarize: summarizeWorkload,
    belongingTo: (applicationUid, all) => all.filter(({ application }) => application === applicationUid),
    optional: true,
  };
}
