import type { ApacheApplication } from "../../lib/kinds/apache-application/schema.ts";
import { apacheView } from "../../lib/kinds/apache-application/view.ts";
import type { Feed } from "../../lib/protocol/feed.ts";
import { hasApplicationFinalizer } from "../engine/apply/finalizer.ts";
import { applicationFeed, ticketFeed } from "../engine/feed.ts";
import { workloadFeed } from "../kueue/feed.ts";
import { APACHE_FUNCTION, APACHE_LABELS } from "./labels.ts";

export function apacheFeed(operatorNamespace: string, { kueue }: { kueue: boolean }): Feed<ApacheApplication> {
  const feed = applicationFeed(APACHE_FUNCTION, APACHE_LABELS, operatorNamespace);
  return {
    ...feed,
    dependents: {
      ...feed.dependents,
      tickets: ticketFeed(APACHE_LABELS),
      ...(kueue && { workloads: workloadFeed(APACHE_LABELS) }),
    },
    hasFinalizer: (application) => hasApplicationFinalizer(application, APACHE_LABELS, operatorNamespace),
    view: apacheView,
    initialState: "Submitted",
  };
}
