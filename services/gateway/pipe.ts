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

export interface PipeOptions {
  /** The call's status if the server goes away before it has sent one. */
  lost: Status;
  /** Counts that the pipe adds to. */
  bytes: { request: number; response: number };
}

/** Joins a call to a new stream on the server's connection, until either side ends it. */
export function pipe(
  call: ServerHttp2Stream,
  headers: IncomingHttpHeaders,
  server: ClientHttp2Session,
  { lost, bytes }: PipeOptions,
): void {
  const forwarded = Object.fromEntries(Object.entries(headers).filter(([name]) => FORWARDED.test(name)));
  // Closing a stream would first end its request, and the server would take half an upload for a whole one.
  const cancel = new AbortController();
  const upstream = server.request(forwarded, { signal: cancel.signal });
  let trailers: OutgoingHttpHeaders | undefined;

  copy(call, upstream, (count) => (bytes.request += count));
  const endRequest = () => isOver(call) || upstream.end();
  if (call.readableEnded) endRequest();
  else call.once("end", endRequest);
  const abandon = () => (upstream.closed ? upstream.destroy() : cancel.abort());
  call.once("aborted", abandon).once("close", abandon);

  upstream.once("response", (response, flags) => {
    if (isOver(call)) return;
    if (flags & constants.NGHTTP2_FLAG_END_STREAM) return endWith(call, response);
    call.respond(response, { waitForTrailers: true });
    call.once("wantTrailers", () => call.sendTrailers(trailers ?? trailersOf(lost)));
    copy(upstream, call, (count) => (bytes.response += count));
  });
  upstream.once("trailers", (received) => {
    trailers = received;
  });
  function finish(): void {
    if (isOver(call) || call.writableEnded) return;
    // Data that was dropped with the stream must not pass for a whole answer.
    if (!upstream.readableEnded) trailers = undefined;
    if (call.headersSent) call.end();
    else fail(call, lost);
    discardRequest(call);
  }
  // An error is followed by `close`.
  upstream
    .on("error", () => {})
    .once("end", finish)
    .once("close", finish);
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
