import type { Dispatcher } from "undici";
import { retryAfterMs } from "../../lib/http/retry-after.ts";
import { messageOf } from "../../lib/kube/errors.ts";

export interface Answer {
  status: number;
  body: Buffer | string;
  /** How long the answer asks us to stay away. */
  waitMs?: number;
}

export const failure = (error: unknown): Answer => ({ status: 502, body: messageOf(error) });

/**
 * Sends a request and gathers its answer, or resolves undefined after `limitMs`. undici's `request` would make a stream
 * and need an AbortSignal for each, which together cost more than the exchange itself.
 */
export function exchange(
  pool: Dispatcher,
  request: Dispatcher.DispatchOptions,
  limitMs: number,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let status = 0;
    let waitMs: number | undefined;
    let isLate = false;
    let abort: (() => void) | undefined;
    const timer = setTimeout(() => {
      isLate = true;
      resolve(undefined);
      abort?.();
    }, limitMs);
    const end = (answer: Answer) => {
      clearTimeout(timer);
      resolve(answer);
    };
    pool.dispatch(request, {
      onConnect(abortRequest) {
        abort = abortRequest;
        if (isLate) abort();
      },
      onHeaders(statusCode, headers) {
        status = statusCode;
        if (status !== 200) waitMs = retryAfterMs(headerIn(headers, "retry-after"));
        return true;
      },
      onData(chunk) {
        chunks.push(chunk);
        return true;
      },
      onComplete: () => end({ status, body: Buffer.concat(chunks), waitMs }),
      onError: (error) => end(failure(error)),
    });
  });
}

/** Names and values alternate. */
function headerIn(headers: Buffer[], name: string): string | undefined {
  const index = headers.findIndex((text, at) => at % 2 === 0 && text.toString().toLowerCase() === name);
  return index < 0 ? undefined : headers[index + 1]?.toString();
}
