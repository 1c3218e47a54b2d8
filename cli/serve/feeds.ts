import { apacheFeed } from "../../functions/application/apache/feed.ts";
import { kubeflowFeed } from "../../functions/application/kubeflow/feed.ts";
import type { Feed } from "../../functions/relay/feed.ts";
import { scheduleFeed } from "../../functions/schedule/feed.ts";
import { shuffleFeed } from "../../functions/shuffle-shard/feed.ts";
import type { ServeFlags } from "../flags/serve.ts";

/** What the relay watches. */
export function feedsFor({ apis, operatorNamespace, shuffleSharding, nodeGroupLabel, kueue }: ServeFlags): Feed[] {
  return [
    ...(apis.includes("kubeflow") ? [kubeflowFeed(operatorNamespace), scheduleFeed] : []),
    ...(apis.includes("apache") ? [apacheFeed(operatorNamespace, { kueue })] : []),
    ...(shuffleSharding ? [shuffleFeed(nodeGroupLabel)] : []),
  ];
}
