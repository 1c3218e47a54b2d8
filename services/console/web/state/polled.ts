import { useEffect, useState } from "preact/hooks";
import { asRequestError, type RequestError, read } from "./api.ts";
import { pause, useVisible } from "./timing.ts";

export interface Polled<T> {
  /** Outlasts a passing fault, so that the page can show what it last knew. */
  data?: T;
  error?: RequestError;
}

/** Reads `url` again and again while the tab is visible, and at once when `revision` changes. */
export function usePolled<T>(url: string, everyMs: number, revision?: unknown): Polled<T> {
  const [state, setState] = useState<Polled<T> & { url?: string }>({});
  const isVisible = useVisible();
  useEffect(() => {
    const ending = new AbortController();
    async function poll() {
      do {
        try {
          const data = await read<T>(url, { signal: ending.signal });
          setState({ url, data });
        } catch (thrown) {
          if (ending.signal.aborted) return;
          const error = asRequestError(thrown);
          setState((last) => ({ url, error, data: error.isPassing && last.url === url ? last.data : undefined }));
        }
        await pause(everyMs);
      } while (isVisible && !ending.signal.aborted);
    }
    void poll();
    return () => ending.abort();
  }, [url, everyMs, revision, isVisible]);
  return state.url === url ? state : {};
}
