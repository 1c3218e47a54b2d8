import { useEffect, useState } from "preact/hooks";
import type { JobRow, JobsMessage, Kinds } from "../../protocol/jobs.ts";
import { apiUrl, asRequestError, messagesOf, RequestError } from "./api.ts";
import { pause, retryDelayMs, useVisible } from "./timing.ts";

export interface Jobs {
  /** Of every kind, newest first. */
  rows: JobRow[];
  isListed: boolean;
  /** Known once they are listed. */
  kinds?: Kinds;
  /** Set when the caller may not list jobs everywhere, and these are of one namespace. */
  onlyIn?: string;
  error?: RequestError;
}

const NOTHING: Jobs = { rows: [], isListed: false };

const compare = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);
const newestFirst = (a: JobRow, b: JobRow) => compare(b.createdAt, a.createdAt) || compare(a.name, b.name);

/** Follows the jobs of every namespace or, if that is forbidden, of this one. */
export function useJobs(namespace: string): Jobs {
  const [isConfined, setConfined] = useState(false);
  const onlyIn = isConfined ? namespace : undefined;
  const [jobs, setJobs] = useState(NOTHING);
  const isVisible = useVisible();

  useEffect(() => {
    if (!isVisible) return;
    const ending = new AbortController();
    const update = (change: (last: Jobs) => Partial<Jobs>) =>
      setJobs((given) => {
        const last = given.onlyIn === onlyIn ? given : NOTHING;
        return { ...last, ...change(last), onlyIn };
      });
    let failures = 0;

    async function follow(): Promise<never> {
      const byUid = new Map<string, JobRow>();
      let kinds: Kinds | undefined;
      const url = apiUrl(["watch", "jobs"], { namespace: onlyIn });
      for await (const message of messagesOf<JobsMessage>(url, ending.signal)) {
        if (message.type === "listed") [kinds, failures] = [message.kinds, 0];
        else {
          for (const uid of message.gone) byUid.delete(uid);
          for (const row of message.changed) byUid.set(row.uid, row);
        }
        const isListed = kinds !== undefined;
        // After a lost watch the old rows stay until the new ones are complete.
        update((last) =>
          isListed || !last.isListed
            ? { rows: [...byUid.values()].sort(newestFirst), isListed, kinds, error: undefined }
            : {},
        );
      }
      throw new RequestError(0, "The console's server ended the watch.");
    }

    void (async () => {
      while (!ending.signal.aborted) {
        const error = await follow().catch(asRequestError);
        if (ending.signal.aborted) return;
        if (error.status === 403 && !onlyIn) return setConfined(true);
        update(() => (error.isPassing ? { error } : { ...NOTHING, error }));
        await pause(retryDelayMs(error.isPassing ? failures++ : Infinity));
      }
    })();
    return () => ending.abort();
  }, [onlyIn, isVisible]);

  return jobs.onlyIn === onlyIn ? jobs : { ...NOTHING, onlyIn };
}
