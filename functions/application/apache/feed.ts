import type { ApacheApplication } from "../../../lib/api/apache/schema.ts";
import { effectiveStateOf, groupOf, stateOf } from "../../../lib/api/apache/states.ts";
import type { Feed } from "../../relay/feed.ts";
import { isHeldBy } from "../apply/finalizer.ts";
import { applicationFeed } from "../feed.ts";
import { workloadFeed } from "../queue/feed.ts";
import { APACHE_FUNCTION, APACHE_MARKS } from "./marks.ts";

export function apacheFeed(operatorNamespace: string, { kueue }: { kueue: boolean }): Feed<ApacheApplication> {
  const feed = applicationFeed(APACHE_FUNCTION, APACHE_MARKS, operatorNamespace);
  return {
    ...feed,
    dependents: { ...feed.dependents, ...(kueue && { workloads: workloadFeed(APACHE_MARKS) }) },
    isHeld: (application) => isHeldBy(application, APACHE_MARKS, operatorNamespace),
    stateOf: effectiveStateOf,
    isRunning: (application) => groupOf(stateOf(application)) === "running",
  };
}
