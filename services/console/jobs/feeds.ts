import { type Access, kindName } from "../../../lib/access/job.ts";
import { readableKinds } from "../../../lib/access/watch.ts";
import type { Kube } from "../../../lib/kube/client.ts";
import { HttpError } from "../http/errors.ts";
import type { Kinds } from "../protocol/jobs.ts";
import { Feed } from "./feed.ts";
import { forbiddenKinds } from "./rows.ts";

const MAX_FEEDS = 200;
const MAX_IDLE_FEEDS = 10;

/** The open feeds. None is shared between callers, whose rights differ. */
export class Feeds {
  readonly #feeds = new Set<{ kube: Kube; scope: string; feed: Feed }>();

  /** Asks the API server each time, so that a feed is never read with a right that has been taken away. */
  async open(access: Access, namespace?: string): Promise<{ feed: Feed; kinds: Kinds }> {
    const { kube } = access;
    const { readable, gaps } = await readableKinds(access, { namespace });
    const names = readable.map(({ resource }) => kindName(resource)).sort();
    const scope = [namespace, ...names].join();
    const known = [...this.#feeds].find((one) => one.kube === kube && one.scope === scope);
    const feed = known?.feed ?? this.#add({ kube, kinds: readable }, namespace, scope);
    return { feed, kinds: { readable: names, forbidden: forbiddenKinds(gaps) } };
  }

  close(): void {
    for (const { feed } of this.#feeds) feed.end();
  }

  #add(access: Access, namespace: string | undefined, scope: string): Feed {
    const idle = [...this.#feeds].filter(({ feed }) => feed.isIdle);
    for (const { feed } of idle.slice(0, -MAX_IDLE_FEEDS)) feed.end();
    if (this.#feeds.size >= MAX_FEEDS) throw new HttpError(429, `This console is watching ${MAX_FEEDS} lists already.`);
    const entry = { kube: access.kube, scope, feed: new Feed(access, namespace, () => void this.#feeds.delete(entry)) };
    this.#feeds.add(entry);
    return entry.feed;
  }
}
