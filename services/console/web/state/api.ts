import type { StreamError } from "../../protocol/common.ts";
import { API_PREFIX, WRITE_HEADER } from "../../protocol/names.ts";
import { type Query, urlOf } from "./router.ts";
import { currentToken } from "./token.ts";

export const SIGNED_OUT = "signed-out";

/** The server writes at least every 10 s, so a stream that says nothing for this long is dead. */
const SILENCE_MS = 25_000;

export class RequestError extends Error {
  constructor(
    /** 0 when no answer came. */
    readonly status: number,
    message: string,
  ) {
    super(message);
  }

  /** Whether trying again can help. */
  get isPassing(): boolean {
    return this.status === 0 || this.status === 429 || this.status >= 500;
  }
}

export function asRequestError(error: unknown): RequestError {
  return error instanceof RequestError ? error : new RequestError(0, "The console's server does not answer.");
}

export function apiUrl(segments: string[], query?: Query): string {
  return API_PREFIX + urlOf(segments, query);
}

export async function send(url: string, init: RequestInit = {}): Promise<Response> {
  const token = currentToken();
  const headers = { [WRITE_HEADER]: "1", ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(url, { ...init, headers });
  if (response.ok) return response;
  const { message = `HTTP ${response.status}` }: { message?: string } = await response.json().catch(() => ({}));
  if (response.status === 401) dispatchEvent(new Event(SIGNED_OUT));
  throw new RequestError(response.status, message);
}

export async function read<T>(url: string, init?: RequestInit): Promise<T> {
  return (await send(url, init)).json();
}

const isError = (message: { type: string }): message is StreamError => message.type === "error";

/** The messages of a stream of JSON lines. */
export async function* messagesOf<T extends { type: string }>(url: string, signal: AbortSignal): AsyncGenerator<T> {
  const silence = new AbortController();
  let timer = setTimeout(() => silence.abort(), SILENCE_MS);
  try {
    const { body } = await send(url, { signal: AbortSignal.any([signal, silence.signal]) });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (let chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
      clearTimeout(timer);
      timer = setTimeout(() => silence.abort(), SILENCE_MS);
      const lines = (unfinished + chunk.value).split("\n");
      unfinished = lines.pop() ?? "";
      for (const line of lines.filter(Boolean)) {
        const message: T | StreamError = JSON.parse(line);
        if (isError(message)) throw new RequestError(message.status, message.message);
        yield message;
      }
    }
  } finally {
    clearTimeout(timer);
    silence.abort();
  }
}
