import { useEffect, useState } from "preact/hooks";
import type { LogMessage } from "../../protocol/jobs.ts";
import { asRequestError, messagesOf, RequestError } from "./api.ts";
import { type Block, LogWindow } from "./log-window.ts";
import { pause, retryDelayMs, useVisible } from "./timing.ts";

const REDRAW_MS = 150;

export interface Log {
  blocks: Block[];
  /** How many lines have come, shown or not. */
  total: number;
  hasBegun: boolean;
  hasEnded: boolean;
  waiting?: string;
  error?: RequestError;
}

const NOTHING: Log = { blocks: [], total: 0, hasBegun: false, hasEnded: false };

/** Follows a log, and starts again after a lost connection or when `revision` changes. */
export function useLog(url: string, revision: unknown): Log {
  const [log, setLog] = useState(NOTHING);
  const isVisible = useVisible();
  useEffect(() => {
    if (!isVisible) return;
    const ending = new AbortController();
    let latest = NOTHING;
    let failures = 0;
    setLog(latest);
    const redraw = setInterval(() => setLog(latest), REDRAW_MS);

    async function follow(): Promise<undefined> {
      const shown = new LogWindow();
      let hasBegun = false;
      for await (const message of messagesOf<LogMessage>(url, ending.signal)) {
        if (message.type === "lines") shown.add(message.lines);
        if (message.type === "pod" && hasBegun) shown.begin(`Attempt ${message.attempt ?? "?"}: ${message.name}`);
        if (message.type === "pod") [hasBegun, failures] = [true, 0];
        const waiting = message.type === "waiting" ? message.message : undefined;
        latest = { blocks: shown.blocks, total: shown.total, hasBegun, hasEnded: message.type === "end", waiting };
        if (latest.hasEnded) return;
      }
      throw new RequestError(0, "The console's server ended the log.");
    }

    void (async () => {
      while (!ending.signal.aborted) {
        const error = await follow().catch(asRequestError);
        if (!error) return;
        latest = { ...latest, error };
        // The kubelet answers 400 for a container that has yet to start.
        if (!error.isPassing && error.status !== 400) return;
        await pause(retryDelayMs(failures++));
      }
    })();
    return () => {
      ending.abort();
      clearInterval(redraw);
    };
  }, [url, revision, isVisible]);
  return log;
}
