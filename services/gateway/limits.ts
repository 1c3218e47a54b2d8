import type { Http2Session, SessionOptions } from "node:http2";

const KIB = 1024;
const MIB = 1024 * KIB;

/**
 * How much of one call's data may wait here for a slow reader, on top of the sender's window. A write takes all that
 * has gathered, so with less than this each 16 KiB frame would cost a turn of the event loop.
 */
export const WRITE_BUFFER_BYTES = 256 * KIB;
/** How far a sender may run ahead on one stream. HTTP/2's own 64 KiB halves the throughput of results. */
const STREAM_WINDOW_BYTES = 512 * KIB;
/** Node reopens this window as data arrives, so it bounds no memory, and a stalled stream never blocks another. */
const CONNECTION_WINDOW_BYTES = 16 * MIB;

export const MAX_HELD_CALLS_PER_SERVER = 100;
export const MAX_CONNECTIONS = 2048;
export const MAX_STREAMS_PER_CONNECTION = 128;
/** Calls whose token is unknown, and that wait a moment in case it is only new. */
export const MAX_UNPROVEN_CALLS = 32;
/** How long a connection may stay without a call that proved its right. */
export const UNPROVEN_CONNECTION_MS = 10_000;
/** Clients reconnect by themselves at their next call. */
export const IDLE_CONNECTION_MS = 300_000;
/** Finds peers that vanished, whose streams would keep a server awake. */
export const TCP_KEEP_ALIVE_MS = 30_000;

/** For connections on both sides. */
export const SESSION_OPTIONS = {
  // In megabytes. Past it Node resets new streams, and its default of 10 is less than a few results in flight.
  maxSessionMemory: 256,
  settings: { initialWindowSize: STREAM_WINDOW_BYTES, maxFrameSize: STREAM_WINDOW_BYTES, enablePush: false },
} satisfies SessionOptions;

export function widenWindow(session: Http2Session): void {
  session.setLocalWindowSize(CONNECTION_WINDOW_BYTES);
}
