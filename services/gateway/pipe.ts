import {
  type ClientHttp2Session,
  constants,
  type Http2Stream,
  type IncomingHttpHeaders,
  type OutgoingHttpHeaders,
  type ServerHttp2Stream,
} from "node:http2";
import { discardRequest, endWith, fail, isOver, type Status, trailersOf } from "./grpc.ts";
import { WRITE_BUFFER_BYTES } from "./limits.ts";

/** Only these reach a server. Any other may be a credential, and whoever runs code there could read it. */
const FORWARDED =
  /^(:path|:method|content-type|te|user-agent|traceparent|tracestate|grpc-(timeout|(accept-)?encoding))$/;
/** Only these come back. A tenant chooses the server's image, and Node throws when told to send some others. */
const RETURNED = /^(content-type|grpc-[a-z-]+)$/;

export interface PipeOptions {
  /** The call's status if the server goes away before it has sent one. */
  lost: Status;
  /** Counts that the pipe adds to. */
  bytes: { request: number; response: number };
}

/**
 * Joins a call to a new stream on the server's connection, until either side ends it. The result cuts it short with a
 * status of the gateway's own.
 */
export function pipe(
  call: ServerHttp2Stream,
  headers: IncomingHttpHeaders,
  server: ClientHttp2Session,
  { lost, bytes }: PipeOptions,
): (status: Status) => void {
  // Closing a stream would first end its request, and the server would take half an upload for a whole one.
  const cancel = new AbortController();
  const upstream = server.request(only(FORWARDED, headers), { signal: cancel.signal });
  const abandon = () => (upstream.closed ? upstream.destroy() : cancel.abort());
  let trailers: OutgoingHttpHeaders | undefined;

  function finish(status: Status): void {
    if (isOver(call) || call.writableEnded) return;
    // Data that was dropped with the stream must not pass for a whole answer.
    if (!trailers || !upstream.readableEnded) trailers = trailersOf(status);
    if (call.headersSent) call.end();
    else fail(call, status);
    discardRequest(call);
  }
  function cut(status: Status): void {
    finish(status);
    abandon();
  }

  copy(call, upstream, (count) => (bytes.request += count));
  const endRequest = () => isOver(call) || upstream.end();
  if (call.readableEnded) endRequest();
  else call.once("end", endRequest);
  call.once("aborted", abandon).once("close", abandon);

  upstream.once("response", (response, flags) => {
    if (isOver(call)) return;
    // gRPC has no other status. A sidecar answers 503 while Spark is away.
    if (response[":status"] !== 200) return cut(lost);
    if (flags & constants.NGHTTP2_FLAG_END_STREAM) return endWith(call, only(RETURNED, response));
    call.respond(only(RETURNED, response), { waitForTrailers: true });
    call.once("wantTrailers", () => call.sendTrailers(trailers ?? {}));
    copy(upstream, call, (count) => (bytes.response += count));
  });
  upstream.once("trailers", (received) => {
    if (!call.writableEnded) trailers = only(RETURNED, received);
  });
  // An error is followed by `close`.
  upstream.on("error", () => {});
  for (const event of ["end", "close"]) upstream.once(event, () => finish(lost));
  return cut;
}

function only(names: RegExp, headers: IncomingHttpHeaders): OutgoingHttpHeaders {
  return Object.fromEntries(Object.entries(headers).filter(([name]) => names.test(name)));
}

/** Like `pipe`, but it lets chunks gather while a write is under way, and leaves the ending to its caller. */
function copy(from: Http2Stream, to: Http2Stream, count: (bytes: number) => void): void {
  to.on("drain", () => from.resume());
  from.on("data", (chunk: Buffer) => {
    if (!to.writable) return;
    count(chunk.length);
    to.write(chunk);
    if (to.writableLength >= WRITE_BUFFER_BYTES) from.pause();
  });
  from.resume();
}
