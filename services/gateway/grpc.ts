import type { OutgoingHttpHeaders, ServerHttp2Stream } from "node:http2";

/** Spark's clients retry UNAVAILABLE in silence for ten minutes, and show the message of any other code at once. */
export const CODES = {
  OK: 0,
  RESOURCE_EXHAUSTED: 8,
  FAILED_PRECONDITION: 9,
  UNIMPLEMENTED: 12,
  INTERNAL: 13,
  UNAVAILABLE: 14,
  UNAUTHENTICATED: 16,
} as const;

export interface Status {
  code: keyof typeof CODES;
  message: string;
  /** An encoded `google.rpc.Status`. */
  details?: Buffer;
}

/** Clients drop trailers over 8 KiB, and escaping can make nine bytes of one character. */
const MAX_MESSAGE_LENGTH = 800;
const RESPONSE = { ":status": 200, "content-type": "application/grpc" };
/** A message is preceded by a byte that says whether it is compressed, and by its length. */
const PREFIX_BYTES = 5;
const MAX_PEEKED_BYTES = 256 * 1024;

export function trailersOf({ code, message, details }: Status): OutgoingHttpHeaders {
  // The round trip replaces half of a surrogate pair, which could not be escaped.
  const text = Buffer.from(message.slice(0, MAX_MESSAGE_LENGTH)).toString();
  return {
    "grpc-status": CODES[code],
    "grpc-message": text.replace(/[^ -$&-~]+/g, encodeURIComponent),
    ...(details && { "grpc-status-details-bin": details.toString("base64") }),
  };
}

export function isOver(stream: ServerHttp2Stream): boolean {
  return stream.closed || stream.destroyed;
}

/** Ends a call with headers alone, and tells the caller to stop sending. */
export function endWith(stream: ServerHttp2Stream, headers: OutgoingHttpHeaders): void {
  if (isOver(stream)) return;
  stream.respond(headers, { endStream: true });
  stream.close();
  discardRequest(stream);
}

/** A stream is not freed while it holds unread data. */
export function discardRequest(stream: ServerHttp2Stream): void {
  stream.removeAllListeners("data").resume();
}

export function fail(stream: ServerHttp2Stream, status: Status): void {
  endWith(stream, { ...RESPONSE, ...trailersOf(status) });
}

export function succeed(stream: ServerHttp2Stream, message: Buffer): void {
  if (isOver(stream)) return;
  const prefix = Buffer.alloc(PREFIX_BYTES);
  prefix.writeUInt32BE(message.length, 1);
  stream.respond(RESPONSE, { waitForTrailers: true });
  stream.once("wantTrailers", () => stream.sendTrailers({ "grpc-status": CODES.OK }));
  stream.end(Buffer.concat([prefix, message]));
  discardRequest(stream);
}

/** A call's first message, which stays in the stream. Undefined if it is large, compressed or cut short. */
export async function peek(stream: ServerHttp2Stream, signal: AbortSignal): Promise<Buffer | undefined> {
  const prefix = await peekBytes(stream, PREFIX_BYTES, signal);
  if (prefix?.[0] !== 0 || prefix.readUInt32BE(1) > MAX_PEEKED_BYTES) return undefined;
  return (await peekBytes(stream, PREFIX_BYTES + prefix.readUInt32BE(1), signal))?.subarray(PREFIX_BYTES);
}

function peekBytes(stream: ServerHttp2Stream, size: number, signal: AbortSignal): Promise<Buffer | undefined> {
  return new Promise((resolve) => {
    function settle(bytes?: Buffer): void {
      stream.off("readable", look).off("end", giveUp);
      signal.removeEventListener("abort", giveUp);
      resolve(bytes);
    }
    const giveUp = () => settle();
    function look(): void {
      const bytes: Buffer | null = stream.read(size);
      if (!bytes) return;
      stream.unshift(bytes);
      settle(bytes.length === size ? bytes : undefined);
    }
    if (signal.aborted || stream.readableEnded) return giveUp();
    signal.addEventListener("abort", giveUp);
    stream.on("readable", look).on("end", giveUp);
    look();
  });
}
