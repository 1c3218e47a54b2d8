import { CONNECT_NAME_LABEL } from "../../lib/kinds/spark-connect/names.ts";
import type { SparkConnect } from "../../lib/kinds/spark-connect/schema.ts";
import { connectView } from "../../lib/kinds/spark-connect/view.ts";
import { SERVICES } from "../../lib/kube/resources.ts";
import type { Feed } from "../../lib/protocol/feed.ts";
import { applicationFeed } from "../engine/feed.ts";
import { ownedFeed } from "../owned/feed.ts";
import { CONNECT_LABELS } from "./context.ts";

export function connectFeed(operatorNamespace: string): Feed<SparkConnect> {
  const feed = applicationFeed("spark-connect", CONNECT_LABELS, operatorNamespace);
  return {
    ...feed,
    dependents: { ...feed.dependents, services: ownedFeed(SERVICES, CONNECT_NAME_LABEL) },
    view: connectView,
    ownMetrics: true,
    initialState: "NotReady",
  };
}
