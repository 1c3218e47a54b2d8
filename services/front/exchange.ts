import type { EventEmitter } from "node:events";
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
 * Sends a request and gathers its answer. It gives up, and resolves undefined, after `limitMs` or when `caller` closes.
 * undici's `request` would make a stream and need an AbortSignal, which together cost more than the exchange itself.
 */
export function exchange(
  pool: Dispatcher,
  request: Dispatcher.DispatchOptions,
  limitMs: number,
  caller: EventEmitter,
): Promise<Answer | undefined> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let status = 0;
    let waitMs: number | undefined;
    let hasGivenUp = false;
    let abort: (() => void) | undefined;
    const timer = setTimeout(giveUp, limitMs);
    caller.on("close", giveUp);

    function end(answer?: Answer): void {
      clearTimeout(timer);
      caller.off("close", giveUp);
      resolve(answer);
    }
    function giveUp(): void {
      hasGivenUp = true;
      end();
      abort?.();
    }

    pool.dispatch(request, {
      onConnect(abortRequest) {
        abort = abortRequest;
        if (hasGivenUp) abort();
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
