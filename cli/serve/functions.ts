import { QUEUE_FUNCTION } from "../../functions/queue/feed.ts";
import { queueFunction } from "../../functions/queue/function.ts";
import { addFunctionRoute } from "../../functions/server.ts";
import { SHUFFLE_FUNCTION } from "../../functions/shuffle-shard/feed.ts";
import { reconcileShuffleShards } from "../../functions/shuffle-shard/reconcile.ts";
import { kindsOf } from "../kinds/kinds.ts";
import type { Runtime } from "./runtime.ts";
import { servesNamespace, shuffleOptions } from "./shuffle.ts";

export async function addFunctions(runtime: Runtime): Promise<void> {
  const { kube, flags } = runtime;
  const settings = {
    ...flags,
    master: flags.master ?? kube.connection.server,
    podReleaseDeadlineMs: flags.podReleaseDeadline,
  };
  for (const kind of kindsOf(flags.apis)) {
    const loadCrd = async () => (await kind.spec(settings)).crd();
    addFunctionRoute(runtime, kind.name, await kind.reconciler(kube, settings), loadCrd);
  }
  addFunctionRoute(runtime, QUEUE_FUNCTION, queueFunction(kube));
  if (flags.shuffleSharding) {
    addFunctionRoute(
      runtime,
      SHUFFLE_FUNCTION,
      reconcileShuffleShards({ ...shuffleOptions(runtime), serves: servesNamespace(flags) }),
    );
  }
}
