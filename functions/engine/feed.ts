import { PODS } from "../../lib/kube/resources.ts";
import type { Pod } from "../../lib/kube/types.ts";
import type { DependentFeed, Feed } from "../../lib/protocol/feed.ts";
import { QUEUE_TICKETS } from "../../lib/queue/names.ts";
import type { QueueTicket } from "../../lib/queue/schema.ts";
import { summarizeTicket, type TicketSummary } from "../../lib/queue/ticket.ts";
import { type Application, engineStatusOf } from "./decide/plan.ts";
import {
  hasEnded,
  hasFinalizer,
  isExecutor,
  type KindLabels,
  type PodSummary,
  podSelector,
  summarizePod,
} from "./decide/pod-summary.ts";

export function applicationFeed(
  functionName: string,
  kindLabels: KindLabels,
  operatorNamespace: string,
): Feed<Application> {
  const pods: DependentFeed<Pod, PodSummary> = {
    resource: PODS,
    labelSelector: podSelector(kindLabels),
    ownerName: ({ metadata }) => metadata.labels?.[kindLabels.applicationNameLabel],
    summarize: (pod) => summarizePod(pod, kindLabels),
    isBatched: isExecutor,
    outlivesOwner: (pod) =>
      hasFinalizer(pod) || pod.isCopy === true || (pod.application !== undefined && !pod.deletedAt && !hasEnded(pod)),
    hasFinalizer: ({ heldBy }) => heldBy === operatorNamespace,
    belongingTo(applicationUid, all) {
      const owned = new Set(all.filter((pod) => pod.application === applicationUid).map(({ uid }) => uid));
      return all.filter(({ uid, driver }) => owned.has(uid) || (driver !== undefined && owned.has(driver)));
    },
    keepAfterDeletion({ attempt = 0, end }, owner, goneAt) {
      const { serial, current } = engineStatusOf(owner);
      // How an executor failed is evidence until its attempt ends. The others matter until their usage is counted.
      return (
        current !== undefined &&
        attempt === serial &&
        (end !== undefined || Date.parse(goneAt) > Date.parse(current.usageAt ?? ""))
      );
    },
    isRunning: (pod) => isExecutor(pod) && pod.phase === "Running",
  };
  return {
    functionName,
    resource: kindLabels.resource,
    scope: "namespaced",
    dependents: { pods },
    isNew: ({ status }) => !status?.sparkshard?.since,
  };
}

/** For a kind that its namespace may queue. */
export function ticketFeed(kindLabels: KindLabels): DependentFeed<QueueTicket, TicketSummary> {
  return {
    resource: QUEUE_TICKETS,
    labelSelector: kindLabels.applicationNameLabel,
    optional: true,
    ownerName: ({ metadata }) => metadata.labels?.[kindLabels.applicationNameLabel],
    summarize: summarizeTicket,
    outlivesOwner: () => true,
    belongingTo: (uid, all) => all.filter(({ applicationUid }) => applicationUid === uid),
  };
}
