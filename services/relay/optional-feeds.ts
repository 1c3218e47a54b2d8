import type { Logger } from "pino";
import { pause } from "../../lib/kube/backoff.ts";
import type { Kube } from "../../lib/kube/client.ts";
import { messageOf } from "../../lib/kube/errors.ts";
import type { Feed } from "../../lib/protocol/feed.ts";
import { checkLists } from "./list-check.ts";
import type { ServedNamespaces } from "./namespaces.ts";

const RECHECK_MS = 10_000;

/** The feed of a kind that an install may lack. The relay is ready and fit without it. */
export interface OptionalFeed {
  feed: Feed;
  /** What is wrong with the kind's CRD, if anything. */
  crdFault(): Promise<string | undefined>;
}

interface Surroundings {
  kube: Kube;
  namespaces: ServedNamespaces;
  log: Logger;
}

/** Resolves true once the CRD and the rights to watch are there, or false if the signal comes first. */
export async function untilServable(
  { kube, namespaces, log }: Surroundings,
  { feed, crdFault }: OptionalFeed,
  signal: AbortSignal,
): Promise<boolean> {
  const { kind } = feed.resource;
  let logged: string | undefined;
  while (!signal.aborted) {
    const error = (await crdFault().catch(messageOf)) ?? (await checkLists(kube, [feed], namespaces.watched));
    if (signal.aborted) break;
    if (error === undefined) {
      if (logged) log.info({ kind }, "kind is now served");
      return true;
    }
    if (error !== logged) log.warn({ kind, error }, "kind is not served");
    logged = error;
    await pause(RECHECK_MS, signal);
  }
  return false;
}
