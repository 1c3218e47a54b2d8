import { type Access, kindName } from "../../../lib/access/job.ts";
import { readableKinds } from "../../../lib/access/watch.ts";
import type { Kube } from "../../../lib/kube/client.ts";
import type { Stored } from "../../../lib/kube/types.ts";
import { HttpError } from "../http/errors.ts";
import type { Kinds } from "../protocol/jobs.ts";
import { Feed } from "./feed.ts";
import { forbiddenKinds } from "./rows.ts";

const MAX_FEEDS = 200;
const MAX_FEEDS_PER_CALLER = 8;
/** Over all feeds, as each has its own copy. */
const MAX_HELD_JOBS = 150_000;

interface Entry {
  kube: Kube;
  scope: string;
  feed: Feed;
}

/** The open feeds. None is shared between callers, whose rights differ. */
export class Feeds {
  readonly #feeds = new Set<Entry>();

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
    const { kube } = access;
    const isOwn = (entry: Entry) => entry.kube === kube;
    const held = () => [...this.#feeds].reduce((sum, { feed }) => sum + feed.size, 0);
    this.#makeRoom(
      isOwn,
      () => [...this.#feeds].filter(isOwn).length < MAX_FEEDS_PER_CALLER,
      "You have too many lists open.",
    );
    this.#makeRoom(
      () => true,
      () => this.#feeds.size < MAX_FEEDS && held() < MAX_HELD_JOBS,
      "This console is following as many jobs as it can.",
    );
    // No list shows attempts, which are most of a view.
    const kinds = access.kinds.map((kind) => ({
      ...kind,
      view: (object: Stored) => ({ ...kind.view(object), attempts: [] }),
    }));
    const entry = { kube, scope, feed: new Feed({ kube, kinds }, namespace, () => void this.#feeds.delete(entry)) };
    this.#feeds.add(entry);
    return entry.feed;
  }

  /** Ends feeds that nobody reads, the oldest first, until there is room. */
  #makeRoom(mayGo: (entry: Entry) => boolean, hasRoom: () => boolean, refusal: string): void {
    for (const entry of this.#feeds) if (entry.feed.isIdle && mayGo(entry) && !hasRoom()) entry.feed.end();
    if (!hasRoom()) throw new HttpError(429, refusal);
  }
}
