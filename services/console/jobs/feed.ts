import type { Access } from "../../../lib/access/job.ts";
import { isStuck } from "../../../lib/access/stuck.ts";
import { type JobWatch, watchJobs } from "../../../lib/access/watch.ts";
import type { JobView } from "../../../lib/job/view.ts";
import { pause } from "../../../lib/kube/backoff.ts";
import { HttpError } from "../http/errors.ts";
import type { JobsMessage, Kinds } from "../protocol/jobs.ts";
import { rowOf } from "./rows.ts";

const BATCH_MS = 100;
const BATCH_SIZE = 1000;
const CHECK_MS = 1000;
/** The first list is given up when it has brought nothing for this long. */
const STALL_MS = 40_000;
/** A feed outlives its last reader, so that a reload or a second tab need not list everything again. */
const LINGER_MS = 10 * 60_000;

/** One caller's watch of one scope, shared by their tabs. */
export class Feed {
  readonly #views = new Map<string, JobView>();
  /** For each reader, the uids that it has yet to be told of. However slow it is, that is one entry a job. */
  readonly #readers = new Set<Set<string>>();
  readonly #ending = new AbortController();
  readonly #timer = setInterval(() => this.#check(), CHECK_MS).unref();
  readonly #overdue = new WeakSet<JobView>();
  readonly #listing: Promise<void>;
  #watch?: JobWatch;
  #wasFailing = false;
  #readAt = performance.now();
  #changedAt = performance.now();

  constructor(
    access: Access,
    namespace: string | undefined,
    private readonly onEnd: () => void,
  ) {
    const onChange = (current?: JobView, previous?: JobView) => {
      if (previous && previous.uid !== current?.uid) this.#set(previous.uid, undefined);
      if (current) this.#set(current.uid, current);
    };
    this.#listing = watchJobs(access, { namespace, signal: this.#ending.signal, onChange, onFirstList: onChange }).then(
      (watch) => {
        this.#watch = watch;
      },
      (error) => this.end(error),
    );
  }

  get size(): number {
    return this.#views.size;
  }

  get isIdle(): boolean {
    return this.#readers.size === 0;
  }

  /** Every job, and then each change, until the watch fails. */
  async *read(kinds: Kinds, signal: AbortSignal): AsyncGenerator<JobsMessage> {
    const untold = new Set(this.#views.keys());
    this.#readers.add(untold);
    try {
      for (let isListed = false; !signal.aborted; ) {
        this.#ending.signal.throwIfAborted();
        const isComplete = this.#watch !== undefined;
        const uids = [...untold];
        untold.clear();
        for (let start = 0; start < uids.length; start += BATCH_SIZE) {
          yield this.#changes(uids.slice(start, start + BATCH_SIZE));
        }
        if (isComplete && !isListed) yield { type: "listed", kinds };
        isListed = isComplete;
        await pause(BATCH_MS, signal);
      }
    } finally {
      this.#readers.delete(untold);
      this.#readAt = performance.now();
    }
  }

  /** Every job, once the first list is in. */
  async views(): Promise<JobView[]> {
    await this.#listing;
    this.#ending.signal.throwIfAborted();
    this.#readAt = performance.now();
    return [...this.#views.values()];
  }

  end(reason?: unknown): void {
    if (this.#ending.signal.aborted) return;
    clearInterval(this.#timer);
    this.#ending.abort(reason ?? new HttpError(503, "The watch has ended."));
    this.onEnd();
  }

  #changes(uids: string[]): JobsMessage {
    const changed = uids.flatMap((uid) => this.#views.get(uid) ?? []).map(rowOf);
    return { type: "jobs", changed, gone: uids.filter((uid) => !this.#views.has(uid)) };
  }

  #set(uid: string, view: JobView | undefined): void {
    if (view) this.#views.set(uid, view);
    else this.#views.delete(uid);
    for (const untold of this.#readers) untold.add(uid);
    this.#changedAt = performance.now();
  }

  #check(): void {
    // Readers come back by themselves, and their rights are then checked anew.
    const failure = this.#watch?.failure();
    if (failure && this.#wasFailing) this.end(new HttpError(502, `The watch was lost: ${failure}.`));
    this.#wasFailing = failure !== undefined;
    if (!this.#watch && performance.now() - this.#changedAt > STALL_MS) {
      this.end(new HttpError(504, "The API server has not finished the list."));
    }
    if (this.isIdle && performance.now() - this.#readAt > LINGER_MS) this.end();
    // A job that no operator takes up becomes stuck without changing.
    for (const view of this.#views.values()) {
      if (view.state !== "" || this.#overdue.has(view) || !isStuck(view)) continue;
      this.#overdue.add(view);
      this.#set(view.uid, view);
    }
  }
}
