import type { SparkApplication } from "../../lib/kinds/kubeflow-application/schema.ts";
import { kubeflowView } from "../../lib/kinds/kubeflow-application/view.ts";
import type { Feed } from "../../lib/protocol/feed.ts";
import { applicationFeed, ticketFeed } from "../engine/feed.ts";
import { KUBEFLOW_FUNCTION, KUBEFLOW_LABELS } from "./labels.ts";

export function kubeflowFeed(operatorNamespace: string): Feed<SparkApplication> {
  const feed = applicationFeed(KUBEFLOW_FUNCTION, KUBEFLOW_LABELS, operatorNamespace);
  return {
    ...feed,
    dependents: { ...feed.dependents, tickets: ticketFeed(KUBEFLOW_LABELS) },
    view: kubeflowView,
    initialState: "NEW",
  };
}
